#pragma once

#include "core/project/Project.h"

#include <QHash>
#include <QJsonValue>
#include <QVariant>

#include <QSet>
#include <random>

/// Builds styles for people who do not write them.
namespace tilescope {

/// The values of one property.
struct Distribution {
    std::vector<double> numbers; ///< Ascending. Of very many, a fair sample with the least and the greatest.
    QList<QPair<QVariant, size_t>> frequent; ///< Most frequent first, and at most a few dozen.
    size_t distinct = 0;                     ///< Counted up to Tally::mostDistinct.
    size_t numeric = 0;
    size_t missing = 0;
    size_t total = 0;

    bool isNumeric() const { return !numbers.empty() && 2 * numeric > total - missing; }
};

/// Gathers a Distribution from any number of values, in bounded memory.
class Tally {
public:
    static constexpr qsizetype mostDistinct = 250'000;

    void add(const QVariant& value);
    Distribution distribution() const;

private:
    Distribution m_sums;
    std::pair<double, double> m_range{infinity, -infinity};
    QHash<QString, QPair<QVariant, size_t>> m_counts; ///< By the value's literal.
    std::mt19937_64 m_random;
};

struct Classification {
    QJsonValue color; ///< For a style's "color".
    Legend legend;
};

/// For a scheme of categories, graduated classes or a continuous ramp.
QList<ColorClass> classesFor(const ColorScheme& scheme, const Distribution& values);
/// By the scheme's own classes, and one for features without a value. The legend leaves out those that are empty.
Classification classify(const ColorScheme& scheme, const Distribution& values);
/// What the legend says of a class that has no label.
QString madeLabelOf(const ColorScheme& scheme, qsizetype index);

/// From black to white without steps, between values that leave out the darkest and the brightest few.
Classification shadeByIntensity(const QString& property, const Distribution& values);

/// A class of a laser scan, as ASPRS numbers them in LAS 1.4.
struct PointClass {
    int code;
    QString name;
    QColor color;

    static PointClass of(int code);
};
/// Those among the values, by their codes.
QList<PointClass> pointClassesIn(const Distribution& values);
/// Points of the hidden codes get a colour that does not show.
Classification colorByPointClass(const QString& property, const Distribution& values, const QSet<int>& hidden);

/// The legend for a style whose colours were edited as text. It keeps the labels that still hold.
Legend legendAfterEdit(const QString& before, const Legend& legend, const QString& after);

/// The style's text with one key set, or removed for an undefined value. Empty when nothing is left.
QString withStyleKey(const QString& style, const QString& key, const QJsonValue& value);
/// The same for "show", which an empty expression removes.
inline QString withFilter(const QString& style, const QString& expression)
{
    return withStyleKey(style, "show", expression.isEmpty() ? QJsonValue(QJsonValue::Undefined) : expression);
}

} // namespace tilescope
