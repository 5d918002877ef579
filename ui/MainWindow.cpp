#include "ui/MainWindow.h"

#include "core/project/Keychain.h"
#include "core/project/Secrets.h"
#include "core/sample/SampleTown.h"
#include "ui/Preferences.h"
#include "ui/StatusBar.h"
#include "ui/ViewOverlay.h"
#include "ui/dialogs/CrsDialog.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/docks/Panel.h"
#include "ui/menus/Menus.h"
#include "ui/survey/ResultPanel.h"
#include "ui/survey/SurveyPanel.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/MessageBar.h"
#include "ui/widgets/UndoKeys.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>

namespace tilescope {

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_viewport(new Viewport(workspace)), m_input(new ViewInput(*m_viewport)),
      m_messages(new MessageBar)
{
    new ViewOverlay(*m_viewport, *m_input);
    auto* center = new QWidget;
    auto* layout = new QVBoxLayout(center);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_messages);
    layout->addWidget(m_viewport, 1);
    setCentralWidget(center);
    setStatusBar(new StatusBar(workspace, *m_input, [this] { showPanel("problems"); }));
    setAcceptDrops(true);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(10, 50)));
    passUndoKeysTo(this);
    addPanels();
    addProjectMenus(*this, *m_input);
    addViewMenus(*this, *m_input);
    addSurveyMenus(*this, *m_input);
    addWindowMenus(*this, *m_input);
    m_defaultLayout = saveState();
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/layout").toByteArray());

    // Queued, because showing the bar resizes the view, which may be in the middle of painting.
    connect(
        &workspace, &Workspace::failed, this, [this](const QString& text) { m_messages->showMessage(text, true); },
        Qt::QueuedConnection);
    connect(
        &workspace, &Workspace::informed, this, [this](const QString& text) { m_messages->showMessage(text, false); },
        Qt::QueuedConnection);
    connect(
        &workspace, &Workspace::crsNeeded, this, [this](quint64 layer) { askCrsOfLayer(this, m_workspace, layer); },
        Qt::QueuedConnection);
    connect(&workspace, &Workspace::partsOffered, this, [this] { showPanel("layers"); }, Qt::QueuedConnection);
    connect(&workspace, &Workspace::searchWanted, this, [this] { showPanel("table"); });
    connect(&workspace, &Workspace::colorsWanted, this, [this] { showPanel("style"); });
    connect(m_viewport, &Viewport::unusable, &workspace, &Workspace::failed);
    connect(&workspace, &Workspace::layersChanged, m_messages, &QWidget::hide, Qt::QueuedConnection);
    connect(&workspace, &Workspace::projectChanged, this, &MainWindow::showTitle);
    connect(&workspace, &Workspace::areaChanged, this, [this] {
        if (!m_workspace.selection().area().isEmpty())
            showPanel("table");
    });
    connect(&workspace.document().history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    showTitle();
    m_viewport->setFocus();
}

MainWindow::~MainWindow()
{
    m_workspace.document().history().disconnect(this);
}

void MainWindow::addPanels()
{
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    for (const Qt::Corner corner : {Qt::TopRightCorner, Qt::BottomRightCorner})
        setCorner(corner, Qt::RightDockWidgetArea);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    const auto add = [this](const char* name, const QString& title, Qt::DockWidgetArea area, QDockWidget* behind,
                            Panel* panel) {
        // Scrolling keeps a tall panel from making the window taller than a small screen.
        auto* scroller = new QScrollArea;
        scroller->setWidget(panel);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        auto* dock = new QDockWidget(title);
        dock->setObjectName(name);
        dock->setWidget(scroller);
        addDockWidget(area, dock);
        if (behind) {
            tabifyDockWidget(behind, dock);
            dock->hide();
        }
        return dock;
    };
    const auto left = Qt::LeftDockWidgetArea;
    const auto right = Qt::RightDockWidgetArea;
    const auto bottom = Qt::BottomDockWidgetArea;
    QDockWidget* list = add("layerList", Tr::tr("Layers"), left, nullptr, createLayerListPanel(m_workspace));
    QDockWidget* tree = add("tiles", Tr::tr("Tile tree"), left, nullptr, createTileTreePanel(m_workspace));
    add("layers", Tr::tr("Layer"), left, tree, createLayerSettingsPanel(m_workspace, *m_input))->show();
    add("style", Tr::tr("Style"), left, tree, createStylePanel(m_workspace))->show();
    add("lights", Tr::tr("Lights"), left, tree, createLightsPanel(m_workspace, *m_input));
    add("bookmarks", Tr::tr("Bookmarks"), left, tree, createBookmarksPanel(*m_viewport));
    auto* result = new ResultPanel(m_workspace, *m_input);
    auto* survey = new SurveyPanel(m_workspace, *m_input, *result);
    connect(survey, &SurveyPanel::resultWanted, this, [this] { showPanel("result"); });
    add("survey", Tr::tr("Analysis"), left, tree, survey);
    QDockWidget* properties =
        add("properties", Tr::tr("Properties"), right, nullptr, createPropertiesPanel(m_workspace));
    QDockWidget* statistics =
        add("statistics", Tr::tr("Statistics"), right, nullptr, createStatisticsPanel(*m_viewport));
    add("inspector", Tr::tr("Tile inspector"), right, properties, createTileInspectorPanel(m_workspace));
    add("measurements", Tr::tr("Measurements"), right, statistics, createMeasurementsPanel(m_workspace));
    add("section", Tr::tr("Section"), right, statistics, createSectionPanel(m_workspace, *m_input));
    add("motion", Tr::tr("Animation"), right, statistics, createMotionPanel(m_workspace));
    QDockWidget* table =
        add("table", Tr::tr("Attribute table"), bottom, nullptr, createTablePanel(m_workspace, *m_input));
    add("problems", Tr::tr("Problems"), bottom, table, createProblemsPanel(m_workspace));
    add("result", Tr::tr("Result"), bottom, table, result);
    add("shader", Tr::tr("Shader inspector"), bottom, table, createShaderPanel(m_workspace));
    resizeDocks({tree, properties}, {326, 280}, Qt::Horizontal);
    resizeDocks({list, tree}, {215, 485}, Qt::Vertical);
    resizeDocks({properties, statistics, table}, {370, 330, 230}, Qt::Vertical);
    table->hide();
    tree->raise();
}

