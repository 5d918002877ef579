#include "render/Renderer.h"

#include "core/base/Clock.h"
#include "render/Backdrop.h"
#include "render/LampBuffers.h"
#include "render/ShaderReport.h"
#include "render/SurfacePass.h"
#include "render/gl/RenderTarget.h"
#include "render/soft/Culler.h"
#include "render/soft/Feeder.h"

#include <bit>

namespace tilescope {
namespace {

constexpr float farthestDepth = 0;

size_t primitivesOf(const DrawCall& call)
{
    if (call.survivors && !call.instances)
        return call.survivors->second / (size_t(call.geometry->topology) + 1);
    return call.geometry->primitiveCount() * (call.survivors ? call.survivors->second : call.instanceCount);
}

} // namespace

struct Renderer::Impl {
    explicit Impl(const ProcLoader& load) : gpu(load) {}

    GpuContext gpu;
    Gl& gl = gpu.gl;
    std::optional<RenderTarget> target;
    std::optional<RenderTarget> resolved; ///< For samples, and for a copy of the depth.
    std::optional<RenderTarget> pickTarget;
    std::optional<Program> flatProgram, haloProgram, eyeDomeProgram;
    LampBuffers lamps{gl};
    Culler culler;
    FrameStats stats;
    size_t frames = 0;
    dmat4 drawnProjection{1};

    void begin()
    {
        gl.BindVertexArray(gpu.vertexArray);
        gl.Enable(GL_DEPTH_TEST);
        gl.Disable(GL_SCISSOR_TEST);
        gl.Disable(GL_DITHER);
        if (gl.hasClipControl)
            gl.ClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    }

    void clearDepth()
    {
        gpu.setState({}, false);
        gl.ClearBufferfv(GL_DEPTH, 0, &farthestDepth);
    }

