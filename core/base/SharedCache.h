#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <string_view>

namespace tilescope {

using Digest = std::array<uint64_t, 2>;

/// A fast 128-bit hash; seed chains several pieces.
Digest digestOf(std::string_view bytes, const Digest& seed = {});

/// Hands out one object for each digest for as long as anyone uses it. Safe on any thread.
template <typename T>
class SharedCache {
public:
    /// A second caller with the same key waits for the first instead of repeating its work.
    template <typename Create>
    std::shared_ptr<T> obtain(const Digest& key, Create&& create)
    {
        const std::shared_ptr<Entry> entry = entryFor(key);
        const std::lock_guard lock(entry->creating);
        std::shared_ptr<T> value = entry->value.lock();
        if (!value)
            entry->value = value = create();
        return value;
    }

    void clear()
    {
        const std::lock_guard lock(m_mutex);
        m_entries.clear();
    }

private:
    struct Entry {
        std::mutex creating;
        std::weak_ptr<T> value;
    };

    std::shared_ptr<Entry> entryFor(const Digest& key)
    {
        const std::lock_guard lock(m_mutex);
        if (m_entries.size() >= m_sweepAt) {
            std::erase_if(m_entries, [](const auto& item) {
                const std::shared_ptr<Entry>& entry = item.second;
                const std::unique_lock idle(entry->creating, std::try_to_lock);
                return idle && entry.use_count() == 1 && entry->value.expired();
            });
            m_sweepAt = 2 * m_entries.size() + 64;
        }
        std::shared_ptr<Entry>& entry = m_entries[key];
        if (!entry)
            entry = std::make_shared<Entry>();
        return entry;
    }

    std::mutex m_mutex;
    std::map<Digest, std::shared_ptr<Entry>> m_entries;
    size_t m_sweepAt = 64;
};

} // namespace tilescope
