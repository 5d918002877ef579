#include "core/tileset/Selection.h"

#include <queue>

namespace tilescope {
namespace {

/// More of the tree comes first, since it leads to further requests.
constexpr double linkUrgency = 1e15;

/// What the tiles above pass down.
struct Inherited {
    double replacedError = infinity; ///< Of the nearest ancestor whose content these tiles replace.
    double urgency = 1e12;
    int level = 0;
    bool forcesReplace = false;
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

class Selector {
public:
    Selector(const View& view, const Georeference& georeference, const SelectionRules& rules, uint64_t frame)
        : m_view(view), m_georeference(georeference), m_rules(rules), m_frame(frame), m_planes(view.frustum())
    {
        m_planes.insert(m_planes.end(), rules.clipPlanes.begin(), rules.clipPlanes.end());
    }

    Selection run(Tile& top)
    {
        m_nearest = top.children.empty() ? 0 : distanceTo(*top.children.front());
        if (m_rules.filledBlanks > 0)
            markWaysToContent(top);
        if (isVisible(top))
            visit(top, {});
        for (const Selection::Drawn& drawn : m_selection.drawn)
            drawn.tile->lastDrawn = m_frame;
        return std::move(m_selection);
    }

private:
    /// Which of a refined tile's children are visited. Those on a marked way always are.
    enum class Children { All, WhereErrorShows, Marked };

    bool keepsSpares() const { return m_rules.progressive && m_rules.keepsSpares; }

    bool isBehindEarth(const Volume& bounds) const
    {
        // A sphere well below the deepest data, so that only the far side is hidden.
        const double radius = wgs84::polarRadius - 15'000;
        const dvec3& eye = m_view.camera.position;
        const double reach = glm::length(bounds.center) + bounds.radius();
        // Parallel rays see half the earth, however low the camera is.
        if (const dvec3& ahead = m_view.camera.direction; m_view.camera.isOrthographic())
            return glm::length(eye) > radius && glm::dot(eye, ahead) < 0 && reach > radius &&
                   glm::dot(bounds.center, ahead) - bounds.reach(ahead) > std::sqrt(reach * reach - radius * radius);
        return glm::length(eye) > radius && reach > radius &&
               bounds.distanceTo(eye) >
                   std::sqrt(glm::dot(eye, eye) - radius * radius) + std::sqrt(reach * reach - radius * radius);
    }

    bool isVisible(Tile& tile) const { return isWithin(tile, m_planes); }

    bool isWithin(Tile& tile, const std::vector<Plane>& planes) const
    {
        if (tile.isUnbounded || !m_rules.cullsByBounds)
            return true;
        const Volume& bounds = m_georeference.boundsOf(tile);
        return !bounds.isOutside(planes) && !(m_rules.cullsByHorizon && isBehindEarth(bounds));
    }

    bool isVisible(const TileContent& content) const
    {
        return !content.bounds || !m_rules.cullsByBounds ||
               !m_georeference.place(*content.bounds, content.isGeographic).isOutside(m_planes);
    }

    bool isRequestable(const Tile& tile) const
    {
        return !tile.requestVolume || !m_rules.obeysRequestVolumes ||
               m_georeference.place(*tile.requestVolume, tile.hasGeographicRequestVolume)
                       .distanceTo(m_view.camera.position) == 0;
    }

    double distanceTo(Tile& tile) const
    {
        return tile.isUnbounded ? 0 : m_georeference.boundsOf(tile).distanceTo(m_view.camera.position);
    }

    double errorOf(const Tile& tile, double distance) const
    {
        return screenSpaceError(tile.geometricError * m_georeference.scale(), distance, m_view);
    }

    double toleratedError(int levelsOfContent, double distance) const
    {
        return m_rules.screenSpaceError * (levelsOfContent > 0 || distance > 2 * m_nearest ? m_rules.relief : 1);
    }

    bool errorShows(const Tile& tile, double distance, int levelsOfContent) const
    {
        return errorOf(tile, distance) > toleratedError(levelsOfContent, distance);
    }

    /// Returns whether nothing of the tile's own content is outstanding.
    bool want(Tile& tile, double urgency, double pixelSize, bool isNeeded)
    {
        bool settled = true;
        for (TileContent& content : tile.contents) {
            if (!isVisible(content) && !m_rules.progressive)
                continue;
            const bool counts = isNeeded && isVisible(content);

            if (!content.isSettled()) {
                m_selection.wanted.push_back({&tile, &content, urgency, pixelSize});
                m_selection.missing += counts;
                settled &= !isVisible(content);
            }
        }
        return settled;
    }

