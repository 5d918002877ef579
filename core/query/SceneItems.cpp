#include "core/query/SceneItems.h"

namespace tilescope {
namespace {

/// In the tile's units.
double meanSpacingOf(const Loaded& loaded)
{
    double spacing = infinity;
    for (const Part& part : loaded.parts) {
        for (const Draw& draw : part.model->draws) {
            const Geometry& geometry = part.model->geometries[draw.geometry];
            if (geometry.topology != Topology::Points)
                continue;
            // Scans are surfaces, about as large as the two longest sides of their box.
            const dvec3 size = geometry.bounds.size() * largestScale(draw.matrix);
            const double area = std::max({size.x * size.y, size.y * size.z, size.x * size.z});
            spacing = std::min(spacing, std::sqrt(area / double(geometry.vertexCount)));
        }
    }
    return spacing;
}

PointSpacing pointSpacingOf(const Selection::Drawn& drawn, const Layer& layer, double toleratedError)
{
    const Tile& tile = *drawn.tile;
    const double spacing = meanSpacingOf(*drawn.content->loaded) * largestScale(*tile.transform);
    const bool isAddedTo = tile.isAdditive && tile.geometricError > 0 && tile.mayHaveChildren();
    return {.metres = spacing * layer.georeference().scale(),
            .mostPixels =
                isAddedTo ? spacing / tile.geometricError * toleratedError / layer.settings().detail : infinity,
            .level = tile.depth};
}

} // namespace

std::vector<SceneItem> itemsOf(ViewQuery& query)
{
    query.restyle();
    std::vector<SceneItem> items;
    for (const std::unique_ptr<LayerTree>& tree : query.trees()) {
        if (!tree->isCurrent())
            continue;
        Layer& layer = tree->layer();
        for (const Selection::Drawn& drawn : tree->selection.drawn) {
            const PointSpacing spacing = pointSpacingOf(drawn, layer, query.toleratedError());
            const std::vector<PartColors>* colors = layer.styler().colorsOf(*drawn.content->loaded);
            const std::vector<Part>& parts = drawn.content->loaded->parts;
            for (uint32_t index = 0; index < parts.size(); ++index) {
                items.push_back({.layer = &layer,
                                 .tile = drawn.tile,
                                 .content = drawn.content,
                                 .partIndex = index,
                                 .part = &parts[index],
                                 .toWorld = layer.georeference().transformOf(*drawn.tile->transform, parts[index]),
                                 .colors = colors ? &(*colors)[index] : nullptr,
                                 .isBackfill = drawn.isBackfill,
                                 .pointSpacing = spacing});
            }
        }
    }
    return items;
}

QStringList creditsOf(const ViewQuery& query, bool onlyRequired)
{
    QStringList credits;
    QMap<QString, int> notices;
    for (const std::unique_ptr<LayerTree>& tree : query.trees()) {
        if (tree->selection.drawn.empty())
            continue;
        QStringList required = tree->layer().access()->credits();
        if (tree->layer().isBasemap())
            required.prepend(query.scene().project().basemap.credit);
        credits += required;
        // A provider that requires a credit also requires those of its data.
        if (onlyRequired && required.isEmpty())
            continue;
        for (const Selection::Drawn& drawn : tree->selection.drawn) {
            for (const Part& part : drawn.content->loaded->parts) {
                for (const QString& notice : part.model->copyright.split(';', Qt::SkipEmptyParts))
                    ++notices[notice.simplified()];
            }
        }
    }
    QStringList ranked = notices.keys();
    std::stable_sort(ranked.begin(), ranked.end(),
                     [&](const QString& a, const QString& b) { return notices[a] > notices[b]; });
    credits += ranked;
    credits.removeAll(QString());
    credits.removeDuplicates();
    return credits;
}

} // namespace tilescope
