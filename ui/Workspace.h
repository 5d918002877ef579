#pragma once

#include "render/Viewer.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUndoStack>

#include <set>

namespace tilescope {

/// A tile, by its layer and its path. It stays meaningful when the tile is not in memory.
struct TileRef {
    quint64 layer = 0;
    QString path;

    bool operator==(const TileRef&) const = default;
};

/// The document behind a window: the viewer, the camera, what is selected, and the history of edits. Every panel and
/// tool reads it and changes it, and none knows another.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(const NetworkSettings& network, size_t budget);

    Viewer& viewer() { return m_viewer; }
    Scene& scene() { return m_viewer.scene; }
    Sources& sources() { return m_sources; }
    const Project& project() const { return m_viewer.scene.project(); }
    QUndoStack& history() { return m_history; }

    /// Replaces everything. Without a camera, the content is framed once it is open.
    void open(const SavedProject& saved, const QString& projectPath = {});
    void addLayer(const LayerSettings& layer);
    SavedProject snapshot() const { return {project(), m_camera, m_viewer.display.quality}; }
    Result<Done> saveAs(const QString& path);
    /// Empty until it is saved.
    const QString& projectPath() const { return m_projectPath; }
    void reload();
    void retry();
    /// An export holds this for as long as it runs, so that quitting can ask first.
    std::shared_ptr<const void> exportTicket() const { return m_exportTicket; }
    bool isExporting() const { return m_exportTicket.use_count() > 1; }
    /// Tells the user when it did not work.
    bool succeeded(const Result<Done>& result);

    /// One step to undo. Successive edits with the same mergeKey, such as those of a drag, become one.
    void edit(const QString& description, const std::function<void(Project&)>& change, const QString& mergeKey = {});
    /// The same for the current layer.
    void editLayer(const QString& description, const std::function<void(LayerSettings&)>& change,
                   const QString& mergeKey = {});
    void changeDisplay(const std::function<void(Display&)>& change);
    /// The same for one of many quick changes, which the view may draw at a lower resolution.
    void animate(const std::function<void(Display&)>& change);
    /// Sources that could not be opened are tried again with them.
    void setCredentials(const Credentials& credentials);
    /// The one that the panels work on. Null when there are none.
    Layer* currentLayer();
    void setCurrentLayer(quint64 id);

    const Camera& camera() const { return m_camera; }
    /// In the viewport's logical pixels.
    View view() const { return m_viewer.viewOf(m_camera, m_viewSize); }
    void setViewSize(const QSize& size) { m_viewSize = size; }
    void setCamera(const Camera& camera);
    void flyTo(const Camera& camera);
    void flyTo(const Volume& volume);
    void flyTo(const TileRef& tile);
    void flyHome();
    /// Frames all layers, once those that are opening have told where they are.
    void frameWhenOpen();
    bool isFlying() const { return m_flightTimer.isActive(); }

    const std::optional<Pick>& pick() const { return m_pick; }
    const ShaderReport& pickedShader() const { return m_pickedShader; }
    /// Highlights its feature and selects its tile.
    void setPick(const std::optional<Pick>& pick, const ShaderReport& shader = {});
    /// Features of the current layer.
    const QList<FeatureMark>& highlight() const { return m_highlight; }
    void setHighlight(const QList<FeatureMark>& marks);
    /// Shows a feature that was found elsewhere than in the view.
    void showFeature(const FeatureMark& mark, const QString& tileName, const Properties& properties);
    const TileRef& selectedTile() const { return m_selectedTile; }
    bool showsSelectedBounds() const { return m_showsSelectedBounds; }
    void selectTile(const TileRef& tile, bool showsBounds = true);
    /// Loads a tile's files although the view does not need them.
    void demand(const TileRef& tile);
    /// Null unless it is in memory.
    Tile* find(const TileRef& tile);
    const QList<dvec3>& area() const { return m_area; }
    void setArea(const QList<dvec3>& polygon);
    qsizetype currentLight() const { return m_currentLight < project().lights.size() ? m_currentLight : -1; }
    void setCurrentLight(qsizetype index);

    /// The viewport calls this after each advance of the viewer.
    void noteProgress();

signals:
    /// Layer and Tile objects may go after the first of these two.
    void layersAboutToChange();
    void layersChanged();
    void projectChanged();
    void displayChanged();
    void cameraChanged();
    void animated();
    /// The loader has results.
    void tilesArrived();
    /// Tiles, problems or statistics have changed. At most a few times a second.
    void sceneChanged();
    void pickChanged();
    void highlightChanged();
    void selectedTileChanged();
    void areaChanged();
    void currentLightChanged();
    /// Plain text for the user, which does not block.
    void failed(const QString& message);
    void informed(const QString& message);
    /// The same, where it may pass unread.
    void noted(const QString& message);

private:
    class Edit;

    void apply(const Project& project);
    void changeLayers(const std::function<void()>& change);
    void moveCamera(const Camera& camera);
    void announceOpenedLayers();
    /// Of one layer, or of all for 0.
    void frame(quint64 layer, bool flies);
    void reviewFraming();
    void continueFlight();

    Sources m_sources;
    Viewer m_viewer;
    QUndoStack m_history;
    QString m_projectPath;
    quint64 m_currentLayer = 0;
    std::set<quint64> m_opening; ///< Layers whose first file is awaited.
    std::set<quint64> m_unreachable;
    struct Framing {
        quint64 layer;
        Camera camera;
        bool isNew = true; ///< The scene has not yet been updated for it.
    };
    std::optional<Framing> m_framing; ///< Until its view is finished.
    const std::shared_ptr<const void> m_exportTicket = std::make_shared<char>();
    bool m_framesWhenOpen = false;
    bool m_framesAll = false; ///< And not only the layer that was added.

    Camera m_camera;
    QSize m_viewSize{1280, 720};
    std::pair<Camera, Camera> m_flight;
    QElapsedTimer m_flightClock;
    QTimer m_flightTimer;
    std::optional<TileRef> m_awaitedTile; ///< To fly to once the tree reaches it.

    std::optional<Pick> m_pick;
    ShaderReport m_pickedShader;
    QList<FeatureMark> m_highlight;
    TileRef m_selectedTile;
    bool m_showsSelectedBounds = false;
    QList<dvec3> m_area;
    qsizetype m_currentLight = -1;
    QTimer m_sceneTimer;
    QTimer m_retryTimer;
};

} // namespace tilescope
