#pragma once

#include "core/project/Project.h"

namespace tilescope {

/// Rests at each bookmark in turn, and flies between them.
struct Tour {
    struct Moment {
        Camera camera;
        qsizetype bookmark; ///< The one that it rests at, or has left.
    };

    QList<Bookmark> bookmarks; ///< At least one.
    Ground ground;

    double seconds() const;
    Moment at(double second) const;
};

} // namespace tilescope
