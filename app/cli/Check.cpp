#include "core/analysis/Check.h"

#include "app/cli/Commands.h"
#include "app/cli/Headless.h"
#include "core/analysis/Phrases.h"
#include "core/base/Platform.h"

namespace tilescope::cli {
namespace {

int check(const Arguments& arguments)
{
    const bool asJson = arguments.isSet("json");
    Sources sources(arguments.network(), adoptMemoryBudget(0));
    ProgressLine line;
    CheckSummary total;
    QMap<QString, std::pair<size_t, QString>> causes;
    // Problems are printed as they are found, so that memory does not grow with their number.
    QByteArray separator = "{\"problems\": [\n";
    const auto report = [&](const Problem& problem) {
        const bool isError = problem.severity == Problem::Severity::Error;
        causes[problem.cause] = {causes[problem.cause].first + 1, problem.fix};
        line.clear();
        if (asJson) {
            print(std::exchange(separator, ",\n") + toJsonText(QVariantMap{{"severity", isError ? "error" : "warning"},
                                                                           {"file", problem.file},
                                                                           {"tile", problem.tile},
                                                                           {"cause", problem.cause},
                                                                           {"detail", problem.detail},
                                                                           {"fix", problem.fix}}));
        } else {

            print(printable(labelled(problem.severity, withTile(problem.text(), problem))).toUtf8() + '\n');
        }
    };
    for (const Target& target : targetsOf(arguments, sources)) {
        const CheckSummary summary = named(target, checkTileset(sources, target, report, progressOn(line)));
        total = {total.tiles + summary.tiles, total.files + summary.files, total.errors + summary.errors,
                 total.warnings + summary.warnings};
    }
    line.clear();
    if (asJson) {
        print((causes.isEmpty() ? separator : "\n") +
              QString(R"(], "tiles": %1, "files": %2, "errors": %3, "warnings": %4})")
                  .arg(total.tiles)
                  .arg(total.files)
                  .arg(total.errors)
                  .arg(total.warnings)
                  .toUtf8() +
              '\n');
    } else {
        QString text = causes.isEmpty() ? "" : "\n";
        for (auto cause = causes.begin(); cause != causes.end(); ++cause)
            text += QString("%L1 × %2. %3\n").arg(cause->first).arg(cause.key(), cause->second);
        text += totalsOf(total);
        print(text.toUtf8() + '\n');
    }
    return total.errors ? Incomplete : Complete;
}

} // namespace

Command checkCommand()
{
    return {"check", Tr::tr("Reads every tile and reports each problem with its tile."), Arguments::Kind::Reading,
            QList<QCommandLineOption>{{"json", Tr::tr("Print JSON.")}} + Arguments::sourceOptions(), check};
}

} // namespace tilescope::cli
