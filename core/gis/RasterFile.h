#pragma once

#include "core/base/Problem.h"
#include "core/geo/Math.h"
#include "core/gis/ValueColors.h"

#include <QImage>

#include <mutex>

namespace tilescope {

/// A local GeoTIFF of any size, read a window at a time. Safe on any thread. Everything throws a Failure.
class RasterFile {
public:
    explicit RasterFile(const QString& path);
    ~RasterFile();

    ivec2 size() const { return m_size; }
    /// From pixels, counted from the outer corner of the first, to its coordinate system.
    const glm::dmat3x2& toMap() const { return m_toMap; }
    /// Empty where it has none.
    const QString& crs() const { return m_crs; }
    /// One band of more than 8 bits, or signed.
    bool holdsHeights() const { return m_holdsHeights; }
    /// Of the result of an analysis.
    const std::optional<ValueColors>& valueColors() const { return m_valueColors; }
    bool hasOverviews() const { return m_hasOverviews; }

    /// These shrink the window to that size. Heights are NaN, and colours transparent, where it has no data.
    std::vector<float> heightsOf(const QRect& window, const QSize& shrunk) const;
    QImage colorsOf(const QRect& window, const QSize& shrunk) const;

private:
    class Reader;

    /// Runs work with a reader that no other thread has.
    template <typename Work>
    auto withReader(Work&& work) const;

    const QString m_path;
    ivec2 m_size{0};
    glm::dmat3x2 m_toMap{1};
    QString m_crs;
    bool m_holdsHeights = false;
    std::optional<ValueColors> m_valueColors;
    bool m_hasOverviews = false;
    float m_white = 255; ///< The value of a band that is shown at full brightness.
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<Reader>> m_idle;
};

} // namespace tilescope
