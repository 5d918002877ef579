#include "core/project/Classify.h"

#include "core/analysis/FeatureScan.h"
#include "core/project/Palettes.h"
#include "core/style/Style.h"

#include <QTest>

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
        QCOMPARE(labelsOf(categorize(awkwardName, distributionOf(values)), values + QVariantList{"new"}),
                 QStringList({"a'); ${x}", "北京", "北京", "7", "true", "No value", "Other"}));
    }

    void graduatedClassesCoverEveryValue()
    {
        const QVariantList values{0.0, 10LL, 49.9, 50.0, 100.0, missing, "n/a"};
        const Classification classes =
            graduate(awkwardName, distributionOf(values), 4, Breaks::EqualIntervals, heatColors());
        QCOMPARE(labelsOf(classes, values),
                 QStringList({"< 25", "< 25", "25 – 50", "50 – 75", "≥ 75", "No value", "No value"}));
    }

    void quantilesSurviveAnOutlier()
    {
        const Distribution heights = distributionOf({-99999.0, 3.0, 6.5, 8.0, 12.0, 15.0, 21.0, 30.0});
        QCOMPARE(graduate("h", heights, 4, Breaks::Quantiles, heatColors()).breaks, (std::vector{6.5, 12.0, 21.0}));
        QVERIFY(graduate("h", distributionOf({5.0, 5.0}), 4, Breaks::Quantiles, heatColors()).breaks.empty());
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
