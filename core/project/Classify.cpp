#include "core/project/Classify.h"

#include "core/metadata/Values.h"
#include "core/project/ClassBreaks.h"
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

QString labelOf(const ColorScheme& scheme, qsizetype index)
{
    return scheme.classes[index].label.isEmpty() ? madeLabelOf(scheme, index) : scheme.classes[index].label;
}

class ClassList {
public:
    /// Without a label it stays out of the legend. An expression stands in for the colour in the style.
    void add(const QString& condition, const QColor& color, const QString& label, const QString& expression = {})
    {
        const QString plain = "color('" + color.name() + (color.alpha() ? "')" : "', 0)");
        m_conditions.append(QJsonArray{condition, expression.isEmpty() ? plain : expression});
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

/// Number() lets a column hold text such as "n/a" beside its numbers.
QString numberOf(const QString& property)
{
    return "Number(" + propertyReference(property) + ')';
}

QString colorLiteral(const QColor& color)
{
    return "color('" + color.name() + "')";
}

void addCategories(ClassList& classes, const ColorScheme& scheme, const Distribution& values)
{
    const QString reference = propertyReference(scheme.attribute);
    size_t others = values.total - values.missing;
    for (qsizetype index = 0; index < scheme.classes.size(); ++index) {
        const ColorClass& entry = scheme.classes[index];
        const QString literal = literalOf(entry.value);
        classes.add(reference + " === " + literal, entry.color, labelOf(scheme, index));
        for (const auto& [value, count] : values.frequent)
            others -= literalOf(value) == literal ? std::min(count, others) : 0;
    }
    classes.add(isMissing(reference), missingColor, values.missing ? Tr::tr("No value") : QString());
    classes.add("true", otherColor, others ? Tr::tr("Other") : QString());
}

void addGraduated(ClassList& classes, const ColorScheme& scheme, const Distribution& values)
{
    // A sample may have missed the few members of a class.
    const bool isSample = values.numeric > values.numbers.size();
    auto first = values.numbers.begin();
    for (qsizetype index = 0; index < scheme.classes.size(); ++index) {
        const bool isLast = index + 1 == scheme.classes.size();
        const double upper = isLast ? infinity : scheme.classes[index + 1].value.toDouble();
        const auto end = std::ranges::lower_bound(values.numbers, upper);
        const bool isUsed = std::exchange(first, end) != end || isSample;
        classes.add(isLast ? "true" : numberOf(scheme.attribute) + " < " + displayText(upper),
                    scheme.classes[index].color, isUsed ? labelOf(scheme, index) : QString());
    }
}

void addRamp(ClassList& classes, const ColorScheme& scheme)
{
    const QString number = numberOf(scheme.attribute);
    for (qsizetype index = 0; index < scheme.classes.size(); ++index) {
        const ColorClass& stop = scheme.classes[index];
        const ColorClass& before = scheme.classes[std::max<qsizetype>(index - 1, 0)];
        const double span = stop.value.toDouble() - before.value.toDouble();
        const QString share = QString("(%1 - (%2)) / %3").arg(number, displayText(before.value), displayText(span));
        const QString mixed =
            QString("mix(%1, %2, %3)").arg(colorLiteral(before.color), colorLiteral(stop.color), share);
        classes.add(number + " < " + displayText(stop.value), stop.color, labelOf(scheme, index),
                    span > 0 ? mixed : QString());
    }
    classes.add("true", scheme.classes.value(scheme.classes.size() - 1).color, {});
}

/// Each condition of a style's colour, with the colour where that is the same for all features.
QList<QPair<QString, std::optional<QColor>>> conditionsOf(const QString& style)
{
    const FeatureTable anyFeature(1, 0, [](FeatureTable::Contents&) {});
    QList<QPair<QString, std::optional<QColor>>> conditions;
    for (const QJsonValue pair : QJsonDocument::fromJson(style.toUtf8())["color"]["conditions"].toArray()) {
        conditions.append({pair[0].toString(), std::nullopt});
        const Result<Style> alone = Style::parse(QJsonDocument(QJsonObject{{"color", pair[1]}}).toJson());
        if (!alone || !alone->variables().isEmpty())
            continue;
        const auto [red, green, blue, alpha] = alone->evaluate(anyFeature).colors.front();
        conditions.last().second = QColor(red, green, blue, alpha);
    }
    return conditions;
}

QString inWords(QString condition)
{
    static const QRegularExpression reference(R"((?:Number\(\$\{([^}]*)\}\)|\$\{([^}]*)\}))");
    if (condition.contains("=== undefined"))
        return Tr::tr("No value");
    return condition == "true" ? Tr::tr("Other") : condition.replace(reference, "\\1\\2").replace("===", "=");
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

QList<ColorClass> classesFor(const ColorScheme& scheme, const Distribution& values)
{
    QList<ColorClass> classes;
    if (scheme.kind == ColorScheme::Kind::Categories) {
        for (const auto& [value, count] : values.frequent)
            classes.append({value, categoryColor(classes.size())});
        return classes;
    }
    if (values.numbers.empty())
        return classes;
    const QList<QColor> ramp = colorRamps()[scheme.ramp].colors;
    const bool isContinuous = scheme.kind == ColorScheme::Kind::Continuous;
    std::vector<double> starts = isContinuous ? breaksOf(values.numbers, int(ramp.size()) - 1, Breaks::EqualIntervals)
                                              : breaksOf(values.numbers, scheme.classCount, scheme.breaks);
    const double span = values.numbers.back() - values.numbers.front();
    const auto end = [span](double value) { return span > 0 ? roundedWithin(value, span) : value; };
    starts.insert(starts.begin(), isContinuous ? end(values.numbers.front()) : values.numbers.front());
    if (isContinuous && span > 0)
        starts.push_back(end(values.numbers.back()));
    const auto steps = double(std::max<size_t>(starts.size() - 1, 1));
    for (const double start : starts)
        classes.append({start, colorAlong(ramp, double(classes.size()) / steps)});
    return classes;
}

QString madeLabelOf(const ColorScheme& scheme, qsizetype index)
{
    const QString own = localText(scheme.classes[index].value);
    const QString units = scheme.units.isEmpty() ? QString() : ' ' + scheme.units;
    if (scheme.kind != ColorScheme::Kind::Graduated)
        return own.isEmpty() ? "\"\"" : own + units;
    if (scheme.classes.size() == 1)
        return Tr::tr("Any value");
    if (index + 1 == scheme.classes.size())
        return "≥ " + own + units;
    return (index == 0 ? "< " : own + " – ") + localText(scheme.classes[index + 1].value) + units;
}

Classification classify(const ColorScheme& scheme, const Distribution& values)
{
    ClassList classes;
    const QString title = scheme.title.isEmpty() ? scheme.attribute : scheme.title;
    if (scheme.kind == ColorScheme::Kind::Categories) {
        addCategories(classes, scheme, values);
        return classes.finish(title);
    }
    const QString lacksNumber =
        isMissing(propertyReference(scheme.attribute)) + " || isNaN(" + numberOf(scheme.attribute) + ')';
    classes.add(lacksNumber, missingColor, {});
    if (scheme.kind == ColorScheme::Kind::Continuous)
        addRamp(classes, scheme);
    else
        addGraduated(classes, scheme, values);
    Classification result = classes.finish(title);
    if (values.numeric < values.total)
        result.legend.classes.append({missingColor, Tr::tr("No value")});
    return result;
}

Legend legendAfterEdit(const QString& before, const Legend& legend, const QString& after)
{
    const auto old = conditionsOf(before);
    const auto edited = conditionsOf(after);
    // Each condition narrows those after it, so one changed break changes what its neighbour's label has to say.
    const auto textOf = [](const auto& condition) { return condition.first; };
    const bool keepsClasses = !old.isEmpty() && std::ranges::equal(old, edited, {}, textOf, textOf);
    Legend result{legend.title};
    if (keepsClasses) {
        for (const auto& [color, label] : legend.classes) {
            const auto found = std::ranges::find(old, color, [](const auto& condition) { return condition.second; });
            result.classes.append(
                {found == old.end() ? color : edited[found - old.begin()].second.value_or(color), label});
        }
        return result;
    }
    for (const auto& [condition, color] : edited) {
        if (color && color->alpha() > 0)
            result.classes.append({*color, inWords(condition)});
    }
    return result.classes.isEmpty() || legend == Legend() ? Legend() : result;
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

    Classification result{QJsonObject{{"conditions", QJsonArray{QJsonArray{"isNaN(" + numberOf(property) + ')',
                                                                           colorLiteral(missingColor)},
                                                                QJsonArray{"true", grey}}}},
                          {property}};
    for (const double step : {1.0, 0.75, 0.5, 0.25, 0.0}) {
        const auto level = float(0.08 + 0.92 * step);
        result.legend.classes.append(
            {QColor::fromRgbF(level, level, level), localText(roundedWithin(glm::mix(low, high, step), high - low))});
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
    const QString number = numberOf(property) + " === ";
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

QString FilterRules::expression() const
{
    QStringList parts;
    for (const FilterRule& rule : list) {
        if (!rule.value.isEmpty() || rule.test >= FilterRule::Test::HasValue)
            parts.append(rule.expression());
    }
    return parts.join(needsAll ? " && " : " || ");
}

QString withStyleKey(const QString& style, const QString& key, const QJsonValue& value)
{
    QJsonObject object = QJsonDocument::fromJson(style.toUtf8()).object();
    object.insert(key, value);
    return object.isEmpty() ? QString() : QString::fromUtf8(QJsonDocument(object).toJson());
}

} // namespace tilescope
