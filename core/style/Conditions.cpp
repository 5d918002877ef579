#include "core/style/Parser.h"

#include <cmath>

namespace tilescope::style {
namespace {

/// The variable of a test like `${kind} === 'road'`, or null for any other test.
const Node* subjectOf(const Node& test)
{
    if (test.kind != Node::Kind::Call || test.function->name != u"===")
        return nullptr;
    const Node& subject = test.operands[0];
    const Value& constant = test.operands[1].constant;
    const auto* number = std::get_if<double>(&constant);
    const bool isKey = std::holds_alternative<QString>(constant) || (number && !std::isnan(*number));
    return isKey && (subject.kind == Node::Kind::Property || subject.kind == Node::Kind::Define) ? &subject : nullptr;
}

/// How many leading nodes of pairs test one variable against constants.
size_t leadingCases(const std::vector<Node>& pairs)
{
    size_t end = 0;
    for (; end < pairs.size(); end += 2) {
        const Node* subject = subjectOf(pairs[end]);
        if (!subject || subject->kind != pairs[0].operands[0].kind || subject->slot != pairs[0].operands[0].slot)
            break;
    }
    return end;
}

} // namespace

Node makeConditions(std::vector<Node> pairs, const QString& key)
{
    const size_t caseEnd = leadingCases(pairs);
    Node rest{Node::Kind::Choice, {key}};
    rest.operands.assign(std::move_iterator(pairs.begin() + ptrdiff_t(caseEnd)), std::move_iterator(pairs.end()));
    rest.operands.emplace_back();
    if (caseEnd == 0)
        return rest;

    Node selection{Node::Kind::Switch, {key}, {pairs[0].operands[0]}};
    const auto cases = std::make_shared<Cases>();
    // Backwards, so that the first of two equal cases wins.
    for (size_t i = caseEnd; i > 0; i -= 2) {
        const Value& constant = pairs[i - 2].operands[1].constant;
        if (const auto* text = std::get_if<QString>(&constant))
            cases->byText.insert(*text, selection.operands.size());
        else
            cases->byNumber.insert(std::get<double>(constant), selection.operands.size());
        selection.operands.push_back(std::move(pairs[i - 1]));
    }
    selection.operands.push_back(std::move(rest));
    selection.cases = cases;
    return selection;
}

} // namespace tilescope::style
