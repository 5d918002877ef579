#include "core/query/Selection.h"

#include "core/query/Sight.h"

#include <queue>

namespace tilescope {
namespace {

/// Content without points or photographs has no grain to measure. A third of its error stands in for that.
constexpr double errorsPerGrain = 3;
/// And where finer tiles add to it, which may be whole districts, so does this part of its width.
constexpr double grainsPerTile = 128;
/// Of the coarsest grain. Finer tiles of a smaller error would not be any sharper, whatever their texels measure.
constexpr double leastErrorShare = 0.2;

/// What the tiles above pass down.
struct Inherited {
    double replacedError = infinity; ///< Of the nearest ancestor whose content these tiles replace.
    double coarserError = 1e12;      ///< Pixels, of what shows until they load. At the top, more than any.
    int level = 0;                   ///< Ancestors with content.
};

/// Whether the tile itself will never show anything, as far as is known.
bool isHollow(const Tile& tile)
{
    const auto isBlankFile = [](const TileContent& content) {
        return content.loaded &&
               std::ranges::all_of(content.loaded->parts, [](const Part& part) { return part.model->draws.empty(); });
    };
    return tile.isLink() || std::ranges::all_of(tile.contents, isBlankFile);
}

Priority ofBranch(const Tile& tile)
{
    return {Priority::Tier::Branch, -double(tile.depth)};
}

Priority ofSpare(double distance)
{
    return {Priority::Tier::Spare, -distance};
}

class Selector {
public:
    Selector(const View& view, const Georeference& georeference, const SelectionRules& rules, uint64_t frame)
        : m_view(view), m_rules(rules), m_frame(frame), m_sight(view, georeference, rules),
          m_wholeSight({view.camera, view.size}, georeference, rules)
    {
    }

    Selection run(Tile& top)
    {
        if (!top.children.empty()) {
            Tile& root = *top.children.front();
            m_nearest = m_sight.distanceTo(root);
            m_sight.standOn(root);
            m_wholeSight.standOn(root);
        }
        markWaysToContent(top);
        visit(top, {});
        for (const Selection::Drawn& drawn : m_selection.drawn)
            drawn.tile->lastDrawn = m_frame;
        m_selection.missing += m_selection.isCutShort;
        return std::move(m_selection);
    }

private:
    /// Which of a refined tile's children are visited. Those on a marked way always are.
    enum class Children { All, WhereErrorShows, Marked };

    bool keepsSpares() const { return m_rules.progressive && m_rules.keepsSpares; }

    /// The tile is kept in this frame. A spare one is not needed for the finished view.
    void use(Tile& tile, bool isSpare) const
    {
        tile.lastUsed = m_frame;
        tile.lastPreloaded = isSpare ? m_frame : 0;
        if (m_rules.claim)
            m_rules.claim(tile);
    }

    double toleratedError(int levelsOfContent, double distance) const
    {
        const bool mayThin = levelsOfContent > 0 || distance > 2 * m_nearest;
        return m_rules.screenSpaceError * (mayThin ? m_rules.relief : 1);
    }

    /// Returns whether nothing of the tile's own content is outstanding.
    bool want(Tile& tile, const Priority& priority, double pixelSize, bool isNeeded)
    {
        bool isSettled = true;
        for (TileContent& content : tile.contents) {
            const bool isSeen = m_sight.sees(tile, content);
            if (isNeeded && isSeen)
                noteGapIn(content);
            if (content.isSettled() || (!isSeen && !m_rules.progressive))
                continue;
            m_selection.wanted.push_back({&tile, &content, priority, pixelSize});
            m_selection.missing += isNeeded && isSeen;
            isSettled &= !isSeen;
        }
        return isSettled;
    }

    void noteGapIn(const TileContent& content)
    {
        const bool hasFailed = content.state == TileContent::State::Failed;
        m_selection.hasGaps |= hasFailed || (content.loaded && content.loaded->problems.hasErrors());
    }

    void draw(Tile& tile, double distance, bool isStandIn = false, bool isBackfill = false)
    {
        for (TileContent& content : tile.contents) {
            if (content.isDrawable() && m_sight.sees(tile, content))
                m_selection.drawn.push_back({&tile, &content, distance, isStandIn, isBackfill});
        }
    }

    /// While a coarser tile loads, the finer ones that were on screen stay there.
    void keepPrevious(Tile& tile)
    {
        for (const std::unique_ptr<Tile>& child : tile.children) {
            if (child->lastUsed + 1 < m_frame || !m_sight.sees(*child))
                continue;
            use(*child, true);
            if (child->lastDrawn + 1 == m_frame)
                draw(*child, m_sight.distanceTo(*child), true);
            keepPrevious(*child);
        }
    }

