#include "core/io/OutputFile.h"

#include <QDir>
#include <filesystem>

namespace tilescope {

Failure unwritable(const QString& path, const QString& cause)
{
    return {Tr::tr("%1 cannot be written: %2").arg(QDir::toNativeSeparators(path), cause)};
}

OutputFile::OutputFile(const QString& path) : QSaveFile(path)
{
    require(QSaveFile::open(QIODevice::WriteOnly));
}

void OutputFile::require(bool isGood) const
{
    if (!isGood)
        fail(unwritable(fileName(), m_cause.isEmpty() ? errorString() : m_cause).message);
}

void OutputFile::writeOut()
{
    require(m_cause.isEmpty() && noted(flush()));
}

void OutputFile::finish()
{
    // In Qt 6.4 commit() does not notice that its last flush failed.
    writeOut();
    require(commit());
}

bool OutputFile::seek(qint64 position)
{
    return noted(QSaveFile::seek(position));
}

qint64 OutputFile::writeData(const char* data, qint64 size)
{
    const qint64 written = QSaveFile::writeData(data, size);
    noted(written == size);
    return written;
}

/// Qt names no cause for a write that succeeds in part, which is how a disk fills up.
bool OutputFile::noted(bool isWritten)
{
    if (!isWritten && m_cause.isEmpty())
        m_cause = qt_error_string();
    return isWritten;
}

StagedFile::StagedFile(const QString& path)
    : m_path(path), m_folder(QFileInfo(path).absoluteDir().filePath(".tilescope-unfinished"))
{
    if (!m_folder.isValid())
        fail(unwritable(path, m_folder.errorString()).message);
    if (const QFileInfo old(path); old.exists() && !(old.isFile() && old.isWritable()))
        fail(unwritable(path, qt_error_string(old.isDir() ? EISDIR : EACCES)).message);
}

void moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFile::encodeName(from).toStdString(), QFile::encodeName(to).toStdString(), error);
    if (error)
        fail(unwritable(to, qt_error_string(error.value())).message);
}

void StagedFile::finish()
{
    moveOver(path(), m_path);
}

void StagedFile::finishWithSidecars()
{
    const QFileInfo target(m_path);
    for (const QString& name : QDir(folder()).entryList(QDir::Files)) {
        if (name != target.fileName())
            moveOver(m_folder.filePath(name), target.dir().filePath(name));
    }
    finish();
}

Result<Done> writeAtomically(const QString& path, const QByteArray& bytes)
{
    return attempt([&] {
        OutputFile file(path);
        file.append(bytes);
        file.finish();
    });
}

} // namespace tilescope
