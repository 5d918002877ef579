#include "core/style/Parser.h"

#include "core/base/Limits.h"
#include "core/style/Evaluator.h"
#include "core/style/Scanner.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <numbers>

namespace tilescope::style {
namespace {

using Kind = Node::Kind;

struct BinaryOperator {
    QStringView token;
    int precedence = 0;
};

// A token comes before those that it starts with. The match operators bind like ===.
constexpr BinaryOperator binaryOperators[] = {
    {u"||", 1}, {u"&&", 2}, {u"===", 3}, {u"!==", 3}, {u"=~", 3}, {u"!~", 3}, {u"<=", 4}, {u">=", 4},
    {u"<", 4},  {u">", 4},  {u"+", 5},   {u"-", 5},   {u"*", 6},  {u"/", 6},  {u"%", 6},
};

/// An initialiser list would copy whole subtrees.
template <typename... Nodes>
std::vector<Node> listOf(Nodes... nodes)
{
    std::vector<Node> list;
    list.reserve(sizeof...(nodes));
    (list.push_back(std::move(nodes)), ...);
    return list;
}

Node constant(const Place& place, Value value)
{
    return {.place = place, .constant = std::move(value)};
}

bool isConstant(const Node& node, bool truth)
{
    return node.kind == Kind::Constant && toBoolean(node.constant) == truth;
}

void enforceDepth(size_t depth, const Place& place)
{
    if (depth > limits::expressionDepth)
        failAt(place, Tr::tr("the expression is nested deeper than the limit of %1").arg(limits::expressionDepth));
}

class Parser {
public:
    Parser(const QString& text, const QString& key, Scope& scope) : m_scanner(text, key), m_scope(scope) {}

    Node whole()
    {
        Node node = expression();
        if (!m_scanner.atEnd())
            m_scanner.unexpected(Tr::tr("an operator"));
        return node;
    }

private:
    Node expression(bool unreachable = false)
    {
        const QScopedValueRollback reach(m_unreachable, m_unreachable || unreachable);
        const QScopedValueRollback nesting(m_nesting, m_nesting + 1);
        const Place place = m_scanner.place();
        enforceDepth(m_nesting, place);
        Node test = binary(1);
        if (!m_scanner.accept(u"?"))
            return test;
        Node whenTrue = expression(isConstant(test, false));
        m_scanner.expect(u":");
        Node whenFalse = expression(isConstant(test, true));
        return combine(Kind::Choice, place, listOf(std::move(test), std::move(whenTrue), std::move(whenFalse)));
    }

    const BinaryOperator* acceptOperator(int lowestPrecedence)
    {
        for (const BinaryOperator& candidate : binaryOperators) {
            if (candidate.precedence >= lowestPrecedence && m_scanner.accept(candidate.token))
                return &candidate;
        }
        return nullptr;
    }

    Node binary(int lowestPrecedence)
    {
        Node left = unary();
        for (Place place = m_scanner.place(); const auto* found = acceptOperator(lowestPrecedence);
             place = m_scanner.place()) {
            const bool isOr = found->token == u"||";
            const bool isLogical = isOr || found->token == u"&&";
            Node right = rightOperand(*found, isLogical && isConstant(left, isOr));
            auto operands = listOf(std::move(left), std::move(right));
            left = isLogical ? combine(isOr ? Kind::Or : Kind::And, place, std::move(operands))
                             : call(found->token, place, std::move(operands));
        }
        return left;
    }

    Node rightOperand(const BinaryOperator& binaryOperator, bool unreachable)
    {
        const QScopedValueRollback reach(m_unreachable, m_unreachable || unreachable);
        const QScopedValueRollback nesting(m_nesting, m_nesting + 1);
        return binary(binaryOperator.precedence + 1);
    }

    Node unary()
    {
        const Place place = m_scanner.place();
        for (const QStringView token : {u"+", u"-", u"!"}) {
            if (m_scanner.accept(token)) {
                const QScopedValueRollback nesting(m_nesting, m_nesting + 1);
                enforceDepth(m_nesting, place);
                return call(token, place, listOf(unary()));
            }
        }
        return postfix(primary());
    }

