#include "core/query/SceneItems.h"
#include "core/net/Services.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {
namespace {

PointSpacing pointSpacingOf(const Selection::Drawn& drawn, const Layer& layer, const ViewQuery& query)
{
    const Tile& tile = *drawn.tile;
    // A tile's points lie among those of the tiles that it adds to, so even a few of them are no further apart.
    double spacing = tile.grain.value_or(0);
    for (const Tile* above = tile.parent; above; above = above->parent) {
        if (above->isAdditive && above->grain.value_or(0) > 0)
            spacing = std::min(spacing, *above->grain);
    }
    const bool isAddedTo = tile.isAdditive && tile.geometricError > 0 && tile.mayHaveChildren();
    const double whenRefined = std::min(spacing / tile.geometricError * query.toleratedError(), query.toleratedGrain());
    return {.metres = spacing * layer.georeference().scale(),
            .mostPixels = isAddedTo ? whenRefined / layer.settings().detail : infinity,
            .level = tile.depth};
}

dmat4 placementOf(const Part& part, const Tile& tile, const Layer& layer, const Scene& scene)
{
    if (part.stance == Part::Stance::Draped)
        return *tile.transform;
    const dmat4 toWorld = layer.georeference().transformOf(*tile.transform, part);
    return part.stance == Part::Stance::Own
               ? toWorld
               : translation(wgs84::upAt(part.transform[3]) * scene.bareGroundHeight()) * toWorld;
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
            const PointSpacing spacing = pointSpacingOf(drawn, layer, query);
            const std::vector<PartColors>* colors = layer.styler().colorsOf(*drawn.content->loaded);
            const std::vector<Part>& parts = drawn.content->loaded->parts;
            for (uint32_t index = 0; index < parts.size(); ++index) {
                items.push_back({.layer = &layer,
                                 .tile = drawn.tile,
                                 .content = drawn.content,
                                 .partIndex = index,
                                 .part = &parts[index],
                                 .toWorld = placementOf(parts[index], *drawn.tile, layer, query.scene()),
                                 .colors = colors ? &(*colors)[index] : nullptr,
                                 .isBackfill = drawn.isBackfill,
                                 .pointSpacing = spacing});
            }
        }
    }
    return items;
}

/// Those that the top tileset wants on screen, in the form that CesiumJS reads.
static QStringList creditsStatedBy(const TilesetFile* file)
{
    while (file && file->parent)
        file = file->parent.get();
    QStringList credits;
    for (const Json& credit :
         file ? file->document.root()["asset"]["extras"]["cesium"]["credits"].items() : std::vector<Json>()) {
        if (credit["showOnScreen"].boolean())
            credits.append(htmlToPlainText(credit["html"].string()));
    }
    return credits;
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
        if (const SourceFacts* facts = tree->layer().facts(); facts && !facts->credit.isEmpty())
            required.append(facts->credit);
        required += creditsStatedBy(tree->selection.drawn.front().tile->source->file());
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
