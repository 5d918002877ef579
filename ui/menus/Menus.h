#pragma once

#include "ui/MainWindow.h"

#include <QAction>
#include <QMenu>

namespace tilescope {

/// A run of menus in the menu bar. Each action has an object name, by which the toolbar and the tests find it. Its
/// icon has the same name.
class Menus : public QObject {
public:
    Menus(MainWindow& window, ViewInput& input);

protected:
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& run);
    /// It shows isOn, whatever changed it.
    QAction* addSwitch(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                       const std::function<bool()>& isOn, const std::function<void(bool)>& turn);
    void enableWhen(QAction* action, const std::function<bool()>& applies);
    void showStates();

    MainWindow& m_window;
    ViewInput& m_input;
    Viewport& m_viewport;
    Workspace& m_workspace;

private:
    std::vector<std::function<void()>> m_updates;
};

/// File and Edit.
void addProjectMenus(MainWindow& window, ViewInput& input);
/// View, Tools and Inspect.
void addViewMenus(MainWindow& window, ViewInput& input);
/// Analysis.
void addSurveyMenus(MainWindow& window, ViewInput& input);
/// Panels and Help, the toolbar and the view's context menu. The docks and the other menus must exist.
void addWindowMenus(MainWindow& window, ViewInput& input);

} // namespace tilescope
