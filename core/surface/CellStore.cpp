#include "core/surface/CellStore.h"

#include "core/io/OutputFile.h"

#include <span>

namespace tilescope {

namespace {

/// 32 MiB of heights, which is a row of pages over 32,000 cells.
constexpr size_t mostResidentPages = 128;

uint64_t keyOf(const ivec2& page)
{
    return std::bit_cast<uint64_t>(std::array{page.x, page.y});
}

} // namespace

Cells::Cells(const QRect& of, bool hasColors)
    : area(of), heights(size_t(of.width()) * size_t(of.height()), NAN), colors(hasColors ? heights.size() : 0)
{
}

CellStore::CellStore(bool hasColors, const QString& scratchFolder)
    : m_hasColors(hasColors), m_folder(scratchFolder), m_file(scratchFolder + "/tilescope-cells")
{
}

std::vector<ivec2> CellStore::pagesOf(const QRect& area)
{
    std::vector<ivec2> pages;
    const QRect kept = area & QRect(0, 0, INT_MAX, INT_MAX);
    for (int y = kept.top() / pageSide; !kept.isEmpty() && y <= kept.bottom() / pageSide; ++y) {
        for (int x = kept.left() / pageSide; x <= kept.right() / pageSide; ++x)
            pages.emplace_back(x, y);
    }
    return pages;
}

bool CellStore::hasAnyOf(const QRect& area) const
{
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(pagesOf(area), [this](const ivec2& page) { return m_entries.contains(keyOf(page)); });
}

void CellStore::transfer(Entry& entry, bool writes) const
{
    Cells& cells = entry.page->cells;
    const std::array blocks{std::as_writable_bytes(std::span(cells.heights)),
                            std::as_writable_bytes(std::span(cells.colors))};
    if (entry.offset < 0)
        entry.offset = std::exchange(m_fileBytes, m_fileBytes + qint64(blocks[0].size() + blocks[1].size()));
    bool isGood = (m_file.isOpen() || m_file.open()) && m_file.seek(entry.offset);
    for (const std::span<std::byte> block : blocks) {
        char* bytes = reinterpret_cast<char*>(block.data());
        const qint64 size = std::ssize(block);
        isGood = isGood && (size == 0 || (writes ? m_file.write(bytes, size) : m_file.read(bytes, size)) == size);
    }
    if (!(isGood && m_file.flush()) && m_error.isEmpty())
        m_error = m_file.errorString();
}

void CellStore::evictOldest() const
{
    const auto idle = std::ranges::find_if(m_resident, [](const Entry* entry) { return entry->page.use_count() == 1; });
    if (idle == m_resident.end())
        return;
    Entry& entry = **idle;
    // The lock only orders this after the last change.
    if (const std::lock_guard lock(entry.page->mutex); entry.page->isDirty)
        transfer(entry, true);
    entry.page.reset();
    m_resident.erase(idle);
}

std::shared_ptr<CellStore::Page> CellStore::take(const ivec2& page, bool willChange) const
{
    const std::lock_guard lock(m_mutex);
    if (!willChange && !m_entries.contains(keyOf(page)))
        return nullptr;
    Entry& entry = m_entries[keyOf(page)];
    if (entry.page) {
        m_resident.erase(entry.place);
    } else {
        if (m_resident.size() >= mostResidentPages)
            evictOldest();
        entry.page = std::make_shared<Page>(Cells(areaOf(page), m_hasColors));
        if (entry.offset >= 0)
            transfer(entry, false);
    }
    entry.place = m_resident.insert(m_resident.end(), &entry);
    entry.page->isDirty |= willChange;
    return entry.page;
}

void CellStore::change(const ivec2& page, const std::function<void(Cells&)>& edit)
{
    const std::shared_ptr<Page> taken = take(page, true);
    const std::lock_guard lock(taken->mutex);
    edit(taken->cells);
}

Cells CellStore::read(const QRect& area) const
{
    Cells result(area, m_hasColors);
    for (const ivec2& page : pagesOf(area)) {
        const std::shared_ptr<const Page> taken = take(page, false);
        const QRect shared = area & areaOf(page);
        for (int row = shared.top(); taken && row <= shared.bottom(); ++row) {
            const size_t from = taken->cells.indexOf(shared.left(), row);
            const size_t to = result.indexOf(shared.left(), row);
            std::copy_n(&taken->cells.heights[from], shared.width(), &result.heights[to]);
            if (m_hasColors)
                std::copy_n(&taken->cells.colors[from], shared.width(), &result.colors[to]);
        }
    }
    return result;
}

void CellStore::requireIntact() const
{
    if (const std::lock_guard lock(m_mutex); !m_error.isEmpty())
        fail(unwritable(m_folder, m_error).message);
}

} // namespace tilescope
