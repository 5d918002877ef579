#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace tilescope {

struct ProgramRun {
    int status = -1; ///< -1 when it did not start, or a signal ended it.
    QByteArray out;
    QByteArray err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

/// Runs a line of sh in a folder, with tilescope on the path, no display, and a home below that folder.
ProgramRun runShell(const QString& folder, const QString& line);

} // namespace tilescope

/// Shows what the program said when its status is another.
#define COMPARE_STATUS(run, expected)                                                                                  \
    do {                                                                                                               \
        const tilescope::ProgramRun& checkedRun = (run);                                                               \
        QVERIFY2(checkedRun.status == (expected), QByteArray::number(checkedRun.status) + ": " + checkedRun.err);      \
    } while (false)
