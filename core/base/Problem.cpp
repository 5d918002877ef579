#include "core/base/Problem.h"

#include <algorithm>

namespace tilescope {

QString Problem::text() const
{
    QStringList parts{file, cause, detail};
    parts.removeAll(QString());
    return parts.join(": ");
}

void Problems::repaired(const QString& cause, const QString& fix, const QString& detail)
{
    add({.cause = cause, .detail = detail, .fix = fix});
}

void Problems::lost(const Failure& failure, const QString& part)
{
    add(toProblem(failure, part));
}

void Problems::add(Problem problem)
{
    constexpr size_t mostErrors = 100;
    const auto repeats = [&](const Problem& known) {
        const bool sameCause = known.cause == problem.cause && known.file == problem.file;
        return sameCause && (problem.severity == Problem::Severity::Warning || m_list.size() >= mostErrors ||
                             known.detail == problem.detail);
    };
    if (!problem.tile.isEmpty() || std::none_of(m_list.begin(), m_list.end(), repeats))
        m_list.push_back(std::move(problem));
}

bool Problems::hasErrors() const
{
    return std::any_of(m_list.begin(), m_list.end(),
                       [](const Problem& problem) { return problem.severity == Problem::Severity::Error; });
}

Problem toProblem(const Failure& failure, const QString& part)
{
    Problem problem{.severity = Problem::Severity::Error,
                    .detail = part.isEmpty() ? failure.message : part + ": " + failure.message,
                    .kind = failure.kind};
    switch (failure.kind) {
    case Failure::Kind::Broken:
        problem.cause = Tr::tr("broken content");
        problem.fix = Tr::tr("Export or copy the file again.");
        break;
    case Failure::Kind::Missing:
        problem.cause = Tr::tr("missing file");
        problem.fix = Tr::tr("Restore the file, or correct the URI that names it.");
        break;
    case Failure::Kind::Refused:
        problem.cause = Tr::tr("refused by the server");
        problem.fix = Tr::tr("Check the address, and the key or header that it needs.");
        break;
    case Failure::Kind::Unsupported:
        problem.cause = Tr::tr("not supported");
        problem.fix = Tr::tr("Export the data without this format or extension.");
        break;
    case Failure::Kind::Unplaced:
        problem.cause = Tr::tr("no coordinate system");
        problem.fix = Tr::tr("Give it in the Layer panel, or with --source-crs.");
        break;
    case Failure::Kind::Unreachable:
        problem.cause = Tr::tr("server not reachable");
        problem.fix = Tr::tr("Check the connection and retry.");
        break;
    }
    return problem;
}

} // namespace tilescope
