#pragma once

#include "core/scene/FeatureColors.h"
#include "core/source/Georeference.h"

#include <unordered_map>

namespace tilescope {

/// The colours of one layer's content, for every query that draws it. They count against the budget, and go when their
/// content does.
class Styler {
public:
    struct Subject {
        const Tile* tile;
        const TileContent* content;
    };

    explicit Styler(std::shared_ptr<MemoryLedger> ledger) : m_ledger(std::move(ledger)) {}

    const Appearance& appearance() const { return m_appearance; }
    /// All colours are made again after this.
    void change(const std::function<void(Appearance&)>& edit);
    /// Only those of the tiles with a feature that is, or was, highlighted are made again.
    void setHighlight(const QList<FeatureMark>& marks);

    /// Makes those that are outdated, on all cores. Returns the subjects that it styled.
    std::vector<Subject> refresh(const std::vector<Subject>& subjects, const Georeference& georeference);
    /// For each part. Null when its look is its own. It holds until the next refresh.
    const std::vector<PartColors>* colorsOf(const Loaded& loaded) const;

private:
    struct Entry {
        std::weak_ptr<const Loaded> loaded;
        std::vector<PartColors> parts;
        uint64_t highlightRevision = 0; ///< 0 until it is styled.
        bool showsHighlight = false;
        Charge charge;
    };
    /// Also notes that it is up to date from now on.
    bool takeIfOutdated(Entry& entry, const Tile& tile) const;
    void style(Entry& entry, const Subject& subject, const Georeference& georeference) const;

    const std::shared_ptr<MemoryLedger> m_ledger;
    Appearance m_appearance;
    uint64_t m_highlightRevision = 1;
    std::unordered_map<const Loaded*, Entry> m_entries;
};

} // namespace tilescope
