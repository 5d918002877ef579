#pragma once

#include "core/project/Classify.h"
#include "core/project/StyleForm.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace tilescope {

/// Rules that a user fills in, which together make an expression of the styling language.
class FilterBuilder : public QWidget {
public:
    explicit FilterBuilder(std::function<void(const FilterRules&)> onChange);

    void setProperties(const QStringList& names) { m_names = names; }
    /// Shows the rules if they are what the layer's expression was made from, and otherwise that. It does not call
    /// back.
    void setRules(const FilterRules& saved, const QString& expression);

private:
    struct Rule;

    void addRule(const FilterRule& filled);
    FilterRules rules() const;
    void noteChange();

    std::function<void(const FilterRules&)> m_onChange;
    QLabel* m_note;
    QStringList m_names;
    QComboBox* m_join;
    QVBoxLayout* m_rules;
};

} // namespace tilescope
