// Times what an analyst does in the real window, and prints milliseconds as JSON.
// usage: AnalystBench SOURCE NUMERIC_ATTRIBUTE CSV_FILE KEY_ATTRIBUTE

#include "core/base/Json.h"
#include "core/project/Classify.h"
#include "core/project/JoinFile.h"
#include "tests/bench/TimedApplication.h"
#include "ui/MainWindow.h"

#include <QDockWidget>
#include <QLabel>
#include <QTableView>

#include <print>
#include <random>

using namespace tilescope;

namespace {

QList<Measurement> distancesAround(Viewport& viewport, int count)
{
    std::mt19937 random(1);
    std::uniform_real_distribution share(0.1, 0.9);
    QList<Measurement> distances;
    while (distances.size() < count) {
        const QPointF pixel(share(random) * viewport.width(), share(random) * viewport.height());
        distances.append(
            {Measurement::Kind::Distance, {viewport.anchorAt(pixel), viewport.anchorAt(pixel + QPointF(40, 15))}});
    }
    return distances;
}

} // namespace

int main(int argc, char* argv[])
{
    QSurfaceFormat::setDefaultFormat(viewportFormat());
    TimedApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 5)
        return std::fputs("usage: AnalystBench SOURCE NUMERIC_ATTRIBUTE CSV_FILE KEY_ATTRIBUTE\n", stderr), 2;
    Workspace workspace({}, size_t(4) << 30);
    MainWindow window(workspace);
    Viewport& viewport = window.viewport();
    window.show();
    workspace.open({{.layers = {LayerSettings::forSource(sourceUrl(arguments[1]))}}});
    window.showPanel("table");
    const QAbstractItemModel& rows = *window.findChild<QDockWidget*>("table")->findChild<QTableView*>()->model();
    const QLabel& status = *window.findChild<QLabel*>("tableStatus");

    QVariantMap report;
    // Until it is done, and the longest that the window could not answer meanwhile, drawing aside.
    const auto time = [&](const QString& name, const std::function<void()>& start,
                          const std::function<bool()>& isDone) {
        runUntil([&] { return viewport.isAtRest(); });
        runFor(500);
        application.longestEventMs = 0;
        QElapsedTimer clock;
        clock.start();
        start();
        const double startMs = millisecondsOf(clock);
        runUntil(isDone);
        report[name + "Ms"] = std::round(millisecondsOf(clock));
        report[name + "BlockedMs"] = std::round(std::max(startMs, application.longestEventMs));
    };
    const auto editLayer = [&](const std::function<void(LayerSettings&)>& change) {
        workspace.document().editLayer({}, change);
    };

    runUntil([&] { return rows.rowCount() > 0 && status.text().endsWith('.'); });
    runFor(1500);
    const int count = rows.rowCount();
    report["features"] = count;
    for (const auto& [name, offset] : {std::pair("firstClick", 0), std::pair("click", 20)})
        time(
            name, [&] { viewport.pickAt(QPointF(viewport.width() / 2.0 + offset, viewport.height() / 2.0)); },
            [] { return true; });
    time(
        "style", [&] { emit workspace.colorsWanted(arguments[2]); },
        [&] { return !workspace.project().layers[0].style.isEmpty(); });
    const QString filter = propertyReference(arguments[2]) + " > 20";
    time(
        "filter", [&] { editLayer([&](LayerSettings& layer) { layer.style = withFilter(layer.style, filter); }); },
        [&] { return rows.rowCount() < count; });

    QElapsedTimer reading;
    reading.start();
    const std::shared_ptr<const JoinedTable> joined = readJoinFile(arguments[3], arguments[4], {});
    report["readJoinMs"] = std::round(millisecondsOf(reading));
    time(
        "join", [&] { editLayer([&](LayerSettings& layer) { layer.joined = joined; }); },
        [&] { return joined->failure || !window.findChild<QLabel*>("tableSummary")->text().isEmpty(); });

    QWidget* overlay = viewport.findChild<QWidget*>();
    QImage picture(viewport.size(), QImage::Format_ARGB32_Premultiplied);
    for (const int measurements : {0, 2000}) {
        workspace.document().edit(
            {}, [&](Project& project) { project.measurements = distancesAround(viewport, measurements); });
        time(
            QString("overlayWith%1").arg(measurements), [&] { overlay->render(&picture, {}, {}, {}); },
            [] { return true; });
    }
    workspace.document().history().setClean();
    std::println("{}", toJsonText(report).constData());
    return 0;
}
