#include "core/net/DiskCache.h"

#include "core/base/Limits.h"

#include <QFileInfo>

namespace tilescope {
namespace {

// When the disk is slower than the network, responses go uncached instead of piling up in memory.
constexpr size_t queueBytes = 128 * limits::mebibyte;
constexpr size_t entryBytes = 512 * limits::mebibyte;
// Keeps the log small and other processes' waits short.
constexpr size_t transactionBytes = 8 * limits::mebibyte;

} // namespace

DiskCache::DiskCache(const QString& folder, qint64 limitBytes)
    : m_path(folder + "/responses-1.sqlite"), m_limitBytes(limitBytes)
{
}

DiskCache::~DiskCache()
{
    m_thread.finish([this] { m_writer.reset(); });
}

std::optional<CacheEntry> DiskCache::find(const QByteArray& key)
{
    std::optional<CacheEntry> entry;
    {
        const std::lock_guard lock(m_mutex);
        const auto latest = std::find_if(m_queue.rbegin(), m_queue.rend(), [&](const Change& change) {
            return change.kind == Change::Kind::Clear || (change.kind != Change::Kind::MarkUsed && change.key == key);
        });
        if (latest != m_queue.rend()) {
            if (latest->kind != Change::Kind::Store)
                return std::nullopt;
            entry = latest->entry;
        }
    }
    if (!entry)
        entry = read(key);
    if (entry)
        enqueue({Change::Kind::MarkUsed, key});
    return entry;
}

std::optional<CacheEntry> DiskCache::read(const QByteArray& key)
{
    try {
        if (const int generation = m_fileGeneration; std::exchange(m_readerGeneration, generation) != generation)
            m_reader.reset();
        if (!m_reader) {
            if (m_damaged || QFileInfo(m_path).size() == 0)
                return std::nullopt;
            m_reader.emplace(m_path, CacheDatabase::Role::Reader);
        }
        return m_reader->find(key);
    } catch (const CacheDatabase::Error& error) {
        m_reader.reset();
        if (error.damaged && m_readerGeneration == m_fileGeneration)
            m_damaged = true;
    } catch (const std::bad_alloc&) {
        m_reader.reset();
    }
    return std::nullopt;
}

void DiskCache::store(const QByteArray& key, CacheEntry entry, std::function<bool()> isSecret)
{
    const size_t size = entry.response.body.size();
    if (size > entryBytes || qint64(size) >= m_limitBytes)
        return remove(key);
    enqueue({Change::Kind::Store, key, std::move(entry), std::move(isSecret)});
}

void DiskCache::remove(const QByteArray& key)
{
    enqueue({Change::Kind::Remove, key});
}

void DiskCache::clear()
{
    enqueue({Change::Kind::Clear});
}

void DiskCache::setLimit(qint64 bytes)
{
    if (m_limitBytes.exchange(bytes) > bytes)
        enqueue({Change::Kind::Shrink});
}

void DiskCache::enqueue(Change change)
{
    const std::lock_guard lock(m_mutex);
    if (change.kind == Change::Kind::Store && m_queuedBytes > queueBytes)
        change = {Change::Kind::Remove, change.key};
    m_queuedBytes += change.entry.response.body.size();
    m_queue.push_back(std::move(change));
    if (m_queue.size() == 1)
        m_thread.post([this] { writeQueue(); });
}

void DiskCache::writeQueue()
{
    std::unique_lock lock(m_mutex);
    while (!m_queue.empty()) {
        std::vector<Change> changes;
        size_t bytes = 0;
        while (changes.size() < m_queue.size() && bytes < transactionBytes) {
            changes.push_back(m_queue[changes.size()]);
            bytes += changes.back().entry.response.body.size();
        }
        lock.unlock();
        // The second try follows a damaged file, or a race with another process to create it.
        for (int tries = 0; tries < 2; ++tries) {
            try {
                write(changes);
                break;
            } catch (const CacheDatabase::Error& error) {
                m_writer.reset();
                if (error.damaged)
                    m_damaged = true;
            }
        }
        lock.lock();
        m_queue.erase(m_queue.begin(), m_queue.begin() + ptrdiff_t(changes.size()));
        m_queuedBytes -= bytes;
    }
}

void DiskCache::write(const std::vector<Change>& changes)
{
    if (m_damaged) {
        m_writer.reset();
        CacheDatabase::removeFiles(m_path);
        ++m_fileGeneration;
        m_damaged = false;
    }
    if (!m_writer)
        m_writer.emplace(m_path, CacheDatabase::Role::Writer);
    bool shrink = false;
    m_writer->begin();
    for (const Change& change : changes) {
        if (change.kind == Change::Kind::MarkUsed)
            m_writer->markUsed(change.key);
        else if (change.kind == Change::Kind::Store && !(change.isSecret && change.isSecret()))
            m_writer->store(change.key, change.entry);
        else if (change.kind == Change::Kind::Clear)
            m_writer->trim(0);
        else if (change.kind != Change::Kind::Shrink)
            m_writer->remove(change.key);
        shrink |= change.kind == Change::Kind::Clear || change.kind == Change::Kind::Shrink;
    }
    m_writer->trim(m_limitBytes);
    m_writer->commit();
    if (shrink)
        m_writer->shrink();
}

} // namespace tilescope
