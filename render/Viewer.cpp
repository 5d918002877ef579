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
    const Volume bounds = scene.bounds().value_or(Volume::sphere(dvec3(0), wgs84::equatorialRadius));
    return framing(bounds, scene.ground(), double(size.width()) / size.height());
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

Streaming Viewer::streaming() const
{
    return {.screenSpaceError = display.quality.screenSpaceError,
            .showsGlobe = !display.quality.background,
            .loadsBasemap = display.showsBasemap,
            .pinnedLevel = display.pinnedLevel,
            .fillsBlanks = display.fillsBlanks};
}

void Viewer::advance(const View& view)
{
    query.update(display.frozenView.value_or(view), streaming());
    upload(QDeadlineTimer::Forever);
}

bool Viewer::advanceProgressively(const View& view, double relief)
{
    Streaming progressive = streaming();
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

void Viewer::draw(const View& view, float smallInstanceShare)
{
    SceneFrame selected(query, display, view);
    selected.frame.smallInstanceShare = smallInstanceShare;
    selected.report(renderer().draw(selected.frame));
}

QImage Viewer::pictureOf(const View& view)
{
    const SceneFrame selected(query, display, view);
    Renderer::Picture picture = renderer().pictureOf(selected.frame);
    selected.report(picture.faults);
    return std::move(picture.image);
}

DepthMap Viewer::depthsOf(const View& view)
{
    return renderer().depthsOf(SceneFrame(query, display, view).frame);
}

std::optional<Pick> Viewer::pick(const View& view, const QPoint& pixel)
{
    return pickIn(renderer(), SceneFrame(query, display, view), pixel);
}

ShaderReport Viewer::inspect(const View& view, const Pick& pick)
{
    return renderer().inspect(SceneFrame(query, display, view).frame, pick.hit);
}

} // namespace tilescope
