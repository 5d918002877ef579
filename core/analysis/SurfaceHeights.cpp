#include "core/analysis/SurfaceHeights.h"

namespace tilescope {

SurfaceHeights::SurfaceHeights(const QString& path, std::shared_ptr<const Crs> crs) : m_crs(std::move(crs))
{
    const Result<Done> read = attempt([&] {
        const PointTable& points = m_points.emplace(readWholeFile(path));
        if (!points.isInDegrees() && !m_crs)
            fail(Tr::tr("x and y need a coordinate system; without one, name the columns longitude and latitude"));
        const Projection projection = points.isInDegrees() ? Projection() : Projection(m_crs);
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

void SurfaceHeights::measure(HeightQuery query, Sources& sources, const std::vector<Target>& targets)
{
    query.places = m_places;
    m_surfaces = query.run(sources, targets);
    for (size_t index = 0; m_crs && index < m_surfaces.size(); ++index) {
        const Geodetic& place = m_places[index];
        m_surfaces[index] =
            m_crs->fromGeodetic({place.longitude, place.latitude, m_surfaces[index]}).value_or(dvec3(NAN)).z;
    }
}

size_t SurfaceHeights::uncovered() const
{
    return size_t(std::ranges::count_if(m_surfaces, [](double height) { return std::isnan(height); }));
}

SurfaceHeights::Residuals SurfaceHeights::residuals() const
{
    size_t count = 0;
    double sum = 0;
    double squares = 0;
    for (size_t index = 0; index < m_surfaces.size(); ++index) {
        const double residual = m_heights[index] - m_surfaces[index];
        if (std::isnan(residual))
            continue;
        ++count;
        sum += residual;
        squares += residual * residual;
    }
    return count ? Residuals{count, sum / double(count), std::sqrt(squares / double(count))} : Residuals();
}

QByteArray SurfaceHeights::csv() const
{
    const CsvTable& table = m_points->table();
    const QStringList added = m_points->hasHeights() ? QStringList{"_surface", "_residual"} : QStringList{"_surface"};
    QByteArray text;
    const auto appendRow = [&](const QStringList& own, const QStringList& measured) {
        // Those of an earlier run give way to the new ones.
        for (qsizetype column = 0; column < table.header.size(); ++column) {
            if (added.contains(table.header[column]))
                continue;
            appendCsvText(text, own.value(column));
            text += ',';
        }
        text += measured.first(added.size()).join(',').toUtf8() + "\r\n";
    };
    const auto toMillimetres = [](double value) {
        return std::isnan(value) ? QString() : QString::number(std::round(value * 1000) / 1000 + 0.0, 'f', 3);
    };
    appendRow(table.header, added);
    for (size_t index = 0; index < m_surfaces.size(); ++index)
        appendRow(m_points->withPlainNumbers(table.rows[qsizetype(index)]),
                  {toMillimetres(m_surfaces[index]), toMillimetres(m_heights[index] - m_surfaces[index])});
    return text;
}

} // namespace tilescope
