#include "core/survey/MapJob.h"

#include "core/base/Limits.h"
#include "core/gis/RasterWriter.h"
#include "core/gis/ValueColors.h"
#include "core/survey/Contours.h"
#include "core/survey/SunHours.h"
#include "core/survey/Viewshed.h"

namespace tilescope {

namespace {

constexpr double cellsOfMap = 1e6;

/// Of the cells of the area that have a value.
struct ValueSummary {
    size_t count = 0;
    double lowest = infinity;
    double highest = -infinity;
    double gain = 0;
    double loss = 0;
    double squares = 0;

    void add(double value)
    {
        ++count;
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
        gain += std::max(value, 0.0);
        loss -= std::min(value, 0.0);
        squares += value * value;
    }
};

/// One run of a job.
class MapMaker {
public:
    MapMaker(const MapJob& job, Survey& survey, const std::vector<Region>& area, const MapPlane& plane)
        : m_job(job), m_survey(survey),
          m_lattice(
              Lattice::around(plane, cornersOf(area), job.cell > 0 ? job.cell : defaultCellFor(area, cellsOfMap))),
          m_mask(m_lattice, area)
    {
    }

    Finding makeContours()
    {
        VectorWriter writer(m_job.path, m_lattice.plane, {"height"}, false);
        SurfaceGrid grid(m_lattice, false, writer.scratchFolder());
        m_survey.measure({.grids = {&grid}});
        forEachPage([&](const QRect& area) { return grid.cells.read(area); }, [](const Cells&) {});
        limits::enforce(size_t((m_values.highest - m_values.lowest) / m_job.interval), limits::contourLevels,
                        Tr::tr("the number of levels"));
        const size_t lines = writeContours(m_survey, grid, m_mask, m_job.interval, writer);
        writer.finish();
        return finding({{"lines", qlonglong(lines)}, {"interval", m_job.interval}});
    }

    Finding makeRaster()
    {
        using Type = RasterWriter::Type;
        StagedFile staged(m_job.path);
        const Type type = m_job.kind == Finding::Kind::Ortho      ? Type::Colors
                          : m_job.kind == Finding::Kind::Viewshed ? Type::Flags
                                                                  : Type::Numbers;
        // The file, and the heights with colours or other heights.
        requireRoomFor(m_lattice, m_job.kind == Finding::Kind::Surface ? 8 : 12, staged.folder());
        const auto read = measure(staged.folder());
        RasterWriter writer(staged.path(), m_job.path, m_lattice, type);
        forEachPage(read, [&](Cells& cells) {
            const float none = type == Type::Flags ? RasterWriter::noFlag : RasterWriter::noNumber;
            std::ranges::replace_if(cells.heights, [](float value) { return std::isnan(value); }, none);
            if (type == Type::Flags)
                writer.write(cells.area, std::vector<uint8_t>(std::from_range, cells.heights).data());
            else
                writer.write(cells.area, type == Type::Colors ? static_cast<const void*>(cells.colors.data())
                                                              : cells.heights.data());
        });
        const Finding result = finding(figuresOfRaster());
        writer.note(ValueColors::kindKey, findingKeys[size_t(m_job.kind)]);
        writer.note(ValueColors::rangeKey, QString::number(rangeToShow()));
        writer.note(ValueColors::unitKey, result.figures["heightUnit"].toString());
        if (result.hasMissedFiles())
            writer.note("TILESCOPE_INCOMPLETE", result.figures["missedFiles"].toString());
        writer.close();
        staged.finish();
        return result;
    }

private:
    using Reader = std::function<Cells(const QRect&)>;

    Reader surfaceOf(const std::vector<Target>& targets, const QString& folder)
    {
        const auto grid = std::make_shared<SurfaceGrid>(m_lattice, m_job.kind == Finding::Kind::Ortho, folder);
        m_survey.measure({.grids = {grid.get()}}, targets);
        return [grid](const QRect& area) {
            Cells cells = grid->cells.read(area);
            grid->cells.requireIntact();
            return cells;
        };
    }

    Reader measure(const QString& folder)
    {
        if (m_job.kind == Finding::Kind::Viewshed)
            return std::bind_front(&Viewshed::read, std::make_shared<Viewshed>(m_survey, m_lattice, m_job.eyePlace,
                                                                               m_job.eyeHeight, folder));
        if (m_job.kind == Finding::Kind::Sun) {
            return [hours = sunHoursOn(m_survey, m_lattice, m_job.day, folder)](const QRect& area) {
                Cells cells(area, false);
                for (int row = area.top(); row <= area.bottom(); ++row)
                    std::copy_n(&hours.heights[hours.indexOf(area.left(), row)], area.width(),
                                &cells.heights[cells.indexOf(area.left(), row)]);
                return cells;
            };
        }
        Reader surface = surfaceOf(m_survey.targets, folder);
        if (m_job.kind != Finding::Kind::Change)
            return surface;
        return [surface, earlier = surfaceOf(m_job.earlier, folder)](const QRect& area) {
            Cells cells = surface(area);
            std::ranges::transform(cells.heights, earlier(area).heights, cells.heights.begin(), std::minus());
            return cells;
        };
    }

