#include "core/style/CssColor.h"

#include <QColor>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tilescope {
namespace {

using Rgba = std::array<uint8_t, 4>;

// QColor reads eight digits as AARRGGBB, where CSS puts alpha last.
std::optional<Rgba> parseHex(QStringView digits)
{
    const qsizetype width = digits.size() > 4 ? 2 : 1;
    if (digits.size() != 3 * width && digits.size() != 4 * width)
        return {};
    if (!std::all_of(digits.begin(), digits.end(),
                     [](QChar c) { return QStringView(u"0123456789abcdef").contains(c); }))
        return {};
    Rgba color{0, 0, 0, 255};
    for (qsizetype i = 0; i * width < digits.size(); ++i)
        color[size_t(i)] = uint8_t(digits.sliced(i * width, width).toUInt(nullptr, 16) * (width == 1 ? 17 : 1));
    return color;
}

std::optional<Rgba> parseFunction(const QString& text)
{
    static const QRegularExpression call(R"(^(rgb|hsl)a?\(([^()]*)\)$)");
    static const QRegularExpression separator(R"([\s,/]+)");
    const QRegularExpressionMatch match = call.match(text);
    const QStringList arguments = match.captured(2).split(separator, Qt::SkipEmptyParts);
    if (arguments.size() != 3 && arguments.size() != 4)
        return {};
    const bool isHsl = match.captured(1) == "hsl";
    const auto fullScale = isHsl ? std::array{360.0, 100.0, 100.0, 1.0} : std::array{255.0, 255.0, 255.0, 1.0};
    std::array<double, 4> channels{0, 0, 0, 1};
    for (size_t i = 0; i < size_t(arguments.size()); ++i) {
        const QString& argument = arguments[qsizetype(i)];
        const bool isPercentage = argument.endsWith('%');
        bool isNumber = false;
        channels[i] = argument.chopped(isPercentage).toDouble(&isNumber) / (isPercentage ? 100 : fullScale[i]);
        if (!isNumber || !std::isfinite(channels[i]))
            return {};
    }
    return style::toColorBytes(isHsl ? style::fromHsla(channels[0], channels[1], channels[2], channels[3]) : channels);
}

} // namespace

std::optional<Rgba> parseCssColor(const QString& text)
{
    const QString lower = text.trimmed().toLower();
    if (lower.startsWith('#'))
        return parseHex(QStringView(lower).sliced(1));
    if (lower.endsWith(')'))
        return parseFunction(lower);
    if (lower == u"rebeccapurple") // The one CSS keyword that QColor lacks.
        return Rgba{102, 51, 153, 255};
    if (!std::all_of(lower.begin(), lower.end(), [](QChar c) { return c >= u'a' && c <= u'z'; }))
        return {};
    const QColor color = QColor::fromString(lower);
    if (!color.isValid())
        return {};
    return Rgba{uint8_t(color.red()), uint8_t(color.green()), uint8_t(color.blue()), uint8_t(color.alpha())};
}

// QColor would round to 16 bits and the hue to a hundredth of a degree, which expressions can see.
std::array<double, 4> style::fromHsla(double hue, double saturation, double lightness, double alpha)
{
    lightness = std::clamp(lightness, 0.0, 1.0);
    const double reach = std::clamp(saturation, 0.0, 1.0) * std::min(lightness, 1 - lightness);
    // In twelfths of a turn, so that the primary and secondary colours come out exact.
    const auto channel = [&](double primaryHue) {
        const double offset = 12 * hue - primaryHue;
        const double distance = std::abs(offset - 12 * std::floor(offset / 12 + 0.5));
        return lightness + reach * std::clamp(3 - distance, -1.0, 1.0);
    };
    return {channel(0), channel(4), channel(8), alpha};
}

std::optional<Rgba> style::toColorBytes(const std::array<double, 4>& channels)
{
    Rgba bytes{};
    for (size_t i = 0; i < bytes.size(); ++i) {
        if (std::isnan(channels[i]))
            return {};
        bytes[i] = uint8_t(qRound(std::clamp(channels[i], 0.0, 1.0) * 255));
    }
    return bytes;
}

} // namespace tilescope
