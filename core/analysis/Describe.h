#pragma once

#include "core/query/Target.h"

#include <QImage>

namespace tilescope {

/// What is inside one file of a tile.
struct FileDetails {
    QVariantMap summary;                  ///< Header, counts, properties, materials.
    QList<QPair<QString, QString>> texts; ///< Its pieces of JSON, by title.
    QList<QPair<QString, QImage>> previews;
};

/// Reads the files of one tile again.
Result<QList<FileDetails>> inspectTile(Sources& sources, const Target& target, const QString& tilePath);

/// Describes a tileset or a single file. A very large tree is read only in part, and the result says so.
Result<QVariantMap> describeSource(Sources& sources, const Target& target,
                                   const std::function<void(const Problem&)>& onProblem);

} // namespace tilescope
