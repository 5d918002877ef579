#pragma once

#include "core/geo/Volume.h"
#include "core/source/Dataset.h"
#include "core/source/TileSource.h"
#include "core/tileset/StatedVolume.h"

namespace tilescope {

/// One of a tile's files, and how far it has come in one query.
struct TileContent {
    enum class State : uint8_t { Unloaded, Loading, Ready, Failed };

    uint32_t index = 0;        ///< Among the contents that the tileset lists for the tile.
    bool missesBounds = false; ///< It lies wholly outside its own volume, the tile's or an ancestor's.
    bool isGeographic = false; ///< As for a tile, of its own volume.
    State state = State::Unloaded;
    Failure::Kind failure = Failure::Kind::Broken;
    std::unique_ptr<Volume> bounds;             ///< When it states tighter ones than the tile's.
    std::shared_ptr<const StatedVolume> region; ///< Where bounds only enclose one.
    uint64_t job = 0;
    Lease loaded;

    bool isSettled() const { return state == State::Ready || state == State::Failed; }
    bool isDrawable() const { return loaded && !loaded->parts.empty(); }
};

/// A node of one query's own tree. Workers get copies of what they need. It counts against the budget.
struct Tile {
    const Dataset& dataset; ///< Outlives the tree.
    std::shared_ptr<const TileSource> source;
    Tile* parent = nullptr;
    std::vector<std::unique_ptr<Tile>> children; ///< Complete only after expand().
    uint32_t number = 0;                         ///< Names it among its siblings.
    uint32_t depth = 0;
    Digest key{}; ///< The same in every query's tree of the dataset.

    /// In the tileset's coordinates, with all transforms of the tree applied.
    std::shared_ptr<const dmat4> transform;
    Volume bounds;
    std::shared_ptr<const StatedVolume> region; ///< Where bounds only enclose one.
    std::unique_ptr<Volume> requestVolume;
    std::vector<TileContent> contents;
    double geometricError = 0;
    bool isAdditive = false;
    bool guessesRefinement = false; ///< A root that does not state it.
    bool isUnbounded = false;       ///< It has no usable volume, nor has any ancestor.
    bool isGeographic = false;      ///< Its volume is on the ellipsoid whatever the tileset's coordinates.
    bool hasGeographicRequestVolume = false;
    bool isPlaceholder = false; ///< It only stands for the file that holds the real tile, its one child.
    /// Only its content tells whether it has children, and where they are.
    bool isTentative = false;
    bool isOnEarth = false;                  ///< Its content is earth-centred whatever the dataset's coordinate system.
    Part::Stance stance = Part::Stance::Own; ///< Of its content. With any other, its volume starts at the ellipsoid.

    // What its query has done with it. The stamps are frame numbers.
    bool isExpanded = false;
    bool hasLostChildren = false; ///< Some could not be read.
    bool isPinned = false;        ///< Something outside the tree points at its children, so they are never pruned.
    /// Of its content, in the tileset's units, once that has been loaded. It is remembered after the content goes.
    std::optional<double> grain;
    uint64_t lastUsed = 0;
    uint64_t lastPreloaded = 0; ///< Used, but only to have it ready.
    uint64_t lastDrawn = 0;
    uint64_t lastFilled = 0; ///< On the way to content that is shown only so that nothing is blank.
    uint64_t placement = 0;  ///< The id of the georeference that placedBounds is for.
    std::unique_ptr<Volume> placedBounds;

    explicit Tile(const Dataset& owner);
    ~Tile();
    Q_DISABLE_COPY_MOVE(Tile)

    /// It stands for the source itself, and has no volume.
    static std::unique_ptr<Tile> top(const Dataset& dataset);

    /// Has its source add the children, once.
    void expand(Problems& problems);
    /// For sources. read gets a child that has only what it inherits. If that throws, the child is left out.
    void addChild(uint32_t childNumber, Problems& problems, const std::function<void(Tile&)>& read);
    /// Takes a loaded file; a branch adds its root as a child.
    void attach(TileContent& content, Lease loaded, Problems& problems);
    /// Drops its children and branches, until they are needed again. Nothing below may be loading or pinned.
    void collapse();
    void pin();

    Tile* child(uint32_t childNumber) const;
    bool mayHaveChildren() const { return !children.empty() || (!isExpanded && source->hasChildren()); }
    /// Whether it only leads to more of the tree, as far as is known.
    bool isLink() const;
    /// Whether a view or an area that misses its volume may leave it out.
    bool mayBeCulled() const { return !isUnbounded && !dataset.overrides.ignoresBounds; }
    /// The numbers from the top down, as "0/2/1". It names the tile across reloads.
    QString path() const;
    Digest keyOf(const TileContent& content) const { return {key[0] + content.index, key[1]}; }
};

} // namespace tilescope
