#include "core/base/Json.h"
#include "core/base/Limits.h"
#include "core/style/Style.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tilescope;

namespace {

// moc cannot read raw strings with unbalanced quotes.
#ifndef Q_MOC_RUN
const char* const results = R"~(
[true, false, null, undefined, NaN, Infinity, -Infinity] -> [true, false, null, undefined, NaN, Infinity, -Infinity]
[5.0, .5, 1., 1e3, 2.5E-1, 0x1F, -0, 1e999] -> [5, 0.5, 1, 1000, 0.25, 31, 0, Infinity]
[1e21, 1e20, 1e-6, 1.5e-7] -> [1e+21, 100000000000000000000, 0.000001, 1.5e-7]
0.1 + 0.2 -> 0.30000000000000004
'a' + "b" + `c` -> abc
'it\'s \u0041 \\ \d \${x}' -> it's A \ \d ${x}
[[], [1, ['a']]] -> [[], [1, [a]]]
[1 + 2 * 3, (1 + 2) * 3, 8 - 2 - 1, 8 / 2 / 2, -7 % 3, 1 - -1, +2, 1 / 0] -> [7, 9, 5, 2, -1, 2, 2, Infinity]
[1 < 2, 2 <= 2, 1 > 2, 1 >= 2, NaN < 1, 1 < 2 === true] -> [true, true, false, false, false, true]
[true || false && false, !true || true, !(true || true)] -> [true, true, false]
[true || 1 < 'a', false && 1 < 'a', true ? 1 : -'a', false ? -'a' : 2] -> [true, false, 1, 2]
[${enabled} || -${name}, !${enabled} && -${name}] -> [true, false]
false ? 1 : true ? 2 : 3 -> 2
[1 === '1', null === undefined, NaN === NaN, 'a' !== 'a', [1] === [1]] -> [false, false, false, false, false]
['name' + 10, 1 + 2 + 'a', '' + vec2(1), null + ''] -> [name10, 3a, (1, 1), null]
[isNaN(NaN), isNaN(0), isFinite(1), isFinite(Infinity)] -> [true, false, true, false]
[Boolean(1), Boolean(''), Boolean(NaN), Boolean([]), Boolean(null)] -> [true, false, false, true, false]
[Number('1'), Number(' -2.5 '), Number(''), Number('1a'), Number('inf')] -> [1, -2.5, 0, NaN, NaN]
[Number(true), Number(null), Number(undefined), Number([]), Number(['4'])] -> [1, 0, NaN, 0, 4]
[Math.PI, Math.E, ${tiles3d_tileset_time}] -> [3.141592653589793, 2.718281828459045, 0]
[vec2(1), vec2(1, 2), vec2(vec3(1, 2, 3)), vec2(vec4(4))] -> [(1, 1), (1, 2), (1, 2), (4, 4)]
[vec3(vec4(1, 2, 3, 4)), vec3(vec2(1), 2), vec3(1, vec2(2))] -> [(1, 2, 3), (1, 1, 2), (1, 2, 2)]
[vec4(vec2(1), 2, 3), vec4(1, vec2(2), 3), vec4(1, vec3(2))] -> [(1, 1, 2, 3), (1, 2, 2, 3), (1, 2, 2, 2)]
[${POSITION}.x, ${POSITION}.g, ${POSITION}[2], ${POSITION}['z'], ${POSITION}[3]] -> [1, 2, 3, 3, undefined]
[${COLOR}.w, ${COLOR}.a, ${COLOR}.alpha, ${COLOR.r}] -> [0.25, 0.25, 0.25, 1]
[-vec2(1, 2), vec2(1, 2) + vec2(3), vec2(5) - vec2(1, 2)] -> [(-1, -2), (4, 5), (4, 3)]
[3 * vec2(1, 2), vec2(1, 2) * 3, vec2(6) / 3, vec2(5) % vec2(2, 3)] -> [(3, 6), (3, 6), (2, 2), (1, 2)]
[vec4(1) === vec4(1), vec2(1, 2) !== vec2(1), vec3(0) === vec4(0)] -> [true, true, false]
[color(), color('CYAN'), color('#0FF', 0.5)] -> [(1, 1, 1, 1), (0, 1, 1, 1), (0, 1, 1, 0.5)]
[rgb(255, 51, 0), rgba(0, 0, 255, 0.25)] -> [(1, 0.2, 0, 1), (0, 0, 1, 0.25)]
[hsl(1, 1, 0.5), hsla(0.5, 1, 0.25, 0.75)] -> [(1, 0, 0, 1), (0, 0.5, 0.5, 0.75)]
(color('red') * vec4(0.5)).toString() -> (0.5, 0, 0, 0.5)
[regExp(), regExp('a', 'ig').toString()] -> [/(?:)/, /a/gi]
[regExp('a').test('abc'), regExp('A').test('abc'), regExp('b', 'y').test('abc')] -> [true, false, false]
[regExp('a(.)', 'i').exec('Abc'), regExp('x(.)').exec('a'), regExp('a').exec('a')] -> [b, null, undefined]
[regExp('Building\s(\d)').exec(${name}), regExp('(\\d)').exec(${name})] -> [1, 1]
[regExp('^b$', 'm').test('a\nb'), regExp('a$').test('a\n'), regExp('[$]').test('$')] -> [true, false, true]
[regExp('\\u0041[^]').test('A\n'), regExp('[]').test('a'), regExp('\u{41}', 'u') =~ 'A'] -> [true, false, true]
[regExp('a') =~ 'abc', 'abc' =~ regExp('a'), regExp('a') !~ 'b', 'a' !~ regExp('a')] -> [true, true, true, false]
regExp(${feature}).test('warehouse') -> true
[${enabled}, ${description}, ${order}, ${name}, ${Name}] -> [true, null, 1, Building 1, undefined]
[${address.street}, ${address['street']}, ${address}.street] -> [Oak Street, Oak Street, Oak Street]
[${feature.address.street}, ${feature['address'].street}] -> [Oak Street, Oak Street]
[${feature["address.street"]}, ${feature}, ${feature.feature}] -> [Maple Street, house, house]
[${addr:city}, ${höhe}, ${ order }] -> [Bern, 3, 1]
[${temperatures.values[0]}, ${temperatures['values'][1]}, ${list}[${order}]] -> [70, 80, 2]
[${list}, ${list}.length, ${list[3]}, ${list}[-1], ${name}.length] -> [[1, 2, 3], 3, undefined, undefined, 10]
`Name is ${name}, order is ${order}` -> Name is Building 1, order is 1
'Hello, ${feature['addr:city']}.' -> Hello, Bern.
[abs(-2), sqrt(9), sqrt(-1), sign(-3), sign(0), abs(vec2(-1, 2))] -> [2, 3, NaN, -1, 0, (1, 2)]
[cos(0), sin(Math.PI / 2), round(tan(1) * 100), acos(1), degrees(asin(1))] -> [1, 1, 156, 0, 90]
[degrees(atan(1)), degrees(atan2(1, 0)), radians(180) === Math.PI] -> [45, 90, true]
[floor(-1.5), ceil(1.2), round(2.5), round(-2.5), fract(-0.25)] -> [-2, 2, 3, -2, 0.75]
[exp(0), log(Math.E), exp2(3), log2(8), pow(2, 10), pow(vec2(2, 3), vec2(2))] -> [1, 1, 8, 3, 1024, (4, 9)]
[min(1, 2), max(1, 2), min(vec2(1, 5), 3), max(vec2(1, 5), vec2(3)), min(NaN, 1)] -> [1, 2, (1, 3), (3, 5), NaN]
[clamp(5, 0, 1), clamp(vec2(-1, 5), 0, 1), clamp(vec2(5), vec2(0), vec2(1, 2))] -> [1, (0, 1), (1, 2)]
[mix(0, 10, 0.25), mix(vec2(0), vec2(4), 0.5), mix(vec2(0), vec2(4), vec2(0, 1))] -> [2.5, (2, 2), (0, 4)]
[length(vec2(3, 4)), length(-2), distance(vec2(1), vec2(4, 5)), distance(1, 4)] -> [5, -2, 5, 3]
[normalize(vec2(3, 4)), normalize(-5), dot(vec2(1, 2), vec2(3, 4)), dot(2, 3)] -> [(0.6, 0.8), 1, 11, 6]
cross(vec3(1, 2, 3), vec3(4, 5, 6)) -> (-3, 6, -3)
[getExactClassName(), isExactClass('doorknob'), isExactClass('door')] -> [doorknob, true, false]
[isClass('door'), isClass('doorknob'), isClass('wall')] -> [true, true, false]
[${none} < 1, ${none} >= 1, 1 > ${description}, ${none} =~ regExp('')] -> [false, false, false, false]
[${none} * 2, -${description}, abs(${none}), hsl(${none}, 1, 1)] -> [undefined, undefined, undefined, undefined]
[${none.a.b}, ${none}[0], regExp('(.)').exec(${none})] -> [undefined, undefined, null]
[!${none}, ${none} || true, ${none} ? 1 : 2, isNaN(${description})] -> [true, true, 2, true]
)~";

