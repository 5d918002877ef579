#pragma once

#include <QImage>

#include <memory>

namespace tilescope {

struct MapGrid;

constexpr double millimetresPerInch = 25.4;

/// Takes a picture band by band from the top, so that a huge one need not be whole in memory. Everything throws a
/// Failure.
class ImageSink {
public:
    virtual ~ImageSink() = default;
    virtual void add(QImage band) = 0;
    /// Only a TIFF has room for it.
    virtual void georeference(const MapGrid&) {}
    /// Whether the overlay is to be painted once, with painterOver(), after the last band.
    virtual bool keepsLines() const { return false; }
    virtual QPainter* painterOver() { return nullptr; }
    /// Until this, a file that was there stays as it was.
    virtual void finish() {}
};

/// Keeps the whole picture.
class MemorySink : public ImageSink {
public:
    explicit MemorySink(const QSize& size);
    void add(QImage band) override;

    QImage image;

private:
    int m_rows = 0;
};

bool isImageFileName(const QString& path);
bool isPdfFileName(const QString& path);
bool isTiffFileName(const QString& path);
/// PNG, JPEG, WebP or TIFF, by the name's ending. JPEG puts transparent parts on white.
std::unique_ptr<ImageSink> createImageFile(const QString& path, const QSize& size, bool hasAlpha);

} // namespace tilescope
