#include "app/cli/Console.h"

#include "core/analysis/Phrases.h"
#include "core/base/Platform.h"

#include <cstdio>

namespace tilescope::cli {
namespace {

constexpr int mostErrorsOfOneCause = 20;

QByteArray withControlsEscaped(const QByteArray& text)
{
    QByteArray escaped;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto byte = uint8_t(text[at]);
        const auto next = uint8_t(text.constData()[at + 1]); // the array ends with a NUL
        const bool isLayout = byte == '\t' || byte == '\n' || (byte == '\r' && next == '\n');
        const bool isHighControl = byte == 0xc2 && next >= 0x80 && next <= 0x9f;
        if (!isHighControl && (isLayout || (byte >= ' ' && byte != 0x7f)))
            continue;
        escaped += text.mid(copied, at - copied) + "\\u" +
                   QByteArray::number(isHighControl ? next : byte, 16).rightJustified(4, '0');
        at += isHighControl;
        copied = at + 1;
    }
    return copied == 0 ? text : escaped + text.mid(copied);
}

} // namespace

void print(const QByteArray& text)
{
    const QByteArray bytes = withControlsEscaped(text);
    if (std::fwrite(bytes.data(), 1, size_t(bytes.size()), stdout) != size_t(bytes.size()) || std::fflush(stdout) != 0)
        fail(Tr::tr("standard output cannot be written: %1").arg(qt_error_string()));
}

QString printable(QString text)
{
    for (QChar& character : text)
        character = character.category() == QChar::Other_Control ? QChar(' ') : character;
    return text;
}

void say(const QString& message)
{
    std::fprintf(stderr, "%stilescope: %s\n", isTerminal() ? "\r\033[K" : "", qUtf8Printable(printable(message)));
}

void sayError(const QString& message)
{
    say(labelled(Problem::Severity::Error, message));
}

void sayWarning(const QString& message)
{
    say(labelled(Problem::Severity::Warning, message));
}

void ProgressLine::show(const QString& text)
{
    if (m_sinceShown.elapsed() < 200 || !isTerminal())
        return;
    m_sinceShown.restart();
    m_isShown = true;
    std::fprintf(stderr, "\r\033[K%s", qUtf8Printable(text));
}

void ProgressLine::clear()
{
    if (std::exchange(m_isShown, false))
        std::fputs("\r\033[K", stderr);
}

void ProblemLog::add(const Problem& problem)
{
    const bool isError = problem.severity == Problem::Severity::Error;
    const bool isUnsupported = problem.kind == Failure::Kind::Unsupported;
    // Counts below 1 are the problems that are still shown.
    const QString key = isUnsupported ? problem.cause + ": " + problem.detail.section(": ", -1) : problem.cause;
    if (!m_counts.contains(key))
        m_counts[key] = isError && !isUnsupported ? -mostErrorsOfOneCause : -1;
    if (++m_counts[key] <= 0)
        say(labelled(problem.severity, problem.text()));
}

void ProblemLog::summarize()
{
    for (auto cause = m_counts.begin(); cause != m_counts.end(); ++cause) {
        if (*cause > 0)
            say(Tr::tr("and %Ln more problem(s): %1", nullptr, *cause).arg(cause.key()));
    }
    m_counts.clear();
}

} // namespace tilescope::cli
