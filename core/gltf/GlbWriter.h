#pragma once

#include "core/geo/JsonArray.h"

#include <QJsonObject>

namespace tilescope {

/// Builds binary glTF 2.0.
class GlbWriter {
public:
    QJsonObject json{{"asset", QJsonObject{{"version", "2.0"}}}};
    QByteArray binary;
    qint64 spooledBytes = 0; ///< That come before binary, and that the owner has taken away.

    /// Appends to a top-level list and returns the index.
    int add(const QString& list, const QJsonObject& item);
    int addView(const QByteArray& bytes);
    int addAccessor(const QByteArray& bytes, int componentType, const char* type, size_t count, QJsonObject more = {});

    template <typename Vector>
    int addFloats(const std::vector<Vector>& values)
    {
        constexpr std::array<const char*, 4> types{"SCALAR", "VEC2", "VEC3", "VEC4"};
        return addAccessor(bytesOf(values), 5126, types[sizeof(Vector) / sizeof(float) - 1], values.size());
    }
    template <typename T>
    static QByteArray bytesOf(const std::vector<T>& values)
    {
        return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))};
    }

    /// Without scenes of its own, the glTF shows all nodes that have no parent.
    QByteArray finish() const { return head() + binary; }
    /// All that comes before the bytes of the buffer.
    QByteArray head() const;
    void declare(const QString& extension, bool isRequired = false);
};

} // namespace tilescope
