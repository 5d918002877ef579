#pragma once

#include "core/style/Node.h"

namespace tilescope::style {

/// Parses one expression, folds its constant parts and adds the properties that it names to scope.
/// Throws a Failure that names key and the position.
Node parseExpression(const QString& text, const QString& key, Scope& scope);

/// One node for a list of conditions, given as pairs of a test and its result. Undefined when no test holds.
Node makeConditions(std::vector<Node> pairs, const QString& key);

} // namespace tilescope::style
