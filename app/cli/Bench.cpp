#include "app/cli/Commands.h"
#include "app/cli/Headless.h"
#include "core/base/Clock.h"

namespace tilescope::cli {
namespace {

int bench(const Arguments& arguments)
{
    const int frames = arguments.integer("frames", 1, 100'000, 10);
    QElapsedTimer timer;
    const auto lap = [&] {
        const double milliseconds = std::round(100 * millisecondsOf(timer)) / 100;
        timer.restart();
        return milliseconds;
    };
    timer.start();
    Headless headless(arguments);
    Viewer& viewer = headless.viewer();
    View view = viewer.viewOf(headless.camera(), arguments.size());
    headless.settle(view);
    viewer.draw(view);
    viewer.renderer().finish();
    const double loadMs = lap();

    QVariantList frameMs;
    for (int frame = 0; frame < frames; ++frame) {
        view.camera.rotateAbout(view.camera.position, glm::angleAxis(glm::radians(0.01), view.camera.up));
        headless.settle(view);
        viewer.draw(view);
        viewer.renderer().finish();
        frameMs.append(lap());
    }
    const FrameStats& stats = viewer.renderer().stats();
    const GpuInfo gpu = viewer.renderer().info();
    QVariantMap passMs;
    for (const auto& [name, milliseconds] : stats.passMs)
        passMs.insert(name, milliseconds);
    const auto count = [](size_t value) { return QVariant(qulonglong(value)); };
    print(toJsonText(QVariantMap{{"renderer", gpu.renderer},
                                 {"loadMs", loadMs},
                                 {"frameMs", frameMs},
                                 {"tiles", count(viewer.query.drawnTiles())},
                                 {"triangles", count(stats.triangles)},
                                 {"points", count(stats.points)},
                                 {"drawCalls", count(stats.drawCalls)},
                                 {"primitivesDrawn", count(stats.primitivesDrawn)},
                                 {"cullingMs", stats.cullingMs},
                                 {"passMs", passMs},
                                 {"programs", count(gpu.programs)},
                                 {"bufferBytes", count(gpu.bufferBytes)},
                                 {"textureBytes", count(gpu.textureBytes)},
                                 {"lightsInView", count(stats.lightsInView)},
                                 {"binningMs", stats.binningMs}}) +
          '\n');
    return headless.conclude();
}

} // namespace

Command benchCommand()
{
    return {"bench",
            Tr::tr("Prints load and frame times, as JSON."),
            Arguments::Kind::Viewing,
            {{"frames", Tr::tr("How many frames to time. The default is 10."), "N"}},
            bench};
}

} // namespace tilescope::cli
