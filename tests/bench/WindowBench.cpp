// Opens a source in the real window with every panel open, flies a path, and prints times as JSON.
// usage: WindowBench SOURCE [VIEW.json [SECONDS [MEMORY_MB]]]

#include "core/base/Clock.h"
#include "core/base/Platform.h"
#include "core/geo/Navigation.h"
#include "core/project/ViewFile.h"
#include "tests/bench/TimedApplication.h"
#include "ui/MainWindow.h"
#include "ui/Theme.h"

#include <QDockWidget>
#include <QFile>

#include <cstdio>
#include <ctime>

using namespace tilescope;

namespace {

double residentMegabytes()
{
    QFile status("/proc/self/statm");
    status.open(QIODevice::ReadOnly);
    return status.readAll().split(' ').value(1).toDouble() / 256;
}

/// Circles the data while sweeping across it, rising and sinking.
Camera along(const Camera& start, const Volume& bounds, const Ground& ground, double seconds)
{
    Camera camera = navigation::orbit(start, ground, bounds.center, 18 * seconds, 0);
    const dvec3 sweep = bounds.axes * (bounds.half * dvec3(std::sin(seconds / 5), std::sin(seconds / 7), 0) * 0.5);
    camera.position += sweep + ground.upAt(bounds.center) * (0.01 * bounds.radius() * std::sin(seconds));
    return camera;
}

} // namespace

int main(int argc, char* argv[])
{
    QElapsedTimer clock;
    clock.start();
    QSurfaceFormat::setDefaultFormat(viewportFormat());
    TimedApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const auto camera = arguments.size() > 2 ? attempt([&] { return std::optional(*readViewFile(arguments[2])); })
                                             : std::optional<Camera>();
    if (arguments.size() < 2 || !camera)
        return std::fputs("usage: WindowBench SOURCE [VIEW.json [SECONDS [MEMORY_MB]]]\n", stderr), 2;

    applyTheme(Theme::Light);
    Workspace workspace({}, adoptMemoryBudget(arguments.value(4).toULongLong() << 20));
    MainWindow window(workspace);
    Viewport& viewport = window.viewport();
    window.show();
    runUntil([&] { return viewport.isAtRest(); });
    QVariantMap report{{"windowMs", millisecondsOf(clock)}};
    window.resize(window.size() + QSize(1280, 720) - viewport.size());
    runFor(600);
    report["idleMegabytes"] = residentMegabytes();

    clock.restart();
    application.longestEventMs = 0;
    workspace.open({{.layers = {LayerSettings::forSource(sourceUrl(arguments[1]))}}, *camera, {.pointSize = 2}});
    runUntil([&] { return viewport.stats().drawCalls > 0 || viewport.isAtRest(); });
    report["firstContentMs"] = millisecondsOf(clock);
    runUntil([&] { return viewport.isAtRest(); });
    report["finishedMs"] = millisecondsOf(clock);
    report["longestEventWhileLoadingMs"] = application.longestEventMs;
    if (!workspace.scene().bounds())
        return std::fputs("the source has nothing to show\n", stderr), 1;

    const QSize windowSize = window.size();
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        // The rows of the attribute table would take half of a small budget.
        if (arguments.size() < 5 || dock->objectName() != "table")
            window.showPanel(dock->objectName());
    }
    window.resize(windowSize);
    runFor(1500);
    application.longestEventMs = 0;
    std::vector<double> frames;
    QVariantList megabytes;
    const double seconds = arguments.value(3, "8").toDouble();
    const Camera start = workspace.camera();
    QElapsedTimer sinceFrame;
    const auto flying = QObject::connect(&viewport, &Viewport::presented, [&] {
        frames.push_back(millisecondsOf(sinceFrame));
        sinceFrame.restart();
    });
    QTimer pilot;
    QObject::connect(&pilot, &QTimer::timeout, [&] {
        workspace.cameraControl().setCamera(
            along(start, *workspace.scene().bounds(), workspace.scene().ground(), millisecondsOf(clock) / 1000));
    });
    clock.restart();
    sinceFrame.start();
    pilot.start(8);
    for (int tenth = 0; tenth < 10; ++tenth) {
        runFor(int(100 * seconds));
        megabytes.append(std::round(residentMegabytes()));
    }
    pilot.stop();
    QObject::disconnect(flying);
    std::sort(frames.begin(), frames.end());
    report.insert({{"medianFrameMs", frames[frames.size() / 2]},
                   {"p99FrameMs", frames[frames.size() * 99 / 100]},
                   {"longestEventWhileFlyingMs", application.longestEventMs},
                   {"megabytesWhileFlying", megabytes}});

    clock.restart();
    runUntil([&] { return viewport.isAtRest(); });
    report["restMs"] = millisecondsOf(clock);
    runFor(1500);
    const std::clock_t before = std::clock();
    runFor(1000);
    report["idleProcessorMs"] = 1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC;
    std::puts(toJsonText(report));
    return 0;
}
