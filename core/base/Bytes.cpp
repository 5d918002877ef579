#include "core/base/Bytes.h"

#include "core/base/Result.h"

namespace tilescope {

Bytes::Bytes(QByteArray array)
{
    const auto owner = std::make_shared<const QByteArray>(std::move(array));
    *this = Bytes(owner, owner->constData(), size_t(owner->size()));
}

Bytes::Bytes(std::shared_ptr<const void> owner, const void* data, size_t size)
    : m_owner(std::move(owner)), m_data(static_cast<const uint8_t*>(data)), m_size(size)
{
}

void Bytes::require(size_t offset, size_t length) const
{
    if (offset > m_size || length > m_size - offset)
        fail(Tr::tr("the data is cut short: it ends at offset %1 instead of %2")
                 .arg(m_size)
                 .arg(offset + std::min(length, SIZE_MAX - offset)));
}

Bytes Bytes::slice(size_t offset, size_t length) const
{
    require(offset, length);
    return {m_owner, m_data + offset, length};
}

Bytes Bytes::from(size_t offset) const
{
    require(offset, 0);
    return slice(offset, m_size - offset);
}

Bytes Bytes::detached() const
{
    return empty() ? Bytes() : Bytes(toByteArray());
}

QByteArray Bytes::toByteArray() const
{
    return {text().data(), qsizetype(m_size)};
}

} // namespace tilescope
