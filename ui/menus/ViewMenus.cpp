#include "core/geo/Navigation.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/docks/Panel.h"
#include "ui/menus/Menus.h"

#include <QActionGroup>
#include <QInputDialog>

namespace tilescope {
namespace {

class ViewMenus : public Menus {
public:
    ViewMenus(MainWindow& window, ViewInput& input) : Menus(window, input)
    {
        fillViewMenu(addMenu(Tr::tr("&View")));
        fillToolsMenu(addMenu(Tr::tr("&Tools")));
        fillInspectMenu(addMenu(Tr::tr("&Inspect")));
    }

private:
    void addDisplaySwitch(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                          bool Display::* member)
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

    Camera projected(bool isOrthographic)
    {
        const Camera& camera = m_workspace.camera();
        return navigation::withProjection(camera, isOrthographic,
                                          glm::distance(m_viewport.anchorAhead(), camera.position));
    }

    void showMap()
    {
        const dvec3 anchor = m_viewport.anchorAhead();
        Camera camera = navigation::turnTo(projected(true), m_workspace.scene().ground(), anchor, {});
        // From street level, the map would cut through whatever is taller than that distance.
        constexpr double tallestBuilding = 1000;
        const double height = std::min(2 * m_workspace.scene().bounds().value_or(Volume()).radius(), tallestBuilding);
        camera.position = anchor - camera.direction * std::max(glm::distance(camera.position, anchor), height);
        m_workspace.cameraControl().setCamera(camera);
    }

    void scaleError(double factor)
    {
        const double pixels = std::clamp(display().quality.screenSpaceError * factor, 0.25, 512.0);
        m_workspace.changeDisplay([pixels](Display& shown) { shown.quality.screenSpaceError = pixels; });
        emit m_workspace.noted(Tr::tr("Largest screen-space error: %L1 px").arg(pixels));
    }

    void fillEffectsMenu(QMenu* menu)
    {
        const std::tuple<const char*, QString, bool Effects::*> switches[]{
            {"shadows", Tr::tr("Shadows"), &Effects::shadows},
            {"occlusion", Tr::tr("Ambient occlusion"), &Effects::occlusion},
            {"edges", Tr::tr("Edges"), &Effects::edges}};
        for (const auto& [name, text, member] : switches) {
            const auto isOn = [this, member] { return display().quality.activeEffects().*member; };
            const auto turn = [this, member](bool turnsOn) {
                Effects effects = display().quality.effects.value_or(Effects());
                effects.*member = turnsOn;
                m_workspace.changeDisplay([&](Display& shown) {
                    shown.quality.effects = effects == Effects() ? std::nullopt : std::optional(effects);
                });
            };
            enableWhen(addSwitch(menu, name, text, {}, isOn, turn),
                       [this] { return display().quality.shading != Quality::Shading::Unlit; });
        }
    }

