#include "ui/workspace/Framer.h"

namespace tilescope {

namespace {

/// Ground that is added under what the user is looking at is no reason to leave that.
bool liesUnderTileset(const Scene& scene, const Layer& ground)
{
    const auto isOnIt = [&](const std::shared_ptr<Layer>& layer) {
        return !layer->facts() && layer->isGeoreferenced() &&
               glm::distance(layer->bounds()->center, ground.bounds()->center) <
                   layer->bounds()->radius() + ground.bounds()->radius();
    };
    return (ground.restsOnGround() || ground.kind() == SourceKind::Terrain) &&
           std::ranges::any_of(scene.layers(), isOnIt);
}

} // namespace

Framer::Framer(WorkspaceEvents& events, Viewer& viewer, CameraController& camera)
    : m_events(events), m_viewer(viewer), m_camera(camera)
{
}

void Framer::frameWhenOpen()
{
    m_awaited = allLayers;
    frameAwaited();
}

void Framer::cancel()
{
    m_awaited.reset();
    m_framing.reset();
}

void Framer::noteProgress()
{
    frameAwaited();
    review();
}

void Framer::frameAwaited()
{
    const Scene& scene = m_viewer.scene;
    if (!m_awaited || !std::ranges::all_of(scene.layers(), &Layer::isSettled))
        return;
    const quint64 id = *std::exchange(m_awaited, {});
    if (id == allLayers)
        return frame(allLayers, false);

    const Layer* layer = scene.layer(id);
    if (!layer || !layer->bounds())
        return;
    if (liesUnderTileset(scene, *layer))
        return;
    if (layer->isGeoreferenced() == scene.ground().isGlobe)
        return frame(id, true);
    emit m_events.informed(
        Tr::tr("%1 is not georeferenced. Place it, or give its coordinate system, in the Layer panel.")
            .arg(layer->settings().name));
}

void Framer::frame(quint64 layer, bool flies)
{
    const Layer* one = m_viewer.scene.layer(layer);
    if (flies)
        m_camera.flyTo(one ? one->placesToShow() : m_viewer.scene.placesToShow(), one);
    else
        m_camera.setCamera(m_camera.home());
    m_framing = {layer, m_camera.destination(), flies, !flies};
}

void Framer::review()
{
    if (!m_framing || m_camera.isFlying() || std::exchange(m_framing->isNew, false) || !m_viewer.query.isFinished())
        return;
    const Framing framing = *std::exchange(m_framing, {});
    const bool hasStayed = framing.camera == m_camera.camera();
    if (!m_viewer.query.reviewBounds() && !(hasStayed && m_viewer.query.outlineLayers(framing.layer)))
        return;
    // A user who has moved on keeps the camera, but a search that has begun must still end.
    if (hasStayed)
        frame(framing.layer, framing.flies);
    else
        m_framing = framing;
    m_framing->isNew = false;
    emit m_events.displayChanged();
}

} // namespace tilescope
