#include "core/store/TileStore.h"

#include "core/base/Platform.h"

#include <QThreadPool>

namespace tilescope {
namespace {

/// Of the budget. Eviction goes this far, which leaves room for what is being decoded.
constexpr double evictionTarget = 0.85;

} // namespace

TileStore::TileStore(LocalFiles& files, Network& network) : m_loader(files, network, m_ledger) {}

Lease TileStore::find(const Digest& key)
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_byKey.find(key);
    return found == m_byKey.end() ? nullptr : found->second->loaded;
}

Lease TileStore::keep(const Digest& key, uint64_t dataset, Lease loaded)
{
    const size_t bytes = loaded->bytes();
    const std::lock_guard lock(m_mutex);
    const auto [place, isNew] = m_byKey.try_emplace(key);
    if (isNew)
        place->second = m_entries.insert(m_entries.end(), {key, dataset, std::move(loaded), bytes});
    return place->second->loaded;
}

void TileStore::giveBack(const Digest& key, Lease lease)
{
    const std::lock_guard lock(m_mutex);
    lease.reset();
    if (const auto found = m_byKey.find(key); found != m_byKey.end())
        m_entries.splice(m_entries.end(), m_entries, found->second);
}

void TileStore::forget(uint64_t dataset, const std::function<bool(const Loaded&)>& isOutdated)
{
    const std::lock_guard lock(m_mutex);
    m_entries.remove_if([&](const Entry& entry) {
        return entry.dataset == dataset && (!isOutdated || isOutdated(*entry.loaded)) && m_byKey.erase(entry.key);
    });
}

bool TileStore::isTight() const
{
    return double(m_ledger->used) > evictionTarget * double(m_ledger->budget);
}

void TileStore::makeRoom()
{
    if (!isTight())
        return;
    std::unique_lock lock(m_mutex);
    for (auto entry = m_entries.begin(); entry != m_entries.end() && isTight();) {
        if (entry->isLeased()) {
            ++entry;
            continue;
        }
        m_evictedBytes += entry->bytes;
        m_byKey.erase(entry->key);
        entry = m_entries.erase(entry);
    }
    // The allocator keeps the gaps that tiles leave, which over a long flight would add up to half the budget.
    if (m_evictedBytes > m_ledger->budget / 10) {
        m_evictedBytes = 0;
        QThreadPool::globalInstance()->start(releaseFreedMemory);
    }
    lock.unlock();
    m_loader.resume();
}

size_t TileStore::bytesInUse() const
{
    const std::lock_guard lock(m_mutex);
    size_t leased = 0;
    size_t idle = 0;
    for (const Entry& entry : m_entries)
        (entry.isLeased() ? leased : idle) += entry.bytes;
    // Both sums count a shared model once for each tile, so each alone could be far off.
    const size_t used = m_ledger->used;
    return std::clamp(leased, used - std::min(idle, used), used);
}

size_t TileStore::size() const
{
    const std::lock_guard lock(m_mutex);
    return m_entries.size();
}

} // namespace tilescope
