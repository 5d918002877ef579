#include "app/cli/Commands.h"
#include "app/cli/Headless.h"
#include "core/analysis/FeatureExport.h"
#include "core/base/Platform.h"
#include "core/io/OutputFile.h"

#include <QFile>

namespace tilescope::cli {
namespace {

int features(const Arguments& arguments)
{
    const QString path = arguments.value("output");
    const std::optional<FeatureFormat> format = arguments.isSet("output") ? featureFormatOf(path) : FeatureFormat::Csv;
    if (!format)
        arguments.reject("output", "FILE.csv, FILE.geojson, FILE.gpkg");
    FeatureScan scan{.withPositions = true, .withFootprints = arguments.isSet("footprints")};
    if (scan.withFootprints && (format < FeatureFormat::GeoJson || arguments.isSet("key")))
        throw UsageError{Tr::tr("--footprints needs a .geojson or .gpkg file, and does not go with --key")};
    scan.query.where = arguments.filter();
    // Opened first, so that a wrong path does not cost a whole scan.
    std::optional<OutputFile> file;
    if (arguments.isSet("output"))
        file.emplace(path);
    FeatureWriter writer(*format, arguments.value("key"), path);

    Sources sources(arguments.network(), adoptMemoryBudget(0));
    ProblemLog log;
    ProgressLine line;
    size_t missed = 0;
    scan.onBlock = [&](FeatureBlock block) { writer.add(std::move(block)); };
    scan.onMissed = [&](const Problem& problem) {
        ++missed;
        log.add(problem);
    };
    scan.onWarning = [&](const Problem& problem) { log.add(problem); };
    scan.onProgress = progressOn(line);
    for (const Target& target : targetsOf(arguments, sources))
        named(target, scan.run(sources, target));
    line.clear();

    const QStringList& names = writer.propertyNames();
    const auto unknown = [&](const QString& name) {
        return Tr::tr("no feature has the property \"%1\"; there are: %2").arg(name, names.join(", "));
    };
    if (arguments.isSet("key") && !names.contains(arguments.value("key")))
        fail(unknown(arguments.value("key")));
    for (const QString& name : scan.query.where ? scan.query.where->variables() : QStringList()) {
        if (!names.contains(name))
            sayWarning(unknown(name));
    }
    if (file)
        writer.finish(*file);
    else
        writer.finish(print);
    log.summarize();
    if (missed)
        sayError(Tr::tr("the list is incomplete, because not every tile could be read"));
    return missed ? Incomplete : Complete;
}

} // namespace

Command featuresCommand()
{
    return {
        "features", Tr::tr("Writes the features of the whole tileset, as CSV on standard output or to a file."),
        Arguments::Kind::Reading,
        QList<QCommandLineOption>{
            {{"o", "output"}, Tr::tr("The .csv, .geojson or .gpkg file to write."), "FILE"},
            {"footprints", Tr::tr("Write each feature's outline from above, instead of its centre.")},
            {"where", Tr::tr("Keep the features for which this styling expression is true, such as '${height} > 30'."),
             "EXPRESSION"},
            {"key", Tr::tr("Merge the rows that have the same value of this property."), "PROPERTY"}} +
            Arguments::sourceOptions(),
        features};
}

} // namespace tilescope::cli
