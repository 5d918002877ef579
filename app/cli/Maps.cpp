#include "app/cli/Surveying.h"
#include "core/survey/MapJob.h"

namespace tilescope::cli {

// The commands of analysis that write maps.

namespace {

MapJob mapJobOf(Finding::Kind kind, const Arguments& arguments, const Surveying& surveying)
{
    return {.kind = kind,
            .path = arguments.value("output"),
            .area = arguments.isSet("area") ? surveying.polygons() : std::vector<Region>(),
            .cell = surveying.length("cell")};
}

int raster(const Arguments& arguments)
{
    using enum Finding::Kind;
    const QString word = arguments.subject().toLower();
    const auto kind = Finding::Kind(std::ranges::find(findingKeys, word) - findingKeys.begin());
    if (!std::ranges::contains(std::array{Surface, Ortho, Change, Viewshed, Sun}, kind))
        throw UsageError{Tr::tr("\"%1\" is no kind of raster; the kinds are: %2")
                             .arg(word, "surface, ortho, change, viewshed, sun")};
    if (!MapJob::canWrite(kind, arguments.required("output")))
        arguments.reject("output", "FILE.tif");
    for (const auto& [option, owner] : {std::pair("base", Change), {"from", Viewshed}, {"date", Sun}}) {
        if (arguments.isSet(option) && kind != owner)
            throw UsageError{Tr::tr("--%1 is only for %2").arg(option, findingKeys[size_t(owner)])};
    }

    Surveying surveying(arguments);
    MapJob job = mapJobOf(kind, arguments, surveying);
    job.allowsDegrees = true;
    if (kind == Change)
        job.earlier = surveying.base();
    if (kind == Viewshed)
        std::tie(job.eyePlace, job.eyeHeight) = surveying.lookout("from");
    if (kind == Sun)
        job.day = QDate::fromString(arguments.required("date").trimmed(), "yyyy-M-d");
    if (kind == Sun && !job.day.isValid())
        arguments.reject("date", "YYYY-MM-DD");
    return surveying.conclude(job.run(surveying.survey()));
}

int contours(const Arguments& arguments)
{
    arguments.required("interval");
    if (!MapJob::canWrite(Finding::Kind::Contours, arguments.required("output")))
        arguments.reject("output", "FILE.gpkg, FILE.geojson, FILE.dxf");
    Surveying surveying(arguments);
    MapJob job = mapJobOf(Finding::Kind::Contours, arguments, surveying);
    job.interval = surveying.length("interval");
    return surveying.conclude(job.run(surveying.survey()));
}

QList<QCommandLineOption> mapOptions()
{
    const QList<QCommandLineOption> own{
        {"area", Tr::tr("A vector file with polygons. The default is all of the data."), "FILE"},
        {"cell", Tr::tr("Metres. The default suits the area."), "M"}};
    return own + Surveying::options();
}

} // namespace

Command rasterCommand()
{
    const QList<QCommandLineOption> options{{{"o", "output"}, Tr::tr("The GeoTIFF to write."), "FILE"},
                                            {"base", Tr::tr("For change: the earlier survey."), "SOURCE"},
                                            {"from", Tr::tr("For viewshed: the eye."), "LON,LAT,ABOVE_SURFACE"},
                                            {"date", Tr::tr("For sun: the day."), "YYYY-MM-DD"}};
    return {"raster", Tr::tr("Writes a GeoTIFF. KIND is surface, ortho, change, viewshed or sun."),
            Arguments::Kind::Mapping, options + mapOptions(), raster};
}

Command contoursCommand()
{
    const QList<QCommandLineOption> options{
        {{"o", "output"}, Tr::tr("The GeoPackage, GeoJSON or DXF file to write."), "FILE"},
        {"interval", Tr::tr("Between two levels, in the unit of the heights."), "M"}};
    return {"contours", Tr::tr("Writes the contour lines of the top surface."), Arguments::Kind::Measuring,
            options + mapOptions(), contours};
}

} // namespace tilescope::cli
