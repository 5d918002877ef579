#pragma once

#include "render/splat/SplatProjector.h"
#include "render/splat/SplatTile.h"

namespace tilescope {

/// Draws all splats of a frame in one order, on all cores. Nothing carries over from one frame to the next but memory,
/// so the order is never stale.
class SplatPainter {
public:
    /// Each has a value for every pixel of the view's piece, with the bottom row first.
    struct Picture {
        std::vector<glm::u8vec4> colors; ///< Premultiplied. Only for Output::Color.
        std::vector<float> depths;       ///< As the canvas has them: of the splats, or else of the surface behind.
        std::vector<uint32_t> calls;     ///< Whose depth it is, or noCall. Only for Output::Ids.
        size_t splats = 0;               ///< That were in view.
    };
    static constexpr uint32_t noCall = UINT32_MAX;

    /// surfaces has the depths of what is drawn already, or nothing. Throws a Failure when the splats are too many.
    const Picture& paint(const Frame& frame, std::span<const DrawCall> calls, Output output,
                         std::span<const float> surfaces);

private:
    struct Batch {
        size_t projector;
        size_t first;
        size_t count;
        uint32_t footprint; ///< The first of those that are set aside for it.
        uint32_t call;
    };
    /// For each tile, the splats that touch it.
    using Bins = std::vector<std::vector<SortedSplat>>;

    void plan(const Frame& frame, std::span<const DrawCall> calls);
    size_t projectAndBin(std::span<const Batch> batches, Bins& bins);
    void paintTile(size_t index, std::span<const float> surfaces);
    void readOut(SplatTile& tile, const ivec2& size);
    glm::u8vec4 colorAt(const SplatTile::Block& block, size_t lane) const;

    std::vector<SplatProjector> m_projectors;
    std::vector<Batch> m_batches;
    std::unique_ptr<SplatFootprint[]> m_footprints; // NOLINT(*-avoid-c-arrays): a vector would touch all its memory
    size_t m_capacity = 0;
    std::vector<Bins> m_bins; ///< Of each share of the batches.

    Output m_output = Output::Color;
    ivec2 m_size{0};
    ivec2 m_tiles{0};
    glm::mat2 m_toClip{1}; ///< From depth and 1 to the z and w of clip space.
    vec4 m_factor{1};      ///< For the blended colour: the daylight, and the opacity that all calls share.
    bool m_isLinear = false;
    Picture m_picture;
};

} // namespace tilescope
