#include "core/gis/MapService.h"
#include "core/io/Url.h"

#include <QDir>
#include <QRegularExpression>

namespace tilescope {
namespace {

/// As deep as OpenStreetMap goes.
constexpr int deepestOfServer = 19;

/// The lowest and highest of the numbers that the entries of a folder are named with.
std::optional<ivec2> numbersInFolder(const QString& folder)
{
    std::optional<ivec2> range;
    for (const QString& name : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
        bool isNumber = false;
        const int number = name.section('.', 0, 0).toInt(&isNumber);
        if (isNumber && number >= 0)
            range = range ? ivec2(std::min(range->x, number), std::max(range->y, number)) : ivec2(number);
    }
    return range;
}

/// Tilers write only the levels that were asked for, and only where there is data.
void surveyFolder(MapService& service, const QString& urlTemplate)
{
    static const QRegularExpression usualLayout(R"(^(.*)/\{z\}/\{x\}/\{(-?)y\}[^/{]*$)");
    const QRegularExpressionMatch match = usualLayout.match(urlTemplate);
    const std::optional<ivec2> levels = match.hasMatch() ? numbersInFolder(match.captured(1)) : std::nullopt;
    if (!levels || levels->y > TileGrid::mostLevels)
        return;
    service.firstLevel = levels->x;
    service.grid.deepest = levels->y;

    // The finest level that is still quick to list.
    constexpr int mostColumns = 32;
    for (int level = levels->x; level <= levels->y; ++level) {
        const QString folder = match.captured(1) + '/' + QString::number(level);
        const std::optional<ivec2> columns = numbersInFolder(folder);
        if (!columns || columns->y - columns->x >= (level == levels->x ? 100 * mostColumns : mostColumns))
            return;
        Box box;
        const double across = std::exp2(level);
        for (int column = columns->x; column <= columns->y; ++column) {
            if (const std::optional<ivec2> rows = numbersInFolder(folder + '/' + QString::number(column))) {
                const dvec2 down = match.captured(2).isEmpty() ? dvec2(rows->x, rows->y + 1.0)
                                                               : across - dvec2(rows->y + 1.0, rows->x);
                box.add(Box{{column, down.x, 0}, {column + 1.0, down.y, 0}});
            }
        }
        // Where finer tiles cover only a part, the rest still shows from the coarser ones.
        const Span covered = Span{box.low / across, box.high / across}.within({});
        if (level == levels->x && !covered.isEmpty())
            service.grid.extent = covered;
        if (!covered.isEmpty())
            service.finestPart = covered;
    }
}

QString templateIn(const QUrl& address)
{
    if (address.isLocalFile())
        return address.toLocalFile();
    return address.toString(QUrl::FullyEncoded)
        .replace("%7B", "{", Qt::CaseInsensitive)
        .replace("%7D", "}", Qt::CaseInsensitive);
}

} // namespace

bool isTemplate(const QUrl& address)
{
    static const QRegularExpression placeholder(R"(\{(z|x|-?y)\})");
    return templateIn(address).contains(placeholder);
}

MapService serviceOfTemplate(const QString& urlTemplate)
{
    const bool hasRow = urlTemplate.contains("{y}") || urlTemplate.contains("{-y}");
    if (!urlTemplate.contains("{z}") || !urlTemplate.contains("{x}") || !hasRow)
        fail(Tr::tr("a template needs {z}, {x} and {y} (or {-y} for TMS)"));
    MapService service{.format = "XYZ", .grid = TileGrid::webMercator()};
    service.grid.deepest = deepestOfServer;
    service.urlOf = [urlTemplate](const GridCell& cell) {
        return sourceUrl(QString(urlTemplate)
                             .replace("{s}", "a")
                             .replace("{z}", QString::number(cell.level))
                             .replace("{x}", QString::number(cell.position.x))
                             .replace("{y}", QString::number(cell.position.y))
                             .replace("{-y}", QString::number((1 << cell.level) - 1 - cell.position.y)));
    };
    if (!urlTemplate.contains("://"))
        surveyFolder(service, urlTemplate);
    return service;
}

MapService serviceOfTemplate(const QUrl& address)
{
    return serviceOfTemplate(templateIn(address));
}

} // namespace tilescope
