#include "core/model/Image.h"

namespace tilescope {

size_t Texels::levelOffset(int level) const
{
    size_t offset = 0;
    for (int before = 0; before < level; ++before)
        offset += size_t(levelSize(before).x) * size_t(levelSize(before).y) * 4;
    return offset;
}

void TexelFeed::offer(Texels texels, Charge charge) const
{
    const std::lock_guard lock(m_mutex);
    if (m_latest.size != ivec2(0) && texels.skippedLevels >= m_latest.skippedLevels)
        return;
    m_latest = {texels.size, texels.skippedLevels, texels.levels};
    m_charge = std::move(charge);
    m_waiting.put(std::move(texels));
}

Texels TexelFeed::latest() const
{
    const std::lock_guard lock(m_mutex);
    return m_latest;
}

void Image::stage()
{
    feed.offer(*this, std::move(charge));
    pixels = {};
}

size_t Image::bytes() const
{
    const Texels fed = feed.latest();
    return charge.bytes() + sourceCharge.bytes() + (fed.size == ivec2(0) ? 0 : fed.levelOffset(fed.levels));
}

} // namespace tilescope
