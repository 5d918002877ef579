#include "render/Casters.h"

namespace tilescope {
namespace {

template <typename T>
Digest digestOfValue(const T& value, const Digest& seed)
{
    return digestOf({reinterpret_cast<const char*>(&value), sizeof(value)}, seed);
}

Digest signatureOfItem(const Frame& frame, const FrameItem& item)
{
    // Addresses are used again, so bounds tell a new model from the one that was there before.
    Digest digest = digestOfValue(item.part, digestOfValue(item.part->model->bounds, {}));
    digest = digestOfValue(item.toWorld, digestOfValue(item.tint.a, digest));
    for (size_t draw = 0; item.colors && draw < item.colors->byDraw.size(); ++draw) {
        const FeatureColors* colors = item.colors->byDraw[draw].get();
        if (colors && (colors->hasHidden || colors->hasTranslucent || colors->hasPointSizes || frame.isGhosting))
            digest = digestOfValue(colors->serial, digest);
    }
    if (const PoseControls& pose = frame.display.pose; item.part->model->rig.canMove()) {
        digest = digestOfValue(pose.seconds.value_or(-1), digest);
        for (const double stage : pose.stages)
            digest = digestOfValue(stage, digest);
    }
    return digest;
}

} // namespace

std::vector<Caster> castersOf(const Frame& frame, bool includesBaked)
{
    std::vector<Caster> casters;
    for (const FrameItem& item : frame.items) {
        const Part& part = *item.part;
        const bool casts =
            includesBaked || !(item.isTerrain || std::ranges::all_of(part.model->geometries, &Geometry::hasBakedLight));
        if (!casts || item.rank != FrameItem::Rank::Normal || !part.hasBounds())
            continue;
        Volume volume = part.volume().transformed(item.toWorld);
        // The bounds are those of the rest pose.
        if (part.model->rig.canMove() && frame.display.pose != PoseControls())
            volume = Volume::sphere(volume.center, 3 * volume.radius());
        if (!frame.ground.isGlobe || volume.distanceTo(frame.view.camera.position) < farthestShadow)
            casters.push_back({&item, volume});
    }
    return casters;
}

Digest signatureOf(const Frame& frame, const std::vector<Caster>& casters)
{
    Digest all = digestOfValue(frame.isGhosting, {});
    for (const Plane& plane : frame.clipPlanes)
        all = digestOfValue(plane, all);
    for (const Coat& coat : frame.coats) {
        for (const FrameItem& item : coat.cuts ? coat.items : std::vector<FrameItem>())
            all[1] += signatureOfItem(frame, item)[0];
    }
    // A sum, since their order does not matter.
    for (const Caster& caster : casters)
        all[0] += signatureOfItem(frame, *caster.item)[0];
    return all;
}

} // namespace tilescope
