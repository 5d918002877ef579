#include "core/survey/Contours.h"

#include "core/gis/RasterWriter.h"

#include <gdal_alg.h>

namespace tilescope {

namespace {

/// Takes the lines from GDAL, through which nothing may be thrown.
struct ContourSink {
    const Lattice& lattice;
    VectorWriter& writer;
    size_t count = 0;
    Result<Done> outcome = Done();

    static CPLErr take(double level, int size, double* columns, double* rows, void* sink)
    {
        ContourSink& self = *static_cast<ContourSink*>(sink);
        std::vector<dvec3> line;
        for (int index = 0; index < size; ++index)
            line.push_back(self.lattice.onMap({columns[index], rows[index], level}));
        const QVariant height = figureOf(level, 6);
        if (self.outcome && size > 1) {
            self.outcome = attempt(
                [&] { self.writer.add(VectorWriter::Shape::Line, line, height.toString(), {height.toDouble()}); });
            ++self.count;
        }
        return CE_None;
    }
};

} // namespace

size_t writeContours(const Survey& survey, const SurfaceGrid& grid, const CellMask& mask, double interval,
                     VectorWriter& writer)
{
    const ivec2 size = grid.lattice.size;
    ContourSink sink{grid.lattice, writer};
    std::unique_ptr<void, void (*)(void*)> tracer(
        GDAL_CALL(GDAL_CG_Create)(size.x, size.y, TRUE, RasterWriter::noNumber, interval, 0, ContourSink::take, &sink),
        GDAL_CALL(GDAL_CG_Destroy));
    std::vector<double> line(size_t(size.x));
    for (int top = 0; top < size.y && sink.outcome; top += CellStore::pageSide) {
        const Cells band = grid.cells.read(QRect(0, top, size.x, CellStore::pageSide) & grid.lattice.whole());
        for (int row = top; row <= band.area.bottom(); ++row) {
            survey.reportProgress(double(row) / size.y);
            std::ranges::fill(line, RasterWriter::noNumber);
            mask.forEachIn({0, row, size.x, 1}, [&](int column, int) {
                // To millimetres, or a floor that lies at a level would fill with the lines of its rounding errors.
                if (const double height = band.heights[band.indexOf(column, row)]; !std::isnan(height))
                    line[size_t(column)] = std::round(height * 1000) / 1000;
            });
            if (GDAL_CALL(GDAL_CG_FeedLine)(tracer.get(), line.data()) != CE_None)
                fail(gdalError());
        }
    }
    tracer.reset();
    grid.cells.requireIntact();
    if (!sink.outcome)
        fail(sink.outcome.failure().message);
    return sink.count;
}

} // namespace tilescope
