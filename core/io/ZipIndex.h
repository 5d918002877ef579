#pragma once

#include "core/base/Bytes.h"

#include <QFile>

#include <mutex>
#include <optional>

namespace tilescope {

/// An entry as a zip file holds it.
struct ZipEntry {
    enum Method : uint16_t { Stored = 0, Deflate = 8, Zstandard = 93 };

    Bytes bytes;
    uint16_t method;
    size_t size; ///< Unpacked, like the checksum.
    uint32_t checksum;

    static bool canUnpack(uint16_t method) { return method == Stored || method == Deflate || method == Zstandard; }
    /// Throws a Failure.
    Bytes unpacked() const;
};

/// Finds entries through a .3tz file's own index, so that opening costs the same however many there are.
/// Safe on any thread.
class ZipIndex {
public:
    explicit ZipIndex(const QString& path);

    /// Nothing when the index is absent, lacks the name or is wrong. The zip's directory may still have the entry.
    std::optional<ZipEntry> find(const QByteArray& name) { return lookUp(name, true); }
    /// The same, without reading the entry's bytes.
    bool contains(const QByteArray& name) { return lookUp(name, false).has_value(); }

private:
    std::optional<ZipEntry> lookUp(const QByteArray& name, bool withBytes);
    /// These three throw a Failure.
    void locate();
    Bytes readAt(uint64_t offset, size_t size);
    std::optional<ZipEntry> entryAt(uint64_t offset, const QByteArray& name, bool withBytes);

    std::mutex m_mutex;
    QFile m_file;
    uint64_t m_start = 0;
    uint64_t m_count = 0;
};

} // namespace tilescope
