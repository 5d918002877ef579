#pragma once

#include "core/source/Tile.h"

namespace tilescope {

/// The tiles of a terrain or a map: all that differs between their kinds. It never changes.
class Pyramid {
public:
    /// What a tile's ancestors have said about it.
    struct Hints {
        std::shared_ptr<const TerrainListing> listing;
        uint8_t siblings = 0xf; ///< As Heightmap::children.
    };

    explicit Pyramid(TileGrid tiles) : grid(std::make_shared<const TileGrid>(std::move(tiles))) {}
    virtual ~Pyramid() = default;

    const std::shared_ptr<const TileGrid> grid;
    int firstLevel = 0; ///< The levels above it have no content.
    bool isDraped = false;
    bool isTentative = true; ///< As for a Tile.

    virtual double errorOf(const GridCell& cell) const = 0;
    /// Nothing for a tile that is known to have no file. Empty where decode() needs none.
    virtual std::optional<QUrl> urlOf(const GridCell& cell, const Hints& hints) const = 0;
    /// Whether it is no loss when this tile, which has no coarser one, is absent.
    virtual bool mayLack(const GridCell& cell) const { return cell.level > 0; }
    /// Whether a file's absence is worth a warning.
    virtual bool promisesFiles() const { return false; }

    // These run on a worker, and throw a Failure.
    virtual void decode(const GridCell& cell, const Bytes& file, const DecodeContext& context,
                        Loaded& loaded) const = 0;
    virtual void derive(const GridCell& cell, const Loaded& parent, const DecodeContext& context,
                        Loaded& loaded) const = 0;
};

/// Adds the pyramid's root below a tile. Throws a Failure.
std::shared_ptr<const Branch> branchOfPyramid(std::shared_ptr<const Pyramid> pyramid);

/// With the places of that part of the grid, unless it spans much of the world.
SourceFacts factsOfGrid(SourceKind kind, const TileGrid& grid, const Span& part);

} // namespace tilescope
