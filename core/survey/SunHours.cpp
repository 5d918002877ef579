#include "core/survey/SunHours.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/geo/Sun.h"

#include <QDateTime>

#include <deque>

namespace tilescope {

namespace {

constexpr int minutesPerSun = 5;
/// Metres.
constexpr double casterReach = 1000;
/// Around the area lie rings of ever larger cells, each so far out that a cell spans under two degrees from it.
constexpr int firstRingCells = 128;
constexpr int ringCells = 160;
constexpr int ringFactor = 4;
/// Heights, their transposed copy, four counts and the result.
constexpr size_t sunBytesPerCell = 24;

/// Heights in rows, where cells without any lie below all others.
struct HeightRows {
    ivec2 size;
    std::vector<float> heights;

    static HeightRows of(const SurfaceGrid& grid)
    {
        HeightRows rows{grid.lattice.size, grid.cells.read(grid.lattice.whole()).heights};
        grid.cells.requireIntact();
        constexpr float belowAll = -1e5F;
        std::ranges::replace_if(rows.heights, [](float height) { return std::isnan(height); }, belowAll);
        return rows;
    }

    size_t indexOf(int column, int row) const { return size_t(row) * size_t(size.x) + size_t(column); }

    HeightRows transposed() const
    {
        HeightRows other{{size.y, size.x}, std::vector<float>(heights.size())};
        for (int row = 0; row < size.y; ++row) {
            for (int column = 0; column < size.x; ++column)
                other.heights[other.indexOf(row, column)] = heights[indexOf(column, row)];
        }
        return other;
    }
};

/// The rings outside the finest lattice, in whose columns and rows all places are.
class Surroundings {
public:
    void add(const SurfaceGrid& grid, const Lattice& finest)
    {
        m_rings.push_back({HeightRows::of(grid), (grid.lattice.corner - finest.corner) / finest.step,
                           grid.lattice.step.x / finest.step.x});
    }

    /// The height up to which they shade a place. toSun leads one cell towards the sun.
    float shadowAt(const dvec2& place, const dvec3& toSun) const
    {
        double shadow = -infinity;
        double steps = 0;
        for (const Ring& ring : m_rings) {
            for (;; steps += ring.cell) {
                const dvec2 at = (place + dvec2(toSun) * (steps + ring.cell) - ring.corner) / ring.cell;
                if (!(at.x >= 0 && at.y >= 0 && at.x < ring.rows.size.x && at.y < ring.rows.size.y))
                    break;
                // What is there began, on average, half a step earlier.
                const double distance = steps + ring.cell / 2;
                shadow =
                    std::max(shadow, ring.rows.heights[ring.rows.indexOf(int(at.x), int(at.y))] - toSun.z * distance);
            }
        }
        return float(std::max(shadow, -1e6));
    }

private:
    struct Ring {
        HeightRows rows;
        dvec2 corner;
        double cell;
    };

    std::vector<Ring> m_rings;
};

/// The suns that stand on one side of the lattice. For each, parallel lines run away from it through the rows, one
/// column apart, and carry the height of the shadow along.
struct SunSide {
    const HeightRows* rows;
    bool isTransposed;
    std::vector<dvec3> suns; ///< In its own columns, rows and heights: the way towards each, over one row.
    std::vector<uint16_t> counts;

    /// cliff is the difference between two neighbours above which they are no slope, but the two sides of an edge.
    void shine(const dvec3& toSun, const Surroundings& around, float cliff)
    {
        const int width = rows->size.x;
        const int height = rows->size.y;
        const auto rowAt = [&](int step) { return toSun.y > 0 ? height - 1 - step : step; };
        // Line k passes column k + drift × step. Heights are raised by the sun's rise, which makes a shadow level.
        const double drift = -toSun.x;
        std::vector<float> lines(size_t(width + 2 * height + 2), -1e6F);
        float* shadows = lines.data() + height + 1;
        for (int line = drift > 0 ? -int(drift * height) : 0; line < width + (drift < 0 ? int(-drift * height) : 0);
             ++line) {
            const double outside = line < 0 ? -line : std::max(line - (width - 1), 0);
            const double entry = outside > 0 ? outside / std::abs(drift) : 0;
            const dvec2 place = dvec2(line + drift * entry, rowAt(0) - toSun.y * entry) + 0.5;
            const float shadow = isTransposed ? around.shadowAt({place.y, place.x}, {toSun.y, toSun.x, toSun.z})
                                              : around.shadowAt(place, toSun);
            shadows[line] = shadow + float(toSun.z * entry);
        }

        const auto between = [cliff](float left, float right, float share) {
            return left + (right - left) * (std::abs(right - left) < cliff ? share : std::round(share));
        };
        constexpr float graze = 0.002F;
        for (int step = 0; step < height; ++step) {
            const double offset = std::floor(drift * step);
            const auto share = float(drift * step - offset);
            const auto rise = float(toSun.z * step);
            float* shadow = shadows - int(offset);
            const float* heights = &rows->heights[rows->indexOf(0, rowAt(step))];
            uint16_t* count = &counts[rows->indexOf(0, rowAt(step))];
            for (int column = 0; column < width; ++column)
                count[column] +=
                    heights[column] + rise + graze >= between(shadow[column - 1], shadow[column], 1 - share);
            for (int column = 0; column + 1 < width; ++column)
                shadow[column] = std::max(shadow[column], between(heights[column], heights[column + 1], share) + rise);
        }
    }

