#include "render/coat/Coater.h"

#include "core/base/Clock.h"
#include "render/coat/SheetPlans.h"
#include "render/pass/CallDrawer.h"

namespace tilescope {
namespace {

/// Milliseconds. Sheets that take longer are not drawn for every frame of a moving camera,
constexpr double longestInMotion = 25;
/// but after this many times as long.
constexpr double restFactor = 4;
/// Of the picture's height: a move that the slack of the sheets covers.
constexpr double coveredMove = 0.004;

template <typename T>
Digest digestWith(const Digest& seed, const T& value)
{
    return digestOf({reinterpret_cast<const char*>(&value), sizeof(value)}, seed);
}

Digest digestWithItem(Digest digest, const FrameItem& item)
{
    // Addresses are used again, so bounds tell a new model from the one that was there before.
    digest = digestWith(digestWith(digestWith(digest, item.part), item.part->model->bounds), item.toWorld);
    digest = digestWith(digestWith(digest, item.tint), item.areaAlpha);
    for (size_t draw = 0; item.colors && draw < item.colors->byDraw.size(); ++draw)
        digest = digestWith(digest, item.colors->byDraw[draw] ? item.colors->byDraw[draw]->serial : 0);
    return digest;
}

Digest signatureOfCoat(const Coat& coat)
{
    return std::accumulate(coat.items.begin(), coat.items.end(), digestWith({}, coat.cuts), digestWithItem);
}

bool isNearly(const View& view, View earlier, double nearest)
{
    const Camera& now = view.camera;
    const Camera& then = earlier.camera;
    const double height = view.pixelSize(nearest) * view.size.height();
    const double turn = glm::distance(now.direction, then.direction) + glm::distance(now.up, then.up);
    const bool hasStayed = glm::distance(now.position, then.position) / height + turn < coveredMove;
    earlier.camera = {now.position, now.direction, now.up, then.fovY, then.orthoHeight};
    return hasStayed && earlier == view;
}

} // namespace

std::span<const Sheets> Coater::update(const Frame& frame, Output output)
{
    // A look at something else, such as a pick's second one, leaves those of the picture as they are.
    if (frame.coats.empty() && output != Output::Color)
        return {};
    m_sheets.resize(frame.coats.size());
    m_drawn.resize(frame.coats.size());
    // Cuts come first, since they decide which surfaces are seen.
    for (size_t coat = 0; coat < frame.coats.size(); ++coat) {
        if (frame.coats[coat].cuts)
            updateCut(frame, coat);
    }
    for (size_t coat = 0; coat < frame.coats.size() && output == Output::Color; ++coat) {
        if (!frame.coats[coat].cuts)
            updateColors(frame, coat);
    }
    return m_sheets;
}

void Coater::updateCut(const Frame& frame, size_t coat)
{
    Sheets plan = planCut(frame, coat);
    const Digest signature = digestWith(digestWith(signatureOfCoat(frame.coats[coat]), plan.plane.foot), plan.offset);
    Drawn& drawn = m_drawn[coat];
    const bool mayWait = frame.hurry.keepsShadows && !drawn.restUntil.hasExpired() && !m_sheets[coat].depthPlane;
    if (drawn.signature == signature || mayWait)
        return;
    drawn.signature = signature;
    draw(frame, coat, std::move(plan));
}

void Coater::updateColors(const Frame& frame, size_t coat)
{
    Digest signature = signatureOfCoat(frame.coats[coat]);
    signature = digestWith(digestWith(signature, frame.groundCoat == coat ? frame.groundHeight : infinity),
                           frame.display.pixelRatio);
    for (const Plane& plane : frame.clipPlanes)
        signature = digestWith(signature, plane);
    for (const FrameItem& item : frame.items) {
        if (item.coat == coat)
            signature =
                digestWithItem(item.cut ? digestWith(signature, m_drawn[*item.cut].signature) : signature, item);
    }
    Drawn& drawn = m_drawn[coat];
    const bool mayWait = frame.hurry.keepsShadows && !drawn.restUntil.hasExpired() && m_sheets[coat].depthPlane;
    if ((drawn.signature == signature && isNearly(frame.view, drawn.view, drawn.nearest)) || mayWait)
        return;
    Sheets plan = planColors(frame, coat, scout(frame, coat));
    drawn.signature = signature;
    drawn.view = frame.view;
    drawn.nearest = plan.scale > 0 ? std::exp2(-plan.offset / plan.scale) : 1;
    draw(frame, coat, std::move(plan));
}

DepthMap Coater::scout(const Frame& frame, size_t coat)
{
    Frame small{.view = scoutingViewOf(frame.view),
                .display = frame.display,
                .ground = frame.ground,
                .clipPlanes = frame.clipPlanes};
    small.display.pixelRatio = 1;
    for (const FrameItem& item : frame.items) {
        if (item.coat != coat)
            continue;
        FrameItem& solid = small.items.emplace_back(item);
        solid.tint = vec4(1);
        solid.rank = FrameItem::Rank::Normal;
    }
    const Canvas::Format format{.size = small.view.area().size(), .hasColor = false};
    if (!m_scouted || m_scouted->format() != format)
        m_scouted.emplace(m_gpu.gl, format);
    m_scouted->begin(small.view);
    drawDepthOf(m_gpu, small, {.coats = m_sheets});
    return m_scouted->depths(QRect({}, format.size));
}

void Coater::draw(const Frame& frame, size_t coat, Sheets plan)
{
    QElapsedTimer timer;
    timer.start();
    Gl& gl = m_gpu.gl;
    constexpr int longestSide = 8192;
    plan.layOut(std::min(gl.maxTextureSize, longestSide));
    std::optional<RenderTarget>& atlas = m_drawn[coat].atlas;
    m_sheets[coat] = {};
    if (plan.atlasSize.isEmpty()) {
        atlas.reset();
        return;
    }
    // Sizes change with every move, and fresh memory is slow.
    constexpr int granule = 256;
    const QSize rounded =
        QSize((plan.atlasSize.width() - 1) / granule + 1, (plan.atlasSize.height() - 1) / granule + 1) * granule;
    if (!atlas || atlas->size() != rounded) {
        atlas.reset();
        atlas.emplace(RenderTarget(gl, rounded, 1, {GL_RGBA8}, RenderTarget::Depth::None));
    }
    plan.atlasSize = rounded;
    plan.texture = atlas->colorTexture();
    m_gpu.bindTexture(CoatUnit, 0);
    m_gpu.bindTexture(CutUnit, 0);
    atlas->bind();
    m_gpu.setState({}, false);
    const vec4 nothing(0);
    gl.ClearBufferfv(GL_COLOR, 0, &nothing.x);

    const Coat& content = frame.coats[coat];
    gl.Enable(GL_SCISSOR_TEST);
    for (const Sheet& sheet : plan.sheets) {
        if (sheet.region.isEmpty())
            continue;
        Frame flat = frameOfSheet(content, plan.plane, sheet.region, sheet.area.size(),
                                  frame.display.pixelRatio / pixelsPerCoatTexel(frame.display));
        flat.display.coloring = frame.display.coloring;
        FrameStats unused;
        DrawList list(flat, Output::Color, unused);
        if (content.cuts)
            std::erase_if(list.calls,
                          [](const DrawCall& call) { return call.geometry->topology != Topology::Triangles; });
        gl.Viewport(sheet.area.x(), sheet.area.y(), sheet.area.width(), sheet.area.height());
        gl.Scissor(sheet.area.x(), sheet.area.y(), sheet.area.width(), sheet.area.height());
        CallDrawer(m_gpu, flat, Output::Color).draw(list.calls, unused);
    }
    gl.Disable(GL_SCISSOR_TEST);
    m_sheets[coat] = std::move(plan);
    const double taken = millisecondsOf(timer);
    m_drawn[coat].restUntil = QDeadlineTimer(taken > longestInMotion ? qint64(restFactor * taken) : 0);
}

} // namespace tilescope
