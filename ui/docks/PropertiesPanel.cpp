#include "core/metadata/Values.h"
#include "core/project/Coordinates.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/PropertyTree.h"

#include <QLineEdit>

namespace tilescope {
namespace {

class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace) : Panel(workspace)
    {
        m_search->setPlaceholderText(Tr::tr("Search names and values"));
        m_search->setAccessibleName(Tr::tr("Search names and values"));
        m_search->setClearButtonEnabled(true);
        m_tree->setAccessibleName(Tr::tr("Properties"));
        setEmptyHint(m_tree, Tr::tr("Click a feature in the view to read its attributes."));
        connect(m_search, &QLineEdit::textChanged, m_tree, &PropertyTree::setFilter);
        m_layout->addLayout(row({m_search, iconButton("copy", Tr::tr("Copy"), [this] { m_tree->copy(); })}));
        m_layout->addWidget(m_tree);
        follow({&Workspace::pickChanged});
    }

private:
    void refresh() override
    {
        if (m_emptySection && m_search->text().isEmpty())
            m_showsEmpty = m_emptySection->isExpanded();
        m_emptySection = nullptr;
        m_tree->clear();
        const std::optional<Pick>& pick = m_workspace.selection().pick();
        if (!pick)
            return;
        Properties filled;
        Properties empty;
        for (const auto& property : pick->properties)
            (isBlank(property.second) ? empty : filled).append(property);
        if (pick->hasFeature)
            m_tree->add(filled, m_tree->addSection(Tr::tr("Feature %1").arg(pick->mark.id)));
        if (!empty.isEmpty()) {
            m_emptySection = m_tree->addSection(Tr::tr("Without a value (%L1)").arg(empty.size()));
            m_tree->add(empty, m_emptySection);
            m_emptySection->setExpanded(m_showsEmpty);
        }
        const QHash<QString, QString> titles{
            {"surface", Tr::tr("At this point")}, {"meta", Tr::tr("From the style")}, {"content", Tr::tr("Content")},
            {"group", Tr::tr("Group")},           {"tile", Tr::tr("Tile")},           {"tileset", Tr::tr("Tileset")}};
        for (const auto& [key, properties] : pick->metadata)
            m_tree->add(properties, m_tree->addSection(titles.value(key, key)));
        Properties place{{Tr::tr("File"), pick->tileName}};
        if (isFinite(pick->position)) {
            const Readout readout =
                readoutOf(pick->position, m_workspace.scene().ground(), m_workspace.scene().readoutCrs());
            place += Properties{{Tr::tr("Position"), readout.position},
                                {Tr::tr("Height"), readout.height},
                                {Tr::tr("Geometric error"), Tr::tr("%1 m").arg(pick->geometricError)}};
        }
        m_tree->add(place, m_tree->addSection(Tr::tr("Location")));
        m_tree->setFilter(m_search->text());
    }

    QLineEdit* m_search = new QLineEdit;
    PropertyTree* m_tree = new PropertyTree;
    QTreeWidgetItem* m_emptySection = nullptr;
    bool m_showsEmpty = false;
};

} // namespace

Panel* createPropertiesPanel(Workspace& workspace)
{
    return new PropertiesPanel(workspace);
}

} // namespace tilescope
