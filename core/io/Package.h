#pragma once

#include "core/base/Bytes.h"

#include <QString>

namespace tilescope {

/// A zip (.3tz) or SQLite (.3dtiles) file, read in place. Safe on any thread. Everything throws a Failure.
class Package {
public:
    virtual ~Package() = default;
    virtual Bytes read(const QString& entry) = 0;
    /// The entry that holds the top-level tileset.
    virtual QString rootEntry() { return QStringLiteral("tileset.json"); }

    /// Needs the first 16 bytes.
    static bool isPackage(const Bytes& head);
    static std::shared_ptr<Package> open(const QString& path, const Bytes& head);
    static std::shared_ptr<Package> open(const Bytes& whole);
};

} // namespace tilescope
