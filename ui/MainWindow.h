#pragma once

#include "ui/ViewInput.h"

#include <QMainWindow>

namespace tilescope {

class MessageBar;
class Panel;

/// Lays out the view and its panels, and looks after the project's file.
class MainWindow : public QMainWindow {
public:
    /// The workspace must outlive it.
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    Viewport& viewport() const { return *m_viewport; }
    /// Adds a layer. A project replaces the one that is open, and anything replaces the sample.
    void openSource(const LayerSettings& source);
    /// These replace the project, after asking about unsaved changes.
    void openAlone(const LayerSettings& source);
    /// Puts back the secrets that its file left out. Returns whether it was opened.
    bool openProject(SavedProject saved, const QString& path);
    void openSample();
    void closeProject();
    /// Returns whether it is saved.
    bool save(bool asksForName);
    void showPanel(const QString& name);
    void resetLayout();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    bool mayDiscardChanges();
    bool mayDropExport();
    void showTitle();
    bool hasOwnLayers() const;

    Workspace& m_workspace;
    Viewport* m_viewport;
    ViewInput* m_input;
    MessageBar* m_messages;
    QByteArray m_defaultLayout;
};

} // namespace tilescope
