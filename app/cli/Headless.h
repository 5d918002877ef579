#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/Console.h"
#include "core/query/ScanQuery.h"
#include "render/gl/HeadlessContext.h"

namespace tilescope::cli {

/// A viewer without a display, with the command's sources open. Everything throws a Failure.
class Headless {
public:
    explicit Headless(const Arguments& arguments);

    Viewer& viewer() { return m_viewer; }
    /// The one that was given, or else one that frames the content.
    Camera camera();
    /// Loads until the view is finished.
    void settle(const View& view);
    void run(Capture& capture);
    /// Prints the problems, and gives the exit status.
    int conclude();

private:
    void wait(ViewQuery& query, const QString& progress);
    void noteShortfallsOf(const ViewQuery& query);

    SavedProject m_saved;
    QSize m_size;
    HeadlessContext m_context;
    Sources m_sources;
    Viewer m_viewer;
    ProgressLine m_progress;
    bool m_hasSettled = false; ///< The viewer's own view is one that the user gets.
    bool m_hasGaps = false;
    bool m_isLimited = false;
    bool m_isStale = false;
};

/// The layers that a command which reads whole tilesets is to read.
std::vector<Target> targetsOf(const Arguments& arguments, Sources& sources);
/// The same of a project. With isAsShown, without hidden layers and features and what is cut away.
std::vector<Target> targetsOf(const Project& project, Sources& sources, bool isAsShown);
ProgressCallback progressOn(ProgressLine& line);

/// The value, or a Failure that names the source.
template <typename T>
T named(const Target& target, Result<T> result)
{
    if (!result)
        fail(displayName(target.source) + ": " + result.failure().message);
    return std::move(*result);
}

} // namespace tilescope::cli
