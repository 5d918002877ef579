#include "core/style/Style.h"
#include "core/base/Json.h"
#include "core/style/CssColor.h"

#include <QColor>
#include <QRandomGenerator>
#include <QTest>

#include <future>

using namespace tilescope;

namespace {

const QVariant null = QVariant::fromValue(nullptr);

/// A table with the one property x.
FeatureTable tableOf(const QVariantList& values)
{
    return {size_t(values.size()), 0, [values](FeatureTable::Contents& contents) {
                contents.columns.push_back({"x", [values](size_t row) { return values[qsizetype(row)]; }});
            }};
}

Result<Style> parse(const QVariantMap& style)
{
    return Style::parse(toJsonText(style));
}

QString hexOf(const std::array<uint8_t, 4>& color)
{
    return QByteArray(reinterpret_cast<const char*>(color.data()), 4).toHex();
}

QString colorsOf(const StyledFeatures& styled)
{
    QStringList colors;
    for (const auto& color : styled.colors)
        colors.append(hexOf(color));
    return colors.join(' ');
}

QString errorOf(const StyledFeatures& styled)
{
    return styled.error ? styled.error->message : QString();
}

} // namespace

class StyleTest : public QObject {
    Q_OBJECT

private slots:
    void colorsFeatures_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("colors");
        const auto row = [](const char* name, const char* json, const char* colors) {
            QTest::newRow(name) << QByteArray(json) << colors;
        };
        row("empty", "{}", "ffffffff ffffffff ffffffff");
        row("BOM and CRLF", "\xef\xbb\xbf{\r\n\"show\": false\r\n}\r\n", "ffffff00 ffffff00 ffffff00");
        row("CesiumJS keys", R"({"labelText": "?", "extras": 1})", "ffffffff ffffffff ffffffff");
        row("show", R"({"show": "${x} > 100"})", "ffffff00 ffffffff ffffff00");
        row("show conditions", R"({"show": {"conditions": [["${x} > 100", false]]}})", "ffffffff ffffff00 ffffffff");
        row("alpha", R"~({"color": "color('red', 0.5)"})~", "ff000080 ff000080 ff000080");
        row("clamped", R"~({"color": "vec4(${x}, -1, 0.2, 1)"})~", "ff0033ff ff0033ff ffffffff");
        row("NaN", R"~({"color": "vec4(sqrt(${x} - 149), 0, 0, 1)"})~", "ffffffff ff0000ff ffffffff");
        row("first condition wins",
            R"~({"color": {"conditions": [["${x} > 100", "color('red')"], ["${x} > 1", "color('blue')"]]}})~",
            "0000ffff ff0000ff ffffffff");
        row("define hides its property", R"~({"defines": {"x": "${x} / 2"}, "color": "rgb(${x}, ${feature.x}, 0)"})~",
            "050a00ff 4b9600ff ffffffff");
        row("define reads properties only", R"~({"defines": {"x": "1", "y": "${x}"}, "color": "rgb(${x}, ${y}, 0)"})~",
            "010a00ff 019600ff ffffffff");
    }

    void colorsFeatures()
    {
        QFETCH(QByteArray, json);
        const StyledFeatures styled = Style::parse(json)->evaluate(tableOf({10, 150, null}));
        QTEST(colorsOf(styled), "colors");
        QCOMPARE(errorOf(styled), QString());
        QVERIFY(styled.pointSizes.empty());
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* json, const char* message) {
            QTest::newRow(json) << QByteArray(json) << message;
        };
        row("{", "invalid JSON");
        row("[]", "the style is not a JSON object");
        row(R"({"asset": {}})", "the JSON is not a style");
        row(R"({"show": "1 +"})", "show, character 4: ");
        row(R"({"color": "1"})", "color, character 1: expected Color but got Number");
        row(R"({"pointSize": true})", "pointSize, character 1: expected Number but got Boolean");
        row(R"({"color": {"condition": []}})", "color has no array of conditions");
        row(R"({"color": {"conditions": [["true"]]}})", "color.conditions[0] is not a pair");
        row(R"({"show": {"conditions": [[true, true], [true, " ?"]]}})", "show.conditions[1][1], character 2: ");
        row(R"({"defines": []})", "defines is not an object");
        row(R"({"defines": {"a": null}})", "defines.a is not an expression");
        row(R"({"meta": {"a": "?"}})", "meta.a, character 1: ");
    }

    void refuses()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        const auto style = Style::parse(json);
        QVERIFY(!style);
        QCOMPARE(style.failure().message.left(message.size()), message);
    }

    void failedPartKeepsItsDefault()
    {
        const auto style = parse({{"defines", QVariantMap{{"big", "${x} > 1"}}},
                                  {"show", "${big}"},
                                  {"color", "${big} ? color('red') : color('blue')"},
                                  {"pointSize", "3"}});
        const StyledFeatures styled = style->evaluate(tableOf({"tall", true, 2}));
        QCOMPARE(colorsOf(styled), "ffffffff ffffffff ff0000ff");
        QCOMPARE(styled.pointSizes, std::vector<float>(3, 3));
        QCOMPARE(errorOf(styled), "defines.big, character 6: \">\" does not apply to (String, Number)");
    }

    void sizesPoints()
    {
        const auto style = parse({{"pointSize", "${x} * 0.5"}});
        QCOMPARE(style->evaluate(tableOf({8, -2, null, qQNaN()})).pointSizes, (std::vector<float>{4, 0, 1, 1}));
        QVERIFY(!style->setsColor());
        QVERIFY(parse({{"color", "color()"}})->setsColor());
    }

    void listsVariables()
    {
        const auto filter =
            Filter::parse("${POSITION}.z > ${a.b} + ${a.c} + ${tiles3d_tileset_time} && '${name}' !== ''");
        QCOMPARE(filter->variables(), (QStringList{"POSITION", "a", "name"}));
    }

    void evaluatesMeta()
    {
        const auto style = Style::parse(QByteArray(
            R"~({"meta": {"z": "'is ${x}'", "v": "vec2(${x})", "bad": "!${x}", "c": "getExactClassName()"}})~"));
        const FeatureTable table = tableOf({1, 2});
        QCOMPARE(style->meta(table, 1),
                 (Properties{{"z", "is 2"}, {"v", QVariantList{2, 2}}, {"bad", null}, {"c", null}}));
        QVERIFY(style->meta(table, 2).isEmpty());
    }

    void readsAPropertyOnceARow()
    {
        int reads = 0;
        const FeatureTable table(5, 0, [&](FeatureTable::Contents& contents) {
            contents.columns.push_back({"x", [&](size_t) { return QVariant(++reads); }});
        });
        parse({{"show", "${x} > 0"}, {"color", "rgb(${x}, ${x}, ${x})"}})->evaluate(table);
        QCOMPARE(reads, 5);
    }

    void categoriesActLikeTestsInOrder()
    {
        const QStringList constants{"0", "-0", "1", "2", "'1'", "''", "'a'", "NaN", "null", "true"};
        const FeatureTable table = tableOf({0.0, -0.0, 1, 2, 3, "1", "", "a", qQNaN(), null, true, QVariant()});
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            QVariantList lookedUp;
            QVariantList tested;
            for (int i = random.bounded(8); i > 0; --i) {
                const QString variable = random.bounded(6) ? "${x}" : "${y}";
                const QString& constant = constants[random.bounded(int(constants.size()))];
                const QString color = QString("rgb(%1, 0, 0)").arg(i);
                lookedUp.append(QStringList{variable + " === " + constant, color});
                tested.append(QStringList{constant + " === " + variable, color});
            }
            QCOMPARE(colorsOf(parse({{"color", QVariantMap{{"conditions", lookedUp}}}})->evaluate(table)),
                     colorsOf(parse({{"color", QVariantMap{{"conditions", tested}}}})->evaluate(table)));
        }
    }

    void boundsWorkThroughDefines()
    {
        const QString chain = QString("+1").repeated(200);
        const auto deep = parse({{"defines", QVariantMap{{"a", "${x}" + chain}}}, {"pointSize", "${a}" + chain}});
        QVERIFY(!deep && deep.failure().message.contains("nested deeper"));

        const QVariantMap defines{{"a", stringLiteral(QString(100'000, 'a'))}};
        for (const QString& large : {'`' + QString("${a}").repeated(10'000) + '`', QString("${a}+").repeated(200) + '1',
                                     '[' + QString("${a},").repeated(10'000) + "1]"}) {
            const auto style = parse({{"defines", defines}, {"show", large + " === 1"}});
            QVERIFY(errorOf(style->evaluate(tableOf({1}))).contains("over the limit"));
        }
    }

    void givesUpOnRunawayPatterns()
    {
        const auto style = parse({{"show", "regExp('^(a+)+$').test(${x})"}});
        const StyledFeatures styled = style->evaluate(tableOf(QVariantList(100'000, QString(60, 'a') + '!')));
        QVERIFY(errorOf(styled).contains("too many steps"));
        QCOMPARE(hexOf(styled.colors.back()), "ffffffff");
    }

    void filtersRows()
    {
        const FeatureTable table = tableOf({1, 5, null, "five"});
        const auto passes = Filter::parse("${x} > 2")->bind(table);
        QVERIFY(!passes(0) && passes(1) && !passes(2) && !passes(4));
        QVERIFY_THROWS_EXCEPTION(Failure, passes(3));
        QVERIFY(passes(1));
        QVERIFY(!Filter::parse("${y}")->bind(table)(0));
    }

    void threadsShareStylesAndPredicates()
    {
        QVariantList values;
        for (int i = 0; i < 5000; ++i)
            values.append(QString::number(i));
        const FeatureTable table = tableOf(values);
        const QString test = "${x} =~ regExp('7$')";
        const Style style = *parse({{"show", test}});
        const auto passes = Filter::parse(test)->bind(table);
        const auto count = [&] {
            const StyledFeatures styled = style.evaluate(table);
            int shown = 0;
            for (size_t row = 0; row < table.count(); ++row)
                shown += passes(row) && styled.colors[row][3] == 255;
            return shown;
        };
        auto other = std::async(std::launch::async, count);
        QCOMPARE(count(), 500);
        QCOMPARE(other.get(), 500);
    }

    void parsesCssColors_data()
    {
        QTest::addColumn<QString>("hex");
        QTest::newRow(" DarkOrange ") << "ff8c00ff";
        QTest::newRow("green") << "008000ff";
        QTest::newRow("rebeccapurple") << "663399ff";
        QTest::newRow("transparent") << "00000000";
        QTest::newRow("#1aF") << "11aaffff";
        QTest::newRow("#1af8") << "11aaff88";
        QTest::newRow("#13293D") << "13293dff";
        QTest::newRow("#11223344") << "11223344";
        QTest::newRow("rgb(255, 50%, 0)") << "ff8000ff";
        QTest::newRow("rgba(1 2 3 / 0.5)") << "01020380";
        QTest::newRow("hsl(120, 100%, 25%)") << "008000ff";
        for (const char* bad : {"", "#", "#12", "#12345", "#+1+2+3", "#111222333", "r ed", "rgb(1,2)", "rgb(a,b,c)"})
            QTest::newRow(bad) << "";
    }

    void parsesCssColors()
    {
        const auto color = parseCssColor(QTest::currentDataTag());
        QTEST(color ? hexOf(*color) : QString(), "hex");
    }

    void hslAgreesWithQColor()
    {
        QRandomGenerator random(4);
        for (int i = 0; i < 1000; ++i) {
            const std::array hsl{random.bounded(1.0), random.bounded(1.0), random.bounded(1.0)};
            const QColor expected = QColor::fromHslF(float(hsl[0]), float(hsl[1]), float(hsl[2]));
            const auto actual = style::fromHsla(hsl[0], hsl[1], hsl[2], 1);
            QVERIFY(std::hypot(actual[0] - expected.redF(), actual[1] - expected.greenF(),
                               actual[2] - expected.blueF()) < 1e-3);
        }
    }
};

QTEST_GUILESS_MAIN(StyleTest)
#include "StyleTest.moc"
