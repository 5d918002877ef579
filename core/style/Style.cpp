#include "core/style/Style.h"

#include "core/base/Json.h"
#include "core/style/CssColor.h"
#include "core/style/Evaluator.h"
#include "core/style/Parser.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace tilescope {

using style::Binding;
using style::Evaluator;
using style::Node;
using style::Scope;

struct Style::Parts {
    Scope scope;
    std::optional<Node> show;
    std::optional<Node> color;
    std::optional<Node> pointSize;
    std::vector<std::pair<QString, Node>> meta;
};

struct Filter::Parts {
    Scope scope;
    Node test;
};

namespace {

constexpr std::array<uint8_t, 4> white{255, 255, 255, 255};
constexpr float defaultPointSize = 1;

bool isStyleKey(std::string_view key)
{
    // Past the first line they are CesiumJS's, for labels and vector tiles, and have no effect here.
    static const QStringList keys =
        QString("show color pointSize defines meta "
                "pointOutlineColor pointOutlineWidth labelColor labelOutlineColor labelOutlineWidth font labelStyle "
                "labelText backgroundColor backgroundPadding backgroundEnabled scaleByDistance translucencyByDistance "
                "distanceDisplayCondition heightOffset anchorLineEnabled anchorLineColor image "
                "disableDepthTestDistance horizontalOrigin verticalOrigin labelHorizontalOrigin labelVerticalOrigin "
                "lineWidth")
            .split(' ');
    return keys.contains(toQString(key));
}

Node readExpression(const Json& json, const QString& key, Scope& scope)
{
    if (json.isString())
        return style::parseExpression(json.string(), key, scope);
    if (!json.isBool() && !json.isNumber())
        fail(Tr::tr("%1 is not an expression in a string").arg(key));
    return {.place = {key}, .constant = style::fromVariant(json.toVariant())};
}

/// Refuses a constant of the wrong type now, so that it does not fail on every feature later.
template <typename Read>
Node checked(Node node, Read read)
{
    if (node.kind == Node::Kind::Constant) {
        Evaluator evaluator(Binding::none());
        (evaluator.*read)(node);
        if (evaluator.firstError())
            fail(evaluator.firstError()->message);
    }
    return node;
}

/// An expression or a list of conditions, whose results Evaluator's member read accepts.
template <typename Read>
Node readRule(const Json& json, const QString& key, Scope& scope, Read read)
{
    if (!json.isObject() && !json.isArray())
        return checked(readExpression(json, key, scope), read);
    const Json conditions = json.isArray() ? json : json["conditions"];
    if (!conditions.isArray() && !json.members().empty())
        fail(Tr::tr("%1 has no array of conditions").arg(key));
    std::vector<Node> pairs;
    for (const Json& condition : conditions.items()) {
        const QString itemKey = key + ".conditions[" + QString::number(pairs.size() / 2) + ']';
        const std::vector<Json> pair = condition.items();
        if (pair.size() != 2)
            fail(Tr::tr("%1 is not a pair of a test and a result").arg(itemKey));
        pairs.push_back(checked(readExpression(pair[0], itemKey + "[0]", scope), &Evaluator::boolean));
        pairs.push_back(checked(readExpression(pair[1], itemKey + "[1]", scope), read));
    }
    return style::makeConditions(std::move(pairs), key);
}

template <typename Read>
std::optional<Node> readOptionalRule(const Json& root, const char* key, Scope& scope, Read read)
{
    if (!root[key])
        return {};
    return readRule(root[key], key, scope, read);
}

std::vector<std::pair<QString, Node>> readNamedRules(const Json& root, const char* key, Scope& scope)
{
    if (root[key] && !root[key].isObject())
        fail(Tr::tr("%1 is not an object").arg(key));
    std::vector<std::pair<QString, Node>> rules;
    for (const auto& [utf8, json] : root[key].members()) {
        const QString name = toQString(utf8);
        if (json.isString() || (name != u"extras" && name != u"extensions"))
            rules.emplace_back(name, readRule(json, QString(key) + '.' + name, scope, &Evaluator::value));
    }
    return rules;
}

} // namespace

