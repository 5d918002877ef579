#include "render/Viewer.h"

#include "core/query/OpenGround.h"

namespace tilescope {
namespace {

/// A quarter of a frame at 60 Hz, so that the window keeps answering while tiles pour in.
constexpr qint64 uploadMs = 4;

} // namespace

Viewer::Viewer(Sources& sources, std::function<void()> onProgress)
    : m_shared(std::make_shared<Shared>(sources, std::move(onProgress))), scene(m_shared->scene),
      query(scene, m_shared->onProgress)
{
}

Viewer::Viewer(Viewer& trunk, Display ownDisplay)
    : m_shared(trunk.m_shared), scene(trunk.scene), query(scene, m_shared->onProgress, &trunk.query),
      display(std::move(ownDisplay))
{
}

void Viewer::detach()
{
    m_shared->renderer.reset();
    scene.forgetContent();
}

View Viewer::viewOf(const Camera& camera, const QSize& size) const
{
    const std::optional<Volume> bounds = scene.bounds();
    // Reversed float depth is equally fine at any near plane. Without clip control it is not, so this stays generous.
    return {camera, size, {}, std::clamp(bounds ? bounds->radius() / 1000 : 1, 1e-6, 0.02)};
}

Camera Viewer::home(const QSize& size) const
{
    const std::vector<dvec3> places = scene.placesToShow();
    const double aspect = double(size.width()) / size.height();
    if (places.empty())
        return framing(Volume::sphere(dvec3(0), wgs84::equatorialRadius), scene.ground(), aspect);
    return framing(places, scene.ground(), aspect);
}

Camera Viewer::topDown(const QSize& size, double heading) const
{
    const std::vector<dvec3> places = scene.placesToShow();
    return topDownOf(places.empty() ? Volume().corners() : places, scene.ground(), double(size.width()) / size.height(),
                     heading);
}

double Viewer::distanceAhead(const Camera& camera) const
{
    constexpr double least = 1e-3; // metres; callers divide by it
    std::optional<dvec3> point = OpenGround(query).along({camera.position, camera.direction});
    if (!point)
        point = scene.compactCenter();
    return std::max(point ? glm::distance(camera.position, *point) : std::abs(scene.ground().heightOf(camera.position)),
                    least);
}

Streaming Viewer::streamingFor(const View& view) const
{
    Streaming streaming{.screenSpaceError = display.quality.screenSpaceError,
                        .showsGlobe = !display.quality.background,
                        .loadsDrapes = display.showsDrapes,
                        .pinnedLevel = display.pinnedLevel,
                        .fillsBlanks = display.fillsBlanks,
                        .suitsDetail = display.quality.suitsDetail};
    if (!display.quality.activeEffects().shadows)
        return streaming;

    const Daylight daylight = daylightOf(scene, display, view.camera);
    streaming.casters = {.up = daylight.up, .includesBaked = daylight.isReal};
    if (daylight.hasSun())
        streaming.casters.toSun = daylight.sunDirection;
    if (std::ranges::none_of(scene.project().lights, &Light::castsShadows))
        return streaming;
    for (const Light& lamp : lampsOf(scene, display, view.camera, daylight)) {
        if (lamp.castsShadows)
            streaming.casters.lamps.emplace_back(lamp.position, lamp.range);
    }
    return streaming;
}

void Viewer::advance(const View& view)
{
    query.update(display.frozenView.value_or(view), streamingFor(view));
    upload(QDeadlineTimer::Forever);
}

bool Viewer::advanceProgressively(const View& view, double relief)
{
    Streaming progressive = streamingFor(view);
    progressive.progressive = true;
    progressive.relief = relief;
    query.update(display.frozenView.value_or(view), progressive);
    return upload(QDeadlineTimer(uploadMs, Qt::PreciseTimer));
}

bool Viewer::upload(const QDeadlineTimer& deadline)
{
    if (!isAttached())
        return true;
    Frame arrived;
    for (const std::unique_ptr<LayerTree>& tree : query.trees()) {
        for (const Selection::Drawn& drawn : tree->selection.drawn) {
            for (const Part& part : drawn.content->loaded->parts)
                arrived.items.push_back({&part});
        }
    }
    return renderer().prepare(arrived, deadline);
}

SceneFrame Viewer::frameToShow(const View& view, const Hurry& hurry)
{
    SceneFrame selected(query, display, view);
    selected.frame.hurry = hurry;
    m_footing.applyTo(selected.frame, anchorOf(scene, view.camera));
    return selected;
}

void Viewer::holdGround(const View& view)
{
    frameToShow(view, {});
    m_footing.hold();
}

void Viewer::draw(const View& view, const Hurry& hurry)
{
    const SceneFrame selected = frameToShow(view, hurry);
    selected.report(renderer().draw(selected.frame));
}

QImage Viewer::pictureOf(const View& view)
{
    const SceneFrame selected = frameToShow(view, {});
    Renderer::Picture picture = renderer().pictureOf(selected.frame);
    selected.report(picture.faults);
    return std::move(picture.image);
}

DepthMap Viewer::depthsOf(const View& view, quint64 withoutLayer)
{
    SceneFrame selected(query, display, view);
    std::erase_if(selected.frame.items, [&](const FrameItem& item) {
        return withoutLayer != 0 && selected.sourceOf(item).layer->settings().id == withoutLayer;
    });
    return renderer().depthsOf(selected.frame);
}

QList<Label> Viewer::labelsIn(const View& view, const QSize& onScreen)
{
    if (!hasLabels(scene))
        return {};
    // Enough to tell what stands in front of what.
    constexpr int side = 1024;
    const View small{view.camera, shrunkTo(view.size, side), {}, view.near};
    const DepthMap depths = depthsOf(small);
    return withoutOverlaps(labelsOf(query, small, depths), {view.camera, onScreen, {}, view.near});
}

std::optional<Pick> Viewer::pick(const View& view, const QPoint& pixel)
{
    return pickIn(renderer(), SceneFrame(query, display, view), pixel);
}

ShaderReport Viewer::inspect(const View& view, const Pick& pick)
{
    return pick.hit ? renderer().inspect(SceneFrame(query, display, view).frame, *pick.hit) : ShaderReport();
}

} // namespace tilescope
