#pragma once

#include "core/base/Bytes.h"

namespace tilescope {

/// Reads bits from the lowest of each byte up. Past the end it gives zeros, so that inner loops need no error path;
/// callers use requireInBounds() before they trust what they read.
class BitReader {
public:
    explicit BitReader(Bytes bytes) : m_bytes(std::move(bytes)) {}

    /// The next count bits, at most 32.
    uint32_t peek(unsigned count) const
    {
        const size_t offset = m_position / 8;
        uint64_t window = 0;
        if (offset + sizeof(window) <= m_bytes.size())
            window = loadUnaligned<uint64_t>(m_bytes.data() + offset);
        else if (offset < m_bytes.size())
            std::memcpy(&window, m_bytes.data() + offset, m_bytes.size() - offset);
        return uint32_t((window >> (m_position % 8)) & ((uint64_t(1) << count) - 1));
    }

    void skip(unsigned count) { m_position += count; }

    uint32_t read(unsigned count)
    {
        const uint32_t value = peek(count);
        skip(count);
        return value;
    }

    /// Throws a Failure if more bits were taken than there are.
    void requireInBounds() const { m_bytes.require(0, (m_position + 7) / 8); }

private:
    Bytes m_bytes;
    size_t m_position = 0; ///< In bits.
};

} // namespace tilescope