    Node postfix(Node object)
    {
        while (true) {
            const Place place = m_scanner.place();
            if (m_scanner.accept(u"[")) {
                object = call(u"[]", place, listOf(std::move(object), expression()));
                m_scanner.expect(u"]");
            } else if (!m_scanner.accept(u".")) {
                return object;
            } else if (const QString name = m_scanner.identifier(); m_scanner.accept(u"(")) {
                object = call(QString('.' + name), place, items(u")", listOf(std::move(object))));
            } else {
                object = call(u"[]", place, listOf(std::move(object), constant(place, name)));
            }
        }
    }

    Node primary()
    {
        const Place place = m_scanner.place();
        if (m_scanner.accept(u"(")) {
            Node inner = expression();
            m_scanner.expect(u")");
            return inner;
        }
        if (m_scanner.accept(u"["))
            return combine(Kind::Array, place, items(u"]"));
        if (m_scanner.accept(u"${"))
            return variable(place);
        if (const QChar quote = m_scanner.acceptQuote(); !quote.isNull())
            return string(place, quote);
        if (m_scanner.peek().isDigit() || m_scanner.peek() == u'.')
            return constant(place, m_scanner.number());
        if (!m_scanner.peek().isLetter() && m_scanner.peek() != u'_')
            m_scanner.unexpected(Tr::tr("a value"));
        const QString name = m_scanner.identifier();
        return m_scanner.accept(u"(") ? namedCall(name, place, items(u")")) : constant(place, keyword(name, place));
    }

    std::vector<Node> items(QStringView closer, std::vector<Node> list = {})
    {
        if (m_scanner.accept(closer))
            return list;
        do {
            list.push_back(expression());
        } while (m_scanner.accept(u","));
        m_scanner.expect(closer);
        return list;
    }

    Value keyword(QString name, const Place& place)
    {
        static const QHash<QString, Value> keywords{
            {"true", true},
            {"false", false},
            {"null", Value(std::in_place_type<std::nullptr_t>)},
            {"undefined", Value()},
            {"NaN", qQNaN()},
            {"Infinity", qInf()},
            {"Math.PI", std::numbers::pi},
            {"Math.E", std::numbers::e},
            {"Number.POSITIVE_INFINITY", qInf()},
        };
        if ((name == u"Math" || name == u"Number") && m_scanner.accept(u"."))
            name += '.' + m_scanner.identifier();
        if (keywords.contains(name))
            return keywords.value(name);
        if (name.contains('.'))
            failAt(place, Tr::tr("there is no constant \"%1\"").arg(name));
        failAt(place, Tr::tr("\"%1\" is unknown; a property is written ${%1} and text '%1'").arg(name));
    }

    Node string(const Place& place, QChar quote)
    {
        std::vector<Node> parts;
        QString text;
        while (!m_scanner.readString(quote, true, text)) {
            parts.push_back(constant(place, std::exchange(text, {})));
            const Place variablePlace = m_scanner.place();
            m_scanner.expect(u"${");
            parts.push_back(variable(variablePlace));
        }
        parts.push_back(constant(place, text));
        return parts.size() == 1 ? std::move(parts[0]) : combine(Kind::Template, place, std::move(parts));
    }

    /// The next `.name`, `['name']` or `[index]` inside ${}; undefined at the closing brace.
    Value pathStep()
    {
        if (m_scanner.accept(u"."))
            return m_scanner.bareName();
        if (!m_scanner.accept(u"[")) {
            m_scanner.expect(u"}");
            return {};
        }
        Value step;
        if (const QChar quote = m_scanner.acceptQuote(); !quote.isNull())
            m_scanner.readString(quote, false, step.emplace<QString>());
        else if (m_scanner.peek().isDigit())
            step = m_scanner.number();
        else
            m_scanner.unexpected(Tr::tr("a quoted name or an index"));
        m_scanner.expect(u"]");
        return step;
    }

