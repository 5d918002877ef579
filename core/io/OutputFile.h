#pragma once

#include "core/base/Result.h"

#include <QSaveFile>

#include <functional>

namespace tilescope {

/// Takes the place of the file at its path only once all of it is written.
class OutputFile : public QSaveFile {
public:
    /// These four throw a Failure that names the file and the cause.
    explicit OutputFile(const QString& path);
    void require(bool isGood) const;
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

/// write returns false, or throws, to abandon the file.
Result<Done> writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write);
Result<Done> writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace tilescope
