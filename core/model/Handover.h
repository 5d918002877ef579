#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace tilescope {

/// Carries bulk data from a decoder to the renderer, which makes its own copy. Content never changes once it is shared;
/// this is the one part of it that empties, so that the bytes are not in memory twice. Safe on any thread.
template <typename T>
class Handover {
public:
    void put(T value) const
    {
        const std::lock_guard lock(m_mutex);
        m_value = std::move(value);
    }

    /// Gives it once.
    std::optional<T> take() const
    {
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_value, std::nullopt);
    }

private:
    mutable std::mutex m_mutex;
    mutable std::optional<T> m_value;
};

} // namespace tilescope
