#pragma once

#include "core/gltf/Textures.h"
#include "core/metadata/Schema.h"

namespace tilescope::gltf {

/// Gives an attribute of the primitive or instance list by name, or nothing.
using AttributeLookup = std::function<std::optional<Attribute>(const std::string& name)>;

/// Feature ids and structural metadata: EXT_mesh_features, EXT_instance_features, EXT_structural_metadata and their
/// forerunner EXT_feature_metadata. Broken metadata becomes a problem and never costs the geometry.
class Features {
public:
    Features(Document& document, Textures& textures);

    std::string_view schemaUri() const { return m_root["schemaUri"].text(); }
    void applyToPrimitive(const Json& primitive, const AttributeLookup& lookup, Geometry& geometry);
    /// Returns the source and each instance's id.
    std::pair<FeatureSource, std::vector<uint32_t>> ofInstances(const Json& node, const AttributeLookup& lookup,
                                                                size_t count);

private:
    struct IdSet {
        FeatureSource source;
        std::optional<Attribute> ids; ///< Absent when the id is the element's index.
        QString label;
    };

    const Schema& schema();
    std::shared_ptr<const FeatureTable> table(const Json& reference);
    std::vector<IdSet> readIdSets(const Json& modern, const Json& draft, const AttributeLookup& lookup, size_t count);
    IdSet readIdSet(const Json& json, const AttributeLookup& lookup, size_t count);
    void addPropertyTexture(const Json& json, Geometry& geometry);
    void addPropertyAttribute(const Json& json, const AttributeLookup& lookup, std::vector<Column>& columns,
                              size_t& bytes);
    void addFurtherIds(const IdSet& set, Geometry& geometry, std::vector<Column>& columns);
    void guarded(const std::function<void()>& read);

    Document& m_document;
    Textures& m_textures;
    Json m_root;
    Collection m_tables, m_propertyAttributes, m_propertyTextures;
    std::optional<Schema> m_schema;
    std::map<int, std::shared_ptr<const FeatureTable>> m_readTables;
};

} // namespace tilescope::gltf
