#pragma once

#include "core/project/Project.h"
#include "core/scene/Extent.h"

namespace tilescope {

/// Where a layer is: first by what its root states, then by what its content shows.
class LayerBounds {
public:
    /// Takes the top tile once its file has arrived.
    void open(const Tile& top);
    /// Instead, for a source that is no tileset: places from all over it, or none for the whole earth.
    void enclose(const std::vector<dvec3>& places);
    void noteContent(const Tile& tile, const TileContent& content);

    /// How settings place it. crs is the one that they name, if any.
    Georeference georeferenceFor(const LayerSettings& settings, std::shared_ptr<const Crs> crs) const;
    /// Unknown until it is open.
    std::optional<Volume> inWorld(const Georeference& georeference) const;

    /// Whether all content so far lies elsewhere. The layer is then framed by that content, and not culled.
    bool isDisplaced() const { return !m_hasSoundContent && !m_strayContent.isEmpty(); }
    /// Whether no volume counts for now, because a view of them all showed no content.
    bool isSearching() const { return m_search == Search::Running; }
    bool ignoresRequestVolumes() const { return m_ignoresRequestVolumes; }

    /// Compares the stated volumes with the tree of a finished view that frames the layer, and the tiles that it draws.
    /// Returns whether to frame it and load again: it has begun to search for content, or has found better bounds.
    bool review(const Tile& top, const std::vector<const Tile*>& drawn, const Georeference& georeference);

private:
    enum class Search { NotBegun, Running, Over };

    std::optional<Volume> m_stated; ///< In the tileset's coordinates.
    bool m_isGeographic = false;
    bool m_hasSoundContent = false;
    bool m_ignoresRequestVolumes = false;
    Search m_search = Search::NotBegun;
    // These two are projected, but not placed.
    Extent m_strayContent;
    std::optional<Volume> m_corrected; ///< Where the root's volume is far too large or too small.
};

/// Whether a volume in the world lies on the earth, or around it.
bool isOnEarth(const Volume& volume);

} // namespace tilescope