const char* const errors = R"~(
-> character 1: expected a value but the expression ends
1 + -> character 4: expected a value but the expression ends
(true -> character 6: expected ")" but the expression ends
${a} == 1 -> character 6: equality is written === or !==
1 | 2 -> character 3: expected an operator but found "| 2"
~1 -> character 1: expected a value but found "~1"
1 << 2 -> character 4: expected a value but found "< 2"
true // why -> character 7: expected a value but found "/ why"
1.2.3 -> character 1: "1.2.3" is not a number
'abc -> character 5: the string has no closing '
${foo[${bar}]} -> character 7: expected a quoted name or an index but found "${bar}]}"
${} -> character 3: expected a property name but found "}"
Height > 1 -> character 1: "Height" is unknown; a property is written ${Height} and text 'Height'
Math.TAU -> character 1: there is no constant "Math.TAU"
nope(1) -> character 1: there is no function "nope"
color(1, 2, 3) -> character 1: "color" takes 0 to 2 arguments, not 3
regExp().test() -> character 9: ".test" takes 1 argument, not 0
isClass() -> character 1: "isClass" takes 1 argument, not 0
isClass(1) -> character 9: expected String but got Number
color('blurple') -> character 1: "blurple" is not a colour
color(${name}) -> character 1: "Building 1" is not a colour
regExp('(') -> character 1: "(" is not a valid regular expression
regExp('a', 'ii') -> character 1: "ii" is not a set of the flags g, i, m, u and y
vec3(1).xy -> character 8: vec3 has no component "xy"
vec2(1).z -> character 8: vec2 has no component "z"
'5' < 6 -> character 5: "<" does not apply to (String, Number)
${name} < 6 -> character 9: "<" does not apply to (String, Number)
-'a' -> character 1: "-" does not apply to (String)
!1 -> character 1: "!" does not apply to (Number)
true + 1 -> character 6: "+" does not apply to (Boolean, Number)
vec2(1) + 1 -> character 9: "+" does not apply to (vec2, Number)
vec2(1) * vec3(1) -> character 9: "*" does not apply to (vec2, vec3)
3 / vec2(1) -> character 3: "/" does not apply to (Number, vec2)
vec2(1) % 2 -> character 9: "%" does not apply to (vec2, Number)
${list} * 2 -> character 9: "*" does not apply to (Array, Number)
'a' =~ 'a' -> character 5: "=~" does not apply to (String, String)
regExp().test(1) -> character 9: ".test" does not apply to (RegExp, Number)
vec4(vec3(1)) -> character 1: "vec4" does not apply to (vec3)
vec3(vec2(1), vec2(1)) -> character 1: "vec3" does not apply to (vec2, vec2)
min(1, vec2(1)) -> character 1: "min" does not apply to (Number, vec2)
cross(vec2(1), vec2(1)) -> character 1: "cross" does not apply to (vec2, vec2)
true && ${order} -> character 9: expected Boolean but got Number
${name} ? true : false -> character 1: expected Boolean but got String
${height} -> character 1: expected Boolean but got Number
)~";
#endif

