#include "ui/dialogs/CrsDialog.h"

#include "core/geo/CrsCatalog.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"

#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

namespace tilescope {
namespace {

class CrsDialog : public QDialog {
public:
    CrsDialog(QWidget* parent, Workspace& workspace, const CrsQuestion& question)
        : QDialog(parent), m_wantsHeights(question.wantsHeights)
    {
        setWindowTitle(Tr::tr("Coordinate system"));
        resize(760, 480);
        if (const std::optional<dvec3> center = workspace.scene().compactCenter();
            workspace.scene().ground().isGlobe && workspace.scene().bounds())
            m_place = wgs84::toGeodetic(center.value_or(workspace.camera().position));
        if (const auto catalog = attempt(crsCatalog))
            m_catalog = *catalog;
        if (m_wantsHeights)
            m_catalog.removeIf([](const CrsEntry& entry) { return !entry.isVertical; });

        m_definition->setObjectName("definition");
        m_definition->setText(question.present);
        m_definition->setPlaceholderText(m_wantsHeights ? "EGM96, EPSG:5709" : "EPSG:25832, EPSG:28992+5709");
        m_search->setPlaceholderText(Tr::tr("A name, a country or a code"));
        m_list->setHeaderLabels({Tr::tr("Code"), Tr::tr("Name"), Tr::tr("Area")});
        m_list->setAccessibleName(Tr::tr("Coordinate systems"));
        m_list->setRootIsDecorated(false);
        m_list->header()->resizeSection(1, 300);
        setEmptyHint(m_list, Tr::tr("Type a part of the system's name."));
        connect(m_search, &QLineEdit::textChanged, this, [this] { list(); });
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) { take(item); });

        m_form->addRow(plainLabel(question.explanation));
        m_form->addRow(Tr::tr("Search"), m_search);
        m_form->addRow(m_list);
        m_form->addRow(Tr::tr("Coordinate system"), m_definition);
        m_form->addRow(row({m_state, nullptr, textButton(Tr::tr("Add a datum grid…"), [this] { addGrid(); })}));
        list();
    }

    std::optional<QString> ask(Workspace& workspace)
    {
        QString definition;
        const auto check = [&] {
            const QString typed = m_definition->text().trimmed();
            const std::shared_ptr<const Crs> crs = m_wantsHeights    ? Crs::ofHeights(typed)
                                                   : typed.isEmpty() ? nullptr
                                                                     : *Crs::create(typed);
            definition = crs && !m_wantsHeights ? crs->definition() : typed;
            if (crs && !crs->caveat().isEmpty())
                emit workspace.informed(crs->caveat());
        };
        return runForm(*this, m_form, check) ? std::optional(definition) : std::nullopt;
    }

private:
    void list()
    {
        constexpr qsizetype mostListed = 300;
        m_list->clear();
        for (const CrsEntry& entry : searchCrs(m_catalog, m_search->text(), m_place).mid(0, mostListed)) {
            auto* item = new QTreeWidgetItem(m_list, {entry.code, entry.name, entry.area});
            item->setData(0, Qt::UserRole, entry.isVertical);
            item->setToolTip(2, plainToolTip(entry.area));
        }
    }

    /// Heights join the horizontal system that is there.
    void take(const QTreeWidgetItem* item)
    {
        static const QRegularExpression coded(R"(^EPSG:\d+)");
        if (!item)
            return;
        const QString horizontal = coded.match(m_definition->text()).captured();
        const auto isVertical = [&](const CrsEntry& entry) { return entry.isVertical && entry.code == horizontal; };
        const bool joins = item->data(0, Qt::UserRole).toBool() && !horizontal.isEmpty() &&
                           std::ranges::none_of(m_catalog, isVertical);
        m_definition->setText(joins && !m_wantsHeights ? horizontal + '+' + item->text(0).section(':', 1)
                                                       : item->text(0));
    }

    void addGrid()
    {
        const QString path =
            askFileToOpen(this, Tr::tr("Add a datum grid…"), Tr::tr("Datum grids") + " (*.tif *.gtx *.gsb)");
        if (path.isEmpty())
            return;
        const Result<Done> installed = attempt([&] { installGrid(path); });
        m_state->setText(installed ? Tr::tr("The grid was copied to %1.").arg(gridFolder())
                                   : installed.failure().message);
    }

    const bool m_wantsHeights;
    std::optional<Geodetic> m_place;
    QList<CrsEntry> m_catalog;
    QFormLayout* m_form = new QFormLayout(this);
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
    QLineEdit* m_definition = new QLineEdit;
    QLabel* m_state = plainLabel();
};

} // namespace

std::optional<QString> askCrs(QWidget* parent, Workspace& workspace, const CrsQuestion& question)
{
    return CrsDialog(parent, workspace, question).ask(workspace);
}

void askCrsOfLayer(QWidget* parent, Workspace& workspace, quint64 layer)
{
    const Layer* asked = workspace.scene().layer(layer);
    if (!asked)
        return;
    const QString before = asked->settings().crs;
    const std::optional<QString> crs = askCrs(
        parent, workspace, {Tr::tr("Which system are the coordinates of %1 in?").arg(asked->settings().name), before});
    if (!crs || *crs == before || !workspace.scene().layer(layer))
        return;
    workspace.document().edit(Tr::tr("Source CRS"), [&](Project& project) { project.layer(layer)->crs = *crs; });
    workspace.framer().flyWhenOpen(layer);
}

void askReadoutCrs(QWidget* parent, Workspace& workspace)
{
    const CrsQuestion question{
        Tr::tr("For the readout, picks and world files. Leave it empty for WGS 84 latitude and longitude."),
        workspace.project().readoutCrs};
    if (const std::optional<QString> crs = askCrs(parent, workspace, question))
        workspace.document().edit(Tr::tr("Coordinate system"), [&](Project& project) { project.readoutCrs = *crs; });
}

} // namespace tilescope
