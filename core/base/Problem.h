#pragma once

#include "core/base/Result.h"

#include <optional>
#include <vector>

namespace tilescope {

struct Problem {
    enum class Severity {
        Warning, ///< Repaired or harmless: the result is still complete.
        Error,   ///< Something is missing from the result.
    };

    /// What has to change for it to go.
    enum class Origin { Data, Source, Style, StyledFeatures };

    Severity severity = Severity::Warning;
    QString cause;  ///< The same words for every occurrence, so that problems group by it.
    QString detail; ///< What is particular to this occurrence.
    QString fix;    ///< What the producer can do.
    QString file;   ///< Secrets masked.
    QString tile;   ///< The tile's path in the tree, as Tile::path() gives it.

    std::optional<Failure::Kind> kind; ///< Of the failure behind it, if any. Decisions use this, never the words.
    Origin origin = Origin::Data;
    double size = 0; ///< Among those of one cause, the larger is the worse.

    bool operator==(const Problem&) const = default;
    bool isError() const { return severity == Severity::Error; }
    /// One line: file, cause and detail.
    QString text() const;
};

/// Collects the problems of one file. Each cause is kept once, except in problems that name their tile.
class Problems {
public:
    void repaired(const QString& cause, const QString& fix, const QString& detail = {});
    /// Part of the file could not be used; the rest can.
    void lost(const Failure& failure, const QString& part = {});
    void add(Problem problem);

    const std::vector<Problem>& list() const { return m_list; }
    bool hasErrors() const;

private:
    std::vector<Problem> m_list;
};

Problem toProblem(const Failure& failure, const QString& part = {});

} // namespace tilescope
