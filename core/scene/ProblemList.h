#pragma once

#include "core/base/Problem.h"

#include <QSet>

#include <functional>

namespace tilescope {

/// A layer's problems, for people to read. It is capped, so nothing about a view's completeness is decided from it.
class ProblemList {
public:
    const std::vector<Problem>& list() const { return m_list; }
    /// Grows with every change.
    uint64_t revision() const { return m_revision; }

    /// An error is kept once for each tile, and a warning once for each file.
    void add(Problem problem);
    /// What a check has found: each once for every tile.
    void addChecked(Problem problem);
    void forget(const std::function<bool(const Problem&)>& isOutdated);
    bool has(Failure::Kind kind) const;

private:
    std::vector<Problem> m_list;
    QSet<QString> m_keys;
    QSet<QString> m_exactKeys;
    uint64_t m_revision = 0;
};

} // namespace tilescope