    /// Whether the previous frame drew anything finer, at whichever level.
    bool drewBelow(const Tile& tile) const
    {
        return std::ranges::any_of(tile.children, [this](const std::unique_ptr<Tile>& child) {
            return child->lastUsed + 1 >= m_frame && (child->lastDrawn + 1 == m_frame || drewBelow(*child));
        });
    }

    /// Has a neighbour outside the view ready, so that turning towards it shows no gap.
    void preload(Tile& tile)
    {
        use(tile, true);
        const double distance = m_sight.distanceTo(tile);
        want(tile, ofSpare(distance), m_view.pixelSize(distance), false);
        for (const std::unique_ptr<Tile>& child : tile.children) {
            if (tile.isLink())
                preload(*child);
        }
    }

    /// Whether the tile would look coarse from this distance. Only its loaded content can tell.
    bool isGrainy(Tile& tile, double distance) const
    {
        const double limit = m_rules.coarsestGrain;
        if (limit == infinity || (!tile.contents.empty() && !tile.grain))
            return false;
        const double error = m_sight.errorOf(tile, distance);
        if (tile.grain.value_or(0) > 0)
            return m_sight.pixelsOf(*tile.grain, distance) > limit && error > leastErrorShare * limit;
        const bool leavesOut = !tile.isUnbounded && (tile.isAdditive || tile.contents.empty());
        return error / errorsPerGrain > limit ||
               (leavesOut && m_sight.diameterOf(tile, distance) / grainsPerTile > limit);
    }

    bool shouldRefine(Tile& tile, const Inherited& above, double distance, double error) const
    {
        const bool isEmpty = tile.contents.empty();
        if (tile.isLink() || !tile.parent || (isEmpty && (above.replacedError < infinity || m_rules.pinnedLevel)))
            return true;
        if (m_rules.pinnedLevel)
            return above.level < *m_rules.pinnedLevel;
        // An error that grows says nothing, nor does one that would leave a third of the picture blank.
        const bool isInverted = tile.geometricError > above.replacedError;
        const bool leavesBlank =
            isEmpty && above.level == 0 &&
            (tile.geometricError == 0 || m_sight.diameterOf(tile, distance) > m_view.size.height() / 3.0);
        return error > toleratedError(above.level + !isEmpty, distance) || isInverted || leavesBlank ||
               isGrainy(tile, distance);
    }

    /// Returns whether it has children now.
    bool expand(Tile& tile)
    {
        // The first levels are always read, or a full budget would keep a layer from showing at all.
        constexpr uint32_t assuredDepth = 2;
        if (!tile.isExpanded && tile.depth > assuredDepth && tile.source->hasChildren() &&
            tile.dataset.assets->ledger->isFull()) {
            m_selection.isCutShort = true;
            return false;
        }
        Problems problems;
        tile.expand(problems);
        for (const Problem& problem : problems.list())
            m_selection.problems.emplace_back(&tile, problem);
        return !tile.children.empty();
    }

    /// Goes through the hollow top of the tree, nearest first, and marks the way to the first tiles that have content.
    /// It looks at the whole picture, so that all pieces of it, and picks, agree on those tiles.
    void markWaysToContent(Tile& top)
    {
        struct Candidate {
            double distance;
            size_t number; ///< Of equally near ones the latest goes first, which leads downwards.
            Tile* tile;

            bool operator<(const Candidate& other) const
            {
                return std::tie(other.distance, number) < std::tie(distance, other.number);
            }
        };
        std::priority_queue<Candidate> candidates;
        size_t met = 0;
        candidates.push({0, met++, &top});

        // The steps bound the work in a large tree that is empty throughout.
        const size_t mostSteps = 16 * m_rules.filledBlanks;
        for (size_t step = 0, found = 0; !candidates.empty() && found < m_rules.filledBlanks && step < mostSteps;
             ++step) {
            Tile& tile = *candidates.top().tile;
            candidates.pop();
            use(tile, true);
            tile.lastFilled = m_frame;
            if (!isHollow(tile) || !std::ranges::all_of(tile.contents, &TileContent::isSettled)) {
                ++found;
                if (tile.isLink() && !m_sight.sees(tile))
                    want(tile, ofBranch(tile), 0, true);
                continue;
            }
            expand(tile);
            for (const std::unique_ptr<Tile>& child : tile.children) {
                if (m_wholeSight.mayRequest(*child) && m_wholeSight.sees(*child))
                    candidates.push({m_sight.distanceTo(*child), met++, child.get()});
            }
        }
    }

    /// A progressive view first mends what looks worst, and any other loads from the front.
    Priority priorityOf(const Tile& tile, const Inherited& above, double distance) const
    {
        if (tile.isLink())
            return ofBranch(tile);
        return {Priority::Tier::Needed, m_rules.progressive ? above.coarserError : -distance};
    }

