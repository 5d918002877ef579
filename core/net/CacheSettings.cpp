#include "core/net/CacheSettings.h"

#include "core/net/Network.h"

#include <QSettings>
#include <QStandardPaths>

namespace tilescope {

QString defaultCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tilescope";
}

qint64 savedCacheBytes()
{
    return QSettings().value("cache/megabytes", NetworkSettings().cacheBytes >> 20).toLongLong() << 20;
}

void saveCacheBytes(qint64 bytes)
{
    QSettings().setValue("cache/megabytes", bytes >> 20);
}

} // namespace tilescope
