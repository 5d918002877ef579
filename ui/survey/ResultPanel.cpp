#include "ui/survey/ResultPanel.h"

#include "ui/ViewInput.h"
#include "ui/survey/ProfileChart.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace tilescope {

ResultPanel::ResultPanel(Workspace& workspace, ViewInput& input)
    : Panel(workspace), m_chart(new ProfileChart), m_table(new QTableWidget)
{
    m_table->setAccessibleName(kindName(Finding::Kind::Control));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setEmptyHint(m_table, Tr::tr("A profile or control points show here."));
    m_layout->addWidget(m_chart);
    m_layout->addWidget(m_table);

    connect(m_chart, &ProfileChart::pointed, this,
            [&workspace](const std::optional<dvec3>& position) { workspace.selection().setMarker(position); });
    connect(m_chart, &ProfileChart::clicked, this, [&workspace](const dvec3& position) {
        Camera camera = workspace.camera();
        camera.position = position - camera.direction * glm::distance(position, camera.position);
        workspace.cameraControl().flyTo(camera);
    });
    connect(&input, &ViewInput::hovered, this, [this](const std::optional<dvec3>& position) {
        constexpr double reachPixels = 25;
        if (m_chart->isVisible())
            m_chart->pointAt(position, reachPixels * m_workspace.view().pixelSize(glm::distance(
                                                         position.value_or(dvec3(0)), m_workspace.camera().position)));
    });
    connect(m_table, &QTableWidget::activated, this, [this](const QModelIndex& index) {
        const qsizetype surface = m_finding.columns.indexOf("_surface");
        const auto hasPoint = [surface](const QVariantList& row) { return !row.value(surface).isNull(); };
        if (hasPoint(m_finding.rows.value(index.row())))
            flyToPoints(m_workspace,
                        m_finding.points.mid(std::ranges::count_if(m_finding.rows.first(index.row()), hasPoint), 1));
    });
}

void ResultPanel::setFinding(const Finding& finding)
{
    if (std::exchange(m_finding, finding) != finding)
        refresh();
}

void ResultPanel::refresh()
{
    const bool isProfile = m_finding.kind == Finding::Kind::Profile;
    m_chart->setProfile(isProfile ? m_finding : Finding());
    m_chart->setVisible(isProfile);
    m_table->setVisible(!isProfile);

    // An export has them all.
    constexpr qsizetype mostRows = 10'000;
    QStringList titles = isProfile ? QStringList() : m_finding.columns;
    m_table->setColumnCount(int(titles.size()));
    m_table->setHorizontalHeaderLabels(
        titles.replaceInStrings("_surface", Tr::tr("Surface")).replaceInStrings("_residual", Tr::tr("Residual")));
    m_table->setRowCount(isProfile ? 0 : int(std::min(m_finding.rows.size(), mostRows)));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const QVariant value = m_finding.rows[row].value(column);
            const bool isText = value.isNull() || value.typeId() == QMetaType::QString;
            auto* item = new QTableWidgetItem(isText ? value.toString() : locale().toString(value.toDouble(), 'f', 3));
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_table->setItem(row, column, item);
        }
    }
}

} // namespace tilescope
