#pragma once

#include <QByteArray>

#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>
#include <vector>

namespace tilescope {

/// Reads a little-endian value at any alignment.
template <typename T>
T loadUnaligned(const void* address)
{
    T value;
    std::memcpy(&value, address, sizeof(T));
    return value;
}

/// Each in its own width, little-endian, without padding.
template <typename... Numbers>
void appendNumbers(QByteArray& bytes, const Numbers&... numbers)
{
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof(numbers)), ...);
}

/// An immutable, bounds-checked view that keeps its storage alive. Copies and slices share it, across threads too.
class Bytes {
public:
    Bytes() = default;
    Bytes(QByteArray array);
    Bytes(std::shared_ptr<const void> owner, const void* data, size_t size);

    template <typename T>
    static Bytes adopt(std::vector<T> values)
    {
        const auto owner = std::make_shared<const std::vector<T>>(std::move(values));
        return {owner, owner->data(), owner->size() * sizeof(T)};
    }

    const uint8_t* data() const { return m_data; }
    size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    std::string_view text() const { return {reinterpret_cast<const char*>(m_data), m_size}; }
    bool startsWith(std::string_view prefix) const { return text().starts_with(prefix); }

    /// These throw a Failure when the range passes the end.
    Bytes slice(size_t offset, size_t length) const;
    Bytes from(size_t offset) const;
    void require(size_t offset, size_t length) const;

    template <typename T>
    T read(size_t offset) const
    {
        require(offset, sizeof(T));
        return loadUnaligned<T>(m_data + offset);
    }

    /// A copy that does not keep the rest of the file alive.
    Bytes detached() const;
    QByteArray toByteArray() const;

private:
    std::shared_ptr<const void> m_owner;
    const uint8_t* m_data = nullptr;
    size_t m_size = 0;
};

} // namespace tilescope
