#pragma once

#include "core/analysis/FeatureScan.h"

#include <QAbstractTableModel>

namespace tilescope {

using SharedBlocks = std::vector<std::shared_ptr<const FeatureBlock>>;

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
        QStringList columns; ///< The tile's name follows them.
        std::vector<Row> rows;
        size_t total = 0;

        /// sortColumn is -1 for the tileset's own order. Missing values come last either way. Throws a Failure.
        static Listing of(SharedBlocks blocks, const FeatureQuery& query, int sortColumn, Qt::SortOrder order);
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
    /// The row of a feature that was picked at any level of detail, or -1.
    int rowOf(const FeatureMark& mark) const;

private:
    Listing m_listing;
};

} // namespace tilescope
