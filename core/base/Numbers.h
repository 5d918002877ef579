#pragma once

#include <QString>

namespace tilescope {

// Numbers as the user's language writes them. Files and JSON never use these.

/// With this many decimals. Thousands are not grouped, so that a coordinate can be copied.
QString localNumber(double value, int decimals);

/// A number that is written with a decimal point, with the language's decimal sign instead.
QString withLocalDecimals(QString number);

} // namespace tilescope
