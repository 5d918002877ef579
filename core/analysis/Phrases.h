#pragma once

#include <QString>

/// What both the window and the commands say.
namespace tilescope {

struct CheckSummary;
struct Problem;

/// The int by which tr() chooses a plural form. Where a count can pass 2^31, the text shows it as %L1, not %Ln.
int numerus(size_t count);

QString filesToLoad(size_t count);
QString filesRead(size_t count);
/// Empty when no file was missed.
QString filesMissed(size_t count);
QString basemapTermsNotice();
QString totalsOf(const CheckSummary& summary);
/// The text, followed by the problem's tile if it has one.
QString withTile(const QString& text, const Problem& problem);

} // namespace tilescope
