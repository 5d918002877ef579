#pragma once

#include "core/base/SharedCache.h"
#include "core/source/Loaded.h"
#include "core/store/Loader.h"

namespace tilescope {

/// Decoded content, under one budget, for any number of queries at once. A query leases what it uses. What nobody
/// leases stays until its room is needed, and the least recently used goes first. Safe on any thread.
class TileStore {
public:
    TileStore(LocalFiles& files, Network& network);

    /// Everything decoded counts in it, and so do tile trees, style colours and the rows of tables.
    const std::shared_ptr<MemoryLedger>& ledger() const { return m_ledger; }
    Loader& loader() { return m_loader; }

    /// Null unless it is there.
    Lease find(const Digest& key);
    /// Gives what another query has stored meanwhile, if one has. dataset is the id of the one that it belongs to.
    Lease keep(const Digest& key, uint64_t dataset, Lease loaded);
    /// Ends a lease, and notes that the content was used until now.
    void giveBack(const Digest& key, Lease lease);
    /// Drops content of a dataset, so that it is loaded again. Leases on it still hold.
    void forget(uint64_t dataset, const std::function<bool(const Loaded&)>& isOutdated = {});

    /// Whether too little is free for what is being decoded.
    bool isTight() const;
    /// Evicts until it no longer is, or all that is left is leased.
    void makeRoom();
    /// What no eviction would free.
    size_t bytesInUse() const;
    size_t size() const;

private:
    struct Entry {
        Digest key;
        uint64_t dataset;
        Lease loaded;
        size_t bytes;

        /// Leases are only made from this pointer under the mutex, or from other leases.
        bool isLeased() const { return loaded.use_count() > 1; }
    };
    struct KeyHash {
        size_t operator()(const Digest& key) const { return key[0]; }
    };

    const std::shared_ptr<MemoryLedger> m_ledger = std::make_shared<MemoryLedger>();
    mutable std::mutex m_mutex;
    std::list<Entry> m_entries; ///< The least recently used first.
    std::unordered_map<Digest, std::list<Entry>::iterator, KeyHash> m_byKey;
    size_t m_evictedBytes = 0; ///< Since freed memory was last given back to the system.
    Loader m_loader;
};

} // namespace tilescope
