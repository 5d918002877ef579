#include "render/export/Shots.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tilescope {

QList<Shot> shotsOf(const QList<Bookmark>& bookmarks, const QString& path)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString suffix = '.' + QFileInfo(path).suffix();
    QList<Shot> shots;
    for (const Bookmark& bookmark : bookmarks) {
        const QString name = bookmark.name.split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
        shots.append({bookmark.camera, path.chopped(suffix.size()) + '-' + QString::number(shots.size() + 1) +
                                           (name.isEmpty() ? "" : '-' + name) + suffix});
    }
    return shots;
}

} // namespace tilescope
