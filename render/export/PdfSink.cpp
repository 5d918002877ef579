#include "render/export/PdfSink.h"

#include "core/io/OutputFile.h"

#include <QPainter>
#include <QPdfWriter>

namespace tilescope {

namespace {

class PdfSink : public MemorySink {
public:
    PdfSink(const QString& path, const QSize& size, double dotsPerInch) : MemorySink(size), m_file(path)
    {
        const QSizeF sheet = QSizeF(size) * millimetresPerInch / dotsPerInch + 2 * QSizeF(pageMargin, pageMargin);
        m_writer.setCreator("Tilescope");
        m_writer.setPageSize(QPageSize(sheet, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        m_writer.setPageMargins({pageMargin, pageMargin, pageMargin, pageMargin}, QPageLayout::Millimeter);
        m_writer.setResolution(qRound(dotsPerInch));
    }

    bool keepsLines() const override { return true; }

    QPainter* painterOver() override
    {
        m_file.require(m_painter.begin(&m_writer));
        m_painter.drawImage(QPoint(), image);
        m_painter.setClipRect(image.rect());
        return &m_painter;
    }

    void finish() override
    {
        m_file.require(m_painter.end());
        m_file.finish();
    }

private:
    OutputFile m_file;
    QPdfWriter m_writer{&m_file};
    QPainter m_painter;
};

} // namespace

QSize pictureSizeOn(const QSizeF& sheet, double dotsPerInch)
{
    return ((sheet - 2 * QSizeF(pageMargin, pageMargin)) * dotsPerInch / millimetresPerInch).toSize();
}

std::unique_ptr<ImageSink> createPdfFile(const QString& path, const QSize& size, double dotsPerInch)
{
    return std::make_unique<PdfSink>(path, size, dotsPerInch);
}

} // namespace tilescope
