#pragma once

#include "core/analysis/Check.h"

#include <map>

namespace tilescope {

/// Problems by cause: errors before warnings, and then the most frequent first. Within a cause, the worst come first.
class ProblemReport {
public:
    using Group = std::vector<Problem>;

    /// Enough to see a pattern in a terminal.
    static constexpr size_t usualOfEach = 12;

    void add(const Problem& problem) { m_groups[{problem.isError(), problem.cause}].push_back(problem); }
    std::vector<Group> groups() const;

    /// Each cause with its fix, and at most so many of its places.
    QString text(size_t mostOfEach) const;
    QByteArray json(const CheckSummary& summary) const;
    QByteArray csv() const;

private:
    std::map<std::pair<bool, QString>, Group> m_groups;
};

} // namespace tilescope
