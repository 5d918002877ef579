#include "tests/support/ScenesStage.h"

#include "render/gl/HeadlessContext.h"

#include <QDeadlineTimer>

namespace tilescope::scenes {

Stage::Stage(size_t budget) : sources({.firstRetryMs = 1}, budget), viewer(sources)
{
    attach();
    viewer.display.quality.background = Qt::black;
    viewer.display.samples = 1;
    viewer.display.quality.effects = Effects::none();
    viewer.display.quality.suitsDetail = false;
}

void Stage::attach()
{
    // Never destroyed, since the driver may be gone by the time that statics are.
    static HeadlessContext* const context = new HeadlessContext;
    viewer.attach(context->makeCurrent());
}

LayerSettings& Stage::show(const QByteArray& content, const dmat4& transform)
{
    project.layers.clear();
    return add(content, transform);
}

LayerSettings& Stage::add(const QByteArray& content, const dmat4& transform)
{
    const QString name = QString("content%1").arg(++m_files);
    folder.write(name, content);
    const QUrl tileset = folder.write(name + ".json", tilesetOf(tileOf(dvec3(0), dvec3(200), 0, name), transform));
    return project.layers.emplace_back(LayerSettings::forSource(tileset));
}

View Stage::settle(const Camera& camera)
{
    viewer.scene.setProject(project);
    viewer.query.open();
    const View view = viewer.viewOf(camera, size);
    const QDeadlineTimer deadline(60'000);
    for (viewer.advance(view); !viewer.query.isFinished(); viewer.advance(view)) {
        if (deadline.hasExpired())
            qFatal("the view never finishes");
        viewer.query.waitForProgress(std::chrono::milliseconds(20));
    }
    return view;
}

QImage Stage::shoot(const Camera& camera)
{
    viewer.draw(settle(camera));
    return viewer.renderer().read();
}

QPoint Stage::pixelOf(const Camera& camera, const dvec3& point) const
{
    const dvec2 pixel = View{camera, size}.project(point).value();
    return {int(pixel.x), int(pixel.y)};
}

QColor Stage::colorAt(const Camera& camera, const dvec3& point)
{
    return shoot(camera).pixelColor(pixelOf(camera, point));
}

std::optional<Pick> Stage::pickAt(const Camera& camera, const dvec3& point)
{
    return viewer.pick(settle(camera), pixelOf(camera, point));
}

void complete(Capture& capture)
{
    while (!capture.isDone()) {
        if (!capture.step())
            capture.query().waitForProgress(std::chrono::milliseconds(20));
    }
}

int differingPixels(const QImage& a, const QImage& b, int tolerance)
{
    if (a.isNull() || a.size() != b.size())
        return INT_MAX;
    const QImage first = a.convertedTo(QImage::Format_RGBA8888_Premultiplied);
    const QImage second = b.convertedTo(QImage::Format_RGBA8888_Premultiplied);
    const uchar* one = first.constBits();
    const uchar* other = second.constBits();
    int count = 0;
    for (qsizetype at = 0, end = first.sizeInBytes(); at < end; at += 4) {
        bool differs = false;
        for (qsizetype channel = at; channel < at + 4; ++channel)
            differs |= std::abs(one[channel] - other[channel]) > tolerance;
        count += differs;
    }
    return count;
}

int litPixels(const QImage& image)
{
    QImage black = image;
    black.fill(Qt::black);
    return differingPixels(image, black);
}

bool isClose(const QColor& a, const QColor& b, int tolerance)
{
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue()),
                     std::abs(a.alpha() - b.alpha())}) <= tolerance;
}

} // namespace tilescope::scenes
