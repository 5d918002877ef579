#include "core/style/Evaluator.h"

#include <utility>

namespace tilescope::style {
namespace {

/// A pattern that hits its limit this often is not tried again on the table, or a million rows would take minutes.
constexpr int toleratedBacktrackingFaults = 8;

QString quoted(const Value& value)
{
    constexpr qsizetype longest = 60;
    const auto& text = std::get<QString>(value);
    return '"' + (text.size() > longest ? text.first(longest) + QChar(0x2026) : text) + '"';
}

QString describeFault(Fault fault, QStringView operation = {}, const Arguments& arguments = {})
{
    switch (fault) {
    case Fault::Color: return Tr::tr("%1 is not a colour").arg(quoted(arguments[0]));
    case Fault::Pattern: return Tr::tr("%1 is not a valid regular expression").arg(quoted(arguments[0]));
    case Fault::Flags: return Tr::tr("%1 is not a set of the flags g, i, m, u and y").arg(quoted(arguments[1]));
    case Fault::Component: return Tr::tr("%1 has no component %2").arg(typeName(arguments[0]), quoted(arguments[1]));
    case Fault::TooLarge: return Tr::tr("the result is over the limit of %L1 characters or items").arg(largestValue);
    case Fault::Backtracking: return Tr::tr("the regular expression takes too many steps");
    case Fault::Types: break;
    }
    QStringList types;
    for (size_t i = 0; i < arguments.count; ++i)
        types.append(typeName(arguments[i]));
    return Tr::tr("\"%1\" does not apply to (%2)").arg(operation, types.join(", "));
}

} // namespace

Binding::Binding(const Scope& boundScope, const FeatureTable& boundTable) : scope(boundScope), table(boundTable)
{
    columns.reserve(size_t(scope.properties.size()));
    for (const QString& name : scope.properties)
        columns.push_back(table.column(name));
}

const Binding& Binding::none()
{
    static const Scope noNames;
    static const FeatureTable noFeatures(0, 0, [](FeatureTable::Contents&) {});
    static const Binding binding(noNames, noFeatures);
    return binding;
}

Evaluator::Evaluator(const Binding& binding)
    : m_binding(binding), m_properties(qsizetype(binding.columns.size())), m_defines(binding.scope.defines.size())
{
}

template <typename Describe>
void Evaluator::report(const Node& node, Describe describe)
{
    m_failed = true;
    if (!m_firstError)
        m_firstError = node.place.failure(describe());
}

void Evaluator::reject(const Node& node, const Value& value, const char* expectedType)
{
    if (!isMissing(value))
        report(node, [&] { return Tr::tr("expected %1 but got %2").arg(expectedType, typeName(value)); });
}

inline const Value& Evaluator::evaluate(const Node& node, Value& scratch)
{
    switch (node.kind) {
    case Node::Kind::Constant: return node.constant;
    case Node::Kind::Property: return property(node);
    case Node::Kind::Define: return define(node);
    case Node::Kind::Choice: return evaluate(chosen(node), scratch);
    case Node::Kind::Switch: return evaluate(selected(node), scratch);
    default: return scratch = compute(node);
    }
}

const Value& Evaluator::root(const Node& node, Value& scratch)
{
    m_failed = false;
    const Value& result = evaluate(node, scratch);
    return m_failed ? scratch = Undefined() : result;
}

Value Evaluator::value(const Node& node)
{
    Value scratch;
    return root(node, scratch);
}

std::optional<bool> Evaluator::boolean(const Node& node)
{
    Value scratch;
    const Value& result = root(node, scratch);
    if (const auto* flag = std::get_if<bool>(&result))
        return *flag;
    reject(node, result, "Boolean");
    return {};
}

std::optional<double> Evaluator::number(const Node& node)
{
    Value scratch;
    const Value& result = root(node, scratch);
    if (const auto* found = std::get_if<double>(&result))
        return *found;
    reject(node, result, "Number");
    return {};
}

std::optional<std::array<double, 4>> Evaluator::color(const Node& node)
{
    Value scratch;
    const Value& result = root(node, scratch);
    if (const auto* vector = std::get_if<Vector>(&result); vector && vector->size == 4)
        return vector->components;
    reject(node, result, "Color");
    return {};
}

const Value& Evaluator::property(const Node& node)
{
    Cached& cached = m_properties[qsizetype(node.slot)];
    if (cached.row != m_row) {
        if (const Column* column = m_binding.columns[node.slot])
            cached.value = fromVariant(column->at(m_row), column->isVector);
        cached.row = m_row;
    }
    return cached.value;
}

const Value& Evaluator::define(const Node& node)
{
    Cached& cached = m_defines[node.slot];
    if (cached.row != m_row) {
        const bool failedBefore = m_failed;
        cached.value = value(m_binding.scope.defines[node.slot]);
        cached.failed = std::exchange(m_failed, failedBefore);
        cached.row = m_row;
    }
    m_failed |= cached.failed;
    return cached.value;
}

bool Evaluator::holds(const Node& node)
{
    Value scratch;
    const Value& result = evaluate(node, scratch);
    if (const auto* flag = std::get_if<bool>(&result))
        return *flag;
    reject(node, result, "Boolean");
    return false;
}

const Node& Evaluator::chosen(const Node& choice)
{
    for (size_t i = 0; i + 1 < choice.operands.size(); i += 2) {
        if (holds(choice.operands[i]))
            return choice.operands[i + 1];
    }
    return choice.operands.back();
}

const Node& Evaluator::selected(const Node& selection)
{
    Value scratch;
    const Value& subject = evaluate(selection.operands[0], scratch);
    size_t index = selection.operands.size() - 1;
    if (const auto* text = std::get_if<QString>(&subject))
        index = selection.cases->byText.value(*text, index);
    else if (const auto* found = std::get_if<double>(&subject))
        index = selection.cases->byNumber.value(*found, index);
    return selection.operands[index];
}

template <size_t Count>
Value Evaluator::call(const Node& node)
{
    std::array<Value, Count> scratch;
    Arguments arguments{{}, node.operands.size()};
    for (size_t i = 0; i < arguments.count; ++i)
        arguments.values[i] = &evaluate(node.operands[i], scratch[i]);
    const bool givenUp =
        !m_backtrackingFaults.isEmpty() && m_backtrackingFaults.value(&node) >= toleratedBacktrackingFaults;
    Value result = givenUp ? Fault::Backtracking : node.function->apply(arguments);
    if (const auto* fault = std::get_if<Fault>(&result))
        result = faulted(node, *fault, arguments);
    return result;
}

Value Evaluator::faulted(const Node& node, Fault fault, const Arguments& arguments)
{
    // Real data has gaps, so a missing operand makes a missing result and no error.
    for (size_t i = 0; i < arguments.count; ++i) {
        if (fault == Fault::Types && isMissing(arguments[i]))
            return {};
    }
    if (fault == Fault::Backtracking)
        ++m_backtrackingFaults[&node];
    report(node, [&] { return describeFault(fault, node.function->name, arguments); });
    return {};
}

Value Evaluator::compute(const Node& node)
{
    switch (node.kind) {
    case Node::Kind::Call: return node.operands.size() <= 2 ? call<2>(node) : call<mostArguments>(node);
    case Node::Kind::And: return holds(node.operands[0]) && holds(node.operands[1]);
    case Node::Kind::Or: return holds(node.operands[0]) || holds(node.operands[1]);
    case Node::Kind::Array: return array(node);
    case Node::Kind::Template: return joined(node);
    default: return classQuery(node);
    }
}

Value Evaluator::array(const Node& node)
{
    std::vector<Value> items;
    items.reserve(node.operands.size());
    size_t weight = 0;
    for (const Node& operand : node.operands) {
        Value scratch;
        weight += weightOf(items.emplace_back(evaluate(operand, scratch)));
        if (weight > largestValue) {
            report(node, [] { return describeFault(Fault::TooLarge); });
            return {};
        }
    }
    return makeArray(std::move(items));
}

Value Evaluator::joined(const Node& node)
{
    QString text;
    for (const Node& operand : node.operands) {
        if (Value scratch; !appendText(text, evaluate(operand, scratch))) {
            report(node, [] { return describeFault(Fault::TooLarge); });
            return {};
        }
    }
    return text;
}

Value Evaluator::classQuery(const Node& node)
{
    if (std::exchange(m_classesRow, m_row) != m_row)
        m_classes = m_binding.table.classesOf(m_row);
    if (node.kind == Node::Kind::ClassName)
        return m_classes.isEmpty() ? Value() : Value(m_classes.constFirst());
    Value scratch;
    const Value& argument = evaluate(node.operands[0], scratch);
    const auto* name = std::get_if<QString>(&argument);
    if (!name) {
        reject(node.operands[0], argument, "String");
        return false;
    }
    const qsizetype generation = m_classes.indexOf(*name);
    return node.kind == Node::Kind::IsExactClass ? generation == 0 : generation >= 0;
}

} // namespace tilescope::style
