#include "core/project/Coordinates.h"
#include "ui/SearchBox.h"
#include "ui/Theme.h"
#include "ui/menus/Menus.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace tilescope {
namespace {

class WindowMenus : public Menus {
public:
    WindowMenus(MainWindow& window, ViewInput& input) : Menus(window, input)
    {
        fillPanelsMenu(addMenu(Tr::tr("&Panels")));
        fillHelpMenu(addMenu(Tr::tr("&Help")));
        fillToolBar();
        connect(&input, &ViewInput::menuRequested, this, &WindowMenus::showContextMenu);
    }

private:
    void fillPanelsMenu(QMenu* menu)
    {
        const QStringList names{"tiles",  "properties", "statistics", "layers",       "style",     "table",
                                "lights", "problems",   "bookmarks",  "measurements", "inspector", "shader",
                                "motion", "survey",     "result",     "section",      "layerList"};
        for (const QString& name : names) {
            auto* dock = m_window.findChild<QDockWidget*>(name);
            // A panel that is open behind another comes forward instead of closing.
            const auto isSeen = [dock] { return dock->isVisible() && dock->geometry().right() > 0; };
            const QKeySequence shortcut(names.indexOf(name) < 9 ? QString("Ctrl+%1").arg(names.indexOf(name) + 1)
                                                                : QString());
            addSwitch(menu, name, dock->windowTitle(), shortcut, isSeen,
                      [this, dock, name](bool isOn) { isOn ? m_window.showPanel(name) : dock->hide(); });
            connect(dock, &QDockWidget::visibilityChanged, this, &WindowMenus::showStates, Qt::QueuedConnection);
        }
        menu->addSeparator();
        add(menu, "resetLayout", Tr::tr("&Reset layout"), {}, [this] { m_window.resetLayout(); });
    }

    void fillHelpMenu(QMenu* menu)
    {
        add(menu, "search", Tr::tr("Search"), {"Ctrl+K"}, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
        add(menu, "help", Tr::tr("&Mouse and keys"), QKeySequence::HelpContents, [this] {
            QMessageBox::information(
                &m_window, Tr::tr("Mouse and keys"),
                Tr::tr(
                    "Drag, or the arrow keys: pan\nRight-drag, or Shift and the arrow keys: orbit\nCtrl and drag: look around\n"
                    "Wheel, + and −: zoom\nDouble-click: fly there\nClick, or Space: use the tool\nEscape: cancel, or deselect") +
                    "\n\nV: " +
                    Tr::tr(
                        "Walk with W, A, S and D or the arrow keys, and run with Shift. Drag to look around. Escape stops walking."));
        });
        add(menu, "about", Tr::tr("&About Tilescope"), {}, [this] {
            QMessageBox::about(&m_window, "Tilescope",
                               "Tilescope " TILESCOPE_VERSION "\n" +
                                   Tr::tr("A desktop GIS workbench for OGC 3D Tiles.") + '\n' +
                                   Tr::tr("The German, Japanese and Chinese texts are model-translated."));
        });
    }

    void fillToolBar()
    {
        QToolBar* bar = m_window.addToolBar(Tr::tr("Toolbar"));
        bar->setObjectName("toolbar");
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        const QString names =
            "open link save camera | home north top orthographic walk | identify polygon pin distance polyline area plane box "
            "light | profile volume _ table lights bookmarks problems inspector";
        for (const QString& name : names.split(' ')) {
            if (name == "|") {
                bar->addSeparator();
            } else if (name == "_") {
                auto* gap = new QWidget;
                gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
                bar->addWidget(gap);
                bar->addWidget(m_search);
            } else {
                bar->addAction(m_window.findChild<QAction*>(name));
            }
        }
    }

    void showContextMenu(const std::optional<dvec3>& position, const QPoint& onScreen)
    {
        auto* menu = new QMenu(&m_window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (position) {
            const QString text =
                readoutOf(*position, m_workspace.scene().ground(), m_workspace.scene().readoutCrs()).plain;
            menu->addAction(icon("copy"), Tr::tr("Copy %1").arg(text), this,
                            [text] { QApplication::clipboard()->setText(text); });
        }
        for (const char* name : {"hide", "isolate", "ghost", "showAll", "addBookmark", "copyScreenshot"})
            menu->addAction(m_window.findChild<QAction*>(name));
        menu->addSeparator();
        for (const char* name : {"selectInside", "cutHole"})
            menu->addAction(m_window.findChild<QAction*>(name));
        menu->popup(onScreen);
    }

    SearchBox* m_search = new SearchBox(m_viewport, *m_window.menuBar());
};

} // namespace

void addWindowMenus(MainWindow& window, ViewInput& input)
{
    new WindowMenus(window, input);
}

} // namespace tilescope