FeatureTable oneFeature(const QVariantMap& properties)
{
    return {1, 0, [properties](FeatureTable::Contents& contents) {
                for (const QString& name : properties.keys()) {
                    const auto at = [value = properties[name]](size_t) { return value; };
                    contents.columns.push_back({name, at, name == "POSITION" || name == "COLOR"});
                }
                contents.classesOf = [](size_t) { return QStringList{"doorknob", "door"}; };
            }};
}

const FeatureTable& sample()
{
    static const JsonDocument document(QByteArray(R"({
        "enabled": true, "description": null, "order": 1, "height": 12.5, "name": "Building 1", "feature": "house",
        "address": {"street": "Oak Street"}, "address.street": "Maple Street", "addr:city": "Bern", "höhe": 3,
        "temperatures": {"scale": "fahrenheit", "values": [70, 80, 90]}, "list": [1, 2, 3],
        "POSITION": [1, 2, 3], "COLOR": [1, 0.5, 0, 0.25]})"));
    static const FeatureTable table = oneFeature(document.root().toVariant().toMap());
    return table;
}

/// The expression's String(), or its error.
QString textOf(const QString& expression, const FeatureTable& table = sample())
{
    const auto style =
        Style::parse(toJsonText(QVariantMap{{"meta", QVariantMap{{"x", "String(" + expression + ")"}}}}));
    return style ? style->meta(table, 0)[0].second.toString() : style.failure().message;
}