    Node variable(const Place& place)
    {
        const QString name = m_scanner.bareName();
        Value step = pathStep();
        Node node;
        if (const auto* explicitName = std::get_if<QString>(&step); explicitName && name == u"feature") {
            node = property(*explicitName, place);
            step = pathStep();
        } else if (m_scope.defineSlots.contains(name)) {
            const size_t slot = m_scope.defineSlots.value(name);
            node = {.kind = Kind::Define, .place = place, .slot = slot, .depth = m_scope.defines[slot].depth + 1};
            enforceDepth(node.depth, place);
        } else {
            node = name == tilesetTime ? constant(place, 0.0) : property(name, place);
        }
        for (; !isMissing(step); step = pathStep())
            node = call(u"[]", place, listOf(std::move(node), constant(place, step)));
        return node;
    }

    Node property(const QString& name, const Place& place)
    {
        if (!m_scope.propertySlots.contains(name)) {
            m_scope.propertySlots.insert(name, size_t(m_scope.properties.size()));
            m_scope.properties.append(name);
        }
        return {.kind = Kind::Property, .place = place, .slot = m_scope.propertySlots.value(name)};
    }

    static void enforceArguments(const Function& function, size_t count, const Place& place)
    {
        if (count >= function.fewest && count <= function.most)
            return;
        const size_t object = function.name.startsWith(u'.') ? 1 : 0;
        const auto text = [&](size_t arguments) { return QString::number(arguments - object); };
        if (function.fewest == function.most)
            failAt(place, Tr::tr("\"%1\" takes %n argument(s), not %2", nullptr, int(function.most - object))
                              .arg(function.name, text(count)));
        failAt(place, Tr::tr("\"%1\" takes %2 to %3 arguments, not %4")
                          .arg(function.name, text(function.fewest), text(function.most), text(count)));
    }

    Node namedCall(const QString& name, const Place& place, std::vector<Node> arguments)
    {
        static const QHash<QString, Kind> classQueries{
            {"getExactClassName", Kind::ClassName}, {"isExactClass", Kind::IsExactClass}, {"isClass", Kind::IsClass}};
        const Kind kind = classQueries.value(name, Kind::Call);
        if (kind == Kind::Call)
            return call(name, place, std::move(arguments));
        const size_t wanted = kind == Kind::ClassName ? 0 : 1;
        enforceArguments({name, wanted, wanted}, arguments.size(), place);
        return branch(kind, place, std::move(arguments));
    }

    Node call(QStringView name, const Place& place, std::vector<Node> arguments)
    {
        const Function* function = findFunction(name, arguments.size());
        if (!function)
            failAt(place, Tr::tr("there is no function \"%1\"").arg(name));
        enforceArguments(*function, arguments.size(), place);
        return combine(Kind::Call, place, std::move(arguments), function);
    }

    static Node branch(Kind kind, const Place& place, std::vector<Node> operands, const Function* function = nullptr)
    {
        Node node{kind, place, std::move(operands), function};
        for (const Node& operand : node.operands)
            node.depth = std::max(node.depth, operand.depth + 1);
        enforceDepth(node.depth, place);
        return node;
    }

    /// A branch, or its value when all its operands are constants.
    Node combine(Kind kind, const Place& place, std::vector<Node> operands, const Function* function = nullptr) const
    {
        Node node = branch(kind, place, std::move(operands), function);
        const auto varies = [](const Node& operand) { return operand.kind != Kind::Constant; };
        if (std::any_of(node.operands.begin(), node.operands.end(), varies))
            return node;
        Evaluator evaluator(Binding::none());
        Node folded = constant(place, evaluator.value(node));
        if (evaluator.firstError() && !m_unreachable)
            fail(evaluator.firstError()->message);
        if (evaluator.firstError())
            return node;
        // Folded arrays still nest, and folding a chain of strings takes quadratic time.
        folded.depth = node.depth;
        return folded;
    }

    Scanner m_scanner;
    Scope& m_scope;
    size_t m_nesting = 0;
    bool m_unreachable = false; ///< Behind a constant short circuit, where a type error is not one.
};

} // namespace

Node parseExpression(const QString& text, const QString& key, Scope& scope)
{
    return Parser(text, key, scope).whole();
}

} // namespace tilescope::style
