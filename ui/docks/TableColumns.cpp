#include "ui/docks/TableColumns.h"

#include "core/metadata/Values.h"
#include "core/project/Classify.h"
#include "core/project/JoinFile.h"
#include "ui/widgets/FileDialogs.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QTableView>

namespace tilescope {
namespace {

QString statisticsOf(const FeatureTableModel::Listing& listing, int column, const BackgroundTask::Channel& channel)
{
    Tally tally;
    std::vector<double> numbers;
    for (size_t at = 0; at < listing.rows.size() && !channel.isCancelled(); ++at) {
        const QVariant value = listing.value(listing.rows[at], column);
        if (const std::optional<double> number = numberIn(value); number && std::isfinite(*number))
            numbers.push_back(*number);
        else
            tally.add(isBlank(value) ? QVariant() : value);
    }
    const Distribution others = tally.distribution();
    if (numbers.empty()) {
        const QString distinct =
            (others.distinct < Tally::mostDistinct ? "" : "≥ ") + QLocale().toString(qulonglong(others.distinct));
        return Tr::tr("Filled: %L1. Empty: %L2. Distinct: %3.")
            .arg(others.total - others.missing)
            .arg(others.missing)
            .arg(distinct);
    }
    std::ranges::sort(numbers);
    const auto sum = double(std::ranges::fold_left(numbers, 0.0L, std::plus()));
    const double median = (numbers[numbers.size() / 2] + numbers[(numbers.size() - 1) / 2]) / 2;
    const auto text = [](double number, int digits) {
        return QLocale().toString(number, 'g', std::abs(number) < 1e6 ? digits : 15);
    };
    return Tr::tr("Sum: %1. Mean: %2. Least: %3. Median: %4. Greatest: %5. Numbers: %L6. Others: %L7.")
        .arg(text(sum, 10), text(sum / double(numbers.size()), 7), text(numbers.front(), 7), text(median, 7),
             text(numbers.back(), 7))
        .arg(numbers.size())
        .arg(others.total);
}

QString matchesOf(const SharedBlocks& blocks, const JoinedTable& joined, const BackgroundTask::Channel& channel)
{
    std::vector<bool> isUsed(joined.rowCount());
    size_t matched = 0;
    size_t total = 0;
    for (const std::shared_ptr<const TableBlock>& block : blocks) {
        total += block->rows.size();
        const Column* key = block->ownTable->column(joined.attribute);
        for (size_t at = 0; key && at < block->rows.size() && !channel.isCancelled(); ++at) {
            if (const std::optional<size_t> row = joined.rowFor(key->at(block->rows[at]))) {
                isUsed[*row] = true;
                ++matched;
            }
        }
    }
    return QString("%1 (%2 = %3). ").arg(QFileInfo(joined.path).fileName(), joined.key, joined.attribute) +
           Tr::tr("Features with a row: %L1. Without: %L2. Unmatched rows: %L3. Repeated keys, left out: %L4.")
               .arg(matched)
               .arg(total - matched)
               .arg(std::ranges::count(isUsed, false))
               .arg(joined.repeatedCount());
}

} // namespace

TableColumns::TableColumns(Workspace& workspace, QTableView& view, const FeatureTableModel& model)
    : m_workspace(workspace), m_view(view), m_model(model)
{
    setObjectName("tableSummary");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    hide();
    QHeaderView* header = view.horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this, &TableColumns::showMenu);
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableColumns::sumUp);
}

void TableColumns::refresh(bool isWhole)
{
    hideColumns();
    sumUp();
    const Layer* layer = m_workspace.currentLayer();
    const std::shared_ptr<const JoinedTable> joined = layer ? layer->settings().joined : nullptr;
    const SharedBlocks blocks = joined && isWhole ? m_model.listing().blocks : SharedBlocks();
    if (std::exchange(m_matched, blocks) == blocks)
        return;
    m_matcher.cancel();
    m_matches.clear();
    showLines();
    if (blocks.empty())
        return;
    m_matcher.start([this, blocks, joined](BackgroundTask::Channel& channel) {
        channel.post([this, text = matchesOf(blocks, *joined, channel)] {
            m_matches = text;
            showLines();
        });
    });
}

