#pragma once

#include "core/gis/VectorWriter.h"
#include "core/survey/Region.h"
#include "core/survey/Survey.h"

namespace tilescope {

/// Traces the grid's heights inside the mask, at the multiples of an interval. Returns how many lines it wrote.
size_t writeContours(const Survey& survey, const SurfaceGrid& grid, const CellMask& mask, double interval,
                     VectorWriter& writer);

} // namespace tilescope