    /// Returns whether what was drawn covers the visible part of the tile.
    bool visit(Tile& tile, const Inherited& above)
    {
        use(tile, false);
        const double distance = m_sight.distanceTo(tile);
        const double error = m_sight.errorOf(tile, distance);
        const bool isLink = tile.isLink();
        const bool hasContent = !tile.contents.empty() && !isLink;

        // A server is not asked for the levels below one that it may lack.
        const bool isInDoubt = tile.isTentative && tile.contents.front().state != TileContent::State::Ready;
        const bool isAsked = !isInDoubt && tile.mayHaveChildren() && shouldRefine(tile, above, distance, error);
        const bool onlyFills = !isAsked && tile.lastFilled == m_frame && isHollow(tile);
        const bool isReplaceable = hasContent && !tile.isAdditive && !onlyFills;
        bool refines = (isAsked || onlyFills) && expand(tile);
        if (refines && isReplaceable)
            refines =
                std::ranges::all_of(tile.children, [this](const auto& child) { return m_sight.mayRequest(*child); });
        m_selection.hasGaps |= tile.hasLostChildren && (isAsked || onlyFills || isLink);

        // Always a little less, so that parents come before their children.
        Inherited below{above.replacedError, std::min(above.coarserError * 0.999, error + 1), above.level + hasContent};
        const Priority priority = priorityOf(tile, above, distance);
        if (refines && isReplaceable) {
            below.replacedError = tile.geometricError;
            return replace(tile, below, priority, distance);
        }

        const bool isSettled = want(tile, priority, m_view.pixelSize(distance), true);
        draw(tile, distance);
        if (!refines && !isSettled && keepsSpares() && !tile.isAdditive)
            keepPrevious(tile);
        if (hasContent)
            below.replacedError = infinity;
        const bool errorDecides = tile.isAdditive && error > m_rules.screenSpaceError && !isLink;
        const Children which = onlyFills ? Children::Marked : errorDecides ? Children::WhereErrorShows : Children::All;
        const bool childrenCover = refines && visitChildren(tile, below, which);
        return isSettled && (!refines || hasContent || childrenCover);
    }

    bool isChosen(Tile& parent, Tile& child, const Inherited& below, Children which) const
    {
        if (which == Children::All || child.lastFilled == m_frame || m_rules.pinnedLevel)
            return true;
        const double distance = m_sight.distanceTo(child);
        return which == Children::WhereErrorShows &&
               (m_sight.errorOf(parent, distance) > toleratedError(below.level, distance) ||
                isGrainy(parent, distance));
    }

    bool visitChildren(Tile& tile, const Inherited& below, Children which)
    {
        const bool preloads = keepsSpares() && m_rules.preloadsNeighbours && below.replacedError < infinity;
        bool isCovered = true;
        for (const std::unique_ptr<Tile>& child : tile.children) {
            if (!m_sight.mayRequest(*child))
                continue;
            const bool isSeen = m_sight.sees(*child);
            if (isSeen && isChosen(tile, *child, below, which))
                isCovered &= visit(*child, below);
            else if (!isSeen && preloads)
                preload(*child);
        }
        return isCovered;
    }

    /// Visits the children of a REPLACE tile. Until they cover it, it stands in for them.
    bool replace(Tile& tile, const Inherited& below, const Priority& priority, double distance)
    {
        std::vector<Selection::Drawn>& drawn = m_selection.drawn;
        const auto first = qsizetype(drawn.size());
        const bool isCovered = visitChildren(tile, below, Children::All);
        // A stand-in need be no sharper than at the distance where it is the right tile.
        const double pixelSize =
            std::max(m_view.pixelSize(distance), tile.geometricError / toleratedError(1, distance));
        // Its children overtook it, but it is what will fill the gaps when the camera moves.
        if (isCovered && keepsSpares())
            want(tile, ofSpare(distance), pixelSize, false);
        if (isCovered || !m_rules.progressive)
            return isCovered;

        if (!want(tile, priority, pixelSize, false) || std::ranges::none_of(tile.contents, &TileContent::isDrawable))
            return false;
        // Detail that is on screen stays there, with this behind it. Otherwise the children wait for each other.
        const bool keepsDetail = drewBelow(tile);
        if (!keepsDetail)
            drawn.erase(drawn.begin() + first, drawn.end());
        draw(tile, distance, true, keepsDetail);
        return true;
    }

    const View& m_view;
    const SelectionRules& m_rules;
    const uint64_t m_frame;
    Sight m_sight;
    Sight m_wholeSight;   ///< Of all pieces of the picture.
    double m_nearest = 0; ///< Metres to the root tile.
    Selection m_selection;
};

} // namespace

Selection selectTiles(Tile& top, const View& view, const Georeference& georeference, const SelectionRules& rules,
                      uint64_t frame)
{
    return Selector(view, georeference, rules, frame).run(top);
}

double screenSpaceError(double geometricError, double distance, const View& view)
{
    return geometricError / view.pixelSize(std::max(distance, 1e-7));
}

} // namespace tilescope
