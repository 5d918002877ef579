#include "core/geo/Navigation.h"
#include "core/project/Coordinates.h"
#include "core/project/ViewFile.h"
#include "ui/MainWindow.h"
#include "ui/Preferences.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/FileDialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFile>
#include <QInputDialog>
#include <QJsonDocument>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace tilescope {
namespace {

/// Each action has an object name, by which the toolbar and the tests find it. Its icon has the same name.
class Actions : public QObject {
public:
    Actions(MainWindow& window, ViewInput& input)
        : QObject(&window), m_window(window), m_input(input), m_viewport(window.viewport()),
          m_workspace(m_viewport.workspace())
    {
        QMenuBar* bar = window.menuBar();
        fillFileMenu(bar->addMenu(Tr::tr("&File")));
        fillEditMenu(bar->addMenu(Tr::tr("&Edit")));
        fillViewMenu(bar->addMenu(Tr::tr("&View")));
        fillToolsMenu(bar->addMenu(Tr::tr("&Tools")));
        fillInspectMenu(bar->addMenu(Tr::tr("&Inspect")));
        fillPanelsMenu(bar->addMenu(Tr::tr("&Panels")));
        fillHelpMenu(bar->addMenu(Tr::tr("&Help")));
        fillToolBar();
        connect(&input, &ViewInput::menuRequested, this, &Actions::showViewMenu);
        connect(&input, &ViewInput::toolChanged, this, &Actions::showStates);
        for (const auto signal : {&Workspace::displayChanged, &Workspace::projectChanged, &Workspace::cameraChanged,
                                  &Workspace::highlightChanged})
            connect(&m_workspace, signal, this, &Actions::showStates);
        showStates();
    }

private:
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& run)
    {
        QAction* action = menu->addAction(icon(QFile::exists(":/icons/" + name + ".svg") ? name : QString()), text,
                                          shortcut, this, run);
        action->setObjectName(name);
        action->setToolTip(action->toolTip() +
                           (shortcut.isEmpty() ? "" : " (" + shortcut.toString(QKeySequence::NativeText) + ')'));
        return action;
    }

    /// It shows isOn, whatever changed it.
    QAction* addSwitch(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                       const std::function<bool()>& isOn, const std::function<void(bool)>& turn)
    {
        QAction* action = add(menu, name, text, shortcut, [=, this] {
            turn(!isOn());
            showStates();
        });
        action->setCheckable(true);
        m_switches.emplace_back(action, isOn);
        return action;
    }

    void addDisplaySwitch(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                          bool Display::*member)
    {
        addSwitch(
            menu, name, text, shortcut, [=, this] { return display().*member; },
            [=, this](bool isOn) { m_workspace.changeDisplay([&](Display& changed) { changed.*member = isOn; }); });
    }

    template <typename Choice>
    void addChoices(QMenu* menu, const QString& name, const QStringList& texts,
                    const std::function<Choice&(Display&)>& choiceIn)
    {
        auto* group = new QActionGroup(menu);
        for (int index = 0; index < texts.size(); ++index) {
            group->addAction(addSwitch(
                menu, name + QString::number(index), texts[index], {},
                [=, this] { return choiceIn(display()) == Choice(index); },
                [=, this](bool) {
                    m_workspace.changeDisplay([&](Display& changed) { choiceIn(changed) = Choice(index); });
                }));
        }
    }

    Display& display() { return m_workspace.viewer().display; }

    void showStates()
    {
        for (const auto& [action, isOn] : m_switches)
            action->setChecked(isOn());
        for (const char* name : {"hide", "isolate"})
            m_window.findChild<QAction*>(name)->setEnabled(!m_workspace.highlight().isEmpty());
    }

    void openPath(const QString& path)
    {
        if (!path.isEmpty())
            m_window.openSource(LayerSettings::forSource(sourceUrl(path)));
    }