    void draw(Tile& tile, double distance, bool isStandIn = false, bool isBackfill = false)
    {
        for (TileContent& content : tile.contents) {
            if (content.isDrawable() && isVisible(content))
                m_selection.drawn.push_back({&tile, &content, distance, isStandIn, isBackfill});
        }
    }

    /// While a coarser tile loads, the finer ones that were on screen stay there.
    void keepPrevious(Tile& tile)
    {
        for (const std::unique_ptr<Tile>& child : tile.children) {
            if (child->lastUsed + 1 < m_frame || !isVisible(*child))
                continue;
            child->lastUsed = child->lastPreloaded = m_frame;
            if (child->lastDrawn + 1 == m_frame)
                draw(*child, distanceTo(*child), true);
            keepPrevious(*child);
        }
    }

    /// Whether the previous frame drew anything finer, at whichever level.
    bool drewBelow(const Tile& tile) const
    {
        return std::any_of(tile.children.begin(), tile.children.end(), [this](const std::unique_ptr<Tile>& child) {
            return child->lastUsed + 1 >= m_frame && (child->lastDrawn + 1 == m_frame || drewBelow(*child));
        });
    }

    /// Has a neighbour outside the view ready, so that turning towards it shows no gap.
    void preload(Tile& tile)
    {
        tile.lastUsed = tile.lastPreloaded = m_frame;
        const double distance = distanceTo(tile);
        want(tile, -1 - distance, m_view.pixelSize(distance), false);
        for (const std::unique_ptr<Tile>& child : tile.children) {
            if (tile.isLink())
                preload(*child);
        }
    }

    bool shouldRefine(Tile& tile, const Inherited& above, double distance, double error) const
    {
        const bool isEmpty = tile.contents.empty();
        if (tile.isLink() || !tile.parent || (isEmpty && (above.replacedError < infinity || m_rules.pinnedLevel)))
            return true;
        if (m_rules.pinnedLevel)
            return above.level < *m_rules.pinnedLevel;
        // An error that grows says nothing, nor does one that would leave much of the picture blank.
        const bool isInverted = tile.geometricError > above.replacedError;
        const double diameter = screenSpaceError(2 * m_georeference.boundsOf(tile).radius(), distance, m_view);
        const bool leavesBlank =
            isEmpty && above.level == 0 && (tile.geometricError == 0 || diameter > m_view.size.height() / 3.0);
        return error > toleratedError(above.level + !isEmpty, distance) || isInverted || leavesBlank;
    }

    void expand(Tile& tile)
    {
        Problems problems;
        tile.expand(problems);
        for (const Problem& problem : problems.list())
            m_selection.problems.emplace_back(&tile, problem);
    }

    /// Goes through the hollow top of the tree, nearest first, and marks the way to the first tiles that have content.
    /// It looks at the whole picture, so that all pieces of it, and picks, agree on those tiles.
    void markWaysToContent(Tile& top)
    {
        // Bounds the work in a large tree that is empty throughout.
        constexpr size_t stepsForEach = 16;
        std::vector<Plane> planes = View{m_view.camera, m_view.size}.frustum();
        planes.insert(planes.end(), m_rules.clipPlanes.begin(), m_rules.clipPlanes.end());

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
        size_t found = 0;
        candidates.push({0, met++, &top});
        for (size_t step = 0;
             !candidates.empty() && found < m_rules.filledBlanks && step < stepsForEach * m_rules.filledBlanks;
             ++step) {
            Tile& tile = *candidates.top().tile;
            candidates.pop();
            tile.lastUsed = tile.lastPreloaded = tile.lastFilled = m_frame;
            if (!isHollow(tile) || !std::ranges::all_of(tile.contents, &TileContent::isSettled)) {
                ++found;
                if (tile.isLink() && !isVisible(tile))
                    want(tile, linkUrgency - tile.depth, 0, true);
                continue;
            }
            expand(tile);
            for (const std::unique_ptr<Tile>& child : tile.children) {
                if (isRequestable(*child) && isWithin(*child, planes))
                    candidates.push({distanceTo(*child), met++, child.get()});
            }
        }
    }

