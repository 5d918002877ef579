#pragma once

#include "core/geo/Math.h"

#include <QJsonArray>

namespace tilescope {

/// A vector's components, or a matrix's in column-major order.
template <typename Vector>
QJsonArray toJsonArray(const Vector& values)
{
    QJsonArray array;
    for (size_t index = 0; index < sizeof(values) / sizeof(*glm::value_ptr(values)); ++index)
        array.append(double(glm::value_ptr(values)[index]));
    return array;
}

} // namespace tilescope
