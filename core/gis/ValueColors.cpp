#include "core/gis/ValueColors.h"

#include "core/base/Tr.h"
#include "core/project/Palettes.h"

#include <QLocale>

namespace tilescope {

ValueColors::ValueColors(double low, double high, const QList<QColor>& colors) : m_low(low), m_high(high)
{
    for (size_t index = 0; index < m_table.size(); ++index) {
        const QColor color = colorAlong(colors, double(index) / double(m_table.size() - 1));
        m_table[index] = {uint8_t(color.red()), uint8_t(color.green()), uint8_t(color.blue()), 255};
    }
}

std::optional<ValueColors> ValueColors::of(const QString& kind, double range, const QString& heightUnit)
{
    if (kind == "viewshed") {
        const QList<QColor> colors{QColor(0x5b4b8a), QColor(0x7ee06a)};
        ValueColors result(0, 1, colors);
        result.m_legend = {kindName(Finding::Kind::Viewshed),
                           {{colors[1], Tr::tr("in sight")}, {colors[0], Tr::tr("out of sight")}}};
        return result;
    }
    const bool isChange = kind == "change";
    if ((!isChange && kind != "sun") || !(range > 0))
        return std::nullopt;
    // From red for loss to blue for gain, and from night to noon.
    const QList<QColor> colors =
        isChange ? QList{QColor(0xb2182b), QColor(0xef8a62), QColor(0xf7f7f7), QColor(0x67a9cf), QColor(0x2166ac)}
                 : QList{QColor(0x1b1464), QColor(0x7e2f8e), QColor(0xd9534f), QColor(0xf9a03f), QColor(0xfff275)};
    ValueColors result(isChange ? -range : 0, range, colors);
    result.m_legend.title = kindName(isChange ? Finding::Kind::Change : Finding::Kind::Sun);
    for (qsizetype index = colors.size(); index-- > 0;) {
        const double value = glm::mix(result.m_low, result.m_high, double(index) / double(colors.size() - 1));
        const QString sign = !isChange || value <= 0 ? "" : "+";
        const QString bound = !isChange || std::abs(value) < range ? "" : value > 0 ? "≥ " : "≤ ";
        result.m_legend.classes.append(
            {colors[index], bound + sign + QLocale().toString(value) + ' ' + (isChange ? heightUnit : "h")});
    }
    return result;
}

std::array<uint8_t, 4> ValueColors::at(float value) const
{
    if (std::isnan(value))
        return {};
    const double share = std::clamp((value - m_low) / (m_high - m_low), 0.0, 1.0);
    return m_table[size_t(std::lround(share * double(m_table.size() - 1)))];
}

} // namespace tilescope
