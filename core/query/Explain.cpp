#include "core/query/Explain.h"

namespace tilescope {
namespace {

const Selection::Drawn* drawnEntry(const LayerTree& tree, const Tile& tile)
{
    const std::vector<Selection::Drawn>& drawn = tree.selection.drawn;
    const auto found =
        std::find_if(drawn.begin(), drawn.end(), [&](const Selection::Drawn& entry) { return entry.tile == &tile; });
    return found == drawn.end() ? nullptr : &*found;
}

bool has(const Tile& tile, TileContent::State state)
{
    return std::any_of(tile.contents.begin(), tile.contents.end(),
                       [&](const TileContent& content) { return content.state == state; });
}

} // namespace

QString stateOf(const LayerTree& tree, const Tile& tile)
{
    if (has(tile, TileContent::State::Failed))
        return Tr::tr("failed");
    if (drawnEntry(tree, tile))
        return Tr::tr("drawn");
    if (has(tile, TileContent::State::Loading))
        return Tr::tr("loading");
    const bool isLoaded =
        std::ranges::any_of(tile.contents, [&](const TileContent& content) { return bool(tree.peek(tile, content)); });
    return tile.contents.empty() ? Tr::tr("empty") : isLoaded ? Tr::tr("loaded") : Tr::tr("not loaded");
}

double screenErrorOf(const LayerTree& tree, Tile& tile, const View& view)
{
    const Georeference& georeference = tree.layer().georeference();
    return screenSpaceError(tile.geometricError * georeference.scale(),
                            georeference.boundsOf(tile).distanceTo(view.camera.position), view);
}

QString explain(const LayerTree& tree, Tile& tile, const View& view, double largestError)
{
    if (const Selection::Drawn* drawn = drawnEntry(tree, tile))
        return drawn->isStandIn ? Tr::tr("Drawn until the right level of detail has loaded.")
                                : Tr::tr("Drawn: it is in view and has the detail asked for.");
    const Layer& layer = tree.layer();
    for (const Problem& problem : layer.problems().list()) {
        if (problem.severity == Problem::Severity::Error && has(tile, TileContent::State::Failed) &&
            problem.tile == tile.path())
            return Tr::tr("Not drawn: %1.").arg(problem.text());
    }
    if (!layer.settings().isVisible)
        return Tr::tr("Not drawn: %1.").arg(Tr::tr("its layer is hidden"));
    for (Tile* above = &tile; above; above = above->parent) {
        if (above->mayBeCulled() && layer.trustsBounds() &&
            layer.georeference().boundsOf(*above).isOutside(view.frustum()))
            return Tr::tr("Not drawn: %1.")
                .arg(above == &tile ? Tr::tr("its bounding volume is out of view")
                                    : Tr::tr("an ancestor's bounding volume is out of view"));
        if (above->requestVolume && layer.obeysRequestVolumes() &&
            layer.georeference()
                    .place(*above->requestVolume, above->hasGeographicRequestVolume)
                    .distanceTo(view.camera.position) > 0)
            return Tr::tr("Not drawn: %1.").arg(Tr::tr("the camera is outside the viewer request volume"));
    }
    if (tile.lastUsed != tree.top().lastUsed || tile.lastPreloaded == tile.lastUsed)
        return Tr::tr("Not drawn: %1.")
            .arg(Tr::tr("a coarser tile is within the largest error of %L1 pixels, or a section cuts it away")
                     .arg(largestError));
    if (tile.contents.empty() || tile.isLink())
        return Tr::tr("Not drawn: %1.").arg(Tr::tr("it only leads to other tiles"));
    if (!tile.isAdditive && tile.mayHaveChildren() && screenErrorOf(tree, tile, view) > largestError)
        return Tr::tr("Not drawn: %1.")
            .arg(Tr::tr("its error is over %L1 pixels, so its children replace it").arg(largestError));
    return Tr::tr("Not drawn: %1.")
        .arg(has(tile, TileContent::State::Ready)
                 ? Tr::tr("its content is empty, out of view or waits for its siblings")
                 : Tr::tr("it is still loading"));
}

} // namespace tilescope
