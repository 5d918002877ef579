#include "ui/docks/Panel.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/PropertyTree.h"

#include <QComboBox>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBlock>

namespace tilescope {
namespace {

class ShaderPanel : public Panel {
public:
    explicit ShaderPanel(Workspace& workspace) : Panel(workspace)
    {
        m_stage->setAccessibleName(Tr::tr("Shader stage"));
        m_stage->setMinimumContentsLength(16);
        m_original->setPlaceholderText(Tr::tr("The file's own shader shows here. A built-in material has none."));
        m_patched->setPlaceholderText(Tr::tr("Click a surface to see the shader that draws it."));
        m_inputs->setAccessibleName(Tr::tr("Attributes and uniforms"));
        m_log->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* columns = new QSplitter;
        for (QWidget* widget : std::initializer_list<QWidget*>{m_original, m_patched, m_inputs})
            columns->addWidget(widget);
        QBoxLayout* top = row({m_stage, m_log});
        top->setStretch(1, 1);
        m_layout->addLayout(top);
        m_layout->addWidget(columns, 1);
        follow({&Workspace::pickChanged});
    }

private:
    void refresh() override
    {
        const ShaderReport& report = m_workspace.selection().pickedShader();
        const auto stage = size_t(m_stage->currentIndex());
        // Most surfaces share their program, and highlighting it again would be wasted.
        if (m_patched->toPlainText() != report.patched[stage]) {
            m_original->setPlainText(report.original[stage]);
            m_patched->setPlainText(report.patched[stage]);
            const QTextCursor ownText = m_patched->document()->find("#line 1");
            m_patched->verticalScrollBar()->setValue(ownText.isNull() ? 0 : ownText.blockNumber() + 1);
        }
        m_log->setText(report.patched[stage].isEmpty() ? QString()
                       : report.log.isEmpty()          ? Tr::tr("Compiled without messages.")
                                                       : report.log.trimmed());
        m_inputs->clear();
        for (const auto& [title, entries] : {std::pair(Tr::tr("Vertex attributes"), report.attributes),
                                             std::pair(Tr::tr("Uniforms"), report.uniforms)}) {
            Properties rows;
            for (const auto& entry : entries)
                rows.append({entry.first, entry.second});
            if (!rows.isEmpty())
                m_inputs->add(rows, m_inputs->addSection(title));
        }
    }

    QComboBox* m_stage = choiceBox({Tr::tr("Vertex shader"), Tr::tr("Fragment shader")}, [this](int) { refresh(); });
    CodeView* m_original = new CodeView(Tr::tr("Original source"));
    CodeView* m_patched = new CodeView(Tr::tr("Patched source"));
    PropertyTree* m_inputs = new PropertyTree;
    QLabel* m_log = plainLabel();
};

} // namespace

Panel* createShaderPanel(Workspace& workspace)
{
    return new ShaderPanel(workspace);
}

} // namespace tilescope
