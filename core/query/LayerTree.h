#pragma once

#include "core/query/Selection.h"
#include "core/scene/Layer.h"

namespace tilescope {

/// One query's own tree of one layer, with its leases on the content that it uses.
class LayerTree {
public:
    LayerTree(std::shared_ptr<Layer> layer, TileStore& store);

    Layer& layer() const { return *m_layer; }
    Tile& top() const { return *m_top; }
    /// False once the layer has another dataset.
    bool isCurrent() const { return m_dataset == m_layer->dataset(); }
    /// Whether the source's first file has arrived here, or failed.
    bool isOpen() const { return std::ranges::all_of(m_top->contents, &TileContent::isSettled); }

    /// Goes down as far as the tree is loaded.
    Tile& tileNearest(const QString& path);
    /// Null unless it is in memory.
    Tile* find(const QString& path) const;
    void expand(Tile& tile);
    /// The content, also when it only waits in the store. Null when it is not in memory.
    Lease peek(const Tile& tile, const TileContent& content) const;
    /// Whether something drawn came from the cache past its expiry, because the server is down.
    bool showsStaleTiles() const;
    /// All that it has used and that is still in memory, each with its tile's transform.
    void forEachSeen(const std::function<void(const Lease&, const dmat4&)>& visit) const;

    /// Leases those of the tile's files that the store has.
    void claim(Tile& tile);
    /// Takes the result of loading one.
    void receive(Tile& tile, TileContent& content, const Result<Lease>& result);
    /// Gives back the content of the tiles that this frame did not use.
    void releaseUnused(uint64_t frame);
    /// After that: drops the children of those tiles. None of them may be loading.
    void prune(uint64_t frame);
    /// Has failed files tried again. Returns whether there were any.
    bool retry(bool onlyUnreachable);

    Selection selection; ///< Of the latest update.

private:
    struct Held {
        Tile* tile;
        TileContent* content;
    };
    struct Seen {
        std::weak_ptr<const Loaded> loaded;
        std::shared_ptr<const dmat4> transform;
    };
    void attach(Tile& tile, TileContent& content, Lease lease);

    const std::shared_ptr<Layer> m_layer;
    const std::shared_ptr<const Dataset> m_dataset;
    TileStore& m_store;
    const std::unique_ptr<Tile> m_top;
    std::vector<Held> m_held; ///< Apart from branches, which go with their children.
    std::map<Digest, Seen> m_seen;
    size_t m_sweepAt = 0; ///< The size of m_seen at which expired entries are next removed.
};

} // namespace tilescope
