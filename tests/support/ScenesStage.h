#pragma once

#include "render/Viewer.h"
#include "render/export/Capture.h"
#include "tests/support/Scenes.h"

namespace tilescope::scenes {

/// A viewer that draws the plain picture without a display, on black, with a folder for its inputs.
class Stage {
public:
    explicit Stage(size_t budget = size_t(1) << 30);

    Folder folder;
    Sources sources;
    Viewer viewer;
    Project project; ///< Handed to the scene before each picture and pick.
    QSize size{160, 120};

    /// Replaces the layers by one with this content, in a tile with this transform.
    LayerSettings& show(const QByteArray& content, const dmat4& transform = dmat4(1));
    /// The same, as one more layer.
    LayerSettings& add(const QByteArray& content, const dmat4& transform = dmat4(1));

    /// Gives the viewer a new renderer.
    void attach();
    View settle(const Camera& camera);
    QImage shoot(const Camera& camera);
    QPoint pixelOf(const Camera& camera, const dvec3& point) const;
    /// These two look at the pixel where a point lies.
    QColor colorAt(const Camera& camera, const dvec3& point);
    std::optional<Pick> pickAt(const Camera& camera, const dvec3& point);

private:
    int m_files = 0;
};

void complete(Capture& capture);

/// How many pixels differ by more than the tolerance in some channel.
int differingPixels(const QImage& a, const QImage& b, int tolerance = 0);
/// How many are not black.
int litPixels(const QImage& image);
bool isClose(const QColor& a, const QColor& b, int tolerance = 2);

} // namespace tilescope::scenes

#define COMPARE_COLOR(actual, expected)                                                                                \
    do {                                                                                                               \
        const QColor actualColor = (actual);                                                                           \
        QVERIFY2(tilescope::scenes::isClose(actualColor, (expected)), qPrintable(actualColor.name(QColor::HexArgb)));  \
    } while (false)

/// For a count that should be small, so that a failure shows it.
#define VERIFY_AT_MOST(actual, most)                                                                                   \
    do {                                                                                                               \
        const double actualNumber = double(actual);                                                                    \
        QVERIFY2(actualNumber <= (most), QByteArray::number(actualNumber));                                            \
    } while (false)
