#include "core/survey/SurveyExport.h"

#include "core/gis/VectorWriter.h"
#include "core/project/Csv.h"
#include "core/project/Measure.h"
#include "core/survey/Profile.h"

namespace tilescope {

namespace {

bool endsIn(const QString& path, const char* ending)
{
    return path.endsWith(ending, Qt::CaseInsensitive);
}

QByteArray csvOfTable(const QStringList& columns, const QList<QVariantList>& rows)
{
    static const QHash<QString, int> decimals{
        {"_longitude", 9}, {"_latitude", 9}, {"longitude", 9},   {"latitude", 9},       {"_line", 0},    {"point", 0},
        {"count", 0},      {"lines", 0},     {"missedFiles", 0}, {"uncoveredShare", 4}, {"seenShare", 4}};
    QByteArray text;
    const auto appendRow = [&](const auto& cells) {
        for (qsizetype column = 0; column < columns.size(); ++column) {
            const QVariant cell = cells.value(column);
            if (cell.typeId() == QMetaType::QString || cell.typeId() == QMetaType::Bool)
                appendCsvText(text, cell.toString());
            else if (!cell.isNull())
                text += QByteArray::number(cell.toDouble(), 'f', decimals.value(columns[column], 3));
            text += column + 1 < columns.size() ? "," : "\r\n";
        }
    };
    appendRow(columns);
    std::ranges::for_each(rows, appendRow);
    return text;
}

/// With the mark by which spreadsheets know UTF-8.
void saveCsv(const QString& path, const QByteArray& text)
{
    OutputFile file(path);
    file.append("\xef\xbb\xbf" + text);
    file.finish();
}

/// A drawing in degrees would be useless, so they give way to UTM.
std::optional<MapPlane> planeOfDrawing(const dvec3& position, const Ground& ground,
                                       const std::shared_ptr<const Crs>& crs)
{
    return ground.isGlobe ? std::optional(MapPlane::projectedAt(position, crs)) : std::nullopt;
}

std::vector<dvec3> onPlane(const QList<dvec3>& points, const std::optional<MapPlane>& plane)
{
    std::vector<dvec3> coordinates;
    for (const dvec3& point : points) {
        coordinates.push_back(plane ? plane->fromWorld(point) : point);
        if (!isFinite(coordinates.back()))
            fail(Tr::tr("it lies outside the area of %1").arg(plane->crs()->name()));
    }
    return coordinates;
}

void drawProfile(const Finding& profile, const QString& path)
{
    VectorWriter writer(path, std::nullopt, {}, false);
    for (const auto& [name, stretches] : curvesOf(profile)) {
        for (const QPolygonF& stretch : stretches) {
            std::vector<dvec3> line;
            for (const QPointF& point : stretch)
                line.emplace_back(point.x(), point.y(), 0);
            writer.add(line.size() > 1 ? VectorWriter::Shape::Line : VectorWriter::Shape::Point, line, name);
        }
    }
    writer.finish();
}

QByteArray csvOfMeasurements(const QList<Measurement>& measurements, const Ground& ground, const Crs* crs)
{
    const bool isInDegrees = ground.isGlobe && (!crs || crs->isGeographic());
    QStringList columns{"name", "kind", "point"};
    columns += isInDegrees ? QStringList{"longitude", "latitude", "height"} : QStringList{"x", "y", "z"};
    columns += QStringList{"length",  "horizontal",  "vertical", "slopePercent",
                           "bearing", "totalLength", "planArea", "surfaceArea"};
    QList<QVariantList> rows;
    for (const Measurement& measurement : measurements) {
        const Measures whole = measure(measurement, ground);
        const QList<Leg> legs = legsOf(measurement, ground, crs);
        const bool hasArea = measurement.kind == Measurement::Kind::Area && !whole.crossesItself;
        for (qsizetype index = 0; index < measurement.points.size(); ++index) {
            dvec3 at = measurement.points[index];
            if (const Geodetic place = wgs84::toGeodetic(at); ground.isGlobe)
                at = crs ? crs->fromGeodetic(place).value_or(dvec3(NAN))
                         : dvec3(place.longitude, place.latitude, place.height);
            const Leg leg = legs.value(index, {NAN, NAN, NAN, NAN});
            rows.append({nameOf(measurement), measurementKeys[size_t(measurement.kind)], index + 1, figureOf(at.x, 9),
                         figureOf(at.y, 9), figureOf(at.z), figureOf(leg.length), figureOf(leg.horizontal),
                         figureOf(leg.rise), figureOf(leg.slopePercent()), figureOf(leg.bearing),
                         figureOf(legs.isEmpty() ? NAN : whole.slope), figureOf(hasArea ? whole.planArea : NAN),
                         figureOf(hasArea ? whole.surfaceArea : NAN)});
        }
    }
    return csvOfTable(columns, rows);
}

} // namespace

QByteArray csvOf(const Finding& finding)
{
    if (!finding.columns.isEmpty())
        return csvOfTable(finding.columns, finding.rows);
    return csvOfTable(QStringList("name") + finding.figures.keys(),
                      {QVariantList{finding.name} + finding.figures.values()});
}

void exportFinding(const Finding& finding, const std::shared_ptr<const Crs>& crs, const QString& path)
{
    if (!endsIn(path, ".dxf"))
        return saveCsv(path, csvOf(finding));
    if (finding.kind == Finding::Kind::Profile)
        return drawProfile(finding, path);
    const std::optional<MapPlane> plane = planeOfDrawing(finding.points.value(0), Ground{true}, crs);
    const std::vector<dvec3> points = onPlane(finding.points, plane);
    VectorWriter writer(path, plane, {}, true);
    if (finding.kind == Finding::Kind::Sight && points.size() > 1) {
        writer.add(VectorWriter::Shape::Line, std::array{points[0], points.back()}, "seen");
        if (points.size() > 2)
            writer.add(VectorWriter::Shape::Line, std::array{points[2], points[1]}, "hidden");
    } else if (finding.kind == Finding::Kind::Volume) {
        writer.add(VectorWriter::Shape::Ring, points, finding.name);
    } else {
        for (const dvec3& point : points)
            writer.add(VectorWriter::Shape::Point, {&point, 1}, finding.name);
    }
    writer.finish();
}

void exportMeasurements(const QList<Measurement>& measurements, const Ground& ground,
                        const std::shared_ptr<const Crs>& crs, const QString& path)
{
    if (endsIn(path, ".csv"))
        return saveCsv(path, csvOfMeasurements(measurements, ground, crs.get()));
    if (!endsIn(path, ".dxf")) {
        OutputFile file(path);
        file.append(*toGeoJson(measurements, ground));
        return file.finish();
    }
    const std::optional<MapPlane> plane = planeOfDrawing(measurements.value(0).points.value(0), ground, crs);
    VectorWriter writer(path, plane, {}, true);
    for (const Measurement& measurement : measurements) {
        using Shape = VectorWriter::Shape;
        const Shape shape = measurement.points.size() == 1                ? Shape::Point
                            : measurement.kind == Measurement::Kind::Area ? Shape::Ring
                                                                          : Shape::Line;
        writer.add(shape, onPlane(measurement.points, plane), nameOf(measurement));
    }
    writer.finish();
}

} // namespace tilescope