    void fillViewMenu(QMenu* menu)
    {
        add(menu, "home", Tr::tr("&Home"), Qt::Key_Home, [this] { m_workspace.framer().flyHome(); });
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
            [this](bool isOn) { m_workspace.cameraControl().setCamera(projected(isOn)); });
        add(menu, "map", Tr::tr("&Map view"), Qt::Key_M, [this] { showMap(); });
        addSwitch(
            menu, "walk", Tr::tr("&Walk"), Qt::Key_V, [this] { return m_input.isWalking(); },
            [this](bool isOn) { m_input.setWalking(isOn); });
        add(menu, "addBookmark", Tr::tr("Add &bookmark"), {"Ctrl+B"}, [this] {
            addBookmark(m_viewport);
            m_window.showPanel("bookmarks");
        });
        menu->addSeparator();
        addChoices<Quality::Shading>(menu->addMenu(Tr::tr("&Shading")), "shading",
                                     {Tr::tr("Lit"), Tr::tr("Unlit"), Tr::tr("Toon")},
                                     [](Display& shown) -> Quality::Shading& { return shown.quality.shading; });
        fillEffectsMenu(menu->addMenu(Tr::tr("&Effects")));
        addDisplaySwitch(menu, "ghost", Tr::tr("Ghost all but the selection"), Qt::Key_G, &Display::ghostsUnselected);
        add(menu, "moreDetail", Tr::tr("More detail"), Qt::Key_BracketRight, [this] { scaleError(0.5); });
        add(menu, "lessDetail", Tr::tr("Less detail"), Qt::Key_BracketLeft, [this] { scaleError(2); });
        addSwitch(
            menu, "fullScreen", Tr::tr("&Full screen"), Qt::Key_F11, [this] { return m_window.isFullScreen(); },
            [this](bool) { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    }

    /// A new cut is centred on what the camera looks at, and a plane faces the camera.
    void setCut(std::optional<Section::Cut> Section::* member, bool isOn)
    {
        const Camera& camera = m_workspace.camera();
        const dvec3 center = m_viewport.anchorAhead();
        const dmat3 frame = m_workspace.scene().ground().frameAt(center);
        const dvec3 across = glm::normalize(camera.right() - frame[2] * glm::dot(camera.right(), frame[2]));
        const dvec3 half(m_workspace.view().pixelSize(glm::distance(center, camera.position)) * m_viewport.height() /
                         4);
        const Section::Cut cut{
            center, member == &Section::box ? frame : dmat3(across, frame[2], glm::cross(across, frame[2])), half};
        m_workspace.document().edit(Tr::tr("Section"), [&](Project& project) {
            project.section.*member = isOn ? std::optional(cut) : std::nullopt;
        });
        if (isOn && member == &Section::plane)
            m_window.showPanel("section");
        m_input.setTool(m_workspace.project().section.planes().empty() ? ToolKind::Identify : ToolKind::Section);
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
            {ToolKind::Section, "moveSection", Tr::tr("Move section"), Qt::Key_8},
            {ToolKind::Place, "place", Tr::tr("Place layer"), Qt::Key_9}};
        for (const auto& [kind, name, text, shortcut] : tools) {
            addSwitch(
                menu, name, text, shortcut, [this, kind] { return m_input.toolKind() == kind; },
                [this, kind](bool) {
                    m_input.setTool(kind);
                    if (kind == ToolKind::Light || (kind >= ToolKind::Point && kind <= ToolKind::Area))
                        m_window.showPanel(kind == ToolKind::Light ? "lights" : "measurements");
                });
        }
        enableWhen(m_window.findChild<QAction*>("moveSection"),
                   [this] { return !m_workspace.project().section.planes().empty(); });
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
                                       Tr::tr("Screen-space error"), Tr::tr("Feature")},
                                      [](Display& shown) -> Display::Coloring& { return shown.coloring; });
        menu->addSeparator();
        addSwitch(
            menu, "freeze", Tr::tr("&Freeze tile selection"), Qt::Key_F, [this] { return bool(display().frozenView); },
            [this](bool isOn) {
                m_workspace.changeDisplay([&](Display& shown) {
                    shown.frozenView = isOn ? std::optional(m_viewport.deviceView()) : std::nullopt;
                });
            });
        QAction* isolate = addSwitch(
            menu, "isolateTile", Tr::tr("&Isolate selected tile"), {}, [this] { return display().isolated.first != 0; },
            [this](bool isOn) {
                const TileRef tile = isOn ? m_workspace.selection().selectedTile() : TileRef();
                m_workspace.changeDisplay([&](Display& shown) { shown.isolated = {tile.layer, tile.path}; });
            });
        enableWhen(isolate, [this] {
            return display().isolated.first != 0 || m_workspace.selection().selectedTile().layer != 0;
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
};

} // namespace

void addViewMenus(MainWindow& window, ViewInput& input)
{
    new ViewMenus(window, input);
}

} // namespace tilescope
