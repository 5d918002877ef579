// Times lights, styles, picks, sky, export, scans and checks on one source, and prints milliseconds as JSON.
// usage: FeatureBench SOURCE VIEW.json LIGHTS RANGE_M [STYLE.json]

#include "core/analysis/Check.h"
#include "core/analysis/FeatureScan.h"
#include "core/base/Clock.h"
#include "core/base/Platform.h"
#include "core/project/StyleFile.h"
#include "core/project/ViewFile.h"
#include "render/export/Capture.h"
#include "render/gl/HeadlessContext.h"

#include <QGuiApplication>

#include <cstdio>
#include <random>

using namespace tilescope;

namespace {

double medianMs(int runs, const std::function<void()>& work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(std::round(100 * millisecondsOf(timer)) / 100);
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// Spread evenly over the data, in the lowest 50 m of its volume.
QList<Light> scatter(int count, float range, const Volume& bounds)
{
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit(-1, 1);
    QList<Light> lights;
    while (lights.size() < count) {
        const dvec3 at{unit(random) * bounds.half.x, unit(random) * bounds.half.y,
                       (unit(random) + 1) * std::min(bounds.half.z, 25.0) - bounds.half.z};
        const double upwards = glm::dot(bounds.axes[2], wgs84::upAt(bounds.center)) < 0 ? -1 : 1;
        lights.append({.position = bounds.center + bounds.axes * (at * dvec3(1, 1, upwards)),
                       .intensity = range * range,
                       .range = range});
    }
    return lights;
}

class Bench {
public:
    explicit Bench(const QStringList& arguments)
        : m_arguments(arguments), m_project{.layers = {LayerSettings::forSource(sourceUrl(arguments[1]))}}
    {
        m_viewer.attach(m_context.makeCurrent());
        m_viewer.display.quality = {
            .pointSize = 2, .background = Qt::black, .suitsDetail = false, .effects = Effects::none()};
        m_viewer.scene.setProject(m_project);
        m_viewer.query.open();
        m_view = m_viewer.viewOf(*readViewFile(arguments[2]), {1280, 720});
    }

    QVariantMap run()
    {
        m_report["frame"] = frameMs();
        m_viewer.display.quality.background.reset();
        m_report["frameWithSkyAndGlobe"] = frameMs();
        m_viewer.display.quality.background = Qt::black;
        m_viewer.display.cullsOnProcessor = false;
        m_report["frameWithoutCulling"] = frameMs();
        m_viewer.display.cullsOnProcessor = true;
        m_report["pick"] = medianMs(7, [this] { m_viewer.pick(m_view, {640, 420}); });
        timeLights();
        if (m_arguments.size() > 5)
            timeStyle();
        timeExports();
        timeWalks();
        return m_report;
    }

private:
    double frameMs(int runs = 9)
    {
        const auto frame = [this] {
            for (m_viewer.advance(m_view); !m_viewer.query.isFinished(); m_viewer.advance(m_view))
                m_viewer.query.waitForProgress(std::chrono::milliseconds(50));
            m_viewer.draw(m_view);
            m_viewer.renderer().finish();
        };
        frame();
        return medianMs(runs, frame);
    }

    void timeLights()
    {
        Project lit = m_project;
        lit.lights = scatter(m_arguments[3].toInt(), m_arguments[4].toFloat(), m_viewer.scene.bounds().value());
        if (lit.lights.isEmpty())
            return;
        lit.sun.mode = Sun::Mode::Off;
        m_viewer.scene.setProject(lit);
        m_report["frameWithLights"] = frameMs();
        const FrameStats stats = m_viewer.renderer().stats();
        m_report.insert({{"binning", stats.binningMs},
                         {"lightsInView", qulonglong(stats.lightsInView)},
                         {"meanLightsPerCell", stats.meanLightsPerCell}});
        m_viewer.display.tiledLights = false;
        m_report["frameWithLightsUnculled"] = medianMs(1, [this] {
            m_viewer.draw(m_view);
            m_viewer.renderer().finish();
        });
        m_viewer.display.tiledLights = true;
        m_viewer.scene.setProject(m_project);
    }

    void timeStyle()
    {
        Project styled = m_project;
        styled.layers[0].style = *readStyleFile(m_arguments[5]);
        const size_t programs = m_viewer.renderer().info().programs;
        m_report["firstStyle"] = medianMs(1, [&] {
            m_viewer.scene.setProject(styled);
            m_viewer.query.restyle();
        });
        m_report["frameWithStyle"] = frameMs();
        m_report["programsCompiledForStyle"] = qulonglong(m_viewer.renderer().info().programs - programs);
        m_viewer.scene.setProject(m_project);
    }

    void timeExports()
    {
        for (const int factor : {2, 4, 8}) {
            m_report[QString("export%1").arg(1280 * factor)] = medianMs(1, [&] {
                Capture capture(m_viewer, m_view.camera, {.size = m_view.size * factor});
                while (!capture.isDone()) {
                    if (!capture.step())
                        m_viewer.query.waitForProgress(std::chrono::milliseconds(50));
                }
            });
        }
    }

    void timeWalks()
    {
        const Target target{m_project.layers[0].source};
        FeatureScan scan{.onBlock = [](const FeatureBlock&) {}};
        m_report["scan"] = medianMs(3, [&] { *scan.run(m_sources, target); });
        scan.withPositions = true;
        m_report["scanWithPositions"] = medianMs(3, [&] { *scan.run(m_sources, target); });
        m_report["decodeAll"] = medianMs(3, [&] { *ScanQuery{.need = Need::Previews}.run(m_sources, target); });
        m_report["check"] = medianMs(3, [&] { *checkTileset(m_sources, target, [](const Problem&) {}); });
    }

    const QStringList m_arguments;
    const Project m_project;
    HeadlessContext m_context;
    Sources m_sources{{}, adoptMemoryBudget(0)};
    Viewer m_viewer{m_sources};
    View m_view;
    QVariantMap m_report;
};

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication application(argc, argv);
    if (argc < 5)
        return std::fputs("usage: FeatureBench SOURCE VIEW.json LIGHTS RANGE_M [STYLE.json]\n", stderr), 2;
    const Result<QVariantMap> report = attempt([] { return Bench(QCoreApplication::arguments()).run(); });
    std::puts(report ? toJsonText(*report) : report.failure().message.toUtf8());
    return report ? 0 : 1;
}
