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

FilterBuilder::FilterBuilder(std::function<void(const FilterRules&)> onChange)
    : m_onChange(std::move(onChange)), m_note(plainLabel()),
      m_join(choiceBox({Tr::tr("Show if all rules match"), Tr::tr("Show if any rule matches")},
                       [this](int) { noteChange(); })),
      m_rules(new QVBoxLayout)
{
    m_join->setAccessibleName(Tr::tr("How rules combine"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row({m_join, iconButton("add", Tr::tr("Add rule"), [this] { addRule({m_names.value(0)}); })}));
    layout->addLayout(m_rules);
    layout->addWidget(m_note);
    layout->addStretch();
}

void FilterBuilder::addRule(const FilterRule& filled)
{
    auto* rule = new Rule;
    const auto changed = [this] { noteChange(); };
    rule->property = choiceBox(m_names, [changed](int) { changed(); });
    rule->test =
        choiceBox({"=", "≠", "<", "≤", ">", "≥", Tr::tr("contains"), Tr::tr("has a value"), Tr::tr("has no value")},
                  [rule, changed](int test) {
                      rule->value->setEnabled(FilterRule::Test(test) < FilterRule::Test::HasValue);
                      changed();
                  });
    if (!m_names.contains(filled.property))
        rule->property->addItem(filled.property);
    rule->property->setCurrentText(filled.property);
    rule->test->setCurrentIndex(int(filled.test));
    rule->value->setText(filled.value);
    rule->value->setEnabled(filled.test < FilterRule::Test::HasValue);
    rule->test->setMinimumContentsLength(3);
    rule->property->setAccessibleName(Tr::tr("Attribute"));
    rule->test->setAccessibleName(Tr::tr("Comparison"));
    rule->value->setAccessibleName(Tr::tr("Value"));
    // Also when it loses the focus by being replaced.
    connect(rule->value, &QLineEdit::editingFinished, this, [this, rule] {
        if (m_rules->indexOf(rule) >= 0)
            noteChange();
    });
    rule->setLayout(row(
        {rule->property, rule->test, rule->value, iconButton("remove", Tr::tr("Remove rule"), [this, rule, changed] {
             m_rules->removeWidget(rule);
             rule->deleteLater();
             changed();
         })}));
    rule->layout()->setContentsMargins({});
    m_rules->addWidget(rule);
}

void FilterBuilder::setRules(const FilterRules& saved, const QString& expression)
{
    const bool isTyped = !expression.isEmpty() && saved.expression() != expression;
    const FilterRules shown = saved.expression() == expression ? saved : FilterRules();
    while (const std::unique_ptr<QLayoutItem> item{m_rules->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const FilterRule& rule : shown.list)
        addRule(rule);
    m_join->setCurrentIndex(shown.needsAll ? 0 : 1);
    m_note->setText(isTyped ? Tr::tr("A rule replaces the typed filter: %1").arg(expression.left(300))
                            : Tr::tr("Add a rule to show only the features that match it."));
}

FilterRules FilterBuilder::rules() const
{
    FilterRules all{.needsAll = m_join->currentIndex() == 0};
    for (int index = 0; index < m_rules->count(); ++index) {
        const auto* widget = static_cast<const Rule*>(m_rules->itemAt(index)->widget());
        all.list.append({widget->property->currentText(), FilterRule::Test(widget->test->currentIndex()),
                         widget->value->text().trimmed()});
    }
    return all;
}

void FilterBuilder::noteChange()
{
    m_note->clear();
    m_onChange(rules());
}

} // namespace tilescope
