#include "core/project/Project.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/io/Url.h"

#include <QRegularExpression>
#include <atomic>

namespace tilescope {

LayerSettings LayerSettings::forSource(const QUrl& source)
{
    static std::atomic<quint64> nextId = 1;
    // Nearly every tileset is called tileset.json, so its folder says more.
    QStringList names = source.path().split('/', Qt::SkipEmptyParts);
    static const QStringList usualNames{"tileset.json", "root.json", "layer.json", "tilemapresource.xml"};
    while (!names.isEmpty() &&
           (names.last().contains('{') || (names.size() > 1 && usualNames.contains(names.last(), Qt::CaseInsensitive))))
        names.removeLast();
    const QString name = source.scheme() == "sample" ? Tr::tr("Sample town")
                         : source.scheme() == "ion"  ? Tr::tr("ion asset %1").arg(source.path())
                                                     : names.value(names.size() - 1, source.host());
    return {.id = nextId++, .source = source, .name = name};
}

LayerSettings LayerSettings::forTyped(const QString& typed)
{
    static const QRegularExpression prefix("(?i)^\\s*(terrarium|terrain-rgb):");
    const QRegularExpressionMatch match = prefix.match(typed);
    // A host's name cannot hold braces, and any of its mirrors will do.
    LayerSettings layer = forSource(sourceUrl(typed.mid(match.capturedLength()).replace("{s}.", "a.")));
    // The public services of these pictures all say so in their address.
    const QString hint = match.hasMatch()                                  ? match.captured(1)
                         : isRemote(layer.source) && typed.contains("{z}") ? layer.source.path()
                                                                           : QString();
    if (hint.contains("terrarium", Qt::CaseInsensitive))
        layer.reading.encoding = HeightEncoding::Terrarium;
    else if (hint.contains("terrain-rgb", Qt::CaseInsensitive))
        layer.reading.encoding = HeightEncoding::TerrainRgb;
    return layer;
}

void LayerSettings::takeLookOf(const LayerSettings& other)
{
    isVisible = other.isVisible;
    opacity = other.opacity;
    label = other.label;
    scheme = other.scheme;
    rules = other.rules;
    style = other.style;
    styleReplacesColor = other.styleReplacesColor;
    heightRamp = other.heightRamp;
    legend = other.legend;
    hidden = other.hidden;
    isolated = other.isolated;
}

bool LayerSettings::hasPlacementOf(const LayerSettings& other) const
{
    return site == other.site && heightOffset == other.heightOffset && eastShift == other.eastShift &&
           northShift == other.northShift && crs == other.crs;
}

bool LayerSettings::sharesTilesWith(const LayerSettings& other) const
{
    return id == other.id && source == other.source && headers == other.headers && crs == other.crs &&
           reading == other.reading;
}

Basemap Basemap::openStreetMap()
{
    return {"https://tile.openstreetmap.org/{z}/{x}/{y}.png", "© OpenStreetMap contributors"};
}

std::vector<Plane> Section::planes() const
{
    std::vector<Plane> list;
    const auto keepBelow = [&](const Cut& cut, const dvec3& outwards, double distance) {
        list.emplace_back(-outwards, glm::dot(outwards, cut.center) + distance);
    };
    if (plane)
        keepBelow(*plane, plane->axes[2], 0);
    if (plane && thickness > 0)
        keepBelow(*plane, -plane->axes[2], thickness);
    for (int side = 0; box && side < 6; ++side)
        keepBelow(*box, box->axes[side / 2] * (side % 2 ? 1.0 : -1.0), box->half[side / 2]);
    return list;
}

Scenario Project::scenario() const
{
    Scenario present{.section = section, .sun = sun};
    for (const LayerSettings& settings : layers)
        present.looks.emplaceBack(LayerSettings{.id = settings.id}).takeLookOf(settings);
    return present;
}

void Project::show(const Scenario& scenario)
{
    section = scenario.section;
    sun = scenario.sun;
    for (LayerSettings& settings : layers) {
        const auto look = std::ranges::find(scenario.looks, settings.id, &LayerSettings::id);
        if (look == scenario.looks.end())
            settings.isVisible = false;
        else
            settings.takeLookOf(*look);
    }
}

void Project::enforceLimits() const
{
    limits::enforce(size_t(lights.size()), limits::lightCount, Tr::tr("the number of lights"));
    for (const LayerSettings& settings : layers)
        limits::enforce(size_t(settings.hidden.size() + settings.isolated.size()), limits::markedFeatures,
                        Tr::tr("the number of hidden and isolated features"));
}

LayerSettings* Project::layer(quint64 id)
{
    const auto found =
        std::find_if(layers.begin(), layers.end(), [id](const LayerSettings& layer) { return layer.id == id; });
    return found == layers.end() ? nullptr : &*found;
}

} // namespace tilescope
