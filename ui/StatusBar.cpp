#include "ui/StatusBar.h"

#include "core/analysis/Phrases.h"
#include "core/project/Coordinates.h"
#include "ui/Theme.h"
#include "ui/dialogs/CrsDialog.h"
#include "ui/widgets/Controls.h"

#include <QProgressBar>

namespace tilescope {

StatusBar::StatusBar(Workspace& workspace, ViewInput& input, const std::function<void()>& showProblems)
    : m_workspace(workspace), m_hint(plainLabel(input.hint())), m_notice(plainLabel()), m_position(plainLabel()),
      m_problems(iconButton("warning", Tr::tr("Problems"), showProblems)), m_progress(new QProgressBar)
{
    for (QLabel* label : {m_hint, m_notice, m_position})
        label->setWordWrap(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    m_notice->setObjectName("notice");
    QFont bold = font();
    bold.setBold(true);
    m_notice->setFont(bold);
    m_position->setObjectName("position");
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setAccessibleName(Tr::tr("Problems"));
    m_problems->hide();
    m_progress->setAccessibleName(Tr::tr("Loading"));
    m_progress->setFixedSize(110, fontMetrics().height());
    m_progress->setTextVisible(false);
    m_progress->hide();
    setSizeGripEnabled(false);
    addWidget(m_hint, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_notice, m_progress, m_problems, m_position})
        addPermanentWidget(widget);
    addPermanentWidget(iconButton("globe", Tr::tr("Coordinate system"), [this] { askReadoutCrs(this, m_workspace); }));

    connect(&input, &ViewInput::toolChanged, this, [this, &input] { m_hint->setText(input.hint()); });
    connect(&input, &ViewInput::hovered, this, &StatusBar::showPosition);
    connect(&workspace, &Workspace::sceneChanged, this, &StatusBar::showProgress);
    connect(&workspace, &Workspace::noted, this, [this](const QString& text) { showMessage(text, 8000); });
}

void StatusBar::showPosition(const std::optional<dvec3>& position, bool isOnSurface)
{
    const Readout readout =
        position ? readoutOf(*position, m_workspace.scene().ground(), m_workspace.scene().readoutCrs()) : Readout();
    m_position->setText(readout.position + (position && !isOnSurface ? "   ≈ " : "   ") + readout.height);
}

void StatusBar::showProgress()
{
    const Scene& scene = m_workspace.scene();
    const ViewQuery& query = m_workspace.query();
    m_mostMissing = query.isFinished() ? 0 : std::max(m_mostMissing, query.missing());
    m_progress->setVisible(!query.isFinished());
    setProgress(m_progress, m_mostMissing ? int(100 - 95 * query.missing() / m_mostMissing) : 0);
    m_progress->setToolTip(filesToLoad(query.missing()));

    size_t problems = 0;
    bool hasErrors = false;
    for (const std::shared_ptr<Layer>& layer : scene.layersAndBasemap()) {
        problems += layer->problems().list().size();
        hasErrors |= std::ranges::any_of(layer->problems().list(), &Problem::isError);
    }
    if (m_problems->text() != formatCount(problems)) {
        m_problems->setVisible(problems > 0);
        m_problems->setText(formatCount(problems));
        m_problems->setIcon(icon(hasErrors ? "error" : "warning"));
    }
    // A tileset whose coarse levels are empty shows nothing from afar.
    const bool isBlank = query.isFinished() && scene.bounds() && m_workspace.query().drawnTiles() == 0;
    m_notice->setText(query.isLimitedByBudget() ? Tr::tr("The memory budget limits detail")
                      : query.showsStaleTiles() ? Tr::tr("Server unreachable: showing cached tiles")
                      : query.hasGaps()         ? Tr::tr("Some tiles are missing")
                      : isBlank                 ? Tr::tr("No tiles in view: move closer, or press Home")
                                                : QString());
}

} // namespace tilescope
