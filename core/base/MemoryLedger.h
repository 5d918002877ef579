#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace tilescope {

/// Counts the bytes of everything decoded or being decoded, against one budget. Safe on any thread.
struct MemoryLedger {
    std::atomic<size_t> used = 0;
    std::atomic<size_t> budget = SIZE_MAX;

    bool isFull() const { return used > budget; }
};

/// Bytes that count for as long as their owner lives, so that what is shared counts once.
class Charge {
public:
    Charge() = default;
    Charge(std::shared_ptr<MemoryLedger> ledger, size_t bytes) : m_ledger(std::move(ledger)), m_bytes(bytes)
    {
        m_ledger->used += m_bytes;
    }
    Charge(Charge&& other) noexcept { *this = std::move(other); }
    Charge& operator=(Charge&& other) noexcept
    {
        std::swap(m_ledger, other.m_ledger);
        std::swap(m_bytes, other.m_bytes);
        return *this;
    }
    ~Charge()
    {
        if (m_ledger)
            m_ledger->used -= m_bytes;
    }

    size_t bytes() const { return m_bytes; }

private:
    std::shared_ptr<MemoryLedger> m_ledger;
    size_t m_bytes = 0;
};

} // namespace tilescope
