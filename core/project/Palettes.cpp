#include "core/project/Palettes.h"

#include "core/base/Tr.h"

namespace tilescope {

QList<ColorRamp> colorRamps()
{
    // Samples of the public-domain Matplotlib maps, and two ramps between blue and orange.
    return {{"Viridis", {0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725}},
            {"Plasma", heatColors()},
            {"Cividis", {0x00224e, 0x434e6c, 0x7d7c78, 0xbcae6c, 0xfee838}},
            {Tr::tr("Blues"), {0xeaf2fb, 0x7fb2dc, 0x2b6cb0, 0x0b2e63}},
            {Tr::tr("Blue to orange"), {0x1f5fa8, 0x9cc6e4, 0xf4f1ea, 0xf5b56b, 0xb5500b}}};
}

QList<QColor> heatColors()
{
    return {0x0d0887, 0x7e03a8, 0xcc4778, 0xf89540, 0xf0f921};
}

QColor categoryColor(qsizetype index)
{
    constexpr std::array<QRgb, 7> colors{0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7};
    const QColor base = colors[size_t(index) % colors.size()];
    const qsizetype round = index / qsizetype(colors.size()) % 3;
    return round == 0 ? base : colorAlong({base, round == 1 ? Qt::black : Qt::white}, 0.45);
}

QColor colorAlong(const QList<QColor>& colors, double share)
{
    const double position = (share > 0 ? std::min(share, 1.0) : 0) * double(colors.size() - 1);
    const QColor& from = colors[qsizetype(position)];
    const QColor& to = colors[std::min(qsizetype(position) + 1, colors.size() - 1)];
    const auto mix = [part = position - std::floor(position)](int a, int b) { return qRound(a + (b - a) * part); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace tilescope
