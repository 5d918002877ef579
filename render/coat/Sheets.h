#pragma once

#include "core/geo/Camera.h"
#include "core/geo/TileGrid.h"
#include "render/Frame.h"

#include <span>

namespace tilescope {

/// A level plane that touches the ellipsoid, on which coats are drawn.
struct SheetPlane {
    dvec3 foot{0};
    dmat3 axes{1}; ///< Right, ahead and up.

    /// Under a point, with x as near to the given direction as it can be.
    static SheetPlane under(const dvec3& position, const dvec3& right);
    /// The height above the ellipsoid is about z + p · curve() p / 2.
    dmat3 curve() const;
    /// Of the point on the ellipsoid below a position, as coats.glsl finds it.
    dvec2 placeOf(const dvec3& position, const dmat3& curve) const;
    /// Holds the items' places.
    Span spanOf(const std::vector<FrameItem>& items) const;
};

/// One picture of a coat.
struct Sheet {
    Span region; ///< Metres on the plane. Empty where nothing looks it up.
    dvec2 texel{1};
    QRect area; ///< In the atlas.
};

/// A coat as a row of pictures, each for places further away and so coarser than the one before.
struct Sheets {
    static constexpr size_t most = 32;
    /// The vec4s that coats.glsl reads of one coat.
    static constexpr size_t packedSize = 8 + 2 * most;

    SheetPlane plane;
    /// A place takes the sheet log2(measure) × scale + offset. The measure is its depth from this plane of the world,
    /// or without one, its distance from the foot along either axis.
    std::optional<Plane> depthPlane;
    double scale = 0;
    double offset = 0;
    std::vector<Sheet> sheets;

    QSize atlasSize;
    unsigned texture = 0; ///< 0 where nothing of the coat is needed.

    /// Gives the sheets their areas, with coarser texels if they would not fit otherwise.
    void layOut(int longestSide);
    void pack(const View& view, std::span<vec4> into) const;
};

/// A view of the plane in which the items of the frame that it returns show as on the sheet. Lines and points take
/// their sizes from the pixel ratio.
Frame frameOfSheet(const Coat& coat, const SheetPlane& plane, const Span& region, const QSize& size, double pixelRatio);

} // namespace tilescope
