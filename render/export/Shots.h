#pragma once

#include "core/project/Project.h"

namespace tilescope {

/// One picture to export.
struct Shot {
    Camera camera;
    QString path;
};

/// For "out/view.png": "out/view-1-Harbour.png" and so on. A bookmark's name cannot lead out of the folder.
QList<Shot> shotsOf(const QList<Bookmark>& bookmarks, const QString& path);

} // namespace tilescope
