#include "ui/docks/FilterBuilder.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace tilescope {

struct FilterBuilder::Rule : QWidget {
    QComboBox* property = nullptr;
    QComboBox* test = nullptr;
    QLineEdit* value = new QLineEdit;
};

FilterBuilder::FilterBuilder(std::function<void(const QString&)> onChange)
    : m_onChange(std::move(onChange)),
      m_join(choiceBox({Tr::tr("Show if all rules match"), Tr::tr("Show if any rule matches")},
                       [this](int) { m_onChange(expression()); })),
      m_rules(new QVBoxLayout)
{
    m_join->setAccessibleName(Tr::tr("How rules combine"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row({m_join, iconButton("add", Tr::tr("Add rule"), [this] { addRule(); })}));
    layout->addLayout(m_rules);
    layout->addWidget(plainLabel(Tr::tr("Add a rule to show only the features that match it.")));
    layout->addStretch();
}

void FilterBuilder::addRule()
{
    auto* rule = new Rule;
    const auto changed = [this] { m_onChange(expression()); };
    rule->property = choiceBox(m_names, [changed](int) { changed(); });
    rule->test =
        choiceBox({"=", "≠", "<", "≤", ">", "≥", Tr::tr("contains"), Tr::tr("has a value"), Tr::tr("has no value")},
                  [rule, changed](int test) {
                      rule->value->setEnabled(FilterRule::Test(test) < FilterRule::Test::HasValue);
                      changed();
                  });
    rule->test->setMinimumContentsLength(3);
    rule->property->setAccessibleName(Tr::tr("Attribute"));
    rule->test->setAccessibleName(Tr::tr("Comparison"));
    rule->value->setAccessibleName(Tr::tr("Value"));
    connect(rule->value, &QLineEdit::editingFinished, this, changed);
    rule->setLayout(row(
        {rule->property, rule->test, rule->value, iconButton("remove", Tr::tr("Remove rule"), [this, rule, changed] {
             m_rules->removeWidget(rule);
             rule->deleteLater();
             changed();
         })}));
    rule->layout()->setContentsMargins({});
    m_rules->addWidget(rule);
}

void FilterBuilder::reset()
{
    while (const std::unique_ptr<QLayoutItem> item{m_rules->takeAt(0)})
        item->widget()->deleteLater();
}

QString FilterBuilder::expression() const
{
    QStringList parts;
    for (int index = 0; index < m_rules->count(); ++index) {
        const auto* widget = static_cast<const Rule*>(m_rules->itemAt(index)->widget());
        const FilterRule rule{widget->property->currentText(), FilterRule::Test(widget->test->currentIndex()),
                              widget->value->text().trimmed()};
        if (!rule.value.isEmpty() || rule.test >= FilterRule::Test::HasValue)
            parts.append(rule.expression());
    }
    return parts.join(m_join->currentIndex() == 0 ? " && " : " || ");
}

} // namespace tilescope
