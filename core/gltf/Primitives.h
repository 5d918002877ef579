#pragma once

#include "core/gltf/Accessors.h"
#include "core/gltf/Draco.h"
#include "core/gltf/Features.h"
#include "core/gltf/Indices.h"
#include "core/gltf/Techniques.h"

namespace tilescope::gltf {

struct PrimitiveReading {
    Geometry geometry;
    std::shared_ptr<const Deformable> deformable; ///< When it has joints or morph targets.
    std::vector<Edges> edges;
};

/// Reads mesh primitives into validated geometry.
class Primitives {
public:
    Primitives(Document& document, Accessors& accessors, Features& features)
        : m_document(document), m_accessors(accessors), m_features(features)
    {
    }

    /// Nothing for a primitive that has nothing to draw. Throws a Failure.
    std::optional<PrimitiveReading> read(const tinygltf::Primitive& primitive, const Json& json,
                                         const Material& material, const std::vector<CustomAttribute>& customs);

private:
    const DracoData* dracoOf(const Json& extension);
    void readIndices(const tinygltf::Primitive& primitive, const DracoData* draco, Geometry& geometry);
    void dropInvalidNormals(Geometry& geometry);
    std::shared_ptr<const Deformable> readDeformable(const tinygltf::Primitive& primitive,
                                                     const AttributeLookup& lookup, const Geometry& geometry);

    Document& m_document;
    Accessors& m_accessors;
    Features& m_features;
    std::map<int, DracoData> m_draco;
    std::map<std::pair<int, const DracoData*>, Box> m_bounds; ///< By position accessor, which primitives often share.
};

} // namespace tilescope::gltf
