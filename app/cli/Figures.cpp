#include "app/cli/Surveying.h"
#include "core/base/Json.h"
#include "core/io/OutputFile.h"
#include "core/survey/ControlPoints.h"
#include "core/survey/Profile.h"
#include "core/survey/Stockpile.h"
#include "core/survey/SurveyExport.h"

namespace tilescope::cli {

// The commands of analysis that give tables and numbers.

namespace {

/// So that a path that cannot be written fails before the work.
void requireOutput(const Arguments& arguments)
{
    if (arguments.isSet("output"))
        const OutputFile unused(arguments.value("output"));
}

void putTable(const Arguments& arguments, const Finding& finding, const Survey& survey)
{
    if (arguments.isSet("output"))
        exportFinding(finding, survey.crs, arguments.value("output"));
    else
        print(csvOf(finding));
}

int heights(const Arguments& arguments)
{
    const QString path = arguments.required("points");
    Surveying surveying(arguments);
    const ControlPoints points(path, surveying.survey().crs);
    requireOutput(arguments);
    const Finding finding = points.measure(surveying.survey());
    const int status = surveying.conclude(finding);
    putTable(arguments, finding, surveying.survey());
    const QVariantMap& figures = finding.figures;
    if (figures["count"].toInt() > 0) {
        say(Tr::tr("residuals: %L1, mean %2 %4, RMSE %3 %4")
                .arg(figures["count"].toInt())
                .arg(QString::number(figures["mean"].toDouble(), 'f', 3),
                     QString::number(figures["rmse"].toDouble(), 'f', 3), figures["heightUnit"].toString()));
    }
    const int uncovered = figures["uncoveredPoints"].toInt();
    if (uncovered)
        sayError(Tr::tr("no surface at %L1 of %L2 points").arg(uncovered).arg(finding.rows.size()));
    return uncovered ? Incomplete : status;
}

int profile(const Arguments& arguments)
{
    const QString path = arguments.required("line");
    Surveying surveying(arguments);
    const std::vector<Region> lines = readRegions(path, true, surveying.survey().crs);
    requireOutput(arguments);
    const Finding finding = measureProfile(surveying.survey(), lines, surveying.length("step"));
    const int status = surveying.conclude(finding);
    putTable(arguments, finding, surveying.survey());
    return status;
}

int volume(const Arguments& arguments)
{
    Surveying surveying(arguments);
    const std::vector<Region> polygons = surveying.polygons();
    VolumeBase base;
    bool isLevel = false;
    arguments.value("base").toDouble(&isLevel);
    if (isLevel)
        base.level = arguments.number("base", -1e5, 1e5, 0);
    else if (arguments.isSet("base") && arguments.value("base").compare("edge", Qt::CaseInsensitive) != 0)
        base.earlier = surveying.base();

    int status = Complete;
    bool hasData = false;
    QByteArrayList entries;
    for (const Region& polygon : polygons) {
        Finding finding = measureVolume(surveying.survey(), polygon, base, surveying.length("cell"));
        status = std::max(status, surveying.conclude(finding));
        hasData |= !finding.figures["above"].isNull();
        if (const double share = finding.figures["uncoveredShare"].toDouble(); share > 0) {
            const QString name = polygon.name.isEmpty() ? QString::number(entries.size() + 1) : polygon.name;
            sayError(Tr::tr("polygon %1: %L2% of it has no data").arg(name).arg(100 * share));
            status = Incomplete;
        }
        if (!polygon.name.isEmpty())
            finding.figures.insert("name", polygon.name);
        entries.append(toJsonText(finding.figures));
    }
    if (!hasData)
        sayError(attempt(failOffTheData).failure().message);
    print("[\n" + entries.join(",\n") + "\n]\n");
    return status;
}

int sight(const Arguments& arguments)
{
    Surveying surveying(arguments);
    const auto [eye, eyeHeight] = surveying.lookout("from");
    const auto [target, targetHeight] = surveying.lookout("to");
    requireOutput(arguments);
    const Finding finding = measureSight(surveying.survey(), {eye, eyeHeight, true}, {target, targetHeight, true});
    const int status = surveying.conclude(finding);
    if (arguments.isSet("output"))
        exportFinding(finding, surveying.survey().crs, arguments.value("output"));
    print(toJsonText(finding.figures) + '\n');
    return status;
}

QCommandLineOption tableOption()
{
    return {{"o", "output"}, Tr::tr("The CSV or DXF file to write."), "FILE"};
}

} // namespace

Command heightsCommand()
{
    const QList<QCommandLineOption> options{
        {"points", Tr::tr("A CSV file with longitude and latitude, or x and y. A height gives residuals."), "FILE"},
        tableOption()};
    return {"heights", Tr::tr("Adds the height of the top surface to each point of a CSV file."),
            Arguments::Kind::Measuring, options + Surveying::options(), heights};
}

Command profileCommand()
{
    const QList<QCommandLineOption> options{
        {"line", Tr::tr("A vector file with lines."), "FILE"},
        {"step", Tr::tr("Metres between samples. The default suits the length."), "M"},
        tableOption()};
    return {"profile", Tr::tr("Lists the heights of each source along a line."), Arguments::Kind::Measuring,
            options + Surveying::options(), profile};
}

Command volumeCommand()
{
    const QList<QCommandLineOption> options{
        {"area", Tr::tr("A vector file with polygons."), "FILE"},
        {"base", Tr::tr("edge (the default), a height, or an earlier survey."), "BASE"},
        {"cell", Tr::tr("Metres. The default suits the area."), "M"}};
    return {"volume", Tr::tr("Gives the volume above and below a base in each polygon, as JSON."),
            Arguments::Kind::Measuring, options + Surveying::options(), volume};
}

Command sightCommand()
{
    const QList<QCommandLineOption> options{{"from", Tr::tr("The eye."), "LON,LAT,ABOVE_SURFACE"},
                                            {"to", Tr::tr("The target."), "LON,LAT,ABOVE_SURFACE"},
                                            tableOption()};
    return {"sight", Tr::tr("Tells whether one place can be seen from another, as JSON."), Arguments::Kind::Measuring,
            options + Surveying::options(), sight};
}

} // namespace tilescope::cli
