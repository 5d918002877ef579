#pragma once

#include <QString>

namespace tilescope {

/// Under the user's cache folder.
QString defaultCacheFolder();
/// The size that the user has set, for the window and the commands alike.
qint64 savedCacheBytes();
void saveCacheBytes(qint64 bytes);

} // namespace tilescope
