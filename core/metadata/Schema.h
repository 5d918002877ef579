#pragma once

#include "core/base/Json.h"
#include "core/metadata/FeatureTable.h"
#include "core/metadata/NumberType.h"

#include <map>

namespace tilescope {

/// A property of a class in structural metadata.
struct PropertyType {
    enum class Kind { Number, Enum, Boolean, String };

    QString id;
    QString name; ///< Its id, unless that stands in for a name which the specification does not allow as one.
    QString semantic;
    Kind kind = Kind::Number;
    NumberType numberType = NumberType::Float;
    size_t components = 1; ///< Of one element: 3 for VEC3.
    bool isArray = false;
    size_t arrayLength = 0; ///< 0 when it varies.
    bool normalized = false;
    std::vector<double> offset; ///< Flattened.
    std::vector<double> scale;
    QVariant noData;
    QVariant fallback; ///< The schema's "default".
    QHash<qlonglong, QString> enumNames;

    bool isVector() const { return !isArray && components >= 2 && components <= 4; }
    /// With the offset and scale that a table, texture or attribute may state for itself.
    PropertyType overriddenBy(const Json& property) const;
    /// Groups stored numbers, strings or booleans into the property's shape, and finishes it.
    QVariant assemble(const QVariantList& stored) const;
    /// Applies no-data, the default, normalisation, scale and offset. An invalid value stands for an omitted one.
    QVariant finish(const QVariant& stored) const;
};

using MetadataClass = std::vector<PropertyType>;

/// The properties of a tileset, group, tile or content.
struct Entity {
    Properties properties;
    QHash<QString, QVariant> bySemantic;

    void add(const PropertyType& type, const QVariant& value);
};

/// Also reads the drafts' spellings: 3DTILES_metadata and EXT_feature_metadata.
class Schema {
public:
    Schema() = default;
    explicit Schema(const Json& json);

    /// Throws a Failure when there is no such class.
    const MetadataClass& classNamed(const Json& name) const;
    /// Reads {"class": ..., "properties": ...}. Without its class, the values are taken as written.
    Entity entity(const Json& json) const;

private:
    std::map<std::string, MetadataClass, std::less<>> m_classes;
};

} // namespace tilescope