    void endSurfaces() const
    {
        for (GLenum plane = 0; plane < 7; ++plane)
            gl.Disable(GL_CLIP_DISTANCE0 + plane);
        gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    const RenderTarget& singleSampled(GLbitfield buffers, const QRect& area, bool mustCopy = false)
    {
        if (target->samples() == 1 && !mustCopy)
            return *target;
        if (!resolved || resolved->size() != target->size())
            resolved.emplace(gl, target->size(), 1, std::initializer_list<GLenum>{GL_RGBA8});
        target->copyTo(resolved->framebuffer(), area, area, buffers);
        return *resolved;
    }

    void drawFlat(GLenum mode, const std::vector<FlatVertex>& vertices, bool blends)
    {
        if (vertices.empty())
            return;
        const bool isHalo = mode == GL_POINTS;
        std::optional<Program>& program = isHalo ? haloProgram : flatProgram;
        if (!program)
            program.emplace(buildUtilityProgram(gl, "flat.glsl", isHalo ? "#define TS_HALO\n" : ""));
        program->use();
        gpu.setState({.blend = blends, .cull = false, .depthWrite = false}, false);
        gl.setEnabled(GL_DEPTH_TEST, isHalo);
        gl.setEnabled(GL_PROGRAM_POINT_SIZE, isHalo);
        gpu.scratch.fill(vertices);
        for (GLuint slot = 0; slot < 2; ++slot)
            gl.VertexAttribPointer(slot, 4, GL_FLOAT, GL_FALSE, sizeof(FlatVertex),
                                   reinterpret_cast<const void*>(slot * sizeof(vec4)));
        gpu.enableSlots(0b11);
        gl.DrawArrays(mode, 0, GLsizei(vertices.size()));
        gl.Enable(GL_DEPTH_TEST);
    }

    void drawBackground(const Frame& frame)
    {
        clearDepth();
        const QColor color = frame.display.quality.background.value_or(Qt::black);
        const vec4 premultiplied = vec4(color.redF(), color.greenF(), color.blueF(), 1) * color.alphaF();
        gl.ClearBufferfv(GL_COLOR, 0, &premultiplied.x);
        if (frame.display.quality.background)
            return;
        drawFlat(GL_TRIANGLES, skyAndGlobe(frame, gpu.projectionOf(frame.view)), false);
        drawFlat(GL_LINES, graticule(frame, gpu.projectionOf(frame.view)), true);
    }

    void shadePointsByDepth(const Frame& frame)
    {
        endSurfaces();
        const GLuint depths = singleSampled(GL_DEPTH_BUFFER_BIT, QRect({}, target->size()), true).depthTexture();
        target->bind();
        if (!eyeDomeProgram)
            eyeDomeProgram.emplace(buildUtilityProgram(gl, "eyedome.glsl"));
        eyeDomeProgram->use();
        const Camera& camera = frame.view.camera;
        eyeDomeProgram->set(
            eyeDomeProgram->locationOf("settings"),
            vec2(std::max(std::round(frame.display.pixelRatio), 1.0),
                 camera.isOrthographic() ? 0.8 / (frame.view.projection()[2][2] * camera.orthoHeight) : 0));
        gl.ActiveTexture(GL_TEXTURE0);
        gl.BindTexture(GL_TEXTURE_2D, depths);
        gl.BindSampler(0, 0);
        gpu.setState({.blend = true,
                      .cull = false,
                      .depthWrite = false,
                      .depthFunction = GL_ALWAYS,
                      .blendFunction = {GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE}},
                     false);
        gpu.enableSlots(0);
        gl.DrawArrays(GL_TRIANGLES, 0, 3);
    }

    void cullOnProcessor(const Frame& frame, std::vector<DrawCall>& calls)
    {
        QElapsedTimer timer;
        timer.start();
        culler.cull(frame, calls);
        gpu.survivingIndices.fill(culler.indices());
        gpu.survivingInstances.fill(culler.instances());
        stats.cullingMs = millisecondsOf(timer);
    }

    void drawSurfaces(const Frame& frame, SurfacePass& pass, const std::vector<DrawCall>& calls)
    {
        const Quality& quality = frame.display.quality;
        const bool hasEyeDome = quality.pointSize == 0 && quality.shading != Quality::Shading::Unlit;
        const auto isOpaquePoints = [](const DrawCall& call) {
            return call.geometry->topology == Topology::Points && !call.isBlended;
        };
        Feeder feeder(gl);
        for (size_t index = 0; index < calls.size(); ++index) {
            const DrawCall& call = calls[index];
            if (index > 0 && call.item->rank != calls[index - 1].item->rank)
                clearDepth();
            if (const size_t primitives = primitivesOf(call)) {
                const bool isWire = frame.display.wireframe && call.item->rank >= FrameItem::Rank::Backfill;
                gl.PolygonMode(GL_FRONT_AND_BACK, isWire ? GL_LINE : GL_FILL);
                pass.draw(call);
                ++stats.drawCalls;
                stats.primitivesDrawn += primitives;
                feeder.noteDrawn(primitives);
            }
            const bool endsPoints =
                isOpaquePoints(call) && (index + 1 == calls.size() || !isOpaquePoints(calls[index + 1]) ||
                                         calls[index + 1].item->rank != call.item->rank);
            if (hasEyeDome && endsPoints)
                shadePointsByDepth(frame);
        }
        endSurfaces();
    }
};

Renderer::Renderer(const ProcLoader& load) : m_impl(std::make_unique<Impl>(load)) {}

Renderer::~Renderer() = default;

bool Renderer::prepare(const Frame& frame, const QDeadlineTimer& deadline)
{
    m_impl->gpu.assets.sweep();
    return std::none_of(frame.items.begin(), frame.items.end(), [&](const FrameItem& item) {
        return m_impl->gpu.assets.upload(*item.part) && deadline.hasExpired();
    });
}

std::vector<Renderer::Fault> Renderer::draw(const Frame& frame)
{
    Impl& self = *m_impl;
    Gl& gl = self.gl;
    const Display& display = frame.display;
    const QSize size = frame.view.area().size();
    const int samples = std::clamp(display.samples ? display.samples
                                   : gl.isSoftware ? 1
                                                   : 4,
                                   1, std::max(gl.maxSamples, 1));
    if (!self.target || self.target->size() != size || self.target->samples() != samples)
        self.target.emplace(gl, size, samples, std::initializer_list<GLenum>{GL_RGBA8});
    self.stats = {};
    ++self.frames;
    self.drawnProjection = frame.view.projection();
    prepare(frame);
    self.begin();
    self.target->bind();
    self.drawBackground(frame);
    gl.Flush();

    std::vector<Fault> faults;
    DrawList list(frame, false, self.stats);
    const LightGrid* lights = self.lamps.prepare(frame, self.stats);
    if (const std::optional<Problem> overflow = self.lamps.overflow(self.stats); overflow && !frame.items.empty())
        faults.push_back({0, *overflow});
    SurfacePass pass(self.gpu, frame, lights, false);
    for (DrawCall& call : list.calls) {
        if (const std::optional<QString> log = pass.resolve(call)) {
            faults.push_back({size_t(call.item - frame.items.data()),
                              {.cause = Tr::tr("an embedded shader does not compile, so a built-in material is used"),
                               .detail = log->simplified(),
                               .fix = Tr::tr("Correct the shader, or export with glTF 2.0 materials.")}});
        }
    }
    if (gl.isSoftware && display.cullsOnProcessor && samples == 1 && !display.wireframe)
        self.cullOnProcessor(frame, list.calls);
    self.drawSurfaces(frame, pass, list.calls);

    if (lights && !display.quality.background) {
        self.drawFlat(GL_POINTS, lightHalos(frame, self.gpu.projectionOf(frame.view)), true);
        if (display.showsLightCells)
            self.drawFlat(GL_TRIANGLES, lightHeatMap(*lights, size), true);
    }
    self.gpu.setState({}, false);
    for (GLenum error = gl.GetError(); error != GL_NO_ERROR; error = gl.GetError()) {
        if (error == GL_OUT_OF_MEMORY)
            fail(Tr::tr("the graphics driver ran out of memory; lower the memory budget"));
    }
    return faults;
}

void Renderer::finish()
{
    m_impl->gl.Finish();
}

void Renderer::present(unsigned framebuffer, const QSize& size)
{
    const QRect all({}, m_impl->target->size());
    m_impl->singleSampled(GL_COLOR_BUFFER_BIT, all).copyTo(framebuffer, all, QRect({}, size), GL_COLOR_BUFFER_BIT);
    m_impl->gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

QImage Renderer::read()
{
    QImage image(m_impl->target->size(), QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    m_impl->singleSampled(GL_COLOR_BUFFER_BIT, image.rect()).bind();
    m_impl->gl.ReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    image.mirror();
    return image;
}

std::optional<double> Renderer::depthAt(const QPoint& pixel)
{
    if (!m_impl->target || !QRect({}, m_impl->target->size()).contains(pixel))
        return std::nullopt;
    const QRect area(pixel.x(), m_impl->target->size().height() - 1 - pixel.y(), 1, 1);
    m_impl->singleSampled(GL_DEPTH_BUFFER_BIT, area).bind();
    float depth = farthestDepth;
    m_impl->gl.ReadPixels(area.x(), area.y(), 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    const dvec4 eye = glm::inverse(m_impl->drawnProjection) * dvec4(0, 0, depth, 1);
    return depth == farthestDepth ? std::nullopt : std::optional(-eye.z / eye.w);
}

std::optional<Hit> Renderer::pick(Frame frame, const QPoint& pixel)
{
    Impl& self = *m_impl;
    Gl& gl = self.gl;
    if (!self.pickTarget)
        self.pickTarget.emplace(gl, QSize(1, 1), 1, std::initializer_list<GLenum>{GL_RGBA32UI, GL_RGBA32F});
    FrameStats unused;
    frame.view.piece = QRect(pixel, QSize(1, 1));
    DrawList list(frame, true, unused);
    // The target is one pixel, but the viewport is wider: a point whose centre lies outside it would be dropped.
    const int reach = std::max(int(pointReach(frame)), 32);
    frame.view.piece.adjust(-reach, -reach, reach, reach);
    self.begin();
    self.pickTarget->bind();
    gl.Viewport(-reach, -reach, 2 * reach + 1, 2 * reach + 1);
    self.clearDepth();
    glm::uvec4 ids(0);
    gl.ClearBufferuiv(GL_COLOR, 0, &ids.x);
    SurfacePass pass(self.gpu, frame, nullptr, true);
    pass.viewportOrigin = dvec2(-reach);
    for (size_t index = 0; index < list.calls.size(); ++index) {
        DrawCall& call = list.calls[index];
        if (index > 0 && call.item->rank != list.calls[index - 1].item->rank)
            self.clearDepth();
        pass.resolve(call);
        if (call.item->rank >= FrameItem::Rank::Backfill)
            pass.draw(call, uint32_t(index + 1));
    }
    self.endSurfaces();
    self.gpu.setState({}, false);
    std::array<vec2, 2> texCoords{};
    gl.ReadBuffer(GL_COLOR_ATTACHMENT1);
    gl.ReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, texCoords.data());
    gl.ReadBuffer(GL_COLOR_ATTACHMENT0);
    gl.ReadPixels(0, 0, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, &ids.x);
    if (ids.x == 0 || ids.x > list.calls.size())
        return std::nullopt;

    const DrawCall& call = list.calls[ids.x - 1];
    const FeatureSource& features = call.features;
    const int64_t id = features.kind == FeatureSource::Kind::None ? features.constantId : ids.y;
    return Hit{size_t(call.item - frame.items.data()),
               size_t(call.draw - call.item->part->model->draws.data()),
               frame.view.unproject(dvec2(pixel.x(), pixel.y()) + 0.5, std::bit_cast<float>(ids.w)),
               id >= 0 && id != features.nullId && id != invalidId ? std::optional(id) : std::nullopt,
               ids.z,
               texCoords};
}

ShaderReport Renderer::inspect(Frame frame, const Hit& hit)
{
    Impl& self = *m_impl;
    frame.items = {frame.items[hit.item]};
    FrameStats unused;
    DrawList list(frame, true, unused);
    for (DrawCall& call : list.calls) {
        if (call.draw != &call.item->part->model->draws[hit.draw])
            continue;
        // Drawn once more with nothing to draw, so that the program holds this surface's uniforms.
        self.begin();
        self.pickTarget->bind();
        SurfacePass pass(self.gpu, frame, nullptr, false);
        const ProgramKey wanted = pass.keyOf(call);
        const Technique* technique = call.technique;
        const std::optional<QString> log = pass.resolve(call);
        call.survivors = {0, 0};
        const Program& program = pass.draw(call);
        self.endSurfaces();
        return describeShader(call, program, composeProgram(wanted, technique), technique, log.value_or(program.log()));
    }
    return {};
}

const FrameStats& Renderer::stats() const
{
    return m_impl->stats;
}

GpuInfo Renderer::info() const
{
    const Gl& gl = m_impl->gl;
    return {gl.renderer, gl.isSoftware, gl.bufferBytes, gl.textureBytes, m_impl->gpu.programs.size(), m_impl->frames};
}

} // namespace tilescope
