#pragma once

#include "core/geo/MapGrid.h"
#include "core/io/OutputFile.h"

#include <list>

namespace tilescope {

/// The world file beside a picture, and the .aux.xml that tells GDAL its coordinate system. They are written in full
/// before the picture takes its place, so that a full disk leaves all three as they were. Everything throws a Failure.
class Sidecars {
public:
    /// Without a grid the picture is to have none.
    Sidecars(const QString& imagePath, const std::optional<MapGrid>& grid);

    /// Call it once the picture is in place. It also removes those of a replaced picture, which would misplace this
    /// one.
    void finish();

private:
    void add(const QString& path, const QByteArray& bytes);

    std::list<OutputFile> m_files;
    QStringList m_outdated;
};

} // namespace tilescope
