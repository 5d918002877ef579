#include "core/net/CacheDatabase.h"

#include <QDir>
#include <QFile>

#include <libdeflate.h>
#include <sqlite3.h>

namespace tilescope {
namespace {

// Bodies have a table of their own because SQLite rewrites a whole row to change one column.
// Syncing is off: the log makes a kill harmless, and the checksum catches what a power cut may leave.
constexpr const char* schema = R"(
    PRAGMA page_size = 16384;
    PRAGMA auto_vacuum = INCREMENTAL;
    PRAGMA journal_mode = WAL;
    PRAGMA journal_size_limit = 33554432;
    PRAGMA secure_delete = FAST;
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS entries (
        id INTEGER PRIMARY KEY, key BLOB UNIQUE, used INTEGER, size INTEGER, status INTEGER, headers BLOB,
        variant BLOB, stored INTEGER, expires INTEGER, checksum INTEGER);
    CREATE INDEX IF NOT EXISTS entriesByUse ON entries (used);
    CREATE TABLE IF NOT EXISTS bodies (id INTEGER PRIMARY KEY, body BLOB);
    CREATE TABLE IF NOT EXISTS total AS SELECT 0 AS size;
    CREATE TRIGGER IF NOT EXISTS added AFTER INSERT ON entries BEGIN
        UPDATE total SET size = size + new.size;
    END;
    CREATE TRIGGER IF NOT EXISTS removed AFTER DELETE ON entries BEGIN
        UPDATE total SET size = size - old.size;
        DELETE FROM bodies WHERE id = old.id;
    END;
    COMMIT;
)";

constexpr qint64 rowOverheadBytes = 256;

QByteArray joined(const Headers& headers)
{
    QByteArray text;
    for (const auto& [name, value] : headers)
        text += name + ':' + value + '\n';
    return text;
}

Headers splitHeaders(const QByteArray& text)
{
    Headers headers;
    for (const QByteArray& line : text.split('\n')) {
        if (const qsizetype colon = line.indexOf(':'); colon > 0)
            headers.append({line.left(colon), line.mid(colon + 1)});
    }
    return headers;
}

qint64 checksumOf(const Bytes& body)
{
    return libdeflate_crc32(0, body.data(), body.size());
}

/// SQLite gives its side files the mode of the main one.
void createPrivately(const QString& path)
{
    const QFileInfo info(path);
    const auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
    QDir().mkpath(QFileInfo(info.absolutePath()).absolutePath());
    QDir().mkdir(info.absolutePath(), ownerOnly | QFile::ExeOwner);
    // Never opens an existing file: closing it would drop the locks that this process holds on it.
    QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, ownerOnly);
}

} // namespace

/// One run of a prepared statement. Bound bytes are not copied, so they must outlive it.
class CacheDatabase::Query {
public:
    template <typename... Values>
    Query(CacheDatabase& database, const char* sql, const Values&... values) : m_database(database)
    {
        std::shared_ptr<sqlite3_stmt>& prepared = database.m_statements[sql];
        if (!prepared) {
            database.check(sqlite3_prepare_v2(database.m_connection.get(), sql, -1, &m_statement, nullptr));
            prepared.reset(m_statement, sqlite3_finalize);
        }
        m_statement = prepared.get();
        [[maybe_unused]] int index = 0;
        (database.check(bind(++index, values)), ...);
    }
    ~Query() { sqlite3_reset(m_statement); }
    Q_DISABLE_COPY_MOVE(Query)

    bool step()
    {
        const int code = sqlite3_step(m_statement);
        m_database.check(code);
        return code == SQLITE_ROW;
    }
    qint64 integer(int column) const { return sqlite3_column_int64(m_statement, column); }
    QByteArray blob(int column) const
    {
        const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
        return {data, sqlite3_column_bytes(m_statement, column)};
    }

private:
    int bind(int index, qint64 value) { return sqlite3_bind_int64(m_statement, index, value); }
    int bind(int index, QByteArrayView value)
    {
        return sqlite3_bind_blob64(m_statement, index, value.isEmpty() ? "" : value.data(), size_t(value.size()),
                                   SQLITE_STATIC);
    }

    CacheDatabase& m_database;
    sqlite3_stmt* m_statement = nullptr;
};