bool MainWindow::event(QEvent* event)
{
    // Qt makes the docks' tab bars as it needs them, and has them cut their titles short instead of scrolling.
    if (event->type() == QEvent::ChildPolished) {
        if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child()))
            tabs->setElideMode(Qt::ElideNone);
    }
    return QMainWindow::event(event);
}

void MainWindow::showPanel(const QString& name)
{
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
}

void MainWindow::resetLayout()
{
    restoreState(m_defaultLayout);
}

void MainWindow::showTitle()
{
    const QList<LayerSettings>& layers = m_workspace.project().layers;
    QString name = !m_workspace.document().path().isEmpty() ? QFileInfo(m_workspace.document().path()).fileName()
                   : layers.isEmpty()                       ? Tr::tr("Untitled")
                                                            : layers.first().name;
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Tilescope");
    setWindowModified(!m_workspace.document().history().isClean());
}

bool MainWindow::mayDiscardChanges()
{
    if (m_workspace.document().history().isClean())
        return true;
    const auto answer =
        QMessageBox::question(this, "Tilescope", Tr::tr("The project has unsaved changes. Save them?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

bool MainWindow::mayDropExport()
{
    if (!m_workspace.isExporting())
        return true;
    const auto answer =
        QMessageBox::question(this, "Tilescope", Tr::tr("An export is still running. Quit without its file?"),
                              QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel);
    return answer == QMessageBox::Yes;
}

bool MainWindow::save(bool asksForName)
{
    QString path = m_workspace.document().path();
    if (asksForName || path.isEmpty())
        path = askFileToSave(this, Tr::tr("Save project"), Tr::tr("Tilescope projects") + " (*.tilescope)",
                             path.isEmpty() ? "project" : path);
    if (path.isEmpty())
        return false;
    if (!m_workspace.succeeded(m_workspace.saveAs(path)))
        return false;
    Preferences::remember(QUrl::fromLocalFile(path));
    emit m_workspace.noted(Tr::tr("Saved %1.").arg(path));
    return true;
}

void MainWindow::openSource(const LayerSettings& source)
{
    if (!hasOwnLayers() || isProjectFile(source.source)) {
        m_workspace.layerWatch().withdrawIfUnreadable(source.id);
        return openAlone(source);
    }
    m_workspace.addLayer(source);
    Preferences::remember(source.source);
}

void MainWindow::openAlone(const LayerSettings& source)
{
    const bool isProject = isProjectFile(source.source);
    const QString path = isProject ? source.source.toLocalFile() : QString();
    const Result<SavedProject> saved =
        isProject ? readProjectFile(path)
                  : SavedProject{.project = {.layers = {source}}, .quality = Preferences::load().quality};
    if (!saved)
        return emit m_workspace.failed(saved.failure().message);
    if (openProject(*saved, path))
        Preferences::remember(source.source);
}

bool MainWindow::openProject(SavedProject saved, const QString& path)
{
    if (!mayDiscardChanges())
        return false;
    restoreSecrets(saved.project, readSecret);
    askForSecrets(this, m_workspace, saved.project);
    m_workspace.open(saved, path);
    return true;
}

void MainWindow::openSample()
{
    SavedProject sample{.project = {.layers = {LayerSettings::forSource(QUrl("sample:town"))}},
                        .quality = Preferences::load().quality};
    chooseSampleView(sample);
    openProject(sample, {});
}

void MainWindow::closeProject()
{
    if (mayDiscardChanges())
        m_workspace.open({.quality = Preferences::load().quality});
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayDropExport() && mayDiscardChanges());
    // Changes that the user has given up are not to be recovered.
    if (event->isAccepted())
        m_workspace.document().history().setClean();
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

bool MainWindow::hasOwnLayers() const
{
    return std::ranges::any_of(m_workspace.scene().layers(), [](const std::shared_ptr<Layer>& layer) {
        return layer->settings().source.scheme() != "sample" && !layer->failure();
    });
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // After the drop is over, since a question would freeze the program that the files come from.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls)
            openSource(LayerSettings::forSource(url));
    });
}

} // namespace tilescope