    /// Returns whether what was drawn covers the visible part of the tile.
    bool visit(Tile& tile, Inherited above)
    {
        tile.lastUsed = m_frame;
        tile.lastPreloaded = 0;
        const double distance = distanceTo(tile);
        const double error = errorOf(tile, distance);
        const bool isLink = tile.isLink();
        const bool hasContent = !tile.contents.empty() && !isLink;
        if (m_rules.externalRootsReplace && (tile.inheritsRefinement || tile.json["refine"]))
            above.forcesReplace = tile.inheritsRefinement;
        const bool isAdditive = tile.isAdditive && !above.forcesReplace;
        const bool hasFailed = hasContent && tile.contents.front().state == TileContent::State::Failed;
        if (hasFailed && m_rules.failureKeepsParent)
            return false;
        const bool isEmptyPicture = m_rules.failureKeepsParent && hasContent && isHollow(tile);
        // A basemap goes down only through what it has, so that a server is not asked for levels that it lacks.
        const bool mayDescend = !m_rules.failureKeepsParent || !hasContent || tile.contents.front().isSettled();
        bool refines = mayDescend && tile.mayHaveChildren() && shouldRefine(tile, above, distance, error);
        const bool onlyFills = !refines && tile.lastFilled == m_frame && isHollow(tile);
        refines |= onlyFills;
        if (refines)
            expand(tile);
        refines &= !tile.children.empty();
        if (refines && hasContent && !isAdditive)
            refines = std::all_of(tile.children.begin(), tile.children.end(),
                                  [this](const auto& child) { return isRequestable(*child); });

        const double urgency = isLink                ? linkUrgency - tile.depth
                               : m_rules.progressive ? above.urgency
                                                     : 1 / (1 + distance);
        Inherited below{above.replacedError, std::min(above.urgency * 0.999, error + 1), above.level + hasContent,
                        above.forcesReplace};
        if (!refines || isAdditive || !hasContent || onlyFills) {
            const bool settled = want(tile, urgency, m_view.pixelSize(distance), true);
            draw(tile, distance);
            if (!refines && !settled && keepsSpares() && !isAdditive)
                keepPrevious(tile);
            if (hasContent)
                below.replacedError = infinity;
            const bool errorDecides = isAdditive && error > m_rules.screenSpaceError && !isLink;
            const Children which = onlyFills      ? Children::Marked
                                   : errorDecides ? Children::WhereErrorShows
                                                  : Children::All;
            const bool covered = refines && visitChildren(tile, below, which);
            return settled && !isEmptyPicture && (!refines || hasContent || covered);
        }
        below.replacedError = tile.geometricError;
        return replace(tile, below, urgency, distance);
    }

    bool visitChildren(Tile& tile, const Inherited& below, Children which)
    {
        bool covered = true;
        for (const std::unique_ptr<Tile>& child : tile.children) {
            if (!isRequestable(*child))
                continue;
            if (!isVisible(*child)) {
                if (keepsSpares() && m_rules.preloadsNeighbours && below.replacedError < infinity)
                    preload(*child);
            } else if (which == Children::All || child->lastFilled == m_frame || m_rules.pinnedLevel ||
                       (which == Children::WhereErrorShows && errorShows(tile, distanceTo(*child), below.level))) {
                covered &= visit(*child, below);
            }
        }
        return covered;
    }

    bool replace(Tile& tile, const Inherited& below, double urgency, double distance)
    {
        std::vector<Selection::Drawn>& drawn = m_selection.drawn;
        const auto first = qsizetype(drawn.size());
        const bool covered = visitChildren(tile, below, Children::All);
        // A stand-in need be no sharper than at the distance where it is the right tile.
        const double pixelSize =
            std::max(m_view.pixelSize(distance), tile.geometricError / toleratedError(1, distance));
        // Its children overtook it, but it is what will fill the gaps when the camera moves.
        if (covered && keepsSpares())
            want(tile, -1 - distance, pixelSize, false);
        if (covered || !(m_rules.progressive || m_rules.failureKeepsParent))
            return covered;
        const bool settled = want(tile, urgency, pixelSize, false);
        if (!settled || std::none_of(tile.contents.begin(), tile.contents.end(), std::mem_fn(&TileContent::isDrawable)))
            return false;
        const bool detailIsOnScreen = m_rules.failureKeepsParent || drewBelow(tile);
        if (!detailIsOnScreen)
            drawn.erase(drawn.begin() + first, drawn.end());
        draw(tile, distance, true, detailIsOnScreen);
        return true;
    }

    const View& m_view;
    const Georeference& m_georeference;
    const SelectionRules& m_rules;
    const uint64_t m_frame;
    std::vector<Plane> m_planes;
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
