#include "core/project/WorldFile.h"

#include <QFileInfo>

namespace tilescope {

Sidecars::Sidecars(const QString& imagePath, const std::optional<MapGrid>& grid)
{
    const QString suffix = QFileInfo(imagePath).suffix().toLower();
    const QString worldPath = imagePath.chopped(suffix.size()) + suffix.left(1) + suffix.right(1) + 'w';
    const QString systemPath = imagePath + ".aux.xml";
    if (grid || QFileInfo::exists(imagePath))
        m_outdated = {worldPath, systemPath};
    if (!grid)
        return;

    const dvec2 firstPixel = grid->corner + (grid->across + grid->down) / 2.0;
    QByteArray lines;
    for (const double number : {grid->across.x, grid->across.y, grid->down.x, grid->down.y, firstPixel.x, firstPixel.y})
        lines += QByteArray::number(number, 'f', 12) + '\n';
    add(worldPath, lines);
    if (const QString system = grid->system(); !system.isEmpty())
        add(systemPath, ("<PAMDataset>\n  <SRS>" + system.toHtmlEscaped() + "</SRS>\n</PAMDataset>\n").toUtf8());
}

void Sidecars::add(const QString& path, const QByteArray& bytes)
{
    OutputFile& file = m_files.emplace_back(path);
    file.append(bytes);
    file.writeOut();
    m_outdated.removeOne(path);
}

void Sidecars::finish()
{
    for (OutputFile& file : m_files)
        file.finish();
    for (const QString& path : m_outdated)
        QFile::remove(path);
}

} // namespace tilescope
