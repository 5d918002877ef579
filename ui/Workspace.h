#pragma once

#include "ui/workspace/LayerWatch.h"
#include "ui/workspace/SelectionModel.h"

namespace tilescope {

/// All that is behind a window. It owns the parts and does what takes several of them. Every panel and tool reads it
/// and changes it, and none knows another.
class Workspace : public WorkspaceEvents {
public:
    Workspace(const NetworkSettings& network, size_t budget);

    Sources& sources() { return m_sources; }
    Viewer& viewer() { return m_viewer; }
    Scene& scene() { return m_viewer.scene; }
    /// That of the window's own view.
    ViewQuery& query() { return m_viewer.query; }
    Document& document() { return m_document; }
    CameraController& cameraControl() { return m_camera; }
    Framer& framer() { return m_framer; }
    LayerWatch& layerWatch() { return m_watch; }
    SelectionModel& selection() { return m_selection; }

    // What nearly everything reads.
    const Project& project() const { return m_document.project(); }
    Layer* currentLayer() const { return m_document.currentLayer(); }
    const Camera& camera() const { return m_camera.camera(); }
    View view() const { return m_camera.view(); }

    /// Replaces everything. Without a camera, the content is framed once it is open.
    void open(const SavedProject& saved, const QString& projectPath = {});
    void addLayer(const LayerSettings& layer);
    void reload();
    SavedProject snapshot() const { return {project(), camera(), m_viewer.display.quality}; }
    Result<Done> saveAs(const QString& path) { return m_document.saveAs(path, snapshot()); }
    /// Tells the user when it did not work.
    bool succeeded(const Result<Done>& result);

    void changeDisplay(const std::function<void(Display&)>& change);
    /// The same for one of many quick changes, which the view may draw at a lower resolution.
    void animate(const std::function<void(Display&)>& change);

    /// An export holds this for as long as it runs, so that quitting can ask first.
    std::shared_ptr<const void> exportTicket() const { return m_exportTicket; }
    bool isExporting() const { return m_exportTicket.use_count() > 1; }

    /// The viewport calls this after each advance of the viewer.
    void noteProgress();

private:
    Sources m_sources;
    Viewer m_viewer;
    Document m_document{*this, m_viewer};
    CameraController m_camera{*this, m_viewer};
    Framer m_framer{*this, m_viewer, m_camera};
    LayerWatch m_watch{*this, m_viewer, m_document, m_framer};
    SelectionModel m_selection{*this, m_viewer, m_document};
    const std::shared_ptr<const void> m_exportTicket = std::make_shared<char>();
    QTimer m_sceneTimer;
};

} // namespace tilescope
