#pragma once

#include "render/Frame.h"
#include "render/gl/ProcLoader.h"
#include "render/gpu/DepthMap.h"

#include <QDeadlineTimer>
#include <QImage>

namespace tilescope {

struct GpuInfo {
    QString renderer;
    bool isSoftware = false;
    size_t bufferBytes = 0;
    size_t textureBytes = 0;
    size_t programs = 0;
    size_t frames = 0; ///< Drawn so far.
};

/// Runs passes over frames, and owns all that lives on the GPU. It knows nothing of files or tiles. Its context must be
/// current in every call, the destructor included. Anything may throw a Failure when the driver refuses.
class Renderer {
public:
    struct Picture {
        QImage image;
        std::vector<Fault> faults;
    };

    explicit Renderer(const ProcLoader& load);
    ~Renderer();

    /// Uploads what the frame's items need, and frees what belonged to tiles that are gone. False when time ran out.
    bool prepare(const Frame& frame, const QDeadlineTimer& deadline = QDeadlineTimer::Forever);
    /// Draws the view's piece, and keeps the drawing.
    std::vector<Fault> draw(const Frame& frame);
    /// Waits for the GPU.
    void finish();

    // Of the drawing that is kept. Pixels count from its top left corner.
    void present(unsigned framebuffer, const QSize& size);
    QImage read();
    /// The distance along the view direction of the nearest opaque surface.
    std::optional<double> depthAt(const QPoint& pixel);
    const FrameStats& stats() const;

    // These leave that drawing as it is.
    Picture pictureOf(const Frame& frame);
    DepthMap depthsOf(const Frame& frame);
    std::optional<Hit> pick(Frame frame, const QPoint& pixel);
    ShaderReport inspect(Frame frame, const Hit& hit);

    GpuInfo info() const;

private:
    struct Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace tilescope
