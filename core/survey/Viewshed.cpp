#include "core/survey/Viewshed.h"

#include "core/gis/RasterWriter.h"

#include <gdal_alg.h>

namespace tilescope {

namespace {

/// Of the earth's curve, what remains after the air has bent the light. It is gdal_viewshed's default.
constexpr double curveAfterRefraction = 6.0 / 7;

Lattice latticeWith(const Lattice& lattice, const dvec3& place)
{
    const dvec2 cell = glm::floor(dvec2(lattice.fromWorld(place)));
    const dvec2 low = glm::min(cell, 0.0);
    const dvec2 high = glm::max(cell + 1.0, dvec2(lattice.size));
    // From the centres of the corner cells, so that the edges stay where they are.
    Lattice wider =
        Lattice::around(lattice.plane, std::array{lattice.toWorld({low + 0.5, 0}), lattice.toWorld({high - 0.5, 0})},
                        lattice.cellMetres);
    wider.corner = lattice.onMap({low, 0});
    wider.step = lattice.step;
    wider.size = high - low;
    return wider;
}

} // namespace

Viewshed::Viewshed(Survey& survey, const Lattice& lattice, const dvec3& place, double above, const QString& folder)
    : m_surface(latticeWith(lattice, place), false, folder), m_offset(lattice.offsetIn(m_surface.lattice))
{
    const Lattice& wider = m_surface.lattice;
    survey.measure({.grids = {&m_surface}});
    const ivec2 eye = wider.fromWorld(place);
    if (std::isnan(m_surface.cells.read({eye.x, eye.y, 1, 1}).heights.front()))
        fail(Tr::tr("there is no surface under the eye"));

    // The curve goes into the heights here, since GDAL would take cells of any unit for metres.
    const double unit = wider.plane.metresPerHeightUnit();
    const double dropPerSquare = curveAfterRefraction * m_surface.cellOnGround.x * m_surface.cellOnGround.y /
                                 (2 * wgs84::equatorialRadius * unit);
    RasterWriter heights(folder + "/viewshed-heights", folder, wider, RasterWriter::Type::Numbers);
    for (const ivec2& page : CellStore::pagesOf(wider.whole())) {
        Cells cells = m_surface.cells.read(CellStore::areaOf(page) & wider.whole());
        survey.reportProgress(0.5 * cells.area.top() / wider.size.y);
        for (int row = cells.area.top(); row <= cells.area.bottom(); ++row) {
            for (int column = cells.area.left(); column <= cells.area.right(); ++column) {
                const dvec2 away = ivec2(column, row) - eye;
                float& height = cells.heights[cells.indexOf(column, row)];
                height =
                    std::isnan(height) ? RasterWriter::noNumber : float(height - dropPerSquare * glm::dot(away, away));
            }
        }
        heights.write(cells.area, cells.heights.data());
    }

    const GDALProgressFunc goesOn = [](double share, const char*, void* of) {
        return int(bool(attempt([&] { static_cast<Survey*>(of)->reportProgress(0.5 + share / 2); })));
    };
    const dvec3 onMap = wider.onMap({dvec2(eye) + 0.5, 0});
    constexpr double noCurve = 0;
    m_seen.reset(GDAL_CALL(GDALViewshedGenerate)(
        GDAL_CALL(GDALGetRasterBand)(heights.file(), 1), "GTiff", (folder + "/viewshed-seen").toUtf8(), nullptr,
        onMap.x, onMap.y, above / unit, 0, 1, 0, 0, -1, noCurve, GVM_Edge, 0, goesOn, &survey, GVOT_NORMAL, nullptr));
    survey.reportProgress(1);
    requireWritten(folder);
    if (!m_seen)
        fail(gdalError());
}

Cells Viewshed::read(const QRect& area) const
{
    const QRect own = area.translated(m_offset);
    Cells cells = m_surface.cells.read(own);
    m_surface.cells.requireIntact();
    std::vector<float> seen(cells.heights.size());
    if (GDAL_CALL(GDALRasterIO)(GDAL_CALL(GDALGetRasterBand)(m_seen.get(), 1), GF_Read, own.x(), own.y(), own.width(),
                                own.height(), seen.data(), own.width(), own.height(), GDT_Float32, 0, 0) != CE_None)
        fail(gdalError());
    for (size_t index = 0; index < seen.size(); ++index)
        cells.heights[index] = std::isnan(cells.heights[index]) ? NAN : seen[index];
    cells.area = area;
    return cells;
}

} // namespace tilescope