    int countAt(int column, int row) const
    {
        return counts.empty() ? 0 : counts[isTransposed ? rows->indexOf(row, column) : rows->indexOf(column, row)];
    }
};

/// The ways towards the sun while it is up, in the lattice.
std::vector<dvec3> sunsOver(const Lattice& lattice, const QDate& day)
{
    const dvec3 middle = lattice.middle();
    const dvec3 origin = lattice.fromWorld(middle);
    constexpr double secondsPerDegree = 240;
    const QDateTime midnight =
        day.startOfDay(Qt::UTC).addSecs(qint64(-wgs84::toGeodetic(middle).longitude * secondsPerDegree));
    std::vector<dvec3> suns;
    for (int second = 30 * minutesPerSun; second < 24 * 3600; second += 60 * minutesPerSun) {
        if (const dvec3 way = lattice.fromWorld(middle + sunDirection(midnight.addSecs(second))) - origin; way.z > 0)
            suns.push_back(way / std::max({std::abs(way.x), std::abs(way.y), 1e-9}));
    }
    return suns;
}

std::deque<SurfaceGrid> ringsAround(const Lattice& lattice, const QString& folder)
{
    std::deque<SurfaceGrid> grids;
    for (double reached = 0; reached < casterReach;) {
        const Lattice inner = grids.empty() ? lattice : grids.back().lattice.coarser(ringFactor);
        const double cells = std::min<double>(std::ceil((casterReach - reached) / inner.cellMetres),
                                              grids.empty() ? firstRingCells : ringCells);
        grids.emplace_back(inner.grown(int(cells)), false, folder);
        reached += cells * inner.cellMetres;
    }
    return grids;
}

} // namespace

Cells sunHoursOn(Survey& survey, const Lattice& lattice, const QDate& day, const QString& folder)
{
    std::deque<SurfaceGrid> grids = ringsAround(lattice, folder);
    const SurfaceGrid& finest = grids.front();
    if (const size_t bytes = finest.lattice.cellCount() * sunBytesPerCell;
        bytes > survey.sources.store.ledger()->budget) {
        fail(Tr::tr("hours of sun on %L1 × %L2 cells need %L3 MB, which is over the memory budget; choose larger cells")
                 .arg(lattice.size.x)
                 .arg(lattice.size.y)
                 .arg(bytes / limits::mebibyte));
    }
    SurfaceQuery query;
    for (SurfaceGrid& grid : grids)
        query.grids.push_back(&grid);
    survey.measure(query);

    Surroundings around;
    for (size_t ring = 1; ring < grids.size(); ++ring)
        around.add(grids[ring], finest.lattice);
    const HeightRows rows = HeightRows::of(finest);
    const HeightRows columns = rows.transposed();
    std::array<SunSide, 4> sides{{{&rows, false}, {&rows, false}, {&columns, true}, {&columns, true}}};
    size_t rounds = 0;
    for (const dvec3& sun : sunsOver(lattice, day)) {
        const bool isBeside = std::abs(sun.x) > std::abs(sun.y);
        const dvec3 own = isBeside ? dvec3(sun.y, sun.x, sun.z) : sun;
        SunSide& side = sides[size_t(2 * isBeside + (own.y > 0))];
        side.suns.push_back(own);
        side.counts.resize(rows.heights.size());
        rounds = std::max(rounds, side.suns.size());
    }
    const auto cliff = float(2 * lattice.cellMetres / lattice.plane.metresPerHeightUnit());
    for (size_t round = 0; round < rounds; ++round) {
        survey.reportProgress(double(round) / double(rounds));
        parallelFor(sides.size(), [&](size_t side) {
            if (round < sides[side].suns.size())
                sides[side].shine(sides[side].suns[round], around, cliff);
        });
    }

    const QPoint offset = lattice.offsetIn(finest.lattice);
    Cells hours = finest.cells.read(lattice.whole().translated(offset));
    hours.area = lattice.whole();
    for (int row = 0; row < lattice.size.y; ++row) {
        for (int column = 0; column < lattice.size.x; ++column) {
            int suns = 0;
            for (const SunSide& side : sides)
                suns += side.countAt(column + offset.x(), row + offset.y());
            float& value = hours.heights[hours.indexOf(column, row)];
            value = std::isnan(value) ? value : float(suns * minutesPerSun) / 60;
        }
    }
    return hours;
}

} // namespace tilescope
