#include "core/output/CopySink.h"

#include "core/io/OutputFile.h"

#include <QDir>
#include <QLockFile>
#include <QUrl>

namespace tilescope {

namespace {

constexpr const char* jobName = ".tilescope-job";

bool namesPackage(const QString& path)
{
    return path.endsWith(".3tz", Qt::CaseInsensitive);
}

class FolderSink : public CopySink {
public:
    FolderSink(const QString& folder, const QString& partFile) : m_folder(folder), m_partFile(partFile) {}

    bool has(const QString& name) const override { return QFileInfo(m_folder.filePath(name)).isFile(); }

    /// Under another name first, so that an interruption leaves no half of a file.
    void put(const QString& name, const Bytes& bytes) override
    {
        const QString path = m_folder.filePath(name);
        if (const QString folder = QFileInfo(path).path(); std::exchange(m_latestFolder, folder) != folder)
            QDir().mkpath(folder);
        QFile file(m_partFile);
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
            file.write(bytes.text().data(), qint64(bytes.size())) != qint64(bytes.size()))
            fail(unwritable(path, qt_error_string()).message);
        file.close();
        moveOver(m_partFile, path);
    }

    void finish() override {}

private:
    const QDir m_folder;
    const QString m_partFile;
    QString m_latestFolder;
};

/// Keeps another sink in the folder of an unfinished copy.
class StagedSink : public CopySink {
public:
    StagedSink(const QString& path, const QByteArray& job)
        : m_path(path), m_stage(unfinishedPathOf(path)),
          m_content(m_stage.filePath(namesPackage(path) ? "package" : "files")), m_lock(m_stage.filePath("lock"))
    {
        QFile mark(m_stage.filePath(jobName));
        if (m_stage.exists() && !mark.exists() &&
            !m_stage.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            fail(unwritable(m_stage.path(), qt_error_string(EEXIST)).message);
        if (!m_stage.exists() && !QDir().mkdir(m_stage.path()))
            fail(unwritable(path, qt_error_string()).message);
        m_lock.setStaleLockTime(0);
        if (!m_lock.tryLock())
            fail(unwritable(path, qt_error_string(EBUSY)).message);
        if (mark.open(QIODevice::ReadOnly) && mark.readAll() == job) {
            resumesFrom = mark.fileTime(QFileDevice::FileModificationTime);
        } else {
            QFile::remove(m_content);
            QDir(m_content).removeRecursively();
            *writeAtomically(mark.fileName(), job);
        }
        m_inner = namesPackage(path) ? openZipSink(m_content, path)
                                     : std::make_unique<FolderSink>(m_content, m_stage.filePath("part"));
    }

    bool has(const QString& name) const override { return m_inner->has(name); }
    void put(const QString& name, const Bytes& bytes) override { m_inner->put(name, bytes); }

    void finish() override
    {
        m_inner->finish();
        moveOver(m_content, m_path);
        discard();
    }

    void discard() override
    {
        m_lock.unlock();
        m_stage.removeRecursively();
    }

private:
    const QString m_path;
    QDir m_stage;
    const QString m_content;
    QLockFile m_lock;
    std::unique_ptr<CopySink> m_inner;
};

} // namespace

QString CopySink::unfinishedPathOf(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath()) + ".unfinished";
}

void CopySink::requireFree(const QString& path, const QUrl& source)
{
    const QFileInfo target(path);
    if (!QFileInfo(QFileInfo(unfinishedPathOf(path)).path()).isDir())
        fail(unwritable(path, qt_error_string(ENOENT)).message);
    if (!target.exists())
        return;
    for (QFileInfo above(source.toLocalFile()); source.isLocalFile() && !above.isRoot();
         above = QFileInfo(above.absolutePath())) {
        if (target.isFile() && above.canonicalFilePath() == target.canonicalFilePath())
            fail(unwritable(path, Tr::tr("it is the source")).message);
    }
    const bool isEmptyFolder =
        target.isDir() && QDir(path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    if (namesPackage(path) ? !target.isFile() : !isEmptyFolder)
        fail(unwritable(path, Tr::tr("it is there already; choose a new or empty folder")).message);
}

std::unique_ptr<CopySink> CopySink::open(const QString& path, const QByteArray& job)
{
    return std::make_unique<StagedSink>(QDir::cleanPath(QFileInfo(path).absoluteFilePath()), job);
}

} // namespace tilescope
