#include "core/analysis/Phrases.h"

#include "core/analysis/Check.h"

namespace tilescope {

int numerus(size_t count)
{
    return int(std::min<size_t>(count, INT_MAX));
}

QString filesToLoad(size_t count)
{
    return Tr::tr("%Ln file(s) to load", nullptr, numerus(count));
}

QString filesRead(size_t count)
{
    return Tr::tr("%Ln file(s) read", nullptr, numerus(count));
}

QString filesMissed(size_t count)
{
    return count ? Tr::tr("Incomplete: %Ln file(s) could not be read in full.", nullptr, numerus(count)) : QString();
}

QString basemapTermsNotice()
{
    return Tr::tr(
        "The basemap is no sharper than on a large screen, because its provider forbids fetching tiles in bulk.");
}

QString labelled(Problem::Severity severity, const QString& text)
{
    return (severity == Problem::Severity::Error ? Tr::tr("error: %1") : Tr::tr("warning: %1")).arg(text);
}

QString totalsOf(const CheckSummary& summary)
{
    return Tr::tr("Tiles: %L1. Files: %L2. Errors: %L3. Warnings: %L4.")
        .arg(summary.tiles)
        .arg(summary.files)
        .arg(summary.errors)
        .arg(summary.warnings);
}

QString withTile(const QString& text, const Problem& problem)
{
    return problem.tile.isEmpty() ? text : Tr::tr("%1 (tile %2)").arg(text, problem.tile);
}

} // namespace tilescope
