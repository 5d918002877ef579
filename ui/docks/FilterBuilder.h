#pragma once

#include "core/project/Classify.h"

#include <QWidget>

class QComboBox;
class QVBoxLayout;

namespace tilescope {

/// Rules that a user fills in, which together make an expression of the styling language.
class FilterBuilder : public QWidget {
public:
    /// onChange gets the expression, which is empty when there is no rule.
    explicit FilterBuilder(std::function<void(const QString&)> onChange);

    void setProperties(const QStringList& names) { m_names = names; }
    /// Removes the rules without calling back.
    void reset();
    QString expression() const;

private:
    struct Rule;

    void addRule();

    std::function<void(const QString&)> m_onChange;
    QStringList m_names;
    QComboBox* m_join;
    QVBoxLayout* m_rules;
};

} // namespace tilescope
