#include "core/survey/ControlPoints.h"

#include "core/geo/Projection.h"
#include "core/io/LocalFiles.h"

#include <QFileInfo>

namespace tilescope {

namespace {

void summarizeResiduals(Finding& control, const std::vector<double>& residuals)
{
    int count = 0;
    double sum = 0;
    double squares = 0;
    for (const double residual : residuals) {
        if (std::isnan(residual))
            continue;
        ++count;
        sum += residual;
        squares += residual * residual;
    }
    control.figures.insert(
        {{"count", count}, {"mean", figureOf(sum / count)}, {"rmse", figureOf(std::sqrt(squares / count))}});
}

} // namespace

ControlPoints::ControlPoints(const QString& path, const std::shared_ptr<const Crs>& crs)
    : m_fileName(QFileInfo(path).fileName())
{
    const Result<Done> read = attempt([&] {
        const PointTable& points = m_points.emplace(readWholeFile(path));
        if (!points.isInDegrees() && !crs)
            fail(Tr::tr("x and y need a coordinate system; without one, name the columns longitude and latitude"));
        const Projection projection = points.isInDegrees() ? Projection() : Projection(crs);
        for (const CsvTable::Row& row : points.table().rows) {
            const std::optional<Geodetic> place = projection.toGeodetic({points.placeOf(row), 0});
            if (!place)
                fail(Tr::tr("row %1").arg(row.line) + ": " +
                     Tr::tr("it lies outside the area of %1").arg(projection.name()));
            m_places.push_back(*place);
            m_heights.push_back(points.heightOf(row).value_or(NAN));
        }
    });
    if (!read)
        fail(path + ": " + read.failure().message);
}

Finding ControlPoints::measure(Survey& survey) const
{
    const std::vector<double> tops = survey.measure({.places = m_places}).heights;
    const auto uncovered = std::ranges::count_if(tops, [](double height) { return std::isnan(height); });
    Finding control =
        survey.findingOf(Finding::Kind::Control, {{"file", m_fileName}, {"uncoveredPoints", qlonglong(uncovered)}},
                         uncovered ? double(uncovered) / double(tops.size()) : 0);
    if (survey.crs)
        control.figures.insert(
            {{"crs", survey.crs->name()}, {"metresPerHeightUnit", survey.crs->metresPerHeightUnit()}});

    // The columns of an earlier run give way to the new ones.
    const CsvTable& table = m_points->table();
    const QStringList added = m_points->hasHeights() ? QStringList{"_surface", "_residual"} : QStringList{"_surface"};
    std::ranges::copy_if(table.header, std::back_inserter(control.columns),
                         [&](const QString& name) { return !added.contains(name); });
    control.columns += added;
    std::vector<double> residuals;
    for (size_t index = 0; index < tops.size(); ++index) {
        const QStringList cells = m_points->withPlainNumbers(table.rows[qsizetype(index)]);
        QVariantList& row = control.rows.emplace_back();
        for (qsizetype column = 0; column < table.header.size(); ++column) {
            if (!added.contains(table.header[column]))
                row.append(cells.value(column));
        }
        const Geodetic top{m_places[index].longitude, m_places[index].latitude, tops[index]};
        const double surface = std::isnan(top.height) ? NAN : heightIn(survey.crs.get(), top);
        residuals.push_back(m_heights[index] - surface);
        row += QVariantList{figureOf(surface), figureOf(residuals.back())}.first(added.size());
        if (!std::isnan(top.height))
            control.points.append(wgs84::toCartesian(top));
    }
    summarizeResiduals(control, residuals);
    return control;
}

Finding afterShift(Finding control, double shift, double metresPerUnit)
{
    std::vector<double> residuals;
    for (QVariantList& row : control.rows) {
        const auto moved = [](const QVariant& value, double by) {
            return value.isNull() ? NAN : value.toDouble() + by;
        };
        if (row.size() < 2)
            continue;
        residuals.push_back(moved(row.last(), -shift));
        row[row.size() - 2] = figureOf(moved(row[row.size() - 2], shift));
        row.last() = figureOf(residuals.back());
    }
    for (dvec3& point : control.points)
        point += wgs84::upAt(point) * shift * metresPerUnit;
    summarizeResiduals(control, residuals);
    return control;
}

} // namespace tilescope
