#pragma once

#include "core/gltf/GlbWriter.h"
#include "core/metadata/FeatureTable.h"

#include <span>

namespace tilescope {

/// How a column's values are declared in structural metadata. What has no such type becomes text.
struct StoredType {
    enum class Kind { Boolean, Integer, Real, Text };

    Kind kind = Kind::Text;
    const char* componentType = nullptr;
    size_t width = 0;         ///< Bytes of a number.
    qsizetype vectorSize = 0; ///< From 2 to 4, or 0.
    bool isArray = false;
    bool isConverted = false; ///< Some values are not text, and become that.
    QVariant noData;          ///< Invalid where no value is missing.

    static StoredType of(const QVariantList& values, bool isVector);
    /// As a property of a class.
    QJsonObject declaration() const;
};

/// Writes feature tables into a glTF, as EXT_structural_metadata.
class PropertyWriter {
public:
    PropertyWriter(GlbWriter& glb, Problems& losses) : m_glb(glb), m_losses(losses) {}

    /// Returns the property table's index; nothing for a table without values.
    std::optional<int> add(const FeatureTable& table, std::span<const uint32_t> rows);
    std::optional<int> add(const FeatureTable& table);
    void finish();

private:
    QJsonObject store(const QVariantList& values, const StoredType& type);

    GlbWriter& m_glb;
    Problems& m_losses;
    QList<QJsonObject> m_classes;
    QJsonArray m_tables;
};

} // namespace tilescope
