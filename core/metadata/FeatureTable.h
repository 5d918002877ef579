#pragma once

#include "core/base/Problem.h"

#include <QHash>
#include <QVariant>

#include <functional>
#include <memory>
#include <mutex>

namespace tilescope {

using Properties = QList<QPair<QString, QVariant>>;

/// One property of all features in a table.
struct Column {
    QString name;
    /// Gives bool, qlonglong, qulonglong, double, QString, QVariantList or QVariantMap; QVariant(nullptr) for a
    /// missing value; an invalid QVariant when this feature does not have the property. Callable from any thread.
    std::function<QVariant(size_t row)> at;
    bool isVector = false; ///< Its lists are vec2, vec3 or vec4 in a style, not arrays.
};

/// The properties of a tile's features, whichever format stored them. Parsed on first use; safe on any thread.
class FeatureTable {
public:
    struct Contents {
        std::vector<Column> columns;
        /// A feature's own class, then those it inherits from. Empty when the table has no classes.
        std::function<QStringList(size_t row)> classesOf;
        Problems problems;
    };

    /// read may throw a Failure, which leaves the table with a problem and the columns added so far.
    FeatureTable(size_t count, size_t storedBytes, std::function<void(Contents&)> read);

    size_t count() const { return m_count; }
    size_t storedBytes() const { return m_storedBytes; }
    const std::vector<Column>& columns() const { return contents().columns; }
    const Column* column(const QString& name) const;
    /// Those whose names say that they identify a feature, the surest first.
    const std::vector<const Column*>& idColumns() const;
    QStringList classesOf(size_t row) const;
    const Problems& problems() const { return contents().problems; }

    /// Every property that the feature has, in the file's order.
    Properties properties(size_t row) const;

private:
    const Contents& contents() const;

    size_t m_count;
    size_t m_storedBytes;
    mutable std::function<void(Contents&)> m_read;
    mutable std::once_flag m_once;
    mutable Contents m_contents;
    mutable QHash<QString, const Column*> m_columnsByName;
    mutable std::vector<const Column*> m_idColumns;
};

/// The table as a style sees it: where a feature lacks a property, it has that of its content, tile, group or tileset.
/// Of two inherited properties with one name, the first counts.
std::shared_ptr<const FeatureTable> withInherited(std::shared_ptr<const FeatureTable> table,
                                                  const Properties& inherited);

QVariantMap toMap(const Properties& properties);

} // namespace tilescope
