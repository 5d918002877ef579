#pragma once

#include "core/analysis/FeatureScan.h"

#include <QAbstractTableModel>
#include <QItemSelection>

namespace tilescope {

/// A block as the table keeps it. With its rows in the listing, it counts against the budget.
struct TableBlock : FeatureBlock {
    TableBlock(FeatureBlock block, const std::shared_ptr<MemoryLedger>& ledger);

    Charge charge;
    std::vector<float> filledRows; ///< For each column, from a sample. It is 0 only where all are blank.
};

using SharedBlocks = std::vector<std::shared_ptr<const TableBlock>>;

/// Scanned features in some order. It holds two numbers a row and reads values as they are shown.
class FeatureTableModel : public QAbstractTableModel {
public:
    struct Row {
        uint32_t block;
        uint32_t index;
    };
    /// All that is shown, made off the GUI thread.
    struct Listing {
        SharedBlocks blocks;
        /// Those that are mostly filled, those that are sparse, and the empty ones. The tile's name follows them.
        QStringList columns;
        qsizetype emptyColumns = 0;
        std::vector<Row> rows;
        size_t total = 0;

        /// Without sortedBy, they are in the tileset's own order; a name that no column has stands for the tile's.
        /// Missing values come last either way. Throws a Failure.
        static Listing of(SharedBlocks blocks, const FeatureQuery& query, const std::optional<QString>& sortedBy,
                          Qt::SortOrder order);
        QVariant value(const Row& row, int column) const;
    };

    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_listing.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || m_listing.blocks.empty() ? 0 : int(m_listing.columns.size()) + 1;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const Listing& listing() const { return m_listing; }
    void setListing(Listing listing);
    std::vector<Row> rowsIn(const QItemSelection& selection) const;
    /// The row of a feature that was picked at any level of detail, or -1.
    int rowOf(const FeatureMark& mark) const;

private:
    Listing m_listing;
};

} // namespace tilescope
