#include "core/io/OutputFile.h"
#include "core/project/ViewFile.h"
#include "ui/Preferences.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/menus/Menus.h"
#include "ui/widgets/FileDialogs.h"

#include <QJsonDocument>

namespace tilescope {
namespace {

class ProjectMenus : public Menus {
public:
    ProjectMenus(MainWindow& window, ViewInput& input) : Menus(window, input)
    {
        fillFileMenu(addMenu(Tr::tr("&File")));
        fillEditMenu(addMenu(Tr::tr("&Edit")));
    }

private:
    void openPath(const QString& path)
    {
        if (!path.isEmpty())
            m_window.openSource(LayerSettings::forSource(sourceUrl(path)));
    }

    void exportView()
    {
        const QString path = askFileToSave(&m_window, Tr::tr("Export view file"), "JSON (*.json)", "view.json");
        if (!path.isEmpty())
            m_workspace.succeeded(writeAtomically(path, QJsonDocument(toJson(m_workspace.camera())).toJson()));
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
        add(menu, "saveView", Tr::tr("Export &view file…"), {}, [this] { exportView(); });
        menu->addSeparator();
        QAction* copy = add(menu, "copyTileset", Tr::tr("&Copy, repair or upgrade…"), {},
                            [this] { askToCopy(&m_window, m_workspace, polygon()); });
        QAction* extract = add(menu, "extract", Tr::tr("E&xtract geometry…"), {},
                               [this] { askToExtract(&m_window, m_workspace, polygon()); });
        enableWhen(copy, [this] { return m_workspace.currentLayer() && !m_workspace.currentLayer()->facts(); });
        enableWhen(extract, [this] { return m_workspace.currentLayer() && m_workspace.currentLayer()->hasFeatures(); });
        menu->addSeparator();
        add(menu, "quit", Tr::tr("&Quit"), {"Ctrl+Q"}, [this] { m_window.close(); });
    }

    /// That of the picked feature, or else the latest area that was drawn or measured.
    QList<dvec3> polygon() const
    {
        if (const std::optional<Pick>& pick = m_workspace.selection().pick(); pick && !pick->outline.isEmpty())
            return pick->outline;
        const QList<Measurement>& all = m_workspace.project().measurements;
        const auto area = std::find_if(all.rbegin(), all.rend(),
                                       [](const Measurement& one) { return one.kind == Measurement::Kind::Area; });
        return m_workspace.selection().area().isEmpty() && area != all.rend() ? area->points
                                                                              : m_workspace.selection().area();
    }

    /// A menu of the layers that the polygon can be used on.
    void addPolygonMenu(QMenu* menu, const QString& name, const QString& title,
                        const std::function<bool(const Layer&)>& applies,
                        const std::function<void(quint64 layer, const QList<dvec3>& corners)>& use)
    {
        QMenu* layers = menu->addMenu(title);
        layers->menuAction()->setObjectName(name);
        enableWhen(layers->menuAction(),
                   [this] { return m_workspace.scene().ground().isGlobe && !polygon().isEmpty(); });
        connect(layers, &QMenu::aboutToShow, this, [=, this] {
            layers->clear();
            for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layers()) {
                if (applies(*layer))
                    layers->addAction(QString(layer->settings().name).replace('&', "&&"), this,
                                      [=, this, id = layer->settings().id] { use(id, polygon()); });
            }
        });
    }

    void addPolygonMenus(QMenu* menu)
    {
        addPolygonMenu(menu, "selectInside", Tr::tr("Select by this polygon in"), &Layer::hasFeatures,
                       [this](quint64 layer, const QList<dvec3>& corners) {
                           m_workspace.selection().setArea({});
                           m_workspace.document().setCurrentLayer(layer);
                           m_workspace.selection().setArea(corners);
                       });
        const auto hasSurfaces = [](const Layer& layer) {
            return layer.kind() != SourceKind::Imagery &&
                   (!layer.restsOnGround() || !layer.settings().reading.extrusion.isEmpty());
        };
        addPolygonMenu(menu, "cutHole", Tr::tr("Cut this polygon out of"), hasSurfaces,
                       [this](quint64 layer, const QList<dvec3>& corners) {
                           m_workspace.document().edit(Tr::tr("Cut a hole"), [&](Project& project) {
                               project.layer(layer)->holes.append(corners);
                           });
                       });
        connect(&m_workspace, &Workspace::pickChanged, this, &ProjectMenus::showStates);
        connect(&m_workspace, &Workspace::areaChanged, this, &ProjectMenus::showStates);
    }

    void fillEditMenu(QMenu* menu)
    {
        QAction* undo = m_workspace.document().history().createUndoAction(this);
        QAction* redo = m_workspace.document().history().createRedoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        redo->setShortcuts(QKeySequence::Redo);
        menu->addActions({undo, redo});
        menu->addSeparator();
        add(menu, "copyScreenshot", Tr::tr("&Copy screenshot"), {"Ctrl+Shift+C"},
            [this] { copyScreenshot(m_viewport); });
        menu->addSeparator();
        QAction* hide = add(menu, "hide", Tr::tr("&Hide selected features"), {"Ctrl+H"}, [this] {
            m_workspace.document().editLayer(Tr::tr("Hide features"), [this](LayerSettings& layer) {
                layer.hidden += m_workspace.selection().highlight();
            });
            m_workspace.selection().setPick({});
        });
        QAction* isolate = add(menu, "isolate", Tr::tr("&Isolate selected features"), {"Ctrl+I"}, [this] {
            m_workspace.document().editLayer(Tr::tr("Isolate features"), [this](LayerSettings& layer) {
                layer.isolated = m_workspace.selection().highlight();
            });
            m_workspace.selection().setHighlight({});
        });
        QAction* showAll = add(menu, "showAll", Tr::tr("&Show all features"), {"Ctrl+Shift+H"}, [this] {
            m_workspace.document().editLayer(Tr::tr("Show features"),
                                             [](LayerSettings& layer) { layer.hidden = layer.isolated = {}; });
        });
        for (QAction* action : {hide, isolate})
            enableWhen(action, [this] { return !m_workspace.selection().highlight().isEmpty(); });
        enableWhen(showAll, [this] {
            const Layer* layer = m_workspace.currentLayer();
            return layer && !(layer->settings().hidden.isEmpty() && layer->settings().isolated.isEmpty());
        });
        addPolygonMenus(menu);
        menu->addSeparator();
        add(menu, "preferences", Tr::tr("&Preferences…"), {"Ctrl+,"},
            [this] { editPreferences(&m_window, m_workspace); });
    }
};

} // namespace

void addProjectMenus(MainWindow& window, ViewInput& input)
{
    new ProjectMenus(window, input);
}

} // namespace tilescope
