#pragma once

#include "core/survey/Survey.h"

#include <QDate>

namespace tilescope {

/// The hours for which the sun's centre shines on each cell of a lattice, on one local day; NaN without a surface.
/// What stands within a kilometre around it casts shadows too. The folder takes temporary files.
Cells sunHoursOn(Survey& survey, const Lattice& lattice, const QDate& day, const QString& folder);

} // namespace tilescope
