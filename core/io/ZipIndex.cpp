#include "core/io/ZipIndex.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"
#include "core/io/Inflate.h"

#include <QCryptographicHash>

#include <libdeflate.h>

namespace tilescope {
namespace {

constexpr size_t localHeaderBytes = 30;
constexpr size_t centralHeaderBytes = 46;
constexpr size_t recordBytes = 24; // the name's MD5, and where its local header is

[[noreturn]] void failDamagedEntry()
{
    fail(Tr::tr("the zip entry is damaged or cut short"));
}

/// What the index is sorted by.
std::pair<uint64_t, uint64_t> hashIn(const Bytes& record)
{
    return {record.read<uint64_t>(0), record.read<uint64_t>(8)};
}

size_t lengthOfLocalHeader(const Bytes& header)
{
    return localHeaderBytes + header.read<uint16_t>(26) + header.read<uint16_t>(28);
}

} // namespace

Bytes ZipEntry::unpacked() const
{
    Bytes result = method == Zstandard ? unzstd(bytes, size) : method == Deflate ? inflated(bytes, size) : bytes;
    if (result.size() != size || libdeflate_crc32(0, result.data(), size) != checksum)
        failDamagedEntry();
    return result;
}

ZipIndex::ZipIndex(const QString& path) : m_file(path)
{
    if (path.isEmpty() || !m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !attempt([this] { locate(); }))
        m_count = 0;
}

void ZipIndex::locate()
{
    constexpr std::string_view indexName = "@3dtilesIndex1@";

    const auto tailBytes = size_t(std::min<qint64>(m_file.size(), 1024));
    const Bytes tail = readAt(uint64_t(m_file.size()) - tailBytes, tailBytes);
    const size_t nameAt = tail.text().rfind(indexName);
    if (nameAt == std::string_view::npos || nameAt < centralHeaderBytes)
        return;
    const Bytes header = tail.from(nameAt - centralHeaderBytes);
    if (!header.startsWith("PK\1\2") || header.read<uint16_t>(10) != ZipEntry::Stored)
        return;
    // Unpacked size, packed size and offset. Those that are too large follow in a ZIP64 field, in this order.
    std::array<uint64_t, 3> values{header.read<uint32_t>(24), header.read<uint32_t>(20), header.read<uint32_t>(42)};
    const Bytes extra = header.slice(centralHeaderBytes + indexName.size(), header.read<uint16_t>(30));
    // Entries that were added after the index may replace those that it names.
    const Bytes next = header.from(centralHeaderBytes + indexName.size() + extra.size());
    if (!next.startsWith("PK\5\6") && !next.startsWith("PK\6\6"))
        return;
    for (size_t field = 0; field < extra.size(); field += 4 + size_t(extra.read<uint16_t>(field + 2))) {
        size_t at = field + 4;
        for (uint64_t& value : values) {
            if (value == UINT32_MAX && extra.read<uint16_t>(field) == 1)
                value = extra.read<uint64_t>(std::exchange(at, at + 8));
        }
    }
    m_start = values[2] + lengthOfLocalHeader(readAt(values[2], localHeaderBytes));
    m_count = values[0] / recordBytes;
}

Bytes ZipIndex::readAt(uint64_t offset, size_t size)
{
    const std::lock_guard lock(m_mutex);
    const auto fileBytes = uint64_t(m_file.size());
    if (offset > fileBytes || size > fileBytes - offset || !m_file.seek(qint64(offset)))
        failDamagedEntry();
    return m_file.read(qint64(size));
}

std::optional<ZipEntry> ZipIndex::entryAt(uint64_t offset, const QByteArray& name, bool withBytes)
{
    const Bytes header = readAt(offset, localHeaderBytes + size_t(name.size()));
    constexpr uint16_t isEncryptedOrUnsized = 0b1001;
    const auto method = header.read<uint16_t>(8);
    const auto packedSize = header.read<uint32_t>(18);
    const auto size = header.read<uint32_t>(22);
    if (!header.startsWith("PK\3\4") || header.read<uint16_t>(6) & isEncryptedOrUnsized ||
        !ZipEntry::canUnpack(method) || header.read<uint16_t>(26) != name.size() ||
        header.from(localHeaderBytes).toByteArray() != name || std::max(packedSize, size) > limits::inflatedBytes)
        return std::nullopt;
    return ZipEntry{readAt(offset + lengthOfLocalHeader(header), withBytes ? packedSize : 0), method, size,
                    header.read<uint32_t>(14)};
}

std::optional<ZipEntry> ZipIndex::lookUp(const QByteArray& name, bool withBytes)
{
    const auto wanted = hashIn(QCryptographicHash::hash(name, QCryptographicHash::Md5));
    auto found = attempt([&]() -> std::optional<ZipEntry> {
        for (uint64_t low = 0, high = m_count; low < high;) {
            const uint64_t middle = low + (high - low) / 2;
            const Bytes record = readAt(m_start + middle * recordBytes, recordBytes);
            if (hashIn(record) == wanted)
                return entryAt(record.read<uint64_t>(16), name, withBytes);
            if (hashIn(record) < wanted)
                low = middle + 1;
            else
                high = middle;
        }
        return std::nullopt;
    });
    return found ? std::move(*found) : std::nullopt;
}

} // namespace tilescope
