#include "ui/Workspace.h"

#include "core/project/Secrets.h"
#include "core/scene/Placing.h"
#include "ui/Keychain.h"

namespace tilescope {
namespace {

constexpr int sceneSignalMs = 300;
constexpr int retryMs = 4000;

} // namespace

class Workspace::Edit : public QUndoCommand {
public:
    Edit(Workspace& workspace, const QString& description, Project after, QString mergeKey)
        : QUndoCommand(description), m_workspace(workspace), m_before(workspace.project()), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey))
    {
        m_age.start();
    }

    void undo() override { m_workspace.apply(m_before); }
    void redo() override { m_workspace.apply(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override
    {
        constexpr qint64 longestPauseMs = 2000;
        const auto* next = static_cast<const Edit*>(other);
        if (next->m_mergeKey != m_mergeKey || m_age.restart() > longestPauseMs)
            return false;
        m_after = next->m_after;
        return true;
    }

private:
    Workspace& m_workspace;
    Project m_before;
    Project m_after;
    QString m_mergeKey;
    QElapsedTimer m_age;
};

Workspace::Workspace(const NetworkSettings& network, size_t budget)
    : m_sources(network), m_viewer(m_sources, budget, [this] {
          // By name, which leaves ThreadSanitizer no functor to mistake for a race.
          QMetaObject::invokeMethod(this, "tilesArrived", Qt::QueuedConnection);
      })
{
    m_history.setUndoLimit(200);
    m_camera = m_viewer.home(m_viewSize);
    m_flightTimer.setInterval(10);
    connect(&m_flightTimer, &QTimer::timeout, this, &Workspace::continueFlight);
    m_sceneTimer.setSingleShot(true);
    m_sceneTimer.setInterval(sceneSignalMs);
    connect(&m_sceneTimer, &QTimer::timeout, this, &Workspace::sceneChanged);
    // A server that comes back is picked up again.
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(retryMs);
    connect(&m_retryTimer, &QTimer::timeout, this, [this] {
        if (scene().retry(true))
            emit displayChanged();
    });
}

void Workspace::changeLayers(const std::function<void()>& change)
{
    emit layersAboutToChange();
    change();
    for (const std::unique_ptr<Layer>& layer : scene().layers()) {
        if (!layer->isSettled())
            m_opening.insert(layer->settings().id);
    }
    if (!scene().layer(m_currentLayer)) {
        setHighlight({});
        m_currentLayer = project().layers.isEmpty() ? 0 : project().layers.last().id;
    }
    if (m_pick && !scene().layer(m_pick->layer))
        setPick({});
    emit layersChanged();
}

void Workspace::apply(const Project& project)
{
    const auto sameLayer = std::mem_fn(&LayerSettings::sharesTilesWith);
    const QList<LayerSettings>& before = this->project().layers;
    if (std::equal(before.begin(), before.end(), project.layers.begin(), project.layers.end(), sameLayer))
        scene().setProject(project);
    else
        changeLayers([&] { scene().setProject(project); });
    emit projectChanged();
}

void Workspace::open(const SavedProject& saved, const QString& projectPath)
{
    m_history.clear();
    m_projectPath = projectPath;
    setPick({});
    setArea({});
    selectTile({});
    Display& display = m_viewer.display;
    display = {.quality = saved.quality, .samples = display.samples, .tiledLights = display.tiledLights};
    apply(saved.project);
    setCamera(saved.camera.value_or(saved.project.layers.isEmpty() ? m_viewer.home(m_viewSize) : m_camera));
    m_framesWhenOpen = !saved.camera;
    m_framing.reset();
    if (const QString& crs = project().readoutCrs; !crs.isEmpty() && !m_viewer.readoutCrs())
        emit failed(Crs::create(crs).failure().message);
    emit displayChanged();
}

void Workspace::addLayer(const LayerSettings& layer)
{
    setHighlight({});
    m_currentLayer = layer.id;
    m_framesWhenOpen = true;
    edit(Tr::tr("Add layer"), [&](Project& project) { project.layers.append(layer); });
}

Result<Done> Workspace::saveAs(const QString& path)
{
    Result<Done> written = writeProjectFile(path, snapshot());
    if (!written)
        return written;
    m_projectPath = path;
    m_history.setClean();
    emit projectChanged();
    if (secretsOf(project()).isEmpty())
        return written;
    const Result<Done> kept = keepSecrets(project());
    emit informed(
        kept
            ? Tr::tr(
                  "Keys, passwords and headers are kept in your keychain. Anyone else who opens the project is asked for them.")
            : Tr::tr(
                  "Keys, passwords and headers could not be kept in the keychain (%1). You will be asked for them when you reopen the project.")
                  .arg(kept.failure().message));
    return written;
}

void Workspace::reload()
{
    setPick({});
    changeLayers([this] { scene().reload(); });
    emit projectChanged();
}

void Workspace::retry()
{
    scene().retry(false);
    emit displayChanged();
}

bool Workspace::succeeded(const Result<Done>& result)
{
    if (!result)
        emit failed(result.failure().message);
    return bool(result);
}

void Workspace::edit(const QString& description, const std::function<void(Project&)>& change, const QString& mergeKey)
{
    Project after = project();
    change(after);
    if (const Result<Done> fits = attempt([&] { after.enforceLimits(); }); !fits)
        return emit failed(Tr::tr("Nothing was changed: %1.").arg(fits.failure().message));
    carryMeasurements(scene(), after);
    if (after != project())
        m_history.push(new Edit(*this, description, std::move(after), mergeKey));
}

void Workspace::editLayer(const QString& description, const std::function<void(LayerSettings&)>& change,
                          const QString& mergeKey)
{
    if (currentLayer())
        edit(
            description, [&](Project& project) { change(*project.layer(m_currentLayer)); }, mergeKey);
}

void Workspace::changeDisplay(const std::function<void(Display&)>& change)
{
    change(m_viewer.display);
    emit displayChanged();
}

void Workspace::animate(const std::function<void(Display&)>& change)
{
    change(m_viewer.display);
    emit animated();
}

void Workspace::setCredentials(const Credentials& credentials)
{
    changeLayers([&] { scene().setCredentials(credentials); });
    emit displayChanged();
}

void Workspace::demand(const TileRef& tile)
{
    scene().demand(tile.layer, tile.path);
    emit tilesArrived();
}

Layer* Workspace::currentLayer()
{
    return scene().layer(m_currentLayer);
}

void Workspace::setCurrentLayer(quint64 id)
{
    if (id == m_currentLayer)
        return;
    setHighlight({});
    m_currentLayer = id;
    emit projectChanged();
}

void Workspace::setPick(const std::optional<Pick>& pick, const ShaderReport& shader)
{
    m_pick = pick;
    m_pickedShader = shader;
    if (pick)
        setCurrentLayer(pick->layer);
    setHighlight(pick && pick->hasFeature ? QList{pick->mark} : QList<FeatureMark>());
    selectTile(pick ? TileRef{pick->layer, pick->mark.tile} : m_selectedTile, false);
    emit pickChanged();
}

void Workspace::showFeature(const FeatureMark& mark, const QString& tileName, const Properties& properties)
{
    setPick(Pick{.position = dvec3(NAN),
                 .layer = m_currentLayer,
                 .tileName = tileName,
                 .mark = mark,
                 .hasFeature = true,
                 .properties = properties});
}

void Workspace::setHighlight(const QList<FeatureMark>& marks)
{
    m_highlight = marks;
    for (const std::unique_ptr<Layer>& layer : scene().layers())
        layer->setHighlight(layer.get() == currentLayer() ? marks : QList<FeatureMark>());
    emit highlightChanged();
}

void Workspace::selectTile(const TileRef& tile, bool showsBounds)
{
    m_selectedTile = tile;
    m_showsSelectedBounds = showsBounds;
    demand(tile);
    emit selectedTileChanged();
}

Tile* Workspace::find(const TileRef& tile)
{
    const Layer* layer = scene().layer(tile.layer);
    return layer ? layer->find(tile.path) : nullptr;
}

void Workspace::setArea(const QList<dvec3>& polygon)
{
    if (std::exchange(m_area, polygon) != polygon)
        emit areaChanged();
}

void Workspace::setCurrentLight(qsizetype index)
{
    m_currentLight = index;
    emit currentLightChanged();
}

} // namespace tilescope
