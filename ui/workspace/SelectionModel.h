#pragma once

#include "ui/workspace/Document.h"
#include "ui/workspace/TileRef.h"

namespace tilescope {

/// What the user has pointed at: a pick, features, a tile, an area and a light. None of it is saved or undone.
class SelectionModel {
public:
    SelectionModel(WorkspaceEvents& events, Viewer& viewer, Document& document);

    void clear();

    const std::optional<Pick>& pick() const { return m_pick; }
    const ShaderReport& pickedShader() const { return m_pickedShader; }
    /// Highlights its feature and selects its tile.
    void setPick(const std::optional<Pick>& pick, const ShaderReport& shader = {});
    /// Shows a feature of the current layer that was found elsewhere than in the view.
    void showFeature(const FeatureMark& mark, const QString& tileName, const Properties& properties);

    /// Features of the current layer.
    const QList<FeatureMark>& highlight() const { return m_highlight; }
    void setHighlight(const QList<FeatureMark>& marks);

    const TileRef& selectedTile() const { return m_tile; }
    bool showsSelectedBounds() const { return m_showsBounds; }
    void selectTile(const TileRef& tile, bool showsBounds = true);
    /// Loads a tile's files although the view does not need them.
    void demand(const TileRef& tile);

    const QList<dvec3>& area() const { return m_area; }
    void setArea(const QList<dvec3>& polygon);

    /// A place that a chart points at.
    const std::optional<dvec3>& marker() const { return m_marker; }
    void setMarker(const std::optional<dvec3>& position);

    /// Whether measured points move to corners and to each other.
    bool snaps = true;

    qsizetype currentLight() const { return m_light < m_document.project().lights.size() ? m_light : -1; }
    void setCurrentLight(qsizetype index);

private:
    WorkspaceEvents& m_events;
    Viewer& m_viewer;
    Document& m_document;
    std::optional<Pick> m_pick;
    ShaderReport m_pickedShader;
    QList<FeatureMark> m_highlight;
    TileRef m_tile;
    bool m_showsBounds = false;
    QList<dvec3> m_area;
    qsizetype m_light = -1;
    std::optional<dvec3> m_marker;
};

} // namespace tilescope
