#pragma once

#include "core/project/ProjectFile.h"
#include "render/Viewer.h"
#include "ui/workspace/WorkspaceEvents.h"

#include <QUndoStack>

namespace tilescope {

/// The project that is open: its edits, their history and its file. It keeps the viewer's scene in step.
class Document {
public:
    Document(WorkspaceEvents& events, Viewer& viewer);

    const Project& project() const { return m_scene.project(); }
    QUndoStack& history() { return m_history; }
    /// Empty until it is saved.
    const QString& path() const { return m_path; }

    /// Starts a new history.
    void replace(const Project& opened, const QString& path);
    Result<Done> saveAs(const QString& path, const SavedProject& saved);
    void reload();
    /// Sources that could not be opened are tried again with them.
    void setCredentials(const Credentials& credentials);
    /// Replaces the view's outdated trees. Call it before the view advances, which would do so unannounced.
    void updateTrees();

    /// One step to undo. Successive edits with the same mergeKey, such as those of a drag, become one.
    void edit(const QString& description, const std::function<void(Project&)>& change, const QString& mergeKey = {});
    /// The same for the current layer.
    void editLayer(const QString& description, const std::function<void(LayerSettings&)>& change,
                   const QString& mergeKey = {});
    /// It becomes the current one.
    void addLayer(const LayerSettings& layer);
    /// Takes back a layer that was just added or opened, and leaves no step to undo.
    void withdrawLayer(quint64 id);

    /// The one that the panels work on. Null when there are none.
    Layer* currentLayer() const { return m_scene.layer(m_currentLayer); }
    void setCurrentLayer(quint64 id);

private:
    class Edit;

    void apply(const Project& changed);
    void noteNewLayers();

    WorkspaceEvents& m_events;
    Scene& m_scene;
    ViewQuery& m_query;
    QUndoStack m_history;
    QString m_path;
    quint64 m_currentLayer = 0;
};

} // namespace tilescope
