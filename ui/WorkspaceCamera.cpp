#include "core/geo/Navigation.h"
#include "ui/Workspace.h"

// How the camera moves: by flights, and by framing layers as they open.
namespace tilescope {
namespace {

constexpr int flightMs = 800;

bool awaitsServer(const Scene& scene)
{
    const QString unreachable = toProblem({{}, Failure::Kind::Unreachable}).cause;
    const std::vector<Layer*> layers = scene.layersAndBasemap();
    return std::any_of(layers.begin(), layers.end(), [&](const Layer* layer) {
        return std::any_of(layer->problems().begin(), layer->problems().end(),
                           [&](const Problem& problem) { return problem.cause == unreachable; });
    });
}

} // namespace

void Workspace::moveCamera(const Camera& camera)
{
    if (!isFinite(camera.position + camera.direction + camera.up) || camera == m_camera)
        return;
    m_camera = camera;
    emit cameraChanged();
}

void Workspace::setCamera(const Camera& camera)
{
    m_flightTimer.stop();
    m_awaitedTile.reset();
    moveCamera(camera);
}

void Workspace::flyTo(const Camera& camera)
{
    m_flight = {m_camera, camera};
    m_flightClock.start();
    m_flightTimer.start();
}

void Workspace::continueFlight()
{
    const double share = double(m_flightClock.elapsed()) / flightMs;
    if (share >= 1)
        m_flightTimer.stop();
    moveCamera(navigation::between(m_flight.first, m_flight.second, scene().ground(), share));
}

void Workspace::flyTo(const Volume& volume)
{
    const Ground ground = scene().ground();
    const Orientation now = m_camera.orientation(ground.frameAt(m_camera.position));
    const Camera framed = framing(volume, ground, double(m_viewSize.width()) / m_viewSize.height(),
                                  {now.heading, std::min(now.pitch, -30.0)});
    flyTo(navigation::withProjection(framed, m_camera.isOrthographic(), glm::distance(framed.position, volume.center)));
}

void Workspace::flyTo(const TileRef& reference)
{
    Layer* layer = scene().layer(reference.layer);
    if (!layer)
        return;
    Tile& tile = layer->tileNearest(reference.path);
    const bool isOnItsWay = tile.path() != reference.path && tile.isLink() && !tile.contents.front().isSettled();
    m_awaitedTile = isOnItsWay ? std::optional(reference) : std::nullopt;
    if (isOnItsWay)
        return;
    if (const std::optional<Volume> bounds = tile.isUnbounded ? layer->bounds() : layer->georeference().boundsOf(tile))
        flyTo(*bounds);
}

void Workspace::flyHome()
{
    const Camera home = m_viewer.home(m_viewSize);
    flyTo(navigation::withProjection(home, m_camera.isOrthographic(), m_viewer.distanceAhead(home)));
}

void Workspace::announceOpenedLayers()
{
    std::erase_if(m_unreachable, [this](quint64 id) {
        const Layer* layer = scene().layer(id);
        if (layer && layer->bounds()) {
            m_opening.insert(id);
            m_framesWhenOpen = scene().layers().size() == 1 && m_projectPath.isEmpty();
            emit informed(Tr::tr("The server of %1 is back.").arg(layer->settings().name));
        }
        return !layer || layer->bounds();
    });
    const size_t before = m_opening.size();
    std::erase_if(m_opening, [this](quint64 id) {
        const Layer* layer = scene().layer(id);
        if (layer && layer->isSettled() && layer->failure())
            emit failed(Tr::tr("%1 cannot be opened: %2")
                            .arg(displayName(layer->settings().source), layer->failure()->message));
        // One whose server is down is still awaited, to be framed when the server is back.
        const bool isAwaited = layer && layer->failure() && layer->failure()->kind == Failure::Kind::Unreachable;
        if (isAwaited && layer->isSettled())
            m_unreachable.insert(id);
        return !layer || layer->isSettled();
    });
    if (m_opening.size() == before)
        return;
    if (m_opening.empty() && std::exchange(m_framesWhenOpen, false)) {
        const Layer* added = m_history.count() ? currentLayer() : nullptr;
        if (!added)
            setCamera(m_framedCamera.emplace(m_viewer.home(m_viewSize)));
        else if (added->bounds() && added->isGeoreferenced() == scene().ground().isGlobe)
            flyTo(*added->bounds());
        else if (added->bounds())
            emit informed(
                Tr::tr("%1 is not georeferenced. Place it, or give its coordinate system, in the Layers panel.")
                    .arg(added->settings().name));
    }
    emit projectChanged();
}

void Workspace::noteProgress()
{
    announceOpenedLayers();
    // Content may turn out to be elsewhere than its volumes say.
    if (scene().isFinished() && std::exchange(m_framedCamera, {}) == m_camera && currentLayer() &&
        currentLayer()->isDisplaced())
        setCamera(m_viewer.home(m_viewSize));
    if (m_awaitedTile)
        flyTo(TileRef(*m_awaitedTile));
    if (!m_sceneTimer.isActive())
        m_sceneTimer.start();
    if (scene().isFinished() && !m_retryTimer.isActive() && awaitsServer(scene()))
        m_retryTimer.start();
}

} // namespace tilescope
