#include "ui/workspace/SelectionModel.h"

namespace tilescope {

SelectionModel::SelectionModel(WorkspaceEvents& events, Viewer& viewer, Document& document)
    : m_events(events), m_viewer(viewer), m_document(document)
{
    QObject::connect(&events, &WorkspaceEvents::currentLayerChanged, &events, [this] { setHighlight({}); });
    QObject::connect(&events, &WorkspaceEvents::layersChanged, &events, [this] {
        if (m_pick && !m_viewer.scene.layer(m_pick->layer))
            setPick({});
    });
}

void SelectionModel::clear()
{
    setPick({});
    setArea({});
    selectTile({});
}

void SelectionModel::setPick(const std::optional<Pick>& pick, const ShaderReport& shader)
{
    m_pick = pick;
    m_pickedShader = shader;
    if (pick)
        m_document.setCurrentLayer(pick->layer);
    setHighlight(pick && pick->hasFeature ? QList{pick->mark} : QList<FeatureMark>());
    selectTile(pick ? TileRef{pick->layer, pick->mark.tile} : m_tile, false);
    emit m_events.pickChanged();
}

void SelectionModel::showFeature(const FeatureMark& mark, const QString& tileName, const Properties& properties)
{
    if (const Layer* layer = m_document.currentLayer())
        setPick(Pick{.position = dvec3(NAN),
                     .layer = layer->settings().id,
                     .tileName = tileName,
                     .mark = mark,
                     .hasFeature = true,
                     .properties = properties});
}

void SelectionModel::setHighlight(const QList<FeatureMark>& marks)
{
    m_highlight = marks;
    for (const std::shared_ptr<Layer>& layer : m_viewer.scene.layers())
        layer->styler().setHighlight(layer.get() == m_document.currentLayer() ? marks : QList<FeatureMark>());
    emit m_events.highlightChanged();
}

void SelectionModel::selectTile(const TileRef& tile, bool showsBounds)
{
    m_tile = tile;
    m_showsBounds = showsBounds;
    demand(tile);
    emit m_events.selectedTileChanged();
}

void SelectionModel::demand(const TileRef& tile)
{
    m_viewer.query.demand(tile.layer, tile.path);
    emit m_events.tilesArrived();
}

void SelectionModel::setArea(const QList<dvec3>& polygon)
{
    if (std::exchange(m_area, polygon) != polygon)
        emit m_events.areaChanged();
}

void SelectionModel::setMarker(const std::optional<dvec3>& position)
{
    if (std::exchange(m_marker, position) != position)
        emit m_events.markerChanged();
}

void SelectionModel::setCurrentLight(qsizetype index)
{
    m_light = index;
    emit m_events.currentLightChanged();
}

} // namespace tilescope
