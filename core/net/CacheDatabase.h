#pragma once

#include "core/net/CachePolicy.h"

#include <map>

struct sqlite3;
struct sqlite3_stmt;

namespace tilescope {

/// One connection to the cache's SQLite file, for one thread. Every method but the destructor may throw an Error.
class CacheDatabase {
public:
    struct Error {
        bool damaged = false; ///< The file is beyond use and should be removed.
    };
    enum class Role {
        Reader, ///< Gives up on a lock almost at once.
        Writer, ///< Creates the file, and waits for other processes.
    };

    CacheDatabase(const QString& path, Role role);

    static void removeFiles(const QString& path);

    std::optional<CacheEntry> find(const QByteArray& key);

    /// Changes are made between these two. Closing the connection in between undoes them.
    void begin();
    void commit();
    void store(const QByteArray& key, const CacheEntry& entry);
    void remove(const QByteArray& key);
    void markUsed(const QByteArray& key);
    /// Removes the least recently used entries until the rest fit.
    void trim(qint64 bytes);

    /// Returns free space to the file system. Not inside a transaction.
    void shrink();

private:
    class Query;

    void execute(const char* sql);
    void check(int code) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::map<const char*, std::shared_ptr<sqlite3_stmt>> m_statements; ///< By the address of their SQL.
};

} // namespace tilescope
