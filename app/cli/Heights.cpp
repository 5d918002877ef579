#include "app/cli/Commands.h"
#include "app/cli/Headless.h"
#include "core/analysis/SurfaceHeights.h"
#include "core/base/Platform.h"
#include "core/io/OutputFile.h"

namespace tilescope::cli {
namespace {

int heights(const Arguments& arguments)
{
    if (!arguments.isSet("points"))
        throw UsageError{Tr::tr("--points FILE is needed")};
    const auto crs = arguments.isSet("crs") ? Crs::create(arguments.value("crs")) : std::shared_ptr<const Crs>();
    if (!crs)
        throw UsageError{"--crs: " + crs.failure().message};
    if (*crs && !(*crs)->isGeographic() && !(*crs)->isProjected())
        arguments.reject("crs", Tr::tr("a projected, geographic or vertical system"));
    if (*crs && !(*crs)->caveat().isEmpty())
        sayWarning((*crs)->caveat());
    SurfaceHeights points(arguments.value("points"), *crs);
    std::optional<OutputFile> file;
    if (arguments.isSet("output"))
        file.emplace(arguments.value("output"));

    Sources sources(arguments.network(), adoptMemoryBudget(0));
    ProblemLog log;
    ProgressLine line;
    bool hasMissed = false;
    const auto noteProblem = [&](const Problem& problem) {
        hasMissed |= problem.isError();
        log.add(problem);
    };
    points.measure({.onProblem = noteProblem, .onProgress = progressOn(line)}, sources, targetsOf(arguments, sources));
    line.clear();
    if (file) {
        file->append("\xef\xbb\xbf" + points.csv());
        file->finish();
    } else {
        print(points.csv());
    }

    log.summarize();
    if (const SurfaceHeights::Residuals residuals = points.residuals(); residuals.count) {
        say(Tr::tr("residuals: %L1, mean %2 %4, RMSE %3 %4")
                .arg(residuals.count)
                .arg(QString::number(residuals.mean, 'f', 3), QString::number(residuals.rootMeanSquare, 'f', 3),
                     points.unit()));
    }
    if (hasMissed)
        sayError(Tr::tr("some heights may be wrong, because not every tile could be read"));
    if (points.uncovered())
        sayError(Tr::tr("no surface at %L1 of %L2 points").arg(points.uncovered()).arg(points.count()));
    return hasMissed || points.uncovered() ? Incomplete : Complete;
}

} // namespace

Command heightsCommand()
{
    const QList<QCommandLineOption> options{
        {"points", Tr::tr("A CSV file with longitude and latitude, or x and y. A height gives residuals."), "FILE"},
        {{"o", "output"}, Tr::tr("The CSV file to write, instead of standard output."), "FILE"},
        {"crs", Tr::tr("The system of x and y, and of the heights."), "CRS"}};
    return {"heights", Tr::tr("Adds the height of the top surface to each point of a CSV file."),
            Arguments::Kind::Measuring, options + Arguments::sourceOptions(), heights};
}

} // namespace tilescope::cli
