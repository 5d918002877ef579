#include "ui/docks/FeatureTableModel.h"

#include "core/scene/FeatureColors.h"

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

} // namespace

Listing Listing::of(SharedBlocks blocks, const FeatureQuery& query, int sortColumn, Qt::SortOrder order)
{
    Listing listing{std::move(blocks)};
    QSet<QString> known;
    for (uint32_t number = 0; number < listing.blocks.size(); ++number) {
        const FeatureBlock& block = *listing.blocks[number];
        for (const Column& column : block.table->columns()) {
            if (!known.contains(column.name))
                listing.columns.append(*known.insert(column.name));
        }
        listing.total += block.rows.size();
        for (const uint32_t index : query.matches(block))
            listing.rows.push_back({number, index});
    }
    if (sortColumn >= 0)
        sortRows(listing, sortColumn, order);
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
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_listing.columns.value(section, Tr::tr("Tile"))
                                                                    : QVariant();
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
        if (block && matchers[row.block]->matches(block->table.get(), block->rows[row.index]))
            return int(at);
    }
    return -1;
}

} // namespace tilescope
