#pragma once

#include "core/query/LayerTree.h"
#include "core/store/Sharpener.h"

namespace tilescope {

using LayerTrees = std::vector<std::unique_ptr<LayerTree>>;

/// Has the files that a view's selections want loaded, and hands what arrives to their trees.
class Requests {
public:
    /// onProgress is as for Loader::Queue.
    Requests(TileStore& store, std::function<void()> onProgress);

    void takeArrivals();
    /// Replaces all requests by those of the latest selections. For a view it also sharpens textures, as far as
    /// coarseness allows, and returns how many are on their way.
    size_t renew(const LayerTrees& trees, const std::optional<View>& view, double coarseness);
    /// These two cancel, so that nothing arrives for tiles that are about to go.
    void dropUnused(uint64_t frame);
    void dropAllOf(const LayerTree& tree);

    Loader::Queue& queue() { return m_queue; }
    const Loader::Queue& queue() const { return m_queue; }
    bool leavesTexturesBlurred() const { return m_sharpener.isLimited(); }

private:
    struct Place {
        LayerTree* tree;
        Tile* tile;
        TileContent* content;
    };
    Loader::JobId jobFor(LayerTree& tree, const Selection::Wanted& wanted, double coarseness);
    void noteTextures(const LayerTree& tree, const View& view, double coarseness);
    void drop(const std::function<bool(Loader::JobId, const Place&)>& isUnwanted);

    TileStore& m_store;
    Loader::Queue m_queue;
    Sharpener m_sharpener;
    std::unordered_map<Loader::JobId, Place> m_loading;
};

} // namespace tilescope
