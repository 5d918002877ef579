#include "core/io/OutputFile.h"
#include "core/output/CopySink.h"

#include <QCryptographicHash>
#include <QFile>

#include <libdeflate.h>
#include <map>
#include <mutex>

namespace tilescope {

namespace {

// The layout is that of PKWARE's APPNOTE, with stored entries.
constexpr quint32 localSignature = 0x04034b50;
constexpr quint32 centralSignature = 0x02014b50;
constexpr qint64 localHeaderSize = 30;
constexpr quint16 zip64Version = 45;
constexpr quint16 namesInUtf8 = 1 << 11;
constexpr quint16 firstOf1980 = 0x21;
constexpr const char* indexEntry = "@3dtilesIndex1@";

template <typename... Numbers>
QByteArray packedNumbers(Numbers... numbers)
{
    QByteArray bytes;
    appendNumbers(bytes, numbers...);
    return bytes;
}

/// A .3tz that is written from front to back, so that an interruption costs only its last entry. libzip writes only
/// when it is closed, and tells no offsets for the index.
class ZipSink : public CopySink {
public:
    ZipSink(const QString& path, const QString& finalPath) : m_file(path), m_finalPath(finalPath)
    {
        require(m_file.open(QIODevice::ReadWrite));
        while (const std::optional<Local> local = localAt(m_end)) {
            if (local->name == indexEntry)
                break;
            m_entries[hashOf(local->name)] = {m_end, local->checksum};
            m_end += local->size();
        }
        require(m_file.resize(m_end) && m_file.seek(m_end));
    }

    bool has(const QString& name) const override
    {
        const std::lock_guard lock(m_mutex);
        return m_entries.contains(hashOf(name.toUtf8()));
    }

    void put(const QString& name, const Bytes& bytes) override
    {
        const QByteArray text = name.toUtf8();
        const Entry entry{m_end, libdeflate_crc32(0, bytes.data(), bytes.size())};
        if (const auto old = m_entries.find(hashOf(text));
            old != m_entries.end() && old->second.checksum == entry.checksum)
            return;
        const auto size = quint32(bytes.size());
        append(packedNumbers(localSignature, zip64Version, namesInUtf8, quint16(0), quint16(0), firstOf1980,
                             entry.checksum, size, size, quint16(text.size()), quint16(0)) +
               text);
        append(QByteArray::fromRawData(bytes.text().data(), size));
        const std::lock_guard lock(m_mutex);
        m_entries[hashOf(text)] = entry;
    }

    void finish() override
    {
        QByteArray index;
        for (const auto& [hash, entry] : m_entries)
            index += packedNumbers(hash.first, hash.second, entry.offset);
        put(indexEntry, index);

        // Its records come from the local headers, in pieces, so that the names need not all be in memory.
        constexpr qsizetype pieceBytes = 1 << 20;
        const qint64 directory = m_end;
        QByteArray records;
        for (qint64 offset = 0; offset < directory;) {
            const std::optional<Local> local = localAt(offset);
            require(local.has_value());
            if (m_entries.at(hashOf(local->name)).offset == offset)
                records += centralRecordOf(*local, offset);
            offset += local->size();
            if (records.size() > pieceBytes || offset == directory) {
                require(m_file.seek(m_end));
                append(std::exchange(records, {}));
            }
        }
        appendEnd(directory);
        require(m_file.flush());
        m_file.close();
    }

private:
    /// The name's MD5, as the two numbers that the index is sorted by.
    using Hash = std::pair<quint64, quint64>;

    struct Entry {
        qint64 offset;
        quint32 checksum;
    };

    struct Local {
        QByteArray fields; ///< Those that the central record repeats.
        QByteArray name;
        quint32 checksum;
        quint32 bytes;

        qint64 size() const { return localHeaderSize + name.size() + bytes; }
    };

    static Hash hashOf(const QByteArray& name)
    {
        const Bytes digest = QCryptographicHash::hash(name, QCryptographicHash::Md5);
        return {digest.read<quint64>(0), digest.read<quint64>(8)};
    }

    static QByteArray centralRecordOf(const Local& local, qint64 offset)
    {
        const QByteArray extra = offset >= UINT32_MAX ? packedNumbers(quint16(1), quint16(8), offset) : QByteArray();
        const auto shortOffset = quint32(std::min<qint64>(offset, UINT32_MAX));
        return packedNumbers(centralSignature, zip64Version) + local.fields +
               packedNumbers(quint16(extra.size()), quint16(0), quint16(0), quint16(0), quint32(0), shortOffset) +
               local.name + extra;
    }

    /// Nothing where no whole entry begins.
    std::optional<Local> localAt(qint64 offset)
    {
        const Bytes header = m_file.seek(offset) ? m_file.read(localHeaderSize) : QByteArray();
        if (header.size() < localHeaderSize || header.read<quint32>(0) != localSignature)
            return std::nullopt;
        const Local local{header.slice(4, 24).toByteArray(), m_file.read(header.read<quint16>(26)),
                          header.read<quint32>(14), header.read<quint32>(18)};
        const bool isWhole = local.name.size() == header.read<quint16>(26) && offset + local.size() <= m_file.size();
        return isWhole ? std::optional(local) : std::nullopt;
    }

    void appendEnd(qint64 directory)
    {
        const qint64 end = m_end;
        const auto count = qint64(m_entries.size());
        if (count >= UINT16_MAX || end >= UINT32_MAX) {
            constexpr qint64 restOfRecord = 44;
            append("PK\6\6" + packedNumbers(restOfRecord, zip64Version, zip64Version, quint32(0), quint32(0), count,
                                            count, end - directory, directory));
            append("PK\6\7" + packedNumbers(quint32(0), end, quint32(1)));
        }
        const auto shortCount = quint16(std::min<qint64>(count, UINT16_MAX));
        append("PK\5\6" + packedNumbers(quint32(0), shortCount, shortCount, quint32(end - directory),
                                        quint32(std::min<qint64>(directory, UINT32_MAX)), quint16(0)));
    }

    void append(const QByteArray& bytes)
    {
        require(m_file.write(bytes) == bytes.size());
        m_end += bytes.size();
    }

    void require(bool isGood) const
    {
        if (!isGood)
            fail(unwritable(m_finalPath, qt_error_string()).message);
    }

    QFile m_file;
    const QString m_finalPath;
    qint64 m_end = 0;
    mutable std::mutex m_mutex; ///< Only the writing thread changes the entries.
    std::map<Hash, Entry> m_entries;
};

} // namespace

std::unique_ptr<CopySink> openZipSink(const QString& file, const QString& finalPath)
{
    return std::make_unique<ZipSink>(file, finalPath);
}

} // namespace tilescope
