#pragma once

#include "core/net/Access.h"
#include "core/scene/Extent.h"
#include "core/scene/FeatureColors.h"
#include "core/tileset/Selection.h"

namespace tilescope {

/// One open source: its tile tree, its place in the world and its problems. It belongs to the scene's thread.
class Layer {
public:
    Layer(const LayerSettings& settings, Credentials credentials, bool revalidate);
    explicit Layer(const Basemap& basemap);

    const LayerSettings& settings() const { return m_settings; }
    /// The settings must share their tiles with the present ones.
    void apply(const LayerSettings& settings);
    void setHighlight(const QList<FeatureMark>& marks);

    Tile& top() const { return *m_top; }
    bool isBasemap() const { return bool(m_top->imagery); }
    /// Whether the source's first file has arrived or failed.
    bool isSettled() const { return m_top->contents.empty() || m_top->contents.front().isSettled(); }
    /// Why the source could not be opened.
    const std::optional<Failure>& failure() const { return m_failure; }
    /// The address of its first file, after redirects and inside a package.
    const QUrl& url() const { return m_url; }
    const std::shared_ptr<Access>& access() const { return m_access; }
    const Georeference& georeference() const { return m_georeference; }
    /// What other settings would make of it. Throws a Failure when their coordinate system cannot be used.
    Georeference georeferenceUnder(const LayerSettings& settings) const;
    /// In the world. Unknown until it is open.
    std::optional<Volume> bounds() const;
    bool isGeoreferenced() const;
    /// Whether all content so far lies elsewhere. The layer is then framed by that content, and not culled.
    bool isDisplaced() const { return !m_hasSoundBounds && !m_strayContent.isEmpty(); }
    bool cullsByBounds() const { return !m_settings.ignoresBounds && !isDisplaced() && !isSearching(); }
    bool obeysRequestVolumes() const { return !m_ignoresRequestVolumes && !isSearching(); }
    /// Whether no volume counts for now, because a view of them all showed no content.
    bool isSearching() const { return m_search == Search::Running; }
    /// Compares the stated volumes with what is loaded, once a view that frames the layer is finished. Returns whether
    /// to frame it and load again: it has begun to search for content, or bounds() now hold what it found.
    bool reviewBounds();
    /// Whether something drawn came from the cache past its expiry, because the server is down.
    bool showsStaleTiles() const;
    /// Goes down as far as the tree is loaded.
    Tile& tileNearest(const QString& path);
    /// Null unless it is in memory.
    Tile* find(const QString& path) const;

    const Appearance& appearance() const { return m_appearance; }
    uint64_t appearanceRevision() const { return m_appearanceRevision; }

    /// Takes the result of loading one of its tiles' files.
    void receive(Tile& tile, TileContent& content, const Result<std::shared_ptr<Loaded>>& result);
    /// Marks failed files for another try. Returns whether there were any.
    bool retry(bool onlyUnreachable);
    /// Drops a loaded file and its problems, so that it is read again.
    void unload(Tile& tile, TileContent& content);
    /// Call before a tile's children are removed.
    void forgetBelow(const Tile& tile);

    const std::vector<Problem>& problems() const { return m_problems; }
    uint64_t problemsRevision() const { return m_problemsRevision; }
    /// Without a file, the problem is laid to the tileset that lists the tile.
    void report(Problem problem, const Tile& tile, const QString& file = {});
    QString nameOf(const Tile& tile, const TileContent& content) const;

    Selection selection; ///< Of the latest update.

private:
    enum class Search { NotBegun, Running, Over };

    void endSearch();
    std::optional<Volume> sourceBounds() const;
    bool hasGeographicBounds() const;
    void place();
    void forgetProblems(const QSet<QString>& tilesAndFiles);
    void reportSetting(const QString& cause, const std::optional<Failure>& failure);

    LayerSettings m_settings;
    QUrl m_url;
    std::shared_ptr<Access> m_access;
    std::unique_ptr<Tile> m_top;
    std::optional<Failure> m_failure;
    Georeference m_georeference;
    uint64_t m_placements = 0;
    bool m_hasSoundBounds = false;
    bool m_ignoresRequestVolumes = false;
    Search m_search = Search::NotBegun;
    // These two are projected, but not placed.
    Extent m_strayContent;
    std::optional<Volume> m_trueBounds; ///< Where the root's volume is far too large or too small.
    Appearance m_appearance;
    uint64_t m_appearanceRevision = 1;
    std::vector<std::pair<Tile*, TileContent*>> m_failed;
    std::vector<Problem> m_problems;
    QSet<QString> m_reported;
    uint64_t m_problemsRevision = 0;
};

/// Whether a volume in the world lies on the earth, or around it.
bool isOnEarth(const Volume& volume);

} // namespace tilescope