void TableColumns::showLines()
{
    setText((m_statistics + '\n' + m_matches).trimmed());
    setVisible(!text().isEmpty());
}

void TableColumns::hideColumns()
{
    const FeatureTableModel::Listing& listing = m_model.listing();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const qsizetype fromEnd = listing.columns.size() - column;
        const bool isEmpty = fromEnd > 0 && fromEnd <= listing.emptyColumns;
        m_view.setColumnHidden(column, (m_hidesEmpty && isEmpty) || m_hidden.contains(listing.columns.value(column)));
    }
}

void TableColumns::sumUp()
{
    const auto column = int(m_summed ? m_model.listing().columns.indexOf(*m_summed) : -1);
    if (column < 0) {
        m_summer.cancel();
        m_statistics.clear();
        return showLines();
    }
    FeatureTableModel::Listing listing = m_model.listing();
    std::vector<FeatureTableModel::Row> selected = m_model.rowsIn(m_view.selectionModel()->selection());
    const bool isOfSelection = selected.size() > 1;
    if (isOfSelection)
        listing.rows = std::move(selected);
    const QString title = isOfSelection ? Tr::tr("%1, in the selected rows").arg(*m_summed) : *m_summed;
    m_summer.start([this, listing = std::move(listing), column, title](BackgroundTask::Channel& channel) {
        channel.post([this, text = title + ". " + statisticsOf(listing, column, channel)] {
            m_statistics = text;
            showLines();
        });
    });
}

void TableColumns::join(int column)
{
    // Enough to tell which of the file's columns holds the keys.
    constexpr size_t mostSamples = 200'000;
    const QString path = askFileToOpen(this, Tr::tr("Join a CSV file by this column…"), "CSV (*.csv *.txt *.tsv)");
    if (path.isEmpty() || !m_workspace.currentLayer())
        return;
    m_joiner.start([this, path, column, listing = m_model.listing(),
                    id = m_workspace.currentLayer()->settings().id](BackgroundTask::Channel& channel) {
        QVariantList samples;
        for (size_t at = 0; at < listing.rows.size(); at += listing.rows.size() / mostSamples + 1)
            samples.append(listing.value(listing.rows[at], column));
        channel.post([this, id, joined = readJoinFile(path, listing.columns.value(column), {}, samples)] {
            if (joined->failure)
                emit m_workspace.failed(joined->failure->message);
            else if (m_workspace.scene().layer(id))
                m_workspace.document().edit(Tr::tr("Join a file"),
                                            [&](Project& project) { project.layer(id)->joined = joined; });
        });
    });
}

void TableColumns::showMenu(const QPoint& at)
{
    QHeaderView* header = m_view.horizontalHeader();
    const FeatureTableModel::Listing& listing = m_model.listing();
    const int column = header->logicalIndexAt(at);
    auto* menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addSwitch = [&](const QString& text, bool isOn, const std::function<void(bool)>& turn) {
        QAction* action = menu->addAction(text, this, turn);
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    if (column >= 0 && column < listing.columns.size()) {
        const QString name = listing.columns[column];
        addSwitch(Tr::tr("Total and statistics"), m_summed == name, [=, this](bool isOn) {
            m_summed = isOn ? std::optional(name) : std::nullopt;
            sumUp();
        });
        menu->addAction(Tr::tr("Colour by this column"), this, [=, this] { emit m_workspace.colorsWanted(name); });
        menu->addAction(Tr::tr("Join a CSV file by this column…"), this, [=, this] { join(column); });
        menu->addSeparator();
        menu->addAction(Tr::tr("Hide this column"), this, [=, this] {
            m_hidden.insert(name);
            hideColumns();
        });
    }
    addSwitch(Tr::tr("Hide empty columns (%L1)").arg(listing.emptyColumns), m_hidesEmpty, [this](bool isOn) {
        m_hidesEmpty = isOn;
        hideColumns();
    });
    menu->addAction(Tr::tr("Show all columns"), this, [this] {
        m_hidden.clear();
        m_hidesEmpty = false;
        hideColumns();
    });
    menu->popup(header->mapToGlobal(at));
}

} // namespace tilescope
