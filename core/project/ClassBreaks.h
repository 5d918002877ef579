#pragma once

#include "core/project/StyleForm.h"

namespace tilescope {

/// To three digits of a span, so that a legend reads well.
double roundedWithin(double value, double span);
/// Where each class but the first begins, for ascending numbers. Fewer where they have too few distinct values.
std::vector<double> breaksOf(const std::vector<double>& numbers, int classCount, Breaks method);

} // namespace tilescope