Result<Style> Style::parse(const Bytes& json)
{
    return attempt([&] {
        const JsonDocument document(json);
        const Json& root = document.root();
        if (!root.isObject())
            fail(Tr::tr("the style is not a JSON object"));
        const std::vector<Json::Member> members = root.members();
        const auto belongs = [](const Json::Member& member) { return isStyleKey(member.first); };
        if (!members.empty() && std::none_of(members.begin(), members.end(), belongs))
            fail(Tr::tr("the JSON is not a style: it has no show, color, pointSize, defines or meta"));

        const auto parts = std::make_shared<Parts>();
        Scope& scope = parts->scope;
        // All are parsed before any is named: by the specification, a variable inside a define is a property.
        for (auto& [name, node] : readNamedRules(root, "defines", scope)) {
            scope.defineSlots.insert(name, scope.defines.size());
            scope.defines.push_back(std::move(node));
        }
        parts->show = readOptionalRule(root, "show", scope, &Evaluator::boolean);
        parts->color = readOptionalRule(root, "color", scope, &Evaluator::color);
        parts->pointSize = readOptionalRule(root, "pointSize", scope, &Evaluator::number);
        parts->meta = readNamedRules(root, "meta", scope);
        return Style(parts);
    });
}

bool Style::setsColor() const
{
    return m_parts->color.has_value();
}

QStringList Style::variables() const
{
    return m_parts->scope.properties;
}

StyledFeatures Style::evaluate(const FeatureTable& table) const
{
    const Parts& parts = *m_parts;
    StyledFeatures result;
    result.colors.assign(table.count(), white);
    result.pointSizes.assign(parts.pointSize ? table.count() : 0, defaultPointSize);
    const Binding binding(parts.scope, table);
    Evaluator evaluator(binding);
    const auto styled = attempt([&] {
        for (size_t row = 0; row < table.count(); ++row) {
            evaluator.setRow(row);
            if (parts.show && !evaluator.boolean(*parts.show).value_or(true)) {
                result.colors[row][3] = 0;
                continue;
            }
            if (const auto color = parts.color ? evaluator.color(*parts.color) : std::nullopt)
                result.colors[row] = style::toColorBytes(*color).value_or(white);
            const double size = parts.pointSize ? evaluator.number(*parts.pointSize).value_or(qQNaN()) : qQNaN();
            if (!std::isnan(size))
                result.pointSizes[row] = float(std::clamp<double>(size, 0, FLT_MAX));
        }
    });
    result.error = styled || evaluator.firstError() ? evaluator.firstError() : styled.failure();
    return result;
}

Properties Style::meta(const FeatureTable& table, size_t row) const
{
    Properties result;
    if (row >= table.count())
        return result;
    const Binding binding(m_parts->scope, table);
    Evaluator evaluator(binding);
    evaluator.setRow(row);
    for (const auto& entry : m_parts->meta) {
        const auto value = attempt([&] { return evaluator.value(entry.second); });
        result.append({entry.first, style::toVariant(value ? *value : style::Value())});
    }
    return result;
}

Result<Filter> Filter::parse(const QString& expression)
{
    return attempt([&] {
        const auto parts = std::make_shared<Parts>();
        parts->test = checked(style::parseExpression(expression, {}, parts->scope), &Evaluator::boolean);
        return Filter(parts);
    });
}

QStringList Filter::variables() const
{
    return m_parts->scope.properties;
}

std::function<bool(size_t row)> Filter::bind(const FeatureTable& table) const
{
    return [parts = m_parts, binding = Binding(m_parts->scope, table)](size_t row) {
        if (row >= binding.table.count())
            return false;
        // One a call, so that threads can share the predicate. It allocates nothing for a few properties.
        Evaluator evaluator(binding);
        evaluator.setRow(row);
        const bool passes = evaluator.boolean(parts->test).value_or(false);
        if (evaluator.firstError())
            fail(evaluator.firstError()->message);
        return passes;
    };
}

} // namespace tilescope
