#pragma once

#include <QCoreApplication>

namespace tilescope {

/// The one translation context: every visible string is written as Tr::tr("...").
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(tilescope::Tr)
};

} // namespace tilescope
