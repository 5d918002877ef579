#include "core/metadata/Values.h"

#include "core/base/Json.h"
#include "core/base/Numbers.h"

namespace tilescope {

QString displayText(const QVariant& value)
{
    return value.typeId() == QMetaType::QString ? value.toString()
           : value.isNull()                     ? QString()
                                                : QString::fromUtf8(toJsonText(value));
}

QString localText(const QVariant& value)
{
    return value.typeId() == QMetaType::Double ? withLocalDecimals(displayText(value)) : displayText(value);
}

std::optional<double> numberIn(const QVariant& value)
{
    const int type = value.typeId();
    return type == QMetaType::Double || type == QMetaType::LongLong || type == QMetaType::ULongLong
               ? std::optional(value.toDouble())
               : std::nullopt;
}

std::vector<double> numbersIn(const QVariant& list)
{
    std::vector<double> numbers;
    for (const QVariant& item : list.toList())
        numbers.push_back(item.toDouble());
    return numbers;
}

} // namespace tilescope
