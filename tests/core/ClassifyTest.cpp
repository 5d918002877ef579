#include "core/project/Classify.h"

#include "core/analysis/FeatureScan.h"
#include "core/project/ClassBreaks.h"
#include "core/style/Style.h"

#include <QTest>

#include <random>

using namespace tilescope;

namespace {

const QString awkwardName = "it's ${a} \"name\"";
const QVariant missing = QVariant::fromValue(nullptr);

FeatureTable tableOf(const QVariantList& values)
{
    return {size_t(values.size()), 0, [values](FeatureTable::Contents& contents) {
                contents.columns.push_back({awkwardName, [values](size_t row) { return values[qsizetype(row)]; }});
            }};
}

/// The legend's label for the colour that each value gets.
QStringList labelsOf(const Classification& classes, const QVariantList& values)
{
    const StyledFeatures styled =
        Style::parse(withStyleKey({}, "color", classes.color).toUtf8())->evaluate(tableOf(values));
    QStringList labels;
    for (const auto& color : styled.colors) {
        for (const auto& entry : classes.legend.classes) {
            if (!styled.error && entry.first == QColor(color[0], color[1], color[2]))
                labels.append(entry.second);
        }
    }
    return labels;
}

Distribution distributionOf(const QVariantList& values)
{
    Tally tally;
    for (const QVariant& value : values)
        tally.add(value);
    return tally.distribution();
}

Classification classified(ColorScheme scheme, const QVariantList& values)
{
    scheme.attribute = awkwardName;
    if (scheme.classes.isEmpty())
        scheme.classes = classesFor(scheme, distributionOf(values));
    return classify(scheme, distributionOf(values));
}

QStringList legendOf(const Legend& legend)
{
    QStringList lines;
    for (const auto& [color, label] : legend.classes)
        lines.append(color.name() + ' ' + label);
    return lines;
}

} // namespace