    void fillFileMenu(QMenu* menu)
    {
        add(menu, "new", Tr::tr("&New project"), QKeySequence::New, [this] { m_window.closeProject(); });
        add(menu, "open", Tr::tr("&Open file…"), QKeySequence::Open,
            [this] { openPath(askFileToOpen(&m_window, Tr::tr("Open file"), sourceFilters())); });
        add(menu, "folder", Tr::tr("Open &folder…"), {},
            [this] { openPath(askFolder(&m_window, Tr::tr("Open folder"))); });
        add(menu, "link", Tr::tr("Open &URL…"), {"Ctrl+L"}, [this] {
            if (const std::optional<LayerSettings> source = askSource(&m_window, m_workspace))
                m_window.openSource(*source);
        });
        QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
        connect(recent, &QMenu::aboutToShow, this, [this, recent] {
            recent->clear();
            for (const QString& entry : Preferences::load().recent)
                recent->addAction(QString(entry).replace('&', "&&"), this, [this, entry] { openPath(entry); });
            recent->addSeparator();
            recent->addAction(Tr::tr("Sample town"), this, [this] { m_window.openSample(); });
        });
        add(menu, "reload", Tr::tr("Re&load"), QKeySequence::Refresh, [this] { m_workspace.reload(); });
        menu->addSeparator();
        add(menu, "save", Tr::tr("&Save project"), QKeySequence::Save, [this] { m_window.save(false); });
        add(menu, "saveAs", Tr::tr("Save project &as…"), {"Ctrl+Shift+S"}, [this] { m_window.save(true); });
        add(menu, "camera", Tr::tr("&Export screenshot…"), {"Ctrl+E"}, [this] { exportScreenshot(m_viewport); });
        add(menu, "saveView", Tr::tr("Export &view file…"), {}, [this] {
            const QString path = askFileToSave(&m_window, Tr::tr("Export view file"), "JSON (*.json)", "view.json");
            if (const auto written = path.isEmpty()
                                         ? Done()
                                         : writeAtomically(path, QJsonDocument(toJson(m_workspace.camera())).toJson());
                !written)
                emit m_workspace.failed(written.failure().message);
        });
        menu->addSeparator();
        add(menu, "quit", Tr::tr("&Quit"), {"Ctrl+Q"}, [this] { m_window.close(); });
    }

    void fillEditMenu(QMenu* menu)
    {
        QAction* undo = m_workspace.history().createUndoAction(this);
        QAction* redo = m_workspace.history().createRedoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        redo->setShortcuts(QKeySequence::Redo);
        menu->addActions({undo, redo});
        menu->addSeparator();
        add(menu, "copyScreenshot", Tr::tr("&Copy screenshot"), {"Ctrl+Shift+C"},
            [this] { copyScreenshot(m_viewport); });
        menu->addSeparator();
        add(menu, "hide", Tr::tr("&Hide selected features"), {"Ctrl+H"}, [this] {
            m_workspace.editLayer(Tr::tr("Hide features"),
                                  [this](LayerSettings& layer) { layer.hidden += m_workspace.highlight(); });
            m_workspace.setPick({});
        });
        add(menu, "isolate", Tr::tr("&Isolate selected features"), {"Ctrl+I"}, [this] {
            m_workspace.editLayer(Tr::tr("Isolate features"),
                                  [this](LayerSettings& layer) { layer.isolated = m_workspace.highlight(); });
            m_workspace.setHighlight({});
        });
        add(menu, "showAll", Tr::tr("&Show all features"), {"Ctrl+Shift+H"}, [this] {
            m_workspace.editLayer(Tr::tr("Show features"),
                                  [](LayerSettings& layer) { layer.hidden = layer.isolated = {}; });
        });
        menu->addSeparator();
        add(menu, "preferences", Tr::tr("&Preferences…"), {"Ctrl+,"},
            [this] { editPreferences(&m_window, m_workspace); });
    }

    Camera projected(bool isOrthographic)
    {
        const Camera& camera = m_workspace.camera();
        return navigation::withProjection(camera, isOrthographic,
                                          glm::distance(m_viewport.anchorAhead(), camera.position));
    }

