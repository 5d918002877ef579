#pragma once

#include "core/base/Result.h"

#include <QSaveFile>

#include <QTemporaryDir>
#include <functional>

namespace tilescope {

Failure unwritable(const QString& path, const QString& cause);

/// Takes the place of the file at its path only once all of it is written.
class OutputFile : public QSaveFile {
public:
    /// These throw a Failure that names the file and the cause.
    explicit OutputFile(const QString& path);
    void require(bool isGood) const;
    void append(const QByteArray& bytes) { require(write(bytes) == bytes.size()); }
    /// After this, a full disk can no longer keep finish() from succeeding.
    void writeOut();
    void finish();

    bool seek(qint64 position) override;

protected:
    qint64 writeData(const char* data, qint64 size) override;

private:
    bool noted(bool isWritten);

    QString m_cause;
};

/// Atomic, and over any file or empty folder that is there. Throws a Failure.
void moveOver(const QString& from, const QString& to);

/// Like OutputFile, for a library that writes by name: it gets one in a folder beside the path, which goes with this
/// object.
class StagedFile {
public:
    /// These throw a Failure that names the file and the cause.
    explicit StagedFile(const QString& path);
    void finish();
    /// The same, after the other files of its folder whose names begin with no dot.
    void finishWithSidecars();

    const QString& finalPath() const { return m_path; }
    QString path() const { return m_folder.filePath(QFileInfo(m_path).fileName()); }
    /// It has room for other temporary files.
    QString folder() const { return m_folder.path(); }

private:
    const QString m_path;
    QTemporaryDir m_folder;
};

Result<Done> writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace tilescope
