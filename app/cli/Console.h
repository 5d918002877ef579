#pragma once

#include "core/base/Problem.h"

#include <QElapsedTimer>
#include <QMap>

namespace tilescope::cli {

/// UTF-8 to standard output. Control characters other than tabs and line ends, which would steer a terminal, are
/// written as JSON escapes. Throws a Failure when it is full or closed.
void print(const QByteArray& bytes);
/// One line to standard error.
void say(const QString& message);
void sayError(const QString& message);
void sayWarning(const QString& message);

/// Text from a tileset, without the control characters that would steer a terminal.
QString printable(QString text);

/// A line that rewrites itself, on a terminal only.
class ProgressLine {
public:
    ProgressLine() { m_sinceShown.start(); }
    ~ProgressLine() { clear(); }

    void show(const QString& text);
    void clear();

private:
    QElapsedTimer m_sinceShown;
    bool m_isShown = false;
};

/// Prints problems to standard error. A warning or an unsupported kind is named once, and errors up to a limit.
class ProblemLog {
public:
    ~ProblemLog() { summarize(); }

    void add(const Problem& problem);
    /// Says how many were not shown.
    void summarize();

private:
    QMap<QString, int> m_counts;
};

} // namespace tilescope::cli
