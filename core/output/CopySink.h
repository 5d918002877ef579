#pragma once

#include "core/base/Bytes.h"

#include <QDateTime>

#include <memory>

namespace tilescope {

/// Where a copy goes. Until it is finished, it lies beside its path under a name that ends in ".unfinished", and has
/// no top tileset. Everything throws a Failure.
class CopySink {
public:
    /// A folder, or by its name a .3tz. It goes on with what an unfinished copy of the same job has left.
    static std::unique_ptr<CopySink> open(const QString& path, const QByteArray& job);
    /// Throws unless a copy of the source could be put there.
    static void requireFree(const QString& path, const QUrl& source);
    static QString unfinishedPathOf(const QString& path);

    virtual ~CopySink() = default;

    /// Safe on any thread.
    virtual bool has(const QString& name) const = 0;
    virtual void put(const QString& name, const Bytes& bytes) = 0;
    /// Gives it its path.
    virtual void finish() = 0;
    /// Removes what it has written.
    virtual void discard() {}

    /// When the copy that it goes on with was begun. Invalid for a new one.
    QDateTime resumesFrom;
};

/// For CopySink::open(): the entries go into this file, which may have some already.
std::unique_ptr<CopySink> openZipSink(const QString& file, const QString& finalPath);

} // namespace tilescope
