#pragma once

#include "core/io/OutputFile.h"

#include <QImage>
#include <QProcess>

namespace tilescope {

/// Hands frames to the ffmpeg program, which chooses the codec by the name's ending. A file that was there stays until
/// the new one is whole. Everything throws a Failure, and returns soon.
class VideoFile {
public:
    static constexpr int framesPerSecond = 25;

    VideoFile(const QString& path, const QSize& size);
    ~VideoFile();

    /// Returns false, without taking it, while the encoder is behind.
    bool add(const QImage& frame);
    /// Returns false while the encoder still works.
    bool finish();

private:
    [[noreturn]] void giveUp();

    StagedFile m_file;
    QProcess m_encoder;
};

} // namespace tilescope
