#pragma once

#include "core/net/Access.h"
#include "core/scene/FeatureColors.h"
#include "core/tileset/Selection.h"

namespace tilescope {

/// One open source: its tile tree, its place in the world and its problems. It belongs to the scene's thread.
class Layer {
public:
    Layer(const LayerSettings& settings, Credentials credentials, bool revalidate);
    explicit Layer(const Basemap& basemap);

    const LayerSettings& settings() const { return m_settings; }
    /// All but the source may change.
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
    /// In the world. Unknown until it is open.
    std::optional<Volume> bounds() const;
    bool isGeoreferenced() const;
    /// Whether some content has been seen inside its tile's volume.
    bool hasSoundBounds() const { return m_hasSoundBounds; }
    /// Whether all content so far lies elsewhere. The layer is then framed by that content, and not culled.
    bool isDisplaced() const { return !m_hasSoundBounds && !m_strayContent.isEmpty(); }
    bool cullsByBounds() const { return !m_settings.ignoresBounds && !isDisplaced(); }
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
    Box m_strayContent;
    Appearance m_appearance;
    uint64_t m_appearanceRevision = 1;
    std::vector<std::pair<Tile*, TileContent*>> m_failed;
    std::vector<Problem> m_problems;
    QSet<QString> m_reported;
    uint64_t m_problemsRevision = 0;
};

/// How a layer's settings place a tileset with these bounds. crs is the one that the settings name, if any.
/// isGeographic says that the bounds are a region, to which no crs applies.
Georeference georeferenceFor(const LayerSettings& settings, std::shared_ptr<const Crs> crs,
                             const std::optional<Volume>& bounds, bool isGeographic = false);
/// Whether a volume in the world lies on the earth, or around it.
bool isOnEarth(const Volume& volume);

} // namespace tilescope
