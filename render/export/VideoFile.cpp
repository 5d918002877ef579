#include "render/export/VideoFile.h"

#include <QStandardPaths>

namespace tilescope {

namespace {

constexpr int encoderWaitMs = 5;

} // namespace

VideoFile::VideoFile(const QString& path, const QSize& size) : m_file(path)
{
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        fail(unwritable(path, Tr::tr("videos need the ffmpeg program, which is not installed")).message);
    // Players want halved colour planes, and those want even sides.
    const QString options = QString("-loglevel error -f rawvideo -pix_fmt rgba -s %1x%2 -r %3 -i - "
                                    "-vf crop=trunc(iw/2)*2:trunc(ih/2)*2 -pix_fmt yuv420p")
                                .arg(size.width())
                                .arg(size.height())
                                .arg(framesPerSecond);
    m_encoder.start(program, options.split(' ') << QFileInfo(m_file.path()).absoluteFilePath());
    if (!m_encoder.waitForStarted())
        giveUp();
}

VideoFile::~VideoFile()
{
    m_encoder.kill();
    m_encoder.waitForFinished();
}

void VideoFile::giveUp()
{
    const QString said = QString::fromUtf8(m_encoder.readAllStandardError()).simplified().right(300);
    fail(unwritable(m_file.finalPath(), "ffmpeg: " + (said.isEmpty() ? m_encoder.errorString() : said)).message);
}

bool VideoFile::add(const QImage& frame)
{
    const QDeadlineTimer deadline(encoderWaitMs);
    while (m_encoder.bytesToWrite() > 0 && m_encoder.state() == QProcess::Running && !deadline.hasExpired())
        m_encoder.waitForBytesWritten(encoderWaitMs);
    if (m_encoder.state() != QProcess::Running)
        giveUp();
    if (m_encoder.bytesToWrite() > frame.sizeInBytes())
        return false;
    m_encoder.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    return true;
}

bool VideoFile::finish()
{
    m_encoder.closeWriteChannel();
    if (m_encoder.state() == QProcess::Running && !m_encoder.waitForFinished(encoderWaitMs))
        return false;
    if (m_encoder.exitStatus() != QProcess::NormalExit || m_encoder.exitCode() != 0)
        giveUp();
    m_file.finish();
    return true;
}

} // namespace tilescope
