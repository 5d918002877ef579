#include "core/io/Package.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"
#include "core/io/ZipIndex.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUrl>

#include <sqlite3.h>
#include <zip.h>

#include <mutex>

namespace tilescope {
namespace {

[[noreturn]] void failMissing()
{
    fail(Tr::tr("the package has no such entry"), Failure::Kind::Missing);
}

class ZipPackage : public Package {
public:
    ZipPackage(const QString& path, const Bytes& whole) : m_path(path), m_whole(whole), m_index(path)
    {
        if (!m_index.contains(Package::rootEntry().toUtf8()))
            readDirectory();
    }

    Bytes read(const QString& name) override
    {
        const std::optional<ZipEntry> entry = m_index.find(name.toUtf8());
        return (entry ? *entry : findInDirectory(name)).unpacked();
    }

    /// A zipped folder has its tileset one level down.
    QString rootEntry() override
    {
        const std::lock_guard lock(m_mutex);
        QString best = Package::rootEntry();
        if (!m_archive || zip_name_locate(m_archive.get(), best.toUtf8(), 0) >= 0)
            return best;
        qsizetype bestDepth = INT_MAX;
        for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
            const QString name =
                QString::fromUtf8(zip_get_name(m_archive.get(), zip_uint64_t(index), 0)).replace('\\', '/');
            if (name.section('/', -1).compare("tileset.json", Qt::CaseInsensitive) == 0 &&
                name.count('/') < bestDepth) {
                best = name;
                bestDepth = name.count('/');
            }
        }
        return best;
    }

private:
    /// It takes seconds for a million entries.
    void readDirectory()
    {
        zip_error_t error;
        zip_error_init(&error);
        const auto cleanUp = qScopeGuard([&] { zip_error_fini(&error); });
        zip_source_t* source = m_path.isEmpty() ? zip_source_buffer_create(m_whole.data(), m_whole.size(), 0, &error)
                                                : zip_source_file_create(QFile::encodeName(m_path), 0, -1, &error);
        m_archive.reset(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
        if (!m_archive) {
            zip_source_free(source);
            fail(Tr::tr("the zip package cannot be read: %1").arg(zip_error_strerror(&error)));
        }
    }

    ZipEntry findInDirectory(const QString& name)
    {
        const std::lock_guard lock(m_mutex);
        if (!m_archive)
            readDirectory();
        zip_stat_t info;
        if (zip_stat(m_archive.get(), name.toUtf8(), 0, &info) != 0 &&
            zip_stat(m_archive.get(), QString(name).replace('/', '\\').toUtf8(), 0, &info) != 0)
            failMissing();
        limits::enforce(std::max(info.size, info.comp_size), limits::inflatedBytes, Tr::tr("the entry's size"));
        // Unpacked outside the lock, where that is possible. Debian's libzip also lacks Zstandard.
        const bool staysPacked = ZipEntry::canUnpack(info.comp_method);
        QByteArray bytes(qsizetype(staysPacked ? info.comp_size : info.size), Qt::Uninitialized);
        zip_file_t* file = zip_fopen_index(m_archive.get(), info.index, staysPacked ? ZIP_FL_COMPRESSED : 0);
        if (!file)
            fail(Tr::tr("the zip entry cannot be read: %1").arg(zip_strerror(m_archive.get())));
        bytes.truncate(zip_fread(file, bytes.data(), size_t(bytes.size())));
        zip_fclose(file);
        return {bytes, staysPacked ? info.comp_method : uint16_t(ZipEntry::Stored), info.size, info.crc};
    }

    QString m_path;
    Bytes m_whole;
    ZipIndex m_index;
    std::mutex m_mutex; ///< For the archive.
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_archive{nullptr, zip_discard};
};

class SqlitePackage : public Package {
public:
    SqlitePackage(const QString& path, const Bytes& whole)
    {
        sqlite3* database = nullptr;
        int status = sqlite3_open_v2(uriOf(path), &database, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
        m_database.reset(database);
        if (status == SQLITE_OK && path.isEmpty()) {
            m_whole = withoutLog(whole);
            const auto size = sqlite3_int64(m_whole.size());
            status = sqlite3_deserialize(database, "main", const_cast<uint8_t*>(m_whole.data()), size, size,
                                         SQLITE_DESERIALIZE_READONLY);
        }
        // A view named "media" could run any query.
        sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
        sqlite3_stmt* query = nullptr;
        if (status == SQLITE_OK)
            status = sqlite3_prepare_v2(database, "SELECT content FROM media WHERE key = ?", -1, &query, nullptr);
        m_query.reset(query);
        if (status != SQLITE_OK)
            failWithCause();
    }

    Bytes read(const QString& entry) override
    {
        const QByteArray key = entry.toUtf8();
        const std::lock_guard lock(m_mutex);
        const auto reset = qScopeGuard([this] { sqlite3_reset(m_query.get()); });
        sqlite3_bind_text(m_query.get(), 1, key.data(), int(key.size()), SQLITE_STATIC);
        const int status = sqlite3_step(m_query.get());
        if (status == SQLITE_DONE)
            failMissing();
        if (status != SQLITE_ROW)
            failWithCause();
        const auto* content = static_cast<const char*>(sqlite3_column_blob(m_query.get(), 0));
        return QByteArray(content, sqlite3_column_bytes(m_query.get(), 0));
    }

private:
    /// An immutable database gets no log files beside it. One whose log holds changes needs that log.
    static QByteArray uriOf(const QString& path)
    {
        if (path.isEmpty())
            return ":memory:";
        const bool hasLog = QFileInfo(path + "-wal").size() > 0;
        return QUrl::fromLocalFile(path).toEncoded() + (hasLog ? "" : "?immutable=1");
    }

    /// SQLite opens no database in memory whose header asks for a write-ahead log.
    static Bytes withoutLog(const Bytes& database)
    {
        constexpr qsizetype versionsAt = 18; // one byte for writers and one for readers: 2 with that log, else 1
        if (database.read<uint16_t>(versionsAt) == 0x0101)
            return database;
        return database.toByteArray().replace(versionsAt, 2, "\1\1");
    }

    [[noreturn]] void failWithCause() const
    {
        fail(Tr::tr("the SQLite package cannot be read: %1").arg(sqlite3_errmsg(m_database.get())));
    }

    Bytes m_whole;
    std::mutex m_mutex;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> m_database{nullptr, sqlite3_close};
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> m_query{nullptr, sqlite3_finalize};
};

bool isZip(const Bytes& head)
{
    return head.startsWith("PK\3\4") || head.startsWith("PK\5\6");
}

} // namespace

bool Package::isPackage(const Bytes& head)
{
    return isZip(head) || head.startsWith("SQLite format 3");
}

std::shared_ptr<Package> Package::open(const QString& path, const Bytes& head)
{
    if (isZip(head))
        return std::make_shared<ZipPackage>(path, head);
    return std::make_shared<SqlitePackage>(path, head);
}

std::shared_ptr<Package> Package::open(const Bytes& whole)
{
    return open({}, whole);
}

} // namespace tilescope
