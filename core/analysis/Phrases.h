#pragma once

#include "core/base/Problem.h"

/// What both the window and the commands say.
namespace tilescope {

struct CheckSummary;

/// The int by which tr() chooses a plural form. Where a count can pass 2^31, the text shows it as %L1, not %Ln.
int numerus(size_t count);

QString filesToLoad(size_t count);
QString filesRead(size_t count);
/// Empty when no file was missed.
QString filesMissed(size_t count);
QString basemapTermsNotice();
/// The text, after the word for the severity.
QString labelled(Problem::Severity severity, const QString& text);
QString totalsOf(const CheckSummary& summary);
/// The text, followed by the problem's tile if it has one.
QString withTile(const QString& text, const Problem& problem);

} // namespace tilescope
