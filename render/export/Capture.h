#pragma once

#include "render/Overlay.h"
#include "render/export/ImageSink.h"

#include <future>

namespace tilescope {

struct CaptureOptions {
    QSize size{1280, 720};
    int supersampling = 0; ///< 0 is 2 where the display smooths edges, and otherwise 1.
    /// Of the picture to the screen that text and point sizes are meant for. 0 keeps them in proportion from about
    /// 2000 pixels up.
    double pixelRatio = 0;
    /// Makes it a page for print, with text of a size for paper and opaque legends. A PDF has 300 without it.
    double dotsPerInch = 0;
    Overlay overlay;
    bool isTransparent = false; ///< Whatever background the viewer has.
    bool worldFile = false;
    int largestPiece = 4096; ///< Pixels along a side, supersampling included.
};

/// What a pixelRatio of 0 stands for.
double automaticPixelRatio(const CaptureOptions& options);

/// Makes a finished picture of any size, piece by piece. It never blocks on loading, so a window can drive it.
/// It has its own branch of the viewer, with the display as it is at the start. Everything throws a Failure.
class Capture {
public:
    /// Into a file.
    Capture(Viewer& viewer, const Camera& camera, const CaptureOptions& options, const QString& path);
    /// Into image().
    Capture(Viewer& viewer, const Camera& camera, const CaptureOptions& options);

    /// Loads towards the next piece, and draws it once it is finished and there is a renderer. Returns false when
    /// it waits for those. Rows are encoded on another thread meanwhile.
    bool step();
    bool isDone() const { return m_isDone; }
    /// For a caller without an event loop to wait on, and to read how the latest piece went.
    ViewQuery& query() { return m_viewer.query; }
    /// From 0 to 1.
    double progress() const;
    /// Whether something that the picture needs failed.
    bool hasGaps() const { return m_hasGaps; }
    bool isLimitedByBudget() const { return m_isLimited; }
    /// Whether the basemap is less sharp than the picture, because its provider forbids fetching in bulk.
    bool isLimitedByTerms() const { return m_isLimitedByTerms; }
    const QImage& image() const { return static_cast<const MemorySink&>(*m_sink).image; }

private:
    void plan();
    bool advance();
    /// The piece, grown by a margin, and with factor times as many pixels along each side.
    View viewOf(const QRect& piece, int margin, int factor) const;
    /// The whole view, small: enough to find the ground.
    View overview() const;
    void measureScale();
    bool isMap() const;
    void drawPiece(const QRect& piece);
    void paintOverlay(QPainter& painter) const;
    void deliverBand(int top);
    bool isEncoding();
    void finish();

    Viewer m_viewer;
    View m_view;
    CaptureOptions m_options;
    QString m_path;
    std::unique_ptr<ImageSink> m_sink;
    std::future<void> m_encoding; ///< Of the latest band. It has the sink to itself.
    std::vector<QRect> m_pieces;
    size_t m_next = 0;
    size_t m_mostMissing = 1;
    bool m_needsScale = false;
    bool m_needsOverview = false;
    QImage m_band;
    bool m_hasGaps = false;
    bool m_isLimited = false;
    bool m_isLimitedByTerms = false;
    bool m_isDone = false;
};

} // namespace tilescope