    void fillViewMenu(QMenu* menu)
    {
        add(menu, "home", Tr::tr("&Home"), Qt::Key_Home, [this] { m_workspace.flyHome(); });
        add(menu, "north", Tr::tr("&North up"), Qt::Key_N, [this] { m_input.turnTo(0, {}); });
        add(menu, "goTo", Tr::tr("&Go to coordinate…"), {"Ctrl+G"}, [this] { askWhereToGo(m_viewport); });
        QMenu* sides = menu->addMenu(Tr::tr("&Look from"));
        add(sides, "top", Tr::tr("Above"), Qt::Key_U, [this] { m_input.turnTo(0, -90); });
        const QStringList names{Tr::tr("South"), Tr::tr("West"), Tr::tr("North"), Tr::tr("East")};
        for (int side = 0; side < names.size(); ++side)
            add(sides, QString("side%1").arg(side), names[side], {}, [this, side] { m_input.turnTo(90 * side, 0); });
        addSwitch(
            menu, "orthographic", Tr::tr("&Orthographic"), Qt::Key_O,
            [this] { return m_workspace.camera().isOrthographic(); },
            [this](bool isOn) { m_workspace.setCamera(projected(isOn)); });
        add(menu, "map", Tr::tr("&Map view"), Qt::Key_M, [this] {
            m_workspace.setCamera(
                navigation::turnTo(projected(true), m_workspace.scene().ground(), m_viewport.anchorAhead(), {}));
        });
        add(menu, "addBookmark", Tr::tr("Add &bookmark"), {"Ctrl+B"}, [this] {
            addBookmark(m_viewport);
            m_window.showPanel("bookmarks");
        });
        menu->addSeparator();
        addChoices<Quality::Shading>(menu->addMenu(Tr::tr("&Shading")), "shading",
                                     {Tr::tr("Lit"), Tr::tr("Unlit"), Tr::tr("Toon")},
                                     [](Display& shown) -> Quality::Shading& { return shown.quality.shading; });
        for (const double factor : {0.5, 2.0}) {
            add(menu, factor < 1 ? "moreDetail" : "lessDetail",
                factor < 1 ? Tr::tr("More detail") : Tr::tr("Less detail"),
                factor < 1 ? Qt::Key_BracketRight : Qt::Key_BracketLeft, [this, factor] {
                    m_workspace.changeDisplay([&](Display& shown) {
                        shown.quality.screenSpaceError =
                            std::clamp(shown.quality.screenSpaceError * factor, 0.25, 512.0);
                    });
                    emit m_workspace.noted(Tr::tr("Largest screen-space error") +
                                           QString(": %1 px").arg(display().quality.screenSpaceError));
                });
        }
        addSwitch(
            menu, "fullScreen", Tr::tr("&Full screen"), Qt::Key_F11, [this] { return m_window.isFullScreen(); },
            [this](bool) { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    }

    /// A new cut is centred on what the camera looks at, and a plane faces the camera.
    void setCut(std::optional<Section::Cut> Section::*member, bool isOn)
    {
        const Camera& camera = m_workspace.camera();
        const dvec3 center = m_viewport.anchorAhead();
        const dmat3 frame = m_workspace.scene().ground().frameAt(center);
        const dvec3 across = glm::normalize(camera.right() - frame[2] * glm::dot(camera.right(), frame[2]));
        const dvec3 half(m_workspace.view().pixelSize(glm::distance(center, camera.position)) * m_viewport.height() /
                         4);
        const Section::Cut cut{
            center, member == &Section::box ? frame : dmat3(across, frame[2], glm::cross(across, frame[2])), half};
        m_workspace.edit(Tr::tr("Section"),
                         [&](Project& project) { project.section.*member = isOn ? std::optional(cut) : std::nullopt; });
        m_input.setTool(m_workspace.project().section == Section() ? ToolKind::Identify : ToolKind::Section);
    }

    void fillToolsMenu(QMenu* menu)
    {
        const std::tuple<ToolKind, const char*, QString, QKeySequence> tools[]{
            {ToolKind::Identify, "identify", Tr::tr("&Identify"), Qt::Key_1},
            {ToolKind::Point, "pin", Tr::tr("Measure &point"), Qt::Key_2},
            {ToolKind::Distance, "distance", Tr::tr("Measure &distance"), Qt::Key_3},
            {ToolKind::Polyline, "polyline", Tr::tr("Measure poly&line"), Qt::Key_4},
            {ToolKind::Area, "area", Tr::tr("Measure &area"), Qt::Key_5},
            {ToolKind::SelectArea, "polygon", Tr::tr("Select by polygon"), Qt::Key_6},
            {ToolKind::Light, "light", Tr::tr("Place and move lights"), Qt::Key_7},
            {ToolKind::Section, "moveSection", Tr::tr("Move section"), Qt::Key_8}};
        for (const auto& [kind, name, text, shortcut] : tools) {
            addSwitch(
                menu, name, text, shortcut, [this, kind = kind] { return m_input.toolKind() == kind; },
                [this, kind = kind](bool) {
                    m_input.setTool(kind);
                    if (kind == ToolKind::Light || (kind >= ToolKind::Point && kind <= ToolKind::Area))
                        m_window.showPanel(kind == ToolKind::Light ? "lights" : "measurements");
                });
        }
        menu->addSeparator();
        for (const auto member : {&Section::plane, &Section::box}) {
            const bool isBox = member == &Section::box;
            addSwitch(
                menu, isBox ? "box" : "plane", isBox ? Tr::tr("Clipping &box") : Tr::tr("&Clipping plane"), {},
                [this, member] { return bool(m_workspace.project().section.*member); },
                [this, member](bool isOn) { setCut(member, isOn); });
        }
    }

    void fillInspectMenu(QMenu* menu)
    {
        addDisplaySwitch(menu, "bounds", Tr::tr("&Bounding volumes"), Qt::Key_B, &Display::showsBounds);
        addDisplaySwitch(menu, "wireframe", Tr::tr("&Wireframe"), {"Ctrl+Shift+W"}, &Display::wireframe);
        addChoices<Display::Coloring>(menu->addMenu(Tr::tr("Colour by")), "coloring",
                                      {Tr::tr("Own colours"), Tr::tr("Tile"), Tr::tr("Depth in the tree"),
                                       Tr::tr("Screen error"), Tr::tr("Feature")},
                                      [](Display& shown) -> Display::Coloring& { return shown.coloring; });
        menu->addSeparator();
        addSwitch(
            menu, "freeze", Tr::tr("&Freeze tile selection"), Qt::Key_F, [this] { return bool(display().frozenView); },
            [this](bool isOn) {
                m_workspace.changeDisplay([&](Display& shown) {
                    shown.frozenView = isOn ? std::optional(m_viewport.deviceView()) : std::nullopt;
                });
            });
        addSwitch(
            menu, "isolateTile", Tr::tr("&Isolate selected tile"), {}, [this] { return display().isolated.first != 0; },
            [this](bool isOn) {
                const TileRef tile = isOn ? m_workspace.selectedTile() : TileRef();
                m_workspace.changeDisplay([&](Display& shown) { shown.isolated = {tile.layer, tile.path}; });
            });
        addSwitch(
            menu, "pinLevel", Tr::tr("&Pin a level…"), {}, [this] { return bool(display().pinnedLevel); },
            [this](bool isOn) {
                const int level =
                    isOn ? QInputDialog::getInt(&m_window, Tr::tr("Pin a level"),
                                                Tr::tr("Level, from 0 for the coarsest:"), 0, 0, 99, 1, &isOn)
                         : 0;
                m_workspace.changeDisplay(
                    [&](Display& shown) { shown.pinnedLevel = isOn ? std::optional(level) : std::nullopt; });
            });
    }

    void fillPanelsMenu(QMenu* menu)
    {
        const QStringList names{"tiles",    "properties", "statistics",   "layers",    "style",  "table", "lights",
                                "problems", "bookmarks",  "measurements", "inspector", "shader", "motion"};
        for (const QString& name : names) {
            auto* dock = m_window.findChild<QDockWidget*>(name);
            // A panel that is open behind another comes forward instead of closing.
            const auto isSeen = [dock] { return dock->isVisible() && dock->geometry().right() > 0; };
            const QKeySequence shortcut(names.indexOf(name) < 9 ? QString("Ctrl+%1").arg(names.indexOf(name) + 1)
                                                                : QString());
            addSwitch(menu, name, dock->windowTitle(), shortcut, isSeen,
                      [this, dock, name](bool isOn) { isOn ? m_window.showPanel(name) : dock->hide(); });
            connect(dock, &QDockWidget::visibilityChanged, this, &Actions::showStates, Qt::QueuedConnection);
        }
        menu->addSeparator();
        add(menu, "resetLayout", Tr::tr("&Reset layout"), {}, [this] { m_window.resetLayout(); });
    }

    void fillHelpMenu(QMenu* menu)
    {
        add(menu, "help", Tr::tr("&Mouse and keys"), QKeySequence::HelpContents, [this] {
            QMessageBox::information(
                &m_window, Tr::tr("Mouse and keys"),
                Tr::tr(
                    "Drag, or the arrow keys: pan\nRight-drag, or Shift and the arrow keys: orbit\nCtrl and drag: look around\n"
                    "Wheel, + and −: zoom\nDouble-click: fly there\nClick, or Space: use the tool\nEscape: give up, or deselect"));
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
            "open link save camera | home north top orthographic | identify polygon pin distance polyline area plane box _ "
            "layers style table lights bookmarks problems inspector shader motion";
        for (const QString& name : names.split(' ')) {
            if (name == "|") {
                bar->addSeparator();
            } else if (name == "_") {
                auto* gap = new QWidget;
                gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
                bar->addWidget(gap);
            } else {
                bar->addAction(m_window.findChild<QAction*>(name));
            }
        }
    }

    void showViewMenu(const std::optional<dvec3>& position, const QPoint& onScreen)
    {
        auto* menu = new QMenu(&m_window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (position) {
            const QString text =
                readoutOf(*position, m_workspace.scene().ground(), m_workspace.viewer().readoutCrs()).plain;
            menu->addAction(icon("copy"), Tr::tr("Copy %1").arg(text), this,
                            [text] { QApplication::clipboard()->setText(text); });
        }
        for (const char* name : {"hide", "isolate", "showAll", "addBookmark", "copyScreenshot"})
            menu->addAction(m_window.findChild<QAction*>(name));
        menu->popup(onScreen);
    }

    MainWindow& m_window;
    ViewInput& m_input;
    Viewport& m_viewport;
    Workspace& m_workspace;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_switches;
};

} // namespace

void addMenus(MainWindow& window, ViewInput& input)
{
    new Actions(window, input);
}

} // namespace tilescope
