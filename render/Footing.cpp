#include "render/Footing.h"

#include "render/Casters.h"

namespace tilescope {
namespace {

constexpr size_t placesOfPart = 1024;
/// The ground follows the content up to this many times as far as the nearest, and at least so many metres. Further
/// out its shadows are too small to tell, and its cells would have to be too large.
constexpr double reachRatio = 8;
constexpr double leastReach = 1200;

} // namespace

void Footing::learn(const Frame& frame, const dvec3& anchor)
{
    const dvec3& camera = frame.view.camera.position;
    std::vector<Caster> casters = castersOf(frame, frame.daylight.isReal);
    double nearest = infinity;
    for (const Caster& caster : casters)
        nearest = std::min(nearest, caster.volume.distanceTo(camera));
    const double reach = frame.view.camera.isOrthographic() ? infinity : std::max(reachRatio * nearest, leastReach);
    std::erase_if(casters, [&](const Caster& caster) { return caster.volume.distanceTo(camera) > reach; });

    const Digest items = signatureOf(frame, casters);
    if (std::exchange(m_items, items) == items)
        return;
    m_places.clear();
    for (const Caster& caster : casters) {
        caster.item->part->forEachLandmark(caster.item->toWorld, placesOfPart, [&](const dvec3& place) {
            // Content that lies elsewhere on the earth, or nowhere, is no part of this ground.
            if (glm::distance(place, anchor) < (frame.ground.isGlobe ? 2 * farthestShadow : 1e12))
                m_places.push_back(place);
        });
    }
    m_field = m_places.empty() ? nullptr : std::make_shared<const GroundField>(m_places, frame.ground, anchor);
}

void Footing::applyTo(Frame& frame, const dvec3& anchor)
{
    if (frame.display.quality.isPlain())
        return;
    if (!m_isHeld && !frame.hurry.keepsShadows)
        learn(frame, anchor);
    double nearest = infinity;
    for (const dvec3& place : m_places) {
        const dvec3 offset = place - frame.view.camera.position;
        nearest = std::min(nearest, glm::dot(offset, offset));
    }
    frame.nearestContent = m_places.empty() ? 0 : std::sqrt(nearest);
    frame.groundField = frame.display.quality.background || hasTerrain(frame) ? nullptr : m_field;
}

} // namespace tilescope
