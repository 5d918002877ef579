#include "core/project/Classify.h"

#include "core/metadata/Values.h"
#include "core/project/Palettes.h"
#include "core/style/Style.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace tilescope {
namespace {

constexpr qsizetype mostCategories = 21;
const QColor missingColor(0x8c, 0x8c, 0x8c);
const QColor otherColor(0xe3, 0xe3, 0xe3);

QString isMissing(const QString& reference)
{
    return QString("%1 === null || %1 === undefined").arg(reference);
}

QString literalOf(const QVariant& value)
{
    return value.typeId() == QMetaType::QString ? stringLiteral(value.toString()) : displayText(value);
}

class ClassList {
public:
    /// Without a label it stays out of the legend.
    void add(const QString& condition, const QColor& color, const QString& label)
    {
        m_conditions.append(QJsonArray{condition, "color('" + color.name() + (color.alpha() ? "')" : "', 0)")});
        if (!label.isEmpty())
            m_classes.append({color, label});
    }
    Classification finish(const QString& title) const
    {
        return {QJsonObject{{"conditions", m_conditions}}, {title, m_classes}};
    }

private:
    QJsonArray m_conditions;
    QList<QPair<QColor, QString>> m_classes;
};

/// To two digits of a span, so that the legend reads well.
double rounded(double value, double span)
{
    const double step = std::pow(10, std::floor(std::log10(span)) - 2);
    return QString::number(std::round(value / step) * step, 'g', 12).toDouble();
}

std::vector<double> breaksOf(const std::vector<double>& numbers, int classCount, Breaks method)
{
    if (numbers.empty())
        return {};
    const double span = numbers.back() - numbers.front();
    std::vector<double> exact{numbers.front()};
    for (int index = 1; index < classCount; ++index) {
        const double share = double(index) / classCount;
        const double limit = method == Breaks::Quantiles ? numbers[size_t(share * double(numbers.size()))]
                                                         : numbers.front() + share * span;
        if (limit > exact.back())
            exact.push_back(limit);
    }
    exact.push_back(numbers.back());
    std::vector<double> breaks;
    for (size_t at = 1; at + 1 < exact.size(); ++at) {
        // An outlier widens the span, so a quantile takes its digits from the narrower class beside it.
        const double above = exact[at + 1] - exact[at];
        const double narrower = std::min(exact[at] - exact[at - 1], above > 0 ? above : span);
        const double limit =
            rounded(exact[at], method == Breaks::Quantiles ? std::min(classCount * narrower, span) : span);
        if (limit > (breaks.empty() ? numbers.front() : breaks.back()))
            breaks.push_back(limit);
    }
    return breaks;
}

} // namespace

void Tally::add(const QVariant& value)
{
    // Quantiles from so many are good to a thousandth.
    constexpr size_t mostNumbers = 1'000'000;
    ++m_sums.total;
    m_sums.missing += value.isNull();
    if (const std::optional<double> number = numberIn(value); number && std::isfinite(*number)) {
        m_range = {std::min(m_range.first, *number), std::max(m_range.second, *number)};
        // Reservoir sampling: each number so far has the same chance to be kept.
        if (++m_sums.numeric <= mostNumbers)
            m_sums.numbers.push_back(*number);
        else if (const size_t slot = m_random() % m_sums.numeric; slot < mostNumbers)
            m_sums.numbers[slot] = *number;
    }
    if (value.isNull() || value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QVariantMap)
        return;
    const QString literal = literalOf(value);
    if (const auto known = m_counts.find(literal); known != m_counts.end())
        ++known->second;
    else if (m_counts.size() < mostDistinct)
        m_counts.insert(literal, {value, 1});
}

Distribution Tally::distribution() const
{
    Distribution result = m_sums;
    std::sort(result.numbers.begin(), result.numbers.end());
    if (!result.numbers.empty())
        std::tie(result.numbers.front(), result.numbers.back()) = m_range;
    result.distinct = size_t(m_counts.size());
    result.frequent = m_counts.values();
    const qsizetype kept = std::min(m_counts.size(), mostCategories);
    std::partial_sort(result.frequent.begin(), result.frequent.begin() + kept, result.frequent.end(),
                      [](const auto& a, const auto& b) {
                          return a.second != b.second ? a.second > b.second : a.first.toString() < b.first.toString();
                      });
    result.frequent.resize(kept);
    return result;
}

