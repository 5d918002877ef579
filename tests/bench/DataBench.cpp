// Times the jobs that read a whole tileset, beside decoding it, and prints milliseconds as JSON.
// usage: DataBench SOURCE

#include "core/base/Clock.h"
#include "core/base/Json.h"
#include "core/base/Platform.h"
#include "core/output/CopyJob.h"
#include "core/survey/MapJob.h"
#include "core/survey/Stockpile.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <print>

using namespace tilescope;

namespace {

/// After a run that warms the caches.
double medianMs(const std::function<void()>& work)
{
    std::array<double, 6> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = millisecondsOf(timer);
    }
    std::ranges::sort(times.begin() + 1, times.end());
    return std::round(times[3]);
}

/// The same shape around its middle, with sides of that share.
Region shrunk(Region region, double share)
{
    const dvec3 middle = (region.paths[0][0] + region.paths[0][2]) / 2.0;
    for (dvec3& corner : region.paths[0])
        corner = glm::mix(middle, corner, share);
    return region;
}

void timeSurvey(Sources& sources, const Target& target, const QTemporaryDir& folder, QVariantMap& report)
{
    Survey survey(sources, {target}, nullptr);
    const std::vector<dvec3> corners = survey.cornersOfData();
    const MapPlane plane = MapPlane::projectedAt(corners.front(), nullptr);
    const Region all = Region::rectangleAround(corners, plane);
    const double cell = defaultCellFor({&all, 1}, 1e6);
    const Lattice lattice = Lattice::around(plane, corners, cell);
    report["cells"] = qulonglong(lattice.cellCount());
    report["decodeFinest"] = medianMs([&] { ScanQuery{.finestOnly = true}.finish(sources, target); });
    report["surface"] = medianMs([&] {
        SurfaceGrid grid(lattice, false, folder.path());
        survey.measure({.grids = {&grid}});
    });
    for (const int parts : {1, 2, 4}) {
        const MapJob job{.path = folder.filePath("surface.tif"), .area = {shrunk(all, 1.0 / parts)}, .cell = cell};
        report[QString("surfaceFile1of%1").arg(parts * parts)] = medianMs([&] { job.run(survey); });
    }
    report["volume"] = medianMs([&] { measureVolume(survey, shrunk(all, 0.25), {.level = 0}); });
}

void timeCopies(Sources& sources, const Target& target, const QTemporaryDir& folder, QVariantMap& report)
{
    int count = 0;
    const auto newPath = [&] { return folder.filePath(QString::number(++count)); };
    const auto timeOf = [&](CopyJob job, const QString& ending) {
        return medianMs([&] {
            job.path = newPath() + ending;
            job.run(sources);
        });
    };
    report["decodeAll"] = medianMs([&] { ScanQuery().finish(sources, target); });
    report["copy"] = timeOf({.target = target}, {});
    report["copy3tz"] = timeOf({.target = target}, ".3tz");
    report["repair"] = timeOf({.target = target, .repairs = true}, {});
    report["upgrade"] = timeOf({.target = target, .upgrades = true}, {});
    // Of the first copy, so that both write the same files.
    report["cp"] = medianMs([&] { QProcess::execute("cp", {"-r", folder.filePath("1"), newPath()}); });
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Sources sources({}, adoptMemoryBudget(0));
    const Target target{sourceUrl(QCoreApplication::arguments().value(1))};
    const QTemporaryDir folder;
    QVariantMap report;
    const Result<Done> done = attempt([&] {
        timeCopies(sources, target, folder, report);
        timeSurvey(sources, target, folder, report);
    });
    std::println("{}", (done ? toJsonText(report) : done.failure().message.toUtf8()).constData());
    return !done;
}
