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

void Workspace::frameWhenOpen()
{
    if (m_opening.empty())
        return frame(0, false);
    m_framesWhenOpen = m_framesAll = true;
}

void Workspace::flyHome()
{
    frame(0, true);
}

void Workspace::frame(quint64 layer, bool flies)
{
    const std::optional<Volume> bounds = scene().layer(layer) ? scene().layer(layer)->bounds() : std::nullopt;
    const Camera home = m_viewer.home(m_viewSize);
    if (bounds)
        flyTo(*bounds);
    else if (flies)
        flyTo(navigation::withProjection(home, m_camera.isOrthographic(), m_viewer.distanceAhead(home)));
    else
        setCamera(home);
    m_framing = {layer, isFlying() ? m_flight.second : m_camera, !isFlying()};
}

/// Content may turn out to be elsewhere than its volumes say.
void Workspace::reviewFraming()
{
    if (!m_framing || isFlying() || std::exchange(m_framing->isNew, false) || !scene().isFinished())
        return;
    const Framing framing = *std::exchange(m_framing, {});
    if (!scene().reviewBounds())
        return;
    // A user who has moved on keeps the camera, but a search that has begun must still end.
    if (framing.camera == m_camera)
        frame(framing.layer, m_camera.isOrthographic());
    else
        m_framing = {framing.layer, framing.camera};
    m_framing->isNew = false;
    emit displayChanged();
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
        const Layer* added = m_history.count() && !std::exchange(m_framesAll, false) ? currentLayer() : nullptr;
        if (!added)
            frame(0, false);
        else if (added->bounds() && added->isGeoreferenced() == scene().ground().isGlobe)
            frame(added->settings().id, true);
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
    reviewFraming();
    if (m_awaitedTile)
        flyTo(TileRef(*m_awaitedTile));
    if (!m_sceneTimer.isActive())
        m_sceneTimer.start();
    if (scene().isFinished() && !m_retryTimer.isActive() && awaitsServer(scene()))
        m_retryTimer.start();
}

} // namespace tilescope
