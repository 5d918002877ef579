#include "app/cli/Commands.h"
#include "app/cli/Headless.h"
#include "core/analysis/Phrases.h"
#include "core/analysis/ProblemReport.h"
#include "core/base/Platform.h"

namespace tilescope::cli {

namespace {

int check(const Arguments& arguments)
{
    Sources sources(arguments.network(), adoptMemoryBudget(0));
    ProgressLine line;
    CheckSummary total;
    ProblemReport report;
    for (const Target& target : targetsOf(arguments, sources)) {
        const CheckSummary summary = named(
            target, checkTileset(sources, target, std::bind_front(&ProblemReport::add, &report), progressOn(line)));
        total = {total.tiles + summary.tiles, total.files + summary.files, total.errors + summary.errors,
                 total.warnings + summary.warnings};
    }
    line.clear();
    if (arguments.isSet("json"))
        print(report.json(total));
    else
        print((report.text(arguments.isSet("all") ? SIZE_MAX : ProblemReport::usualOfEach) + totalsOf(total) + '\n')
                  .toUtf8());
    return total.errors ? Incomplete : Complete;
}

} // namespace

Command checkCommand()
{
    const QList<QCommandLineOption> options{{"json", Tr::tr("Print JSON.")},
                                            {"all", Tr::tr("List every place of a cause, not only the worst.")}};
    return {"check", Tr::tr("Reads every tile and reports each problem with its tile."), Arguments::Kind::Reading,
            options + Arguments::sourceOptions(), check};
}

} // namespace tilescope::cli
