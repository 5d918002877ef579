#include "core/output/TileFit.h"

#include "core/model/FeatureExtents.h"
#include "core/model/Splats.h"

namespace tilescope {

namespace {

/// In the tile's coordinates, where a box must have right angles.
dmat4 frameUnder(const dmat4& transform, const dvec3& local)
{
    const dvec3 position = transformPoint(transform, local);
    const dmat3 turn = dmat3(transform) / largestScale(transform);
    const bool keepsAngles = std::abs(glm::determinant(turn)) > 1 - 1e-9;
    const bool standsUp = keepsAngles && wgs84::isNearSurface(position);
    return translation(local) * dmat4(standsUp ? glm::transpose(turn) * wgs84::eastNorthUp(position) : dmat3(1));
}

} // namespace

TileFit TileFit::of(const Loaded& loaded, const dmat4& transform)
{
    TileFit fit;
    for (const Part& part : loaded.parts) {
        if (!part.hasBounds())
            continue;
        const dmat4 frame = frameUnder(transform, part.volume().center);
        const dmat4 toFrame = glm::inverse(frame);
        Box box;
        double margin = 0;
        const auto mayGrowBox = [&](const Volume& copy) {
            const Volume inFrame = copy.transformed(toFrame);
            const dvec3 reach(inFrame.reach({1, 0, 0}), inFrame.reach({0, 1, 0}), inFrame.reach({0, 0, 1}));
            return glm::any(glm::lessThan(inFrame.center - reach, box.low)) ||
                   glm::any(glm::greaterThan(inFrame.center + reach, box.high));
        };
        for (const Draw& draw : part.model->draws) {
            if (const Splats* splats = part.model->geometries[draw.geometry].splats.get())
                margin = std::max(margin, splats->reach * largestScale(draw.matrix));
            forEachVertex(part, draw, mayGrowBox, [&](const dvec3& vertex) {
                if (isFinite(vertex))
                    box.add(transformPoint(toFrame, vertex));
            });
        }
        if (!box.isEmpty())
            fit.add(Volume::fromBox({box.low - margin, box.high + margin}, transform * frame));
    }
    return fit;
}

std::optional<Volume> TileFit::boxUnder(const dmat4& transform) const
{
    const dmat4 toTile = glm::inverse(transform);
    Box around;
    for (const dvec3& corner : m_corners)
        around.add(transformPoint(toTile, corner));
    if (!isFinite(around.size()))
        return std::nullopt;
    const dmat4 frame = frameUnder(transform, around.center());
    const dmat4 toFrame = glm::inverse(frame) * toTile;
    Box box;
    for (const dvec3& corner : m_corners)
        box.add(transformPoint(toFrame, corner));
    // For rounding, and so that flat content has a box with three axes.
    const double margin = 0.001 / largestScale(transform);
    return Volume{transformPoint(frame, box.center()), dmat3(frame), box.size() / 2.0 + margin};
}

} // namespace tilescope