    /// Hands on each page without what lies outside the area, and sums its values up.
    void forEachPage(const Reader& read, const std::function<void(Cells&)>& use)
    {
        for (const ivec2& page : CellStore::pagesOf(m_lattice.whole())) {
            const Cells all = read(CellStore::areaOf(page) & m_lattice.whole());
            m_survey.reportProgress(double(all.area.top()) / m_lattice.size.y);
            Cells inside(all.area, !all.colors.empty());
            ValueSummary values = m_values;
            m_mask.forEachIn(all.area, [&](int column, int row) {
                const size_t index = all.indexOf(column, row);
                if (std::isnan(all.heights[index]))
                    return;
                values.add(all.heights[index]);
                inside.raise(index, all.heights[index], all.colors.empty() ? 0 : all.colors[index]);
            });
            m_values = values;
            use(inside);
        }
        if (m_values.count == 0)
            failOffTheData();
    }

    double planArea() const
    {
        const dvec2 cell = m_lattice.cellOnGround();
        return cell.x * cell.y * double(m_mask.count());
    }

    QVariantMap figuresOfRaster() const
    {
        const double mean = m_values.gain / double(m_values.count);
        const double cubicMetresPerUnit = planArea() / double(m_mask.count()) * m_lattice.plane.metresPerHeightUnit();
        switch (m_job.kind) {
        case Finding::Kind::Viewshed: return {{"seenShare", figureOf(mean, 4)}, {"eyeHeight", m_job.eyeHeight}};
        case Finding::Kind::Sun: return {{"meanHours", figureOf(mean, 2)}, {"date", m_job.day.toString(Qt::ISODate)}};
        case Finding::Kind::Change:
            return {{"above", figureOf(m_values.gain * cubicMetresPerUnit)},
                    {"below", figureOf(m_values.loss * cubicMetresPerUnit)},
                    {"base", namesOf(m_job.earlier)}};
        default: return {};
        }
    }

    /// The value at the end of the colours. A few outliers must not make all real change pale.
    double rangeToShow() const
    {
        if (m_job.kind != Finding::Kind::Change)
            return std::max(2 * std::ceil(m_values.highest / 2), 2.0);
        constexpr double deviations = 4;
        constexpr double leastRange = 0.1;
        return roundNumberBelow(
            std::max(deviations * std::sqrt(m_values.squares / double(m_values.count)), leastRange));
    }

    Finding finding(QVariantMap figures)
    {
        if (m_job.kind != Finding::Kind::Viewshed && m_job.kind != Finding::Kind::Sun)
            figures.insert({{"lowest", figureOf(m_values.lowest)}, {"highest", figureOf(m_values.highest)}});
        figures.insert({{"cell", m_lattice.cellMetres},
                        {"area", figureOf(planArea())},
                        {"crs", m_lattice.plane.crs()->name()},
                        {"file", QFileInfo(m_job.path).fileName()}});
        return m_survey.findingOf(m_job.kind, figures, 1 - double(m_values.count) / double(m_mask.count()));
    }

    const MapJob& m_job;
    Survey& m_survey;
    const Lattice m_lattice;
    const CellMask m_mask;
    ValueSummary m_values;
};

} // namespace

bool MapJob::canWrite(Finding::Kind kind, const QString& path)
{
    return kind == Finding::Kind::Contours ? VectorWriter::canWrite(path)
                                           : QStringList{"tif", "tiff"}.contains(QFileInfo(path).suffix().toLower());
}

Finding MapJob::run(Survey& survey) const
{
    if (!canWrite(kind, path))
        fail(unwritable(path, Tr::tr("its ending is that of no format for this")).message);
    std::ranges::for_each(area, &Region::requireSimple);
    const std::vector<dvec3> corners = area.empty() ? survey.cornersOfData() : cornersOf(area);
    const dvec3 middle = std::ranges::fold_left(corners, dvec3(0), std::plus()) / double(corners.size());
    const MapPlane plane =
        allowsDegrees && survey.crs ? MapPlane(survey.crs) : MapPlane::projectedAt(middle, survey.crs);
    MapMaker maker(*this, survey, area.empty() ? std::vector{Region::rectangleAround(corners, plane)} : area, plane);
    return kind == Finding::Kind::Contours ? maker.makeContours() : maker.makeRaster();
}

} // namespace tilescope