CacheDatabase::CacheDatabase(const QString& path, Role role) : m_connection(nullptr, sqlite3_close)
{
    if (role == Role::Writer)
        createPrivately(path);
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(QFile::encodeName(path).constData(), &connection,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(code);
    sqlite3_busy_timeout(connection, role == Role::Writer ? 2000 : 20);
    execute("PRAGMA synchronous = OFF");
    if (role == Role::Writer)
        execute(schema);
}

void CacheDatabase::removeFiles(const QString& path)
{
    for (const char* suffix : {"-wal", "-shm", "-journal", ""})
        QFile::remove(path + suffix);
}

std::optional<CacheEntry> CacheDatabase::find(const QByteArray& key)
{
    Query row(*this, "SELECT id, status, headers, variant, stored, expires, checksum FROM entries WHERE key = ?", key);
    if (!row.step())
        return std::nullopt;
    // Reading through a blob handle saves the copy that a column would make.
    sqlite3_blob* opened = nullptr;
    check(sqlite3_blob_open(m_connection.get(), "main", "bodies", "body", row.integer(0), 0, &opened));
    const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> blob(opened, sqlite3_blob_close);
    QByteArray body(sqlite3_blob_bytes(opened), Qt::Uninitialized);
    check(sqlite3_blob_read(opened, body.data(), int(body.size()), 0));
    CacheEntry entry{
        {int(row.integer(1)), splitHeaders(row.blob(2)), std::move(body)}, row.blob(3), row.integer(4), row.integer(5)};
    if (checksumOf(entry.response.body) != row.integer(6))
        return std::nullopt;
    return entry;
}

void CacheDatabase::begin()
{
    execute("BEGIN IMMEDIATE");
}

void CacheDatabase::commit()
{
    execute("COMMIT");
}

void CacheDatabase::store(const QByteArray& key, const CacheEntry& entry)
{
    const Bytes& body = entry.response.body;
    const QByteArray headers = joined(entry.response.headers);
    const qint64 size = qint64(body.size()) + headers.size() + rowOverheadBytes;
    const qint64 checksum = checksumOf(body);
    // After a 304 the body is already there.
    Query(*this,
          "UPDATE entries SET status = ?, headers = ?, variant = ?, stored = ?, expires = ? "
          "WHERE key = ? AND checksum = ? AND (SELECT body = ? FROM bodies WHERE bodies.id = entries.id)",
          entry.response.status, headers, entry.variant, entry.storedMs, entry.expiresMs, key, checksum,
          QByteArrayView(body.data(), qsizetype(body.size())))
        .step();
    if (sqlite3_changes(m_connection.get()) > 0)
        return markUsed(key);
    remove(key);
    Query(*this, "INSERT INTO entries VALUES (NULL, ?, (SELECT ifnull(max(used), 0) + 1 FROM entries), ?,?,?,?,?,?,?)",
          key, size, entry.response.status, headers, entry.variant, entry.storedMs, entry.expiresMs, checksum)
        .step();
    const qint64 id = sqlite3_last_insert_rowid(m_connection.get());
    Query(*this, "INSERT OR REPLACE INTO bodies VALUES (?, ?)", id, QByteArrayView(body.data(), qsizetype(body.size())))
        .step();
}

void CacheDatabase::remove(const QByteArray& key)
{
    Query(*this, "DELETE FROM entries WHERE key = ?", key).step();
}

void CacheDatabase::markUsed(const QByteArray& key)
{
    Query(*this, "UPDATE entries SET used = (SELECT max(used) + 1 FROM entries) WHERE key = ?", key).step();
}

void CacheDatabase::trim(qint64 bytes)
{
    do {
        Query(*this,
              "DELETE FROM entries WHERE id = (SELECT id FROM entries ORDER BY used LIMIT 1) "
              "AND (SELECT size FROM total) > ?",
              bytes)
            .step();
    } while (sqlite3_changes(m_connection.get()) > 0);
}

void CacheDatabase::shrink()
{
    execute("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)");
}

void CacheDatabase::execute(const char* sql)
{
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void CacheDatabase::check(int code) const
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        throw Error{code == SQLITE_CORRUPT || code == SQLITE_NOTADB};
}

} // namespace tilescope
