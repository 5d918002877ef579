#include "core/scene/ProblemList.h"

namespace tilescope {
namespace {

/// Errors get as much room again, so that warnings never crowd them out.
constexpr size_t mostWarnings = 20'000;

QString keyOf(const Problem& problem)
{
    return problem.isError() ? problem.tile + problem.text() : problem.file + problem.cause;
}

QString exactKeyOf(const Problem& problem)
{
    return problem.tile + problem.text();
}

} // namespace

void ProblemList::add(Problem problem)
{
    const size_t room = problem.isError() ? 2 * mostWarnings : mostWarnings;
    if (m_list.size() < room && !m_keys.contains(keyOf(problem)))
        addChecked(std::move(problem));
}

void ProblemList::addChecked(Problem problem)
{
    if (m_exactKeys.contains(exactKeyOf(problem)))
        return;
    m_keys.insert(keyOf(problem));
    m_exactKeys.insert(exactKeyOf(problem));
    m_list.push_back(std::move(problem));
    ++m_revision;
}

void ProblemList::forget(const std::function<bool(const Problem&)>& isOutdated)
{
    m_revision += std::erase_if(m_list, [&](const Problem& problem) {
        if (!isOutdated(problem))
            return false;
        m_keys.remove(keyOf(problem));
        return m_exactKeys.remove(exactKeyOf(problem));
    });
}

bool ProblemList::has(Failure::Kind kind) const
{
    return std::ranges::find(m_list, std::optional(kind), &Problem::kind) != m_list.end();
}

} // namespace tilescope
