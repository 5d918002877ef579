#include "ui/menus/Menus.h"

#include "ui/Theme.h"

#include <QFile>
#include <QMenuBar>

namespace tilescope {

Menus::Menus(MainWindow& window, ViewInput& input)
    : QObject(&window), m_window(window), m_input(input), m_viewport(window.viewport()),
      m_workspace(m_viewport.workspace())
{
    connect(&input, &ViewInput::toolChanged, this, &Menus::showStates);
    for (const auto signal : {&Workspace::displayChanged, &Workspace::projectChanged, &Workspace::cameraChanged,
                              &Workspace::highlightChanged, &Workspace::selectedTileChanged})
        connect(&m_workspace, signal, this, &Menus::showStates);
}

QMenu* Menus::addMenu(const QString& title)
{
    return m_window.menuBar()->addMenu(title);
}

QAction* Menus::add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& run)
{
    QAction* action =
        menu->addAction(icon(QFile::exists(":/icons/" + name + ".svg") ? name : QString()), text, shortcut, this, run);
    action->setObjectName(name);
    action->setToolTip(action->toolTip() +
                       (shortcut.isEmpty() ? "" : " (" + shortcut.toString(QKeySequence::NativeText) + ')'));
    return action;
}

QAction* Menus::addSwitch(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                          const std::function<bool()>& isOn, const std::function<void(bool)>& turn)
{
    QAction* action = add(menu, name, text, shortcut, [=, this] {
        turn(!isOn());
        showStates();
    });
    action->setCheckable(true);
    m_updates.emplace_back([action, isOn] { action->setChecked(isOn()); })();
    return action;
}

void Menus::enableWhen(QAction* action, const std::function<bool()>& applies)
{
    m_updates.emplace_back([action, applies] { action->setEnabled(applies()); })();
}

void Menus::showStates()
{
    for (const auto& update : m_updates)
        update();
}

} // namespace tilescope
