#include "app/cli/Headless.h"
#include "app/cli/Surveying.h"
#include "core/analysis/Phrases.h"
#include "core/analysis/ProblemReport.h"
#include "core/base/Platform.h"
#include "core/output/CopyJob.h"
#include "core/output/CopySink.h"
#include "core/output/ExtractJob.h"

namespace tilescope::cli {

// The commands that take data out.

namespace {

QCommandLineOption areaOption()
{
    return {"area", Tr::tr("A vector file with polygons. The default is all of the data."), "FILE"};
}

/// Says what a repair has left. Returns whether that includes errors.
bool hasErrorsLeft(Sources& sources, const QString& path, ProgressLine& line)
{
    ProblemReport report;
    const Target copied{sourceUrl(QFileInfo(path).absoluteFilePath())};
    const CheckSummary summary =
        named(copied, checkTileset(sources, copied, std::bind_front(&ProblemReport::add, &report), progressOn(line)));
    line.clear();
    if (summary.errors + summary.warnings > 0) {
        say(Tr::tr("not mended:"));
        for (const QString& text : report.text(ProblemReport::usualOfEach).split('\n', Qt::SkipEmptyParts))
            say(text);
    }
    return summary.errors > 0;
}

int copy(const Arguments& arguments)
{
    CopyJob job{.path = arguments.required("output"),
                .maxError = arguments.number("max-error", 0, 1e9, 0),
                .repairs = arguments.isSet("repair"),
                .upgrades = arguments.isSet("upgrade")};
    Surveying surveying(arguments);
    Sources& sources = surveying.survey().sources;
    if (surveying.survey().targets.size() != 1)
        fail(Tr::tr("a copy is of one layer, and the project shows %L1").arg(surveying.survey().targets.size()));
    job.target = surveying.survey().targets.front();
    if (arguments.isSet("area"))
        job.area = surveying.polygons();
    CopySink::requireFree(job.path, job.target.source);

    ProblemLog log;
    ProgressLine line;
    job.onProgress = progressOn(line);
    job.onProblem = [&](const Problem& problem) { log.add(problem); };
    if (!QFileInfo::exists(CopySink::unfinishedPathOf(job.path)) || arguments.isSet("size-only")) {
        const CopyJob::Size size = job.estimate(sources);
        line.clear();
        say(Tr::tr("to copy: about %1").arg(describe(size)));
    }
    if (arguments.isSet("size-only"))
        return Complete;
    const CopyJob::Outcome outcome = job.run(sources);
    line.clear();
    log.summarize();
    outcome.missedFiles ? sayError(describe(outcome, job.path)) : say(describe(outcome, job.path));
    const bool isFaulty = outcome.isFinished && job.repairs && hasErrorsLeft(sources, job.path, line);
    return outcome.missedFiles || isFaulty ? Incomplete : Complete;
}

int extract(const Arguments& arguments)
{
    ExtractJob job{.path = arguments.required("output")};
    if (!ExtractJob::canWrite(job.path))
        arguments.reject("output", "FILE.glb, FILE.obj, FILE.ply, FILE.las");
    job.where = arguments.filter();
    Surveying surveying(arguments);
    job.targets = surveying.survey().targets;
    job.crs = surveying.survey().crs;
    if (arguments.isSet("area"))
        job.area = surveying.polygons();
    ProblemLog log;
    ProgressLine line;
    job.onProgress = progressOn(line);
    job.onProblem = [&](const Problem& problem) { log.add(problem); };
    const ExtractJob::Outcome outcome = job.run(surveying.survey().sources);
    line.clear();
    log.summarize();
    say(describe(outcome));
    if (outcome.missedFiles)
        sayError(filesMissed(outcome.missedFiles));
    return outcome.missedFiles ? Incomplete : Complete;
}

} // namespace

Command copyCommand()
{
    const QList<QCommandLineOption> options{
        {{"o", "output"}, Tr::tr("A new folder, or a .3tz file."), "PATH"},
        areaOption(),
        {"max-error", Tr::tr("Leave out what is finer than this geometric error needs."), "M"},
        {"repair", Tr::tr("Fit volumes, mend errors and flaws, and write the layer's placement.")},
        {"upgrade", Tr::tr("Write 3D Tiles 1.1 with glb content.")},
        {"size-only", Tr::tr("Only say how large it would be.")}};
    return {"copy", Tr::tr("Writes a copy of a tileset that stands alone."), Arguments::Kind::Reading,
            options + Surveying::options(), copy};
}

Command extractCommand()
{
    const QList<QCommandLineOption> options{
        {{"o", "output"}, Tr::tr("The .glb, .obj, .ply or .las file to write."), "FILE"},
        areaOption(),
        {"where", Tr::tr("Keep the features for which this styling expression is true, such as '${height} > 30'."),
         "EXPRESSION"}};
    return {"extract", Tr::tr("Writes the finest geometry, cut at the edge of an area."), Arguments::Kind::Measuring,
            options + Surveying::options(), extract};
}

} // namespace tilescope::cli