Classification categorize(const QString& property, const Distribution& values)
{
    const QString reference = propertyReference(property);
    ClassList classes;
    for (qsizetype index = 0; index < values.frequent.size(); ++index)
        classes.add(reference + " === " + literalOf(values.frequent[index].first), categoryColor(index),
                    localText(values.frequent[index].first));
    classes.add(isMissing(reference), missingColor, Tr::tr("No value"));
    classes.add("true", otherColor, Tr::tr("Other"));
    return classes.finish(property);
}

Classification graduate(const QString& property, const Distribution& values, int classCount, Breaks method,
                        const QList<QColor>& ramp)
{
    const std::vector<double> breaks = breaksOf(values.numbers, classCount, method);
    // Number() lets a column hold text such as "n/a" beside its numbers.
    const QString reference = propertyReference(property);
    const QString number = "Number(" + reference + ')';
    ClassList classes;
    classes.add(isMissing(reference) + " || isNaN(" + number + ')', missingColor, Tr::tr("No value"));
    for (size_t index = 0; index <= breaks.size(); ++index) {
        const QString lower = index > 0 ? localText(breaks[index - 1]) : QString();
        const QString upper = index < breaks.size() ? localText(breaks[index]) : QString();
        const QString label = lower.isEmpty()   ? (upper.isEmpty() ? Tr::tr("Any value") : "< " + upper)
                              : upper.isEmpty() ? "≥ " + lower
                                                : lower + " – " + upper;
        classes.add(upper.isEmpty() ? "true" : number + " < " + displayText(breaks[index]),
                    colorAlong(ramp, double(index) / double(std::max<size_t>(breaks.size(), 1))), label);
    }
    Classification result = classes.finish(property);
    result.legend.classes.move(0, result.legend.classes.size() - 1);
    result.breaks = breaks;
    return result;
}

Classification shadeByIntensity(const QString& property, const Distribution& values)
{
    // A few mirrors and signs return many times as much as anything else.
    constexpr double clippedShare = 0.02;
    const std::vector<double>& numbers = values.numbers;
    const auto clipped = size_t(clippedShare * double(numbers.size()));
    const double low = numbers[clipped];
    const double brightest = numbers[numbers.size() - 1 - clipped];
    const double high = brightest > low ? brightest : low + 1;
    const QString share = QString("clamp((Number(%1) - (%2)) / %3, 0, 1)")
                              .arg(propertyReference(property), displayText(low), displayText(high - low));
    const QString grey = "vec4(vec3(0.08 + 0.92 * " + share + "), 1)";

    Classification result{
        QJsonObject{{"conditions", QJsonArray{QJsonArray{"isNaN(Number(" + propertyReference(property) + "))",
                                                         "color('" + missingColor.name() + "')"},
                                              QJsonArray{"true", grey}}}},
        {property}};
    for (const double step : {1.0, 0.75, 0.5, 0.25, 0.0}) {
        const auto level = float(0.08 + 0.92 * step);
        result.legend.classes.append(
            {QColor::fromRgbF(level, level, level), localText(rounded(glm::mix(low, high, step), high - low))});
    }
    return result;
}

