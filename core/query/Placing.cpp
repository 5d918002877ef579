#include "core/query/Placing.h"

#include "core/query/OpenGround.h"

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

void carryMeasurements(const Scene& scene, Project& edited)
{
    for (const LayerSettings& settings : std::as_const(edited.layers)) {
        const Layer* layer = scene.layer(settings.id);
        if (!layer || edited.measurements.isEmpty())
            continue;
        const LayerSettings& before = layer->settings();
        if (before.site == settings.site && before.heightOffset == settings.heightOffset && before.crs == settings.crs)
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
