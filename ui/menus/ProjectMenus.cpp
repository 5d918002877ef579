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
        add(menu, "quit", Tr::tr("&Quit"), {"Ctrl+Q"}, [this] { m_window.close(); });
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
