#pragma once

#include "core/metadata/FeatureTable.h"
#include "core/style/Node.h"

#include <QVarLengthArray>

#include <optional>

namespace tilescope::style {

/// A scope's properties looked up in one table. Both must outlive it.
struct Binding {
    Binding(const Scope& boundScope, const FeatureTable& boundTable);
    /// Enough for constant expressions.
    static const Binding& none();

    const Scope& scope;
    const FeatureTable& table;
    std::vector<const Column*> columns; ///< By slot; null where the table has none.
};

/// Evaluates expressions row by row, reading each property and define at most once a row. For one thread.
class Evaluator {
public:
    explicit Evaluator(const Binding& binding);

    void setRow(size_t row) { m_row = row; }
    /// Undefined when the expression fails.
    Value value(const Node& node);
    /// Nothing when the value is missing or the expression fails, which a value of another type counts as.
    std::optional<bool> boolean(const Node& node);
    std::optional<double> number(const Node& node);
    std::optional<std::array<double, 4>> color(const Node& node);
    const std::optional<Failure>& firstError() const { return m_firstError; }

private:
    static constexpr size_t noRow = SIZE_MAX;
    struct Cached {
        Value value;
        size_t row = noRow;
        bool failed = false;
    };

    /// Refers to a constant or cached value where there is one, and otherwise to scratch.
    const Value& evaluate(const Node& node, Value& scratch);
    const Value& root(const Node& node, Value& scratch);
    const Value& property(const Node& node);
    const Value& define(const Node& node);
    const Node& chosen(const Node& choice);
    const Node& selected(const Node& selection);
    bool holds(const Node& node);
    template <size_t Count>
    Value call(const Node& node);
    Value faulted(const Node& node, Fault fault, const Arguments& arguments);
    Value compute(const Node& node);
    Value array(const Node& node);
    Value joined(const Node& node);
    Value classQuery(const Node& node);
    void reject(const Node& node, const Value& value, const char* expectedType);
    template <typename Describe>
    void report(const Node& node, Describe describe);

    const Binding& m_binding;
    size_t m_row = 0;
    QVarLengthArray<Cached, 4> m_properties;
    std::vector<Cached> m_defines;
    QStringList m_classes;
    size_t m_classesRow = noRow;
    QHash<const Node*, int> m_backtrackingFaults;
    bool m_failed = false; ///< In the current expression, which then runs on with undefined.
    std::optional<Failure> m_firstError;
};

} // namespace tilescope::style
