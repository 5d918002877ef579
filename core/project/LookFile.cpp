#include "core/project/LookFile.h"

#include "core/project/JsonLists.h"
#include "core/project/Palettes.h"

namespace tilescope {

namespace {

constexpr std::array schemeNames{"none", "categories", "graduated", "continuous", "intensity", "point-classes"};
constexpr std::array breaksNames{"quantiles", "equal", "natural"};
constexpr std::array testNames{"=", "!=", "<", "<=", ">", ">=", "contains", "filled", "empty"};

QJsonObject markToJson(const FeatureMark& mark)
{
    return {{"tile", mark.tile},    {"content", int(mark.content)}, {"part", int(mark.part)},
            {"set", int(mark.set)}, {"feature", qint64(mark.id)},   {"identity", mark.identity}};
}

FeatureMark markFromJson(const Json& json)
{
    const Fields fields(json);
    const auto index = [&](const char* name) { return uint32_t(fields.numberIn(name, 0, UINT32_MAX, 0)); };
    return {fields.text("tile"),
            index("content"),
            index("part"),
            index("set"),
            int64_t(fields.numberIn("feature", 0, 0x1p53, 0)),
            fields.text("identity")};
}

/// An object, its text, or a list of its lines.
QString styleFromJson(const Json& json)
{
    if (json.isBool() || json.isNumber())
        fail(Tr::tr("%1 is not an object").arg("style"));
    return json.isObject() ? toJsonText(json.toVariant()) : json.toVariant().toStringList().join('\n');
}

HeightRamp rampFromJson(const Fields& fields)
{
    if (!fields["colors"].hasItems())
        fail(Tr::tr("%1 is missing").arg("colors"));
    return {fields.number("low"), fields.number("high"),
            listOf(fields["colors"], "colors", [](const Json& color) { return parseColor(color.string(), "color"); })};
}

QJsonObject legendToJson(const Legend& legend)
{
    const auto classToJson = [](const QPair<QColor, QString>& entry) {
        return QJsonObject{{"color", cssOf(entry.first)}, {"label", entry.second}};
    };
    return {{"title", legend.title}, {"classes", arrayOf(legend.classes, classToJson)}};
}

Legend legendFromJson(const Fields& fields)
{
    const auto classFromJson = [](const Json& json) {
        const Fields entry(json);
        return qMakePair(parseColor(entry.text("color"), "color"), entry.text("label"));
    };
    return {fields.text("title"), listOf(fields["classes"], "classes", classFromJson)};
}

QJsonObject schemeToJson(const ColorScheme& scheme)
{
    const auto classToJson = [](const ColorClass& entry) {
        return QJsonObject{
            {"value", QJsonValue::fromVariant(entry.value)}, {"color", cssOf(entry.color)}, {"label", entry.label}};
    };
    return {{"kind", schemeNames[size_t(scheme.kind)]},
            {"attribute", scheme.attribute},
            {"classCount", scheme.classCount},
            {"breaks", breaksNames[size_t(scheme.breaks)]},
            {"ramp", scheme.ramp},
            {"title", scheme.title},
            {"units", scheme.units},
            {"classes", arrayOf(scheme.classes, classToJson)}};
}

ColorScheme schemeFromJson(const Fields& fields)
{
    const auto classFromJson = [](const Json& json) {
        const Fields entry(json);
        return ColorClass{entry["value"].toVariant(), parseColor(entry.text("color"), "color"), entry.text("label")};
    };
    return {.kind = chosenAmong<ColorScheme::Kind>(fields, "kind", schemeNames),
            .attribute = fields.text("attribute"),
            .classCount = int(fields.numberIn("classCount", 1, 100, 5)),
            .breaks = chosenAmong<Breaks>(fields, "breaks", breaksNames),
            .ramp = int(fields.numberIn("ramp", 0, double(colorRamps().size() - 1), 0)),
            .title = fields.text("title"),
            .units = fields.text("units"),
            .classes = listOf(fields["classes"], "classes", classFromJson)};
}

QJsonObject ruleToJson(const FilterRule& rule)
{
    return {{"attribute", rule.property}, {"test", testNames[size_t(rule.test)]}, {"value", rule.value}};
}

FilterRule ruleFromJson(const Json& json)
{
    const Fields fields(json);
    return {fields.text("attribute"), chosenAmong<FilterRule::Test>(fields, "test", testNames), fields.text("value")};
}

} // namespace

QString cssOf(const QColor& color)
{
    return color.name() + (color.alpha() == 255 ? QString() : QString("%1").arg(color.alpha(), 2, 16, QChar('0')));
}

QJsonObject lookToJson(const LayerSettings& layer)
{
    QJsonObject json{{"visible", layer.isVisible}, {"opacity", layer.opacity}};
    const auto add = [&](const char* key, bool isSet, const QJsonValue& value) {
        if (isSet)
            json.insert(key, value);
    };
    const HeightRamp ramp = layer.heightRamp.value_or(HeightRamp());
    add("label", !layer.label.isEmpty(), layer.label);
    add("scheme", layer.scheme != ColorScheme(), schemeToJson(layer.scheme));
    add("rules", !layer.rules.list.isEmpty(), arrayOf(layer.rules.list, ruleToJson));
    add("anyRule", !layer.rules.needsAll, true);
    add("style", !layer.style.isEmpty(), QJsonArray::fromStringList(layer.style.split('\n')));
    add("styleReplacesColor", layer.styleReplacesColor, true);
    add("heightRamp", bool(layer.heightRamp),
        QJsonObject{{"low", ramp.low}, {"high", ramp.high}, {"colors", arrayOf(ramp.colors, cssOf)}});
    add("legend", layer.legend != Legend(), legendToJson(layer.legend));
    add("hidden", !layer.hidden.isEmpty(), arrayOf(layer.hidden, markToJson));
    add("isolated", !layer.isolated.isEmpty(), arrayOf(layer.isolated, markToJson));
    return json;
}

void readLook(const Fields& fields, LayerSettings& layer)
{
    layer.isVisible = fields.flag("visible", true);
    layer.opacity = fields.numberIn("opacity", 0, 1, 1);
    layer.label = fields.text("label");
    if (fields["scheme"])
        layer.scheme = schemeFromJson(fields.object("scheme"));
    layer.rules = {listOf(fields["rules"], "rules", ruleFromJson), !fields.flag("anyRule")};
    layer.style = styleFromJson(fields["style"]);
    layer.styleReplacesColor = fields.flag("styleReplacesColor");
    if (fields["heightRamp"])
        layer.heightRamp = rampFromJson(fields.object("heightRamp"));
    layer.legend = legendFromJson(fields.object("legend"));
    layer.hidden = listOf(fields["hidden"], "hidden", markFromJson);
    layer.isolated = listOf(fields["isolated"], "isolated", markFromJson);
}

} // namespace tilescope
