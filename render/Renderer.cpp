#include "render/Renderer.h"

#include "core/base/Clock.h"
#include "render/coat/Coater.h"
#include "render/pass/Pass.h"
#include "render/pass/PickPass.h"

namespace tilescope {
namespace {

/// Nearly free on a graphics card. A software renderer gets none.
constexpr int usualSamples = 4;

using Passes = std::vector<std::unique_ptr<Pass>>;

Passes passesOfPicture(Gl& gl, Coater& coater)
{
    Passes passes;
    passes.push_back(createBackdropPass());
    passes.push_back(createCoatPass(coater, Output::Color));
    passes.push_back(createLampPass(gl));
    passes.push_back(createSunShadowPass(gl));
    passes.push_back(createLampShadowPass(gl));
    passes.push_back(createListPass());
    passes.push_back(createSurfacePass("behind", DrawStage::Behind));
    passes.push_back(createSurfacePass("points", DrawStage::Points));
    passes.push_back(createEyeDomePass());
    passes.push_back(createSurfacePass("solids", DrawStage::Solid));
    passes.push_back(createBareGroundPass());
    passes.push_back(createReliefPass());
    passes.push_back(createSurfacePass("baked", DrawStage::Baked));
    passes.push_back(createSplatPass());
    passes.push_back(createSeeThroughPass());
    passes.push_back(createSurfacePass("ordered", DrawStage::Ordered));
    passes.push_back(createLampMarkPass());
    return passes;
}

Passes passesOfDepth(Coater& coater)
{
    Passes passes;
    passes.push_back(createCoatPass(coater, Output::Depth));
    passes.push_back(createDepthPass());
    passes.push_back(createSplatPass());
    return passes;
}

Canvas::Format formatOfPicture(const Gl& gl, const Frame& frame)
{
    const int automatic = gl.isSoftware ? 1 : usualSamples;
    const int wanted = frame.display.samples ? frame.display.samples : automatic;
    return {frame.view.area().size(), std::clamp(wanted, 1, std::max(gl.maxSamples, 1))};
}

void requireMemory(const Gl& gl)
{
    for (GLenum error = gl.GetError(); error != GL_NO_ERROR; error = gl.GetError()) {
        if (error == GL_OUT_OF_MEMORY)
            fail(Tr::tr("the graphics driver ran out of memory; lower the memory budget"));
    }
}

} // namespace

struct Renderer::Impl {
    explicit Impl(const ProcLoader& load) : gpu(load) {}

    GpuContext gpu;
    Coater coater{gpu};
    const Passes picturePasses = passesOfPicture(gpu.gl, coater);
    const Passes depthPasses = passesOfDepth(coater);
    std::optional<PickPass> pickPass;
    std::optional<Canvas> kept;
    std::optional<Canvas> aside; ///< Lasts from one piece of an export to the next.
    FrameStats stats;
    size_t frames = 0;

    Drawing run(const Passes& passes, const Frame& frame, std::optional<Canvas>& canvas, const Canvas::Format& format)
    {
        if (!canvas || canvas->format() != format)
            canvas.emplace(gpu.gl, format);
        ++frames;
        gpu.begin();
        canvas->begin(frame.view);
        Drawing drawing{gpu, frame, *canvas};
        for (const std::unique_ptr<Pass>& pass : passes) {
            QElapsedTimer timer;
            timer.start();
            pass->run(drawing);
            drawing.stats.passMs.emplace_back(pass->name(), millisecondsOf(timer));
        }
        gpu.setState({}, false);
        requireMemory(gpu.gl);
        return drawing;
    }

    PickPass& picker() { return pickPass ? *pickPass : pickPass.emplace(gpu); }
};

Renderer::Renderer(const ProcLoader& load) : m_impl(std::make_unique<Impl>(load)) {}

Renderer::~Renderer() = default;

bool Renderer::prepare(const Frame& frame, const QDeadlineTimer& deadline)
{
    GpuAssets& assets = m_impl->gpu.assets;
    assets.sweep();
    return std::ranges::none_of(
        frame.items, [&](const FrameItem& item) { return assets.upload(*item.part) && deadline.hasExpired(); });
}

std::vector<Fault> Renderer::draw(const Frame& frame)
{
    Impl& self = *m_impl;
    self.aside.reset();
    prepare(frame);
    Drawing drawing = self.run(self.picturePasses, frame, self.kept, formatOfPicture(self.gpu.gl, frame));
    self.stats = std::move(drawing.stats);
    return std::move(drawing.faults);
}

void Renderer::finish()
{
    m_impl->gpu.gl.Finish();
}

void Renderer::present(unsigned framebuffer, const QSize& size)
{
    m_impl->kept->present(framebuffer, size);
}

QImage Renderer::read()
{
    return m_impl->kept->image();
}

std::optional<double> Renderer::depthAt(const QPoint& pixel)
{
    return m_impl->kept ? m_impl->kept->depths(QRect(pixel, QSize(1, 1))).at(pixel) : std::nullopt;
}

const FrameStats& Renderer::stats() const
{
    return m_impl->stats;
}

Renderer::Picture Renderer::pictureOf(const Frame& frame)
{
    Impl& self = *m_impl;
    prepare(frame);
    Drawing drawing = self.run(self.picturePasses, frame, self.aside, formatOfPicture(self.gpu.gl, frame));
    return {drawing.canvas.image(frame.display.supersampling), std::move(drawing.faults)};
}

DepthMap Renderer::depthsOf(const Frame& frame)
{
    Impl& self = *m_impl;
    const Canvas::Format format{.size = frame.view.area().size(), .hasColor = false};
    prepare(frame);
    return self.run(self.depthPasses, frame, self.aside, format).canvas.depths(QRect({}, format.size));
}

std::optional<Hit> Renderer::pick(Frame frame, const QPoint& pixel)
{
    Impl& self = *m_impl;
    self.gpu.begin();
    const Lighting lighting{.coats = self.coater.update(frame, Output::Ids)};
    return self.picker().pick(std::move(frame), pixel, lighting);
}

ShaderReport Renderer::inspect(Frame frame, const Hit& hit)
{
    return m_impl->picker().inspect(std::move(frame), hit);
}

GpuInfo Renderer::info() const
{
    const Gl& gl = m_impl->gpu.gl;
    return {.renderer = gl.renderer,
            .isSoftware = gl.isSoftware,
            .bufferBytes = gl.bufferBytes,
            .textureBytes = gl.textureBytes,
            .programs = m_impl->gpu.programs.size(),
            .frames = m_impl->frames};
}

} // namespace tilescope