class ClassifyTest : public QObject {
    Q_OBJECT

private slots:
    void aTallyOfMillionsKeepsExtremesQuantilesAndRareClasses()
    {
        constexpr qlonglong count = 1'500'000;
        Tally tally;
        tally.add("rare");
        for (qlonglong index = 0; index < count; ++index)
            tally.add(index / 100'000);
        tally.add(99LL);
        const Distribution values = tally.distribution();
        QCOMPARE(values.numbers.size(), 1'000'000U);
        QCOMPARE(values.numbers.back(), 99);
        QCOMPARE(values.numbers[values.numbers.size() / 2], 7);
        QCOMPARE(values.distinct, 17U);
        QCOMPARE(values.frequent.last().first, "rare");
    }
    void categoriesKeepTextAsText()
    {
        const QVariantList values{"a'); ${x}", "北京", "北京", 7LL, true, missing};
        QCOMPARE(labelsOf(classified({ColorScheme::Kind::Categories}, values), values),
                 QStringList({"a'); ${x}", "北京", "北京", "7", "true", "No value"}));
    }

    void graduatedClassesCoverEveryValue()
    {
        const QVariantList values{0.0, 10LL, 49.9, 50.0, 100.0, missing, "n/a"};
        const Classification classes = classified(
            {.kind = ColorScheme::Kind::Graduated, .classCount = 4, .breaks = Breaks::EqualIntervals}, values);
        QCOMPARE(labelsOf(classes, values),
                 QStringList({"< 25", "< 25", "25 – 50", "50 – 75", "≥ 75", "No value", "No value"}));
    }

    void quantilesSurviveAnOutlier()
    {
        const Distribution heights = distributionOf({-99999.0, 3.0, 6.5, 8.0, 12.0, 15.0, 21.0, 30.0});
        QCOMPARE(breaksOf(heights.numbers, 4, Breaks::Quantiles), (std::vector{6.5, 12.0, 21.0}));
        QVERIFY(breaksOf({5, 5}, 4, Breaks::Quantiles).empty());
        QVERIFY(breaksOf({5, 5}, 4, Breaks::Natural).empty());
    }

    void naturalBreaksFallBetweenClusters()
    {
        std::mt19937 random(21);
        for (int clusters = 2; clusters < 8; ++clusters) {
            std::vector<double> numbers;
            for (int cluster = 0; cluster < clusters; ++cluster) {
                for (auto left = 20 + random() % 900; left > 0; --left)
                    numbers.push_back(100 * cluster + std::uniform_real_distribution(0.0, 10.0)(random));
            }
            std::ranges::sort(numbers);
            const std::vector<double> breaks = breaksOf(numbers, clusters, Breaks::Natural);
            QCOMPARE(breaks.size(), size_t(clusters - 1));
            for (size_t index = 0; index < breaks.size(); ++index)
                QVERIFY(std::abs(breaks[index] - 100 * double(index) - 55) < 45);
        }
    }

    void editedClassesMakeTheLegendWithoutTheEmptyOnes()
    {
        const ColorScheme zoning{.kind = ColorScheme::Kind::Graduated,
                                 .title = "Height",
                                 .units = "m",
                                 .classes = {{0.0, Qt::green}, {12.0, Qt::yellow}, {22.0, Qt::red, "Tower"}}};
        const Classification classes = classified(zoning, {3.0, 22.0});
        QCOMPARE(classes.legend.title, "Height");
        QCOMPARE(legendOf(classes.legend), QStringList({"#00ff00 < 12 m", "#ff0000 Tower"}));

        const QString style = withStyleKey({}, "color", classes.color);
        const Legend recolored = legendAfterEdit(style, classes.legend, QString(style).replace("#ff0000", "navy"));
        QCOMPARE(legendOf(recolored), QStringList({"#00ff00 < 12 m", "#000080 Tower"}));
        const Legend moved = legendAfterEdit(style, classes.legend, QString(style).replace("< 12", "< 15"));
        QCOMPARE(moved.title, "Height");
        QVERIFY2(legendOf(moved).value(1).endsWith("< 15"), qPrintable(legendOf(moved).join('|')));
    }

    void aContinuousRampBlendsItsStops()
    {
        const QVariantList values{-20.0, -10.0, 0.0, 10.0, 99.0};
        const Classification ramp = classified(
            {.kind = ColorScheme::Kind::Continuous, .classes = {{-10.0, Qt::black}, {10.0, QColor(200, 0, 0)}}},
            values);
        QList<int> reds;
        for (const auto& color :
             Style::parse(withStyleKey({}, "color", ramp.color).toUtf8())->evaluate(tableOf(values)).colors)
            reds.append(color[0]);
        QCOMPARE(reds, QList({0, 0, 100, 200, 200}));
    }

    void aPolygonLeavesOutTheFarSideOfTheEarth()
    {
        const auto at = [](double longitude, double latitude) { return wgs84::toCartesian({longitude, latitude, 0}); };
        const FeatureQuery query{.area = {at(-1, -1), at(4, -1), at(4, 4), at(-1, 4)}, .ground = {true}};
        const FeatureBlock block{.table = std::make_shared<FeatureTable>(2, 0, [](FeatureTable::Contents&) {}),
                                 .rows = {0, 1},
                                 .positions = {at(177, 3), at(1, 1)}};
        QCOMPARE(query.matches(block), std::vector<uint32_t>{1});
    }

    void rulesSelectWhatTheySay_data()
    {
        using Test = FilterRule::Test;
        QTest::addColumn<Test>("test");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        QTest::newRow("is a number") << Test::Is << "30,5"
                                     << "01000";
        QTest::newRow("is text") << Test::Is << "a.(b"
                                 << "00100";
        QTest::newRow("is not") << Test::IsNot << "7"
                                << "01111";
        QTest::newRow("above") << Test::Above << "7"
                               << "01000";
        QTest::newRow("at most") << Test::AtMost << "7"
                                 << "10000";
        QTest::newRow("contains") << Test::Contains << "A.("
                                  << "00100";
        QTest::newRow("has no value") << Test::HasNoValue << ""
                                      << "00001";
    }

    void rulesSelectWhatTheySay()
    {
        QFETCH(FilterRule::Test, test);
        QFETCH(QString, value);
        const FeatureTable table = tableOf({7LL, 30.5, "a.(b", "ax(b", missing});
        const auto passes = Filter::parse(FilterRule{awkwardName, test, value}.expression())->bind(table);
        QString found;
        for (size_t row = 0; row < table.count(); ++row)
            found += passes(row) ? '1' : '0';
        QTEST(found, "expected");
    }

    void aCommaInARuleIsReadAsTheLanguageWritesIt()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const auto& [language, typed, number] : {std::tuple("en", "1,200", "1200"),
                                                      {"en", "1,25", "1.25"},
                                                      {"en", "0,125", "0.125"},
                                                      {"en", "1,200,000.5", "1200000.5"},
                                                      {"de", "1,200", "1.2"}}) {
            QLocale::setDefault(QLocale(language));
            QCOMPARE((FilterRule{"a", FilterRule::Test::Below, typed}.expression()),
                     (FilterRule{"a", FilterRule::Test::Below, number}.expression()));
        }
    }
};

QTEST_GUILESS_MAIN(ClassifyTest)
#include "ClassifyTest.moc"
