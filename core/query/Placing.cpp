#include "core/query/Placing.h"

#include "core/query/OpenGround.h"
#include "core/query/SurfaceQuery.h"

namespace tilescope {

Site presentSiteOf(const ViewQuery& query, const Layer& layer)
{
    const dvec3 center = layer.bounds().value_or(Volume()).center;
    Geodetic ground = wgs84::toGeodetic(center);
    ground.height = OpenGround(query, &layer).heightNear(center);
    // The height offset applies on top of a site, so it is taken off.
    const dvec3 anchor = layer.georeference().fromWorld(wgs84::toCartesian(ground)).value_or(center);
    const Geodetic place = wgs84::toGeodetic(anchor);
    return {.longitude = place.longitude, .latitude = place.latitude, .height = place.height, .anchor = anchor};
}

GroundDrop::GroundDrop(const ViewQuery& query, const Layer& layer)
{
    // Metres: larger than most roofs, so that the lowest place in a square is a foot.
    constexpr double squareSide = 25;
    constexpr size_t mostFeet = 400;
    const std::vector<dvec3> feet = OpenGround(query, &layer).feet(squareSide);
    for (size_t index = 0; index < feet.size(); index += feet.size() / mostFeet + 1)
        m_feet.push_back(wgs84::toGeodetic(feet[index]));
    for (const Layer* terrain : query.scene().terrains())
        m_terrains.push_back(Target::of(query.scene(), *terrain));
}

double GroundDrop::rise(Sources& sources, const ProgressCallback& onProgress) const
{
    if (m_feet.empty())
        fail(Tr::tr("None of the layer is loaded. Zoom to it first."));
    const SurfaceQuery query{.places = m_feet, .onProgress = onProgress};
    const std::vector<double> ground =
        m_terrains.empty() ? std::vector<double>(m_feet.size(), 0) : query.run(sources, m_terrains).heights;
    std::vector<double> rises;
    for (size_t index = 0; index < m_feet.size(); ++index) {
        if (!std::isnan(ground[index]))
            rises.push_back(ground[index] - m_feet[index].height);
    }
    if (rises.empty())
        fail(Tr::tr("There is no terrain under the layer."));
    // Some squares hold only a roof, which pulls this down. Few hold a cellar.
    constexpr double shareOfRoofs = 0.75;
    std::ranges::sort(rises);
    return rises[size_t(shareOfRoofs * double(rises.size()))];
}

void carryMeasurements(const Scene& scene, Project& edited)
{
    for (const LayerSettings& settings : std::as_const(edited.layers)) {
        const Layer* layer = scene.layer(settings.id);
        if (!layer || edited.measurements.isEmpty())
            continue;
        if (settings.hasPlacementOf(layer->settings()))
            continue;
        const auto after = attempt([&] { return layer->georeferenceUnder(settings); });
        for (Measurement& measurement : edited.measurements) {
            for (qsizetype index = 0; after && index < measurement.points.size(); ++index) {
                dvec3& point = measurement.points[index];
                const std::optional<dvec3> inTileset = measurement.layers.value(index) == settings.id
                                                           ? layer->georeference().fromWorld(point)
                                                           : std::nullopt;
                if (inTileset)
                    point = after->toWorld(*inTileset).value_or(point);
            }
        }
    }
}

} // namespace tilescope
