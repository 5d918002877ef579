#pragma once

#include "core/geo/Math.h"
#include "core/metadata/NumberType.h"
#include "core/model/Material.h"

namespace tilescope {

class FeatureTable;
struct Splats;

/// Vertex attribute locations, the same in every program.
enum class Slot : uint8_t {
    Position,
    Normal,
    Color,
    FeatureId,
    Joints,
    Weights,
    InstanceRows, ///< Three locations.
    InstanceFeature = InstanceRows + 3,
    TexCoord0,       ///< Further sets count upwards from here.
    LastCustom = 15, ///< What only an embedded shader reads counts downwards from here.
};
constexpr int slotCount = 16;
constexpr int texCoordSets = 4;

constexpr Slot texCoordSlot(int set)
{
    return Slot(int(Slot::TexCoord0) + set);
}

/// Stands for a feature id that is negative, too large or not a number.
constexpr uint32_t invalidId = UINT32_MAX;

/// One array of a mesh as it is stored, and how the vertex shader decodes it: stored × scale + offset, then packing.
struct Attribute {
    enum class Packing : uint8_t {
        None,
        Octahedral,      ///< A unit vector in two numbers from -1 to 1, folded along z.
        OctahedralDraco, ///< The same, folded along x.
        Srgb,            ///< A colour that is already encoded for display.
    };

    Bytes data; ///< Empty where only a GPU copy was asked for.
    size_t count = 0;
    uint32_t stride = 0;
    NumberType type = NumberType::Float;
    uint8_t components = 0;
    bool normalized = false;
    Packing packing = Packing::None;
    Slot slot = Slot::Position;
    vec4 scale{1};
    vec4 offset{0};
    size_t gpuOffset = 0; ///< In the model's one buffer.

    /// Wraps a tightly packed array. Throws a Failure when it is too short.
    static Attribute packed(const Bytes& bytes, NumberType type, size_t components, size_t count);
    template <typename Vector>
    static Attribute fromFloats(std::vector<Vector> values)
    {
        const size_t count = values.size();
        return packed(Bytes::adopt(std::move(values)), NumberType::Float, sizeof(Vector) / sizeof(float), count);
    }

    size_t elementSize() const { return components * sizeOf(type); }
    Attribute in(Slot newSlot) const;
    /// The element as the shader sees it; components that it lacks are (0, 0, 0, 1).
    vec4 at(size_t index) const;
    /// The first component as a feature id, exact even where a float is not.
    uint32_t idAt(size_t index) const;
    /// Whether it stores whole numbers of 32 bits as they are, which a float cannot hold.
    bool isWideInteger() const;
    /// Every component of every element, decoded except for packing.
    std::vector<float> floats() const;
    /// Of the first three components, ignoring those that are not finite.
    Box bounds() const;
    /// A tightly packed copy that does not keep the rest of the file alive.
    Attribute detached() const;
};

vec3 decodeOctahedral(const vec2& folded);

/// Where a surface's feature ids come from.
struct FeatureSource {
    enum class Kind : uint8_t { None, Attribute, Vertex, Texture, Instance };

    Kind kind = Kind::None;
    /// Null when the tile's batch table applies.
    std::shared_ptr<const FeatureTable> table;
    int64_t nullId = -1;
    int64_t constantId = -1; ///< Without a source, the feature that the whole surface is, if that is known.
    TextureRef texture;
    glm::uvec4 channelWeights{1, 0, 0, 0}; ///< A texel's bytes, each times its weight, add up to the id.
};

/// A property that varies over a surface, read from a texture on the processor.
struct SurfaceProperty {
    QString name;
    int texCoord = 0;
    std::function<QVariant(const vec2& uv)> at;
};

/// Strips, fans and loops are unrolled into these.
enum class Topology : uint8_t { Points, Lines, Triangles };

struct Geometry {
    /// What it is, where that changes how it is drawn.
    enum class Role : uint8_t {
        Plain,
        Terrain,
        Skirt, ///< It only closes gaps in a terrain.
        Area,  ///< The inside of a polygon. Draped, it is faint until a style colours it.
    };

    Topology topology = Topology::Triangles;
    size_t vertexCount = 0;
    std::vector<Attribute> attributes;
    Attribute indices; ///< Unsigned, packed and within vertexCount. Without components when there are none.
    size_t material = 0;
    Box bounds;
    Role role = Role::Plain;
    bool hasBakedLight = false; ///< It was photographed or scanned, so its colours hold the light of that day.
    FeatureSource features;
    std::shared_ptr<const FeatureTable> vertexProperties; ///< A row for each vertex.
    std::vector<SurfaceProperty> surfaceProperties;
    /// Makes its points Gaussians. Their positions are then packed floats, which are never staged for the GPU.
    std::shared_ptr<const Splats> splats;

    const Attribute* find(Slot slot) const;
    bool isIndexed() const { return indices.components > 0; }
    size_t elementCount() const { return isIndexed() ? indices.count : vertexCount; }
    size_t primitiveCount() const { return elementCount() / (size_t(topology) + 1); }
    std::vector<uint32_t> indexList() const;
    /// Primitives may share an array of which each uses only some.
    std::vector<bool> usedVertices() const;
    /// Stores the indices in the narrowest type that holds vertexCount.
    void setIndices(std::vector<uint32_t> list);
};

} // namespace tilescope
