#pragma once

#include "core/base/Result.h"
#include "core/geo/Math.h"

#include <QRect>
#include <QTemporaryFile>

#include <bit>
#include <functional>
#include <list>
#include <mutex>
#include <unordered_map>

namespace tilescope {

/// A rectangle of cells, in rows from the top.
struct Cells {
    QRect area;
    std::vector<float> heights;   ///< NaN where there is no surface.
    std::vector<uint32_t> colors; ///< Red, green, blue and alpha bytes. Empty unless they were asked for.

    Cells(const QRect& of, bool hasColors);

    size_t indexOf(int column, int row) const
    {
        return size_t(row - area.top()) * size_t(area.width()) + size_t(column - area.left());
    }

    /// A height from a triangle that only passes near the cell's centre. It closes the cracks between tiles, and gives
    /// way to any other. Its last bit, which is below a millimetre, says so.
    static float ofSeam(float height) { return std::bit_cast<float>(std::bit_cast<uint32_t>(height) | 1U); }
    static float ofSurface(float height) { return std::bit_cast<float>(std::bit_cast<uint32_t>(height) & ~1U); }

    /// The height comes from one of those two.
    bool wouldTake(size_t index, float height) const
    {
        const auto isSeam = [](float value) { return bool(std::bit_cast<uint32_t>(value) & 1U); };
        const float old = heights[index];
        return std::isnan(old) || (isSeam(old) == isSeam(height) ? height >= old : isSeam(old));
    }

    /// Keeps the higher. Colour settles a tie, so that the order of calls does not matter.
    void raise(size_t index, float height, uint32_t color)
    {
        if (!wouldTake(index, height))
            return;
        if (!colors.empty())
            colors[index] = heights[index] == height ? std::max(color, colors[index]) : color;
        heights[index] = height;
    }
};

/// Any number of cells in little memory. They come in square pages, and those not used lately wait in a temporary
/// file. Safe on any thread.
class CellStore {
public:
    static constexpr int pageSide = 256;

    CellStore(bool hasColors, const QString& scratchFolder);

    /// The pages that an area touches, row by row.
    static std::vector<ivec2> pagesOf(const QRect& area);
    static QRect areaOf(const ivec2& page) { return {page.x * pageSide, page.y * pageSide, pageSide, pageSide}; }

    bool hasColors() const { return m_hasColors; }
    /// Whether any page of the area was ever changed.
    bool hasAnyOf(const QRect& area) const;
    /// No other thread has the page meanwhile.
    void change(const ivec2& page, const std::function<void(Cells&)>& edit);
    /// Nothing may change the area meanwhile.
    Cells read(const QRect& area) const;
    /// Throws a Failure if cells were lost, because the file could not be written or read.
    void requireIntact() const;

private:
    struct Page {
        Cells cells;
        std::mutex mutex;
        bool isDirty = false;
    };

    struct Entry {
        std::shared_ptr<Page> page; ///< Null while it is only in the file.
        qint64 offset = -1;
        std::list<Entry*>::iterator place;
    };

    std::shared_ptr<Page> take(const ivec2& page, bool willChange) const;
    void evictOldest() const;
    void transfer(Entry& entry, bool writes) const;

    const bool m_hasColors;
    const QString m_folder;
    mutable std::mutex m_mutex;
    mutable std::unordered_map<uint64_t, Entry> m_entries;
    mutable std::list<Entry*> m_resident; ///< The least recently used first.
    mutable QTemporaryFile m_file;
    mutable qint64 m_fileBytes = 0;
    mutable QString m_error;
};

} // namespace tilescope
