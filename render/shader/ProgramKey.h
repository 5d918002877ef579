#pragma once

#include "core/model/Geometry.h"

namespace tilescope {

/// Everything that tells two surface programs apart. Text is composed only for a key that is new.
struct ProgramKey {
    enum class Normals : uint8_t { Absent, Plain, Octahedral, OctahedralDraco };
    enum class Colors : uint8_t { Absent, Linear, Srgb };
    enum class Lamps : uint8_t { None, Tiled, All };

    Digest technique{}; ///< Zero for a built-in material.
    Material::Shading shading = Material::Shading::Unlit;
    Material::Alpha alpha = Material::Alpha::Opaque;
    Topology topology = Topology::Triangles;
    Normals normals = Normals::Absent;
    Colors colors = Colors::Absent;
    FeatureSource::Kind features = FeatureSource::Kind::None;
    Lamps lamps = Lamps::None;
    std::array<uint8_t, Material::MapCount> mapSlots{}; ///< Of each map's coordinates; 0 where there is no map.
    uint8_t featureSlot = 0;
    uint8_t ownLights = 0;
    uint8_t sunLevels = 0; ///< That it looks through for the sun's shadows; 0 for none.
    bool hasLampShadows = false;
    bool isCoated = false;
    bool isTerrain = false;
    bool isCut = false;
    bool isRound = false;    ///< Of points.
    bool writesMark = false; ///< Into alpha, for the relief pass to tell features apart.
    bool isLayered = false;  ///< It draws for the see-through pass.
    bool needsNormal = false;
    bool isGlossy = false;
    bool isInstanced = false;
    bool isTwoSided = false;
    bool hasScaledUvs = false;
    bool hasSpots = false;
    bool isDimmed = false;
    bool isToon = false;
    bool isClipped = false;
    bool isSwiped = false;
    bool isPick = false;
    bool isDepthOnly = false;
    bool hasHeightRamp = false;
    bool colorsByFeature = false;
    bool hasWideIds = false;   ///< Each comes as two halves of 16 bits, since a float cannot hold it.
    bool hasSparseIds = false; ///< As in FeatureColors.
    bool isOrthographic = false;
    /// Without clip control, depth passes through the range -1 to 1, where floats lose all that is far away.
    bool writesDepth = false;

    auto operator<=>(const ProgramKey&) const = default;
    bool isEmbedded() const { return technique != Digest{}; }
    bool isPhysical() const
    {
        return shading == Material::Shading::MetallicRoughness || shading == Material::Shading::SpecularGlossiness;
    }
};

struct ShaderSources {
    std::string vertex;
    std::string fragment;
};

/// technique is the one that the key names, if any.
ShaderSources composeProgram(const ProgramKey& key, const Technique* technique);

} // namespace tilescope
