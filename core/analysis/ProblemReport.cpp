#include "core/analysis/ProblemReport.h"

#include "core/analysis/Phrases.h"
#include "core/base/Json.h"
#include "core/project/Csv.h"

namespace tilescope {

namespace {

QString severityOf(const Problem& problem)
{
    return problem.isError() ? "error" : "warning";
}

} // namespace

std::vector<ProblemReport::Group> ProblemReport::groups() const
{
    std::vector<Group> sorted;
    for (const auto& [key, group] : m_groups)
        std::ranges::stable_sort(sorted.emplace_back(group), std::greater(), &Problem::size);
    // Content that is lost is worse than content that may be culled.
    std::ranges::stable_sort(sorted, std::greater(), [](const Group& group) {
        return std::tuple(group.front().isError(), group.front().isError() && group.front().size == 0, group.size());
    });
    return sorted;
}

QString ProblemReport::text(size_t mostOfEach) const
{
    QString text;
    // Names come from the tileset, and must not begin lines of their own.
    const auto addLine = [&](QString line) { text += line.replace('\n', ' ').replace('\r', ' ') + '\n'; };
    for (const Group& group : groups()) {
        addLine(QString("%L1 × %2. %3").arg(group.size()).arg(group.front().cause, group.front().fix));
        for (size_t index = 0; index < std::min(group.size(), mostOfEach); ++index)
            addLine("  " + labelled(group[index].severity, withTile(group[index].text(), group[index])));
        if (group.size() > mostOfEach)
            addLine("  " + Tr::tr("%L1 more").arg(group.size() - mostOfEach));
        text += '\n';
    }
    return text;
}

QByteArray ProblemReport::json(const CheckSummary& summary) const
{
    QByteArrayList entries;
    for (const Group& group : groups()) {
        for (const Problem& problem : group) {
            entries.append('\n' + toJsonText(QVariantMap{{"severity", severityOf(problem)},
                                                         {"file", problem.file},
                                                         {"tile", problem.tile},
                                                         {"cause", problem.cause},
                                                         {"detail", problem.detail},
                                                         {"fix", problem.fix}}));
        }
    }
    const QString totals = QString(R"("tiles": %1, "files": %2, "errors": %3, "warnings": %4)")
                               .arg(summary.tiles)
                               .arg(summary.files)
                               .arg(summary.errors)
                               .arg(summary.warnings);
    return "{\"problems\": [" + entries.join(',') + "\n], " + totals.toUtf8() + "}\n";
}

QByteArray ProblemReport::csv() const
{
    QByteArray text = "\xef\xbb\xbfseverity,cause,file,tile,detail,fix\r\n";
    for (const Group& group : groups()) {
        for (const Problem& problem : group) {
            for (const QString& cell :
                 {severityOf(problem), problem.cause, problem.file, problem.tile, problem.detail, problem.fix}) {
                appendCsvText(text, cell);
                text += ',';
            }
            text.chop(1);
            text += "\r\n";
        }
    }
    return text;
}

} // namespace tilescope