QString errorOf(const QString& expression)
{
    const auto outcome = attempt([&] { Filter::parse(expression)->bind(sample())(0); });
    return outcome ? QString() : outcome.failure().message;
}

/// Each line of the table is an expression, "->" and a text.
void addRows(const QString& table)
{
    QTest::addColumn<QString>("expression");
    QTest::addColumn<QString>("expected");
    for (const QString& line : table.trimmed().split('\n')) {
        const QString expression = line.section("->", 0, 0).trimmed();
        QTest::newRow(qPrintable(expression)) << expression << line.section("->", 1).trimmed();
    }
}

QString randomText(QRandomGenerator& random)
{
    static const QStringList pieces =
        QString("\\ ' \" ` $ { } ${ ${a} [ ] . feature u0041 n a 1 é 😀 tiles3d_tileset_time").split(' ')
        << " "
        << "\n"
        << QChar(0) << QChar(0xd800) << QChar(0xfeff);
    QString text;
    for (int count = random.bounded(6); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

} // namespace

class StyleExpressionTest : public QObject {
    Q_OBJECT

private slots:
    void evaluates_data() { addRows(results); }

    void evaluates()
    {
        QFETCH(QString, expression);
        QTEST(textOf(expression), "expected");
    }

    void refuses_data() { addRows(errors); }

    void refuses()
    {
        QFETCH(QString, expression);
        QTEST(errorOf(expression).remove("(s)"), "expected");
    }

    void limitsNesting_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("parentheses") << "("
                                     << ")";
        QTest::newRow("arrays") << "["
                                << "]";
        QTest::newRow("calls") << "abs("
                               << ")";
        QTest::newRow("unary") << "-"
                               << "";
        QTest::newRow("sum") << ""
                             << "+1";
        QTest::newRow("members") << ""
                                 << ".a";
        QTest::newRow("ternary") << "false?1:"
                                 << "";
    }

    void limitsNesting()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const auto nested = [&](size_t depth) {
            return "isNaN(" + before.repeated(qsizetype(depth)) + "${order}" + after.repeated(qsizetype(depth)) + ')';
        };
        QCOMPARE(errorOf(nested(limits::expressionDepth - 2)), QString());
        QVERIFY(errorOf(nested(limits::expressionDepth)).contains("nested deeper"));
        QVERIFY(errorOf(nested(100'000)).contains("nested deeper"));
    }

    void anyTextRoundTrips()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 2000; ++i) {
            const QString name = randomText(random);
            const QString text = randomText(random);
            const FeatureTable table = oneFeature({{name, text}});
            QCOMPARE(textOf(stringLiteral(text)), text);
            QCOMPARE(textOf(propertyReference(name), table), text);
            QCOMPARE(Filter::parse(propertyReference(name) + " === ''")->variables(), QStringList{name});
        }
    }

    void anyNumberRoundTrips()
    {
        QRandomGenerator random(2);
        for (int i = 0; i < 1000; ++i) {
            const FeatureTable table =
                oneFeature({{"x", std::ldexp(random.bounded(2.0) - 1, random.bounded(-99, 99))}});
            QCOMPARE(textOf(textOf("${x}", table) + " === ${x}", table), "true");
        }
    }
};

QTEST_GUILESS_MAIN(StyleExpressionTest)
#include "StyleExpressionTest.moc"
