#include "core/survey/Stockpile.h"

#include "core/survey/SpannedSurface.h"

#include <QDir>

namespace tilescope {

namespace {

constexpr double cellsOfVolume = 5e5;
constexpr size_t samplesOfOutline = 400;
/// Metres. An outline along the edge of a mesh misses it by as much as its coordinates were rounded.
constexpr double outlineInset = 0.015;

/// In the lattice: pairs of places around the ring, one on it and one just inside.
std::vector<dvec2> placesAround(const std::vector<dvec3>& ring, const Lattice& lattice)
{
    std::vector<dvec2> corners;
    for (size_t index = 0; index < ring.size(); index += ring.size() / (4 * samplesOfOutline) + 1)
        corners.emplace_back(lattice.fromWorld(ring[index]));
    corners.push_back(corners.front());
    double perimeter = 0;
    double turning = 0;
    for (size_t index = 0; index + 1 < corners.size(); ++index) {
        perimeter += glm::distance(corners[index], corners[index + 1]);
        turning += corners[index].x * corners[index + 1].y - corners[index].y * corners[index + 1].x;
    }
    std::vector<dvec2> places;
    for (size_t index = 0; index + 1 < corners.size(); ++index) {
        const dvec2 edge = corners[index + 1] - corners[index];
        const dvec2 inwards = glm::normalize(dvec2(-edge.y, edge.x) * turning) * outlineInset / lattice.cellMetres;
        const auto pieces = int(std::ceil(glm::length(edge) / perimeter * samplesOfOutline));
        for (int piece = 0; piece < pieces; ++piece) {
            const dvec2 place = corners[index] + edge * (double(piece) / pieces);
            places.append_range(std::array{place, place + inwards});
        }
    }
    return places;
}

/// Fills the grid too. Nothing where most of the outline is off the data.
std::optional<SpannedSurface> measureWithOutline(Survey& survey, const Region& polygon, SurfaceGrid& grid)
{
    const std::vector<dvec2> places = placesAround(polygon.paths.front(), grid.lattice);
    SurfaceQuery query{.grids = {&grid}};
    for (const dvec2& place : places)
        query.places.push_back(wgs84::toGeodetic(grid.lattice.toWorld({place, 0})));
    const std::vector<double> heights = survey.measure(query).heights;
    std::vector<dvec3> outline;
    for (size_t pair = 0; pair < places.size(); pair += 2) {
        const size_t index = std::isnan(heights[pair]) ? pair + 1 : pair;
        const Geodetic place{query.places[index].longitude, query.places[index].latitude, heights[index]};
        if (!std::isnan(place.height))
            outline.emplace_back(places[index], heightIn(survey.crs.get(), place));
    }
    constexpr size_t leastShare = 4;
    return outline.size() * leastShare < places.size() / 2 ? std::nullopt
                                                           : std::optional(SpannedSurface(outline, grid.lattice.size));
}

struct VolumeSums {
    size_t withSurface = 0;
    size_t covered = 0; ///< With a base too.
    double heights = 0;
    double above = 0;
    double below = 0;

    void add(double height, double base)
    {
        withSurface += !std::isnan(height);
        if (std::isnan(height - base))
            return;
        ++covered;
        heights += height;
        (height > base ? above : below) += std::abs(height - base);
    }
};

} // namespace

Finding measureVolume(Survey& survey, const Region& polygon, const VolumeBase& base, double cell)
{
    polygon.requireSimple();
    const std::span<const Region> area(&polygon, 1);
    const Lattice lattice = Lattice::around(polygon.planeWith(survey.crs), polygon.paths.front(),
                                            cell > 0 ? cell : defaultCellFor(area, cellsOfVolume));
    const CellMask mask(lattice, area);
    SurfaceGrid surface(lattice, false, QDir::tempPath());
    SurfaceGrid earlier(lattice, false, QDir::tempPath());
    const bool isOverEdge = !base.level && base.earlier.empty();
    const std::optional<SpannedSurface> spanned =
        isOverEdge ? measureWithOutline(survey, polygon, surface) : std::nullopt;
    if (!isOverEdge) {
        survey.measure({.grids = {&surface}});
        survey.measure({.grids = {&earlier}}, base.earlier);
    }

    VolumeSums sums;
    for (const ivec2& page : CellStore::pagesOf(lattice.whole())) {
        const QRect part = CellStore::areaOf(page) & lattice.whole();
        survey.reportProgress(double(part.top()) / lattice.size.y);
        const Cells tops = surface.cells.read(part);
        const Cells bases = earlier.cells.read(part);
        mask.forEachIn(part, [&](int column, int row) {
            const size_t index = tops.indexOf(column, row);
            sums.add(tops.heights[index],
                     spanned ? spanned->heightAt(column, row) : base.level.value_or(bases.heights[index]));
        });
    }
    surface.cells.requireIntact();
    earlier.cells.requireIntact();
    if (isOverEdge && !spanned && sums.withSurface)
        fail(Tr::tr(
            "most of the outline lies off the data, so it gives no base; draw it on the data, or choose a level"));

    // Verticals part with height, so the polygon is larger up there. Sharing its exact area out among the cells
    // keeps their ragged edge out of the result.
    const double unit = lattice.plane.metresPerHeightUnit();
    const double meanHeight = sums.covered ? sums.heights / double(sums.covered) * unit : 0;
    const double planArea = polygon.area() * std::pow(1 + meanHeight / wgs84::meanRadius, 2);
    const double cubicMetresPerUnit = sums.covered ? planArea / double(mask.count()) * unit : NAN;
    const double uncoveredShare = 1 - double(sums.covered) / double(mask.count());
    const QVariant baseName = base.level ? QVariant(*base.level) : isOverEdge ? "edge" : namesOf(base.earlier);
    return survey.findingOf(Finding::Kind::Volume,
                            {{"above", figureOf(sums.above * cubicMetresPerUnit)},
                             {"below", figureOf(sums.below * cubicMetresPerUnit)},
                             {"area", figureOf(planArea)},
                             {"uncovered", figureOf(planArea * uncoveredShare)},
                             {"base", baseName},
                             {"cell", lattice.cellMetres}},
                            uncoveredShare);
}

} // namespace tilescope
