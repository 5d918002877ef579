#pragma once

#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/survey/Region.h"
#include "core/survey/Survey.h"

namespace tilescope::cli {

/// What the commands of analysis share: their sources and system, progress, and the report on a finding.
class Surveying {
public:
    explicit Surveying(const Arguments& arguments);

    /// Those that all of them have.
    static QList<QCommandLineOption> options();

    Survey& survey() { return m_survey; }
    /// The source that --base names.
    std::vector<Target> base();
    std::vector<Region> polygons() const { return readRegions(m_arguments.required("area"), false, m_survey.crs); }
    /// In metres; 0 when it is not given.
    double length(const QString& option) const { return m_arguments.number(option, 0.001, 1e6, 0); }
    /// Of LON,LAT,ABOVE_SURFACE: the place in the world, and the height.
    std::pair<dvec3, double> lookout(const QString& option) const;

    /// Prints what the finding rests on and what it lacks, and gives the exit status for missed files.
    int conclude(const Finding& finding);

private:
    const Arguments& m_arguments;
    Sources m_sources;
    ProblemLog m_log;
    ProgressLine m_line;
    Survey m_survey;
};

} // namespace tilescope::cli
