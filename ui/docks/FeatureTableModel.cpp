#include "ui/docks/FeatureTableModel.h"

#include "core/scene/FeatureColors.h"
#include "ui/widgets/Controls.h"

namespace tilescope {
namespace {

using Listing = FeatureTableModel::Listing;

void sortRows(Listing& listing, int column, Qt::SortOrder order)
{
    struct Key {
        int kind; ///< Numbers, then text, then missing values.
        double number;
        QString text;
        FeatureTableModel::Row row;
    };
    std::vector<Key> keys;
    keys.reserve(listing.rows.size());
    for (const FeatureTableModel::Row& row : listing.rows) {
        const QVariant value = listing.value(row, column);
        const std::optional<double> number = numberIn(value);
        keys.push_back({number           ? 0
                        : value.isNull() ? 2
                                         : 1,
                        number.value_or(0), number ? QString() : displayText(value).toCaseFolded(), row});
    }
    std::stable_sort(keys.begin(), keys.end(), [order](const Key& a, const Key& b) {
        if (a.kind != b.kind)
            return a.kind < b.kind;
        const auto [first, second] = order == Qt::AscendingOrder ? std::tie(a, b) : std::tie(b, a);
        return a.kind == 0 ? first.number < second.number : first.text < second.text;
    });
    std::transform(keys.begin(), keys.end(), listing.rows.begin(), std::mem_fn(&Key::row));
}

void listColumns(Listing& listing)
{
    QHash<QString, double> filled;
    for (const std::shared_ptr<const TableBlock>& block : listing.blocks) {
        for (size_t index = 0; index < block->filledRows.size(); ++index) {
            const QString& name = block->table->columns()[index].name;
            if (!filled.contains(name))
                listing.columns.append(name);
            filled[name] += block->filledRows[index];
        }
    }
    const auto rankOf = [&](const QString& name) {
        return (2 * filled[name] < double(listing.total)) + (filled[name] == 0);
    };
    std::ranges::stable_sort(listing.columns, {}, rankOf);
    listing.emptyColumns = listing.total > 0 ? std::ranges::count(filled, 0) : 0;
}

} // namespace

TableBlock::TableBlock(FeatureBlock block, const std::shared_ptr<MemoryLedger>& ledger)
    : FeatureBlock(std::move(block)), charge(ledger, bytes() + rows.size() * sizeof(FeatureTableModel::Row))
{
    constexpr size_t samples = 16;
    const size_t step = rows.size() / samples + 1;
    for (const Column& column : table->columns()) {
        const auto isFilled = [&](uint32_t row) { return !isBlank(column.at(row)); };
        size_t count = 0;
        for (size_t at = 0; at < rows.size(); at += step)
            count += isFilled(rows[at]) ? step : 0;
        filledRows.push_back(count > 0 ? float(count) : float(std::ranges::any_of(rows, isFilled)));
    }
}

Listing Listing::of(SharedBlocks blocks, const FeatureQuery& query, const std::optional<QString>& sortedBy,
                    Qt::SortOrder order)
{
    Listing listing{std::move(blocks)};
    for (uint32_t number = 0; number < listing.blocks.size(); ++number) {
        const FeatureBlock& block = *listing.blocks[number];
        listing.total += block.rows.size();
        for (const uint32_t index : query.matches(block))
            listing.rows.push_back({number, index});
    }
    listColumns(listing);
    if (sortedBy)
        sortRows(listing, int(std::ranges::find(listing.columns, *sortedBy) - listing.columns.begin()), order);
    return listing;
}

QVariant Listing::value(const Row& row, int column) const
{
    const FeatureBlock& block = *blocks[row.block];
    if (column >= columns.size())
        return block.tileName;
    const Column* source = block.table->column(columns[column]);
    return source ? source->at(block.rows[row.index]) : QVariant();
}

QVariant FeatureTableModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::TextAlignmentRole)
        return {};
    const QVariant value = m_listing.value(m_listing.rows[size_t(index.row())], index.column());
    if (role == Qt::DisplayRole)
        return localText(value).left(300);
    return QVariant((numberIn(value) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

QVariant FeatureTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QString name = m_listing.columns.value(section, Tr::tr("Tile"));
    if (role == Qt::ToolTipRole)
        return plainToolTip(name);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    // What several long names share is left out, unless that leaves two alike.
    const QString prefix = prefixOfLongName(name);
    const QString rest = name.mid(prefix.size());
    const auto count = [this](const auto& isAlike) { return std::ranges::count_if(m_listing.columns, isAlike); };
    const bool isShortened = !prefix.isEmpty() &&
                             count([&](const QString& other) { return other.startsWith(prefix); }) > 1 &&
                             count([&](const QString& other) { return other.endsWith(rest); }) == 1;
    return isShortened ? "…" + rest : name;
}

void FeatureTableModel::setListing(Listing listing)
{
    // While a scan adds rows, the user keeps their place.
    const auto sameRow = [](const Row& a, const Row& b) { return a.block == b.block && a.index == b.index; };
    const bool onlyGrows = !m_listing.rows.empty() && listing.rows.size() > m_listing.rows.size() &&
                           listing.columns == m_listing.columns && listing.blocks.front() == m_listing.blocks.front() &&
                           std::equal(m_listing.rows.begin(), m_listing.rows.end(), listing.rows.begin(), sameRow);
    onlyGrows ? beginInsertRows({}, rowCount(), int(listing.rows.size()) - 1) : beginResetModel();
    m_listing = std::move(listing);
    onlyGrows ? endInsertRows() : endResetModel();
}

std::vector<FeatureTableModel::Row> FeatureTableModel::rowsIn(const QItemSelection& selection) const
{
    std::vector<Row> rows;
    for (const QItemSelectionRange& range : selection)
        rows.append_range(std::span(m_listing.rows).subspan(size_t(range.top()), size_t(range.height())));
    return rows;
}

int FeatureTableModel::rowOf(const FeatureMark& mark) const
{
    const MarkIndex index({mark});
    std::vector<std::optional<MarkIndex::Matcher>> matchers(m_listing.blocks.size());
    for (size_t number = 0; number < matchers.size(); ++number) {
        const FeatureMark& place = m_listing.blocks[number]->place;
        if (place.tile.startsWith(mark.tile))
            matchers[number] = index.matcherFor(place, false);
    }
    for (size_t at = 0; at < m_listing.rows.size(); ++at) {
        const Row& row = m_listing.rows[at];
        const FeatureBlock* block = matchers[row.block] ? m_listing.blocks[row.block].get() : nullptr;
        if (block && matchers[row.block]->matches(block->ownTable.get(), block->rows[row.index]))
            return int(at);
    }
    return -1;
}

} // namespace tilescope