PointClass PointClass::of(int code)
{
    const std::map<int, std::pair<QString, QRgb>> standard{{0, {Tr::tr("Never classified"), 0xa0a0a0}},
                                                           {1, {Tr::tr("Unclassified"), 0xc8c8c8}},
                                                           {2, {Tr::tr("Ground"), 0xa8784a}},
                                                           {3, {Tr::tr("Low vegetation"), 0xb4dc78}},
                                                           {4, {Tr::tr("Medium vegetation"), 0x5ab446}},
                                                           {5, {Tr::tr("High vegetation"), 0x1e7832}},
                                                           {6, {Tr::tr("Building"), 0xe6553c}},
                                                           {7, {Tr::tr("Low noise"), 0xdc3cdc}},
                                                           {8, {Tr::tr("Model key point"), 0x783c14}},
                                                           {9, {Tr::tr("Water"), 0x3c82e6}},
                                                           {10, {Tr::tr("Rail"), 0x6e4696}},
                                                           {11, {Tr::tr("Road surface"), 0x5a5a5a}},
                                                           {12, {Tr::tr("Overlap"), 0xf0e68c}},
                                                           {13, {Tr::tr("Guard wire"), 0xffb400}},
                                                           {14, {Tr::tr("Conductor wire"), 0xffe600}},
                                                           {15, {Tr::tr("Transmission tower"), 0xff7800}},
                                                           {16, {Tr::tr("Wire connector"), 0x00c8c8}},
                                                           {17, {Tr::tr("Bridge deck"), 0x8ca0c8}},
                                                           {18, {Tr::tr("High noise"), 0xff8cc8}}};
    const auto known = standard.find(code);
    if (known == standard.end())
        return {code, Tr::tr("Class %1").arg(code), categoryColor(std::abs(code) % mostCategories)};
    return {code, known->second.first, QColor(known->second.second)};
}

QList<PointClass> pointClassesIn(const Distribution& values)
{
    constexpr double highestCode = 255;
    QList<PointClass> classes;
    for (const double number : values.numbers) {
        if (number >= 0 && number <= highestCode && (classes.isEmpty() || classes.last().code != int(number)))
            classes.append(PointClass::of(int(number)));
    }
    return classes;
}

Classification colorByPointClass(const QString& property, const Distribution& values, const QSet<int>& hidden)
{
    const QString number = "Number(" + propertyReference(property) + ") === ";
    ClassList classes;
    QSet<int> listed;
    for (const PointClass& present : pointClassesIn(values)) {
        const bool isHidden = hidden.contains(*listed.insert(present.code));
        classes.add(number + QString::number(present.code), isHidden ? QColor(Qt::transparent) : present.color,
                    isHidden ? QString() : present.name);
    }
    // The values may be a sample that has missed a rare class.
    constexpr int lastStandardCode = 18;
    for (int code = 0; code <= lastStandardCode; ++code) {
        if (!listed.contains(code))
            classes.add(number + QString::number(code), PointClass::of(code).color, {});
    }
    classes.add("true", otherColor, {});
    return classes.finish(property);
}

QString FilterRule::expression() const
{
    const QString reference = propertyReference(property);
    bool isNumber = false;
    // A comma is a decimal one, unless the user's language and its place make it mark thousands.
    static const QRegularExpression thousands(R"(\A[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?\z)");
    const bool isGrouped = QLocale().groupSeparator() == "," && thousands.match(value).hasMatch();
    const double number = QString(value).replace(',', isGrouped ? "" : ".").toDouble(&isNumber);
    isNumber = isNumber && std::isfinite(number);
    const QString hasValue = "!(" + isMissing(reference) + ')';
    const QString equals = "String(" + reference + ") === " + stringLiteral(value) +
                           (isNumber ? " || " + reference + " === " + displayText(number) : "");
    switch (test) {
    case Test::Is: return '(' + equals + ')';
    case Test::IsNot: return "!(" + equals + ')';
    case Test::Contains:
        return '(' + hasValue + " && regExp(" + stringLiteral(QRegularExpression::escape(value)) +
               ", 'i').test(String(" + reference + ")))";
    case Test::HasValue: return hasValue;
    case Test::HasNoValue: return '(' + isMissing(reference) + ')';
    default:
        const QString comparison = QStringList{" < ", " <= ", " > ", " >= "}[int(test) - int(Test::Below)];
        return isNumber ? '(' + hasValue + " && Number(" + reference + ')' + comparison + displayText(number) + ')'
                        : "false";
    }
}

QString withStyleKey(const QString& style, const QString& key, const QJsonValue& value)
{
    QJsonObject object = QJsonDocument::fromJson(style.toUtf8()).object();
    object.insert(key, value);
    return object.isEmpty() ? QString() : QString::fromUtf8(QJsonDocument(object).toJson());
}

} // namespace tilescope
