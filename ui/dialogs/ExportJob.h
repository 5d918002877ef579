#pragma once

#include "render/export/Capture.h"
#include "render/export/Shots.h"
#include "ui/Viewport.h"

namespace tilescope {

/// Takes finished pictures through the viewport, between the window's events.
struct ExportJob {
    QList<Shot> shots; ///< One with an empty path stays in memory.
    CaptureOptions options;
    QString video; ///< Where the shots go as frames, if anywhere.

    std::function<void(double share)> onProgress;
    /// With the picture in memory, if any, and what the pictures lack, if anything.
    std::function<void(const Result<QImage>& image, const QString& shortfall)> onDone;

    /// It stops, leaving no file half written and calling nothing, once owner is gone.
    void start(Viewport& viewport, QObject* owner) const;
};

} // namespace tilescope
