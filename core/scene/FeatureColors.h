#pragma once

#include "core/metadata/JoinedTable.h"
#include "core/model/Model.h"
#include "core/project/Project.h"
#include "core/style/Style.h"

#include <QSet>

namespace tilescope {

/// How each feature of one set looks, laid out as the shaders read it.
struct FeatureColors {
    struct Entry {
        std::array<uint8_t, 4> color{255, 255, 255, 255}; ///< sRGB; alpha 0 hides.
        uint16_t pointSize = 0;                           ///< Sixteenths of a pixel; 0 leaves the size alone.
        uint16_t isHighlighted = 0;
    };

    /// One for each id below denseCount. Then a pair for each marked id past that, in ascending order: the id in the
    /// place of a colour, and its look. The last one serves all other ids, and surfaces without an id.
    std::vector<Entry> entries;
    size_t denseCount = 0;
    bool hasHidden = false;
    bool hasTranslucent = false;
    bool hasOpaque = false;
    bool hasPointSizes = false;
    bool hasHighlighted = false;
    uint64_t serial = 0;        ///< No two sets have the same.
    bool replacesColor = false; ///< A single point's style states its colour; it has ${COLOR} to multiply with.

    bool hasSparseIds() const { return entries.size() > denseCount + 1; }
    const Entry& entryOf(uint32_t id) const { return id < denseCount ? entries[id] : sparseEntryOf(id); }
    const Entry& sparseEntryOf(uint32_t id) const;
};

struct PartColors {
    std::vector<std::shared_ptr<const FeatureColors>> byDraw; ///< Null where nothing changes the look.
    std::optional<Failure> error;
};

/// What identifies a feature across levels of detail: its id-like property, or else all its properties.
QString identityOf(const FeatureTable& table, size_t row);

/// Whether the style reads a point's own vectors, for which points must stay on the processor.
bool readsPointVectors(const Style& style);
/// What a style reads for the features of a draw: their properties, a point's own vectors, and what they inherit.
/// Null for a draw without rows. It points into the part.
std::shared_ptr<const FeatureTable> styledTableOf(const Part& part, const Draw& draw, const dmat4& toWorld,
                                                  const Properties& inherited);
/// The same, with one row, for a surface that has none.
std::shared_ptr<const FeatureTable> styledTableOf(const Properties& inherited);

/// Finds marked features in any tile.
class MarkIndex {
public:
    /// The marks that concern one set of features.
    struct Matcher {
        QSet<int64_t> ids;
        QSet<QString> identities; ///< Of marks made at another level of detail.
        bool hasDigests = false;  ///< Some of those stand for all properties, which are slow to compare.

        bool isEmpty() const { return ids.isEmpty() && identities.isEmpty(); }
        bool matches(const FeatureTable* table, size_t row) const;
    };

    MarkIndex() = default;
    explicit MarkIndex(const QList<FeatureMark>& marks);

    bool isEmpty() const { return m_byTile.isEmpty(); }
    /// Whether any mark can match a feature of the tile.
    bool concerns(const QString& tile, bool isAdditive) const;
    /// place is a mark without id and identity. Tiles that add to their parent repeat no feature of it.
    Matcher matcherFor(const FeatureMark& place, bool isAdditive) const;

private:
    /// Calls visit with the marks of each tile above and below this one.
    void forEachRelative(const QString& tile, const std::function<void(const QList<FeatureMark>&)>& visit) const;

    QMap<QString, QList<FeatureMark>> m_byTile;
};

/// All that decides the look of a layer's features.
struct Appearance {
    std::shared_ptr<const JoinedTable> joined;
    std::optional<Style> style;
    MarkIndex hidden;
    MarkIndex isolated;
    MarkIndex highlighted;

    bool isPlain() const { return !style && hidden.isEmpty() && isolated.isEmpty() && highlighted.isEmpty(); }
    /// toWorld is the part's tile transform. Safe on any thread.
    PartColors colorsOf(const Part& part, FeatureMark place, bool isAdditive, const dmat4& toWorld,
                        const Properties& inherited) const;
};

} // namespace tilescope
