#pragma once

#include "core/survey/Region.h"
#include "core/survey/Survey.h"

namespace tilescope {

/// What a volume is measured from. With neither of these, from a surface spanned over the ground along the outline.
struct VolumeBase {
    std::optional<double> level; ///< In the survey's datum and unit.
    std::vector<Target> earlier;
};

/// A cell of 0 is chosen to suit the polygon. Where no part of it has data, its volumes are null.
Finding measureVolume(Survey& survey, const Region& polygon, const VolumeBase& base, double cell = 0);

} // namespace tilescope
