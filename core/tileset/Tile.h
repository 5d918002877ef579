#pragma once

#include "core/tileset/Subtree.h"

namespace tilescope {

struct Imagery;
struct PartColors;

/// What one file of a tile turned out to be: something to draw, or more of the tree.
struct Loaded {
    std::vector<Part> parts;
    std::shared_ptr<const TilesetFile> tileset;
    std::shared_ptr<const Subtree> subtree;
    std::shared_ptr<Image> image; ///< A texture decoded again, in more or less detail.
    QUrl url;                     ///< After redirects.
    QString format;
    Problems problems;
    size_t fileBytes = 0;
    double decodeMs = 0;
    bool isStale = false;
    Charge charge; ///< For the batch tables.

    /// Models, instances and images, each counted in full even where other tiles share them.
    size_t bytes() const;
};

/// One of a tile's files, and how far it has come.
struct TileContent {
    enum class State : uint8_t { Unloaded, Loading, Ready, Failed };

    Json json;
    uint32_t index = 0; ///< Among the contents that the tileset lists for the tile.
    bool isSubtree = false;
    bool missesBounds = false; ///< It lies wholly outside its own volume, the tile's or an ancestor's.
    bool isGeographic = false; ///< As for a tile, of its own volume.
    State state = State::Unloaded;
    Failure::Kind failure = Failure::Kind::Broken;
    std::unique_ptr<Volume> bounds;             ///< When it states tighter ones than the tile's.
    std::shared_ptr<const StatedVolume> region; ///< Where bounds only enclose one.
    uint64_t job = 0;
    std::shared_ptr<const Loaded> loaded;
    std::shared_ptr<std::vector<PartColors>> colors; ///< The scene's style and marks, for each part.
    uint64_t colorsRevision = 0;

    bool isSettled() const { return state == State::Ready || state == State::Failed; }
    bool isDrawable() const { return loaded && !loaded->parts.empty(); }
};

/// A node of the tile tree. It belongs to one thread; workers get copies of what they need.
struct Tile {
    struct Implicit {
        std::shared_ptr<const ImplicitTree> tree;
        std::shared_ptr<const Subtree> subtree; ///< Null in the tile that stands for a subtree file.
        TileCoordinates coordinates;
        uint64_t morton = 0; ///< Within its level of the subtree.
    };

    Tile* parent = nullptr;
    std::vector<std::unique_ptr<Tile>> children; ///< Complete only after expand().
    uint32_t number = 0;                         ///< Names it among its siblings.
    uint32_t depth = 0;

    std::shared_ptr<const TilesetFile> file; ///< Null in a layer's top tile, which stands for the source itself.
    Json json;
    std::unique_ptr<Implicit> implicit;
    std::shared_ptr<const Imagery> imagery;

    /// In the tileset's coordinates, with all transforms of the tree applied.
    std::shared_ptr<const dmat4> transform;
    Volume bounds;
    std::shared_ptr<const StatedVolume> region; ///< Where bounds only enclose one.
    std::unique_ptr<Volume> requestVolume;
    bool hasGeographicRequestVolume = false;
    double geometricError = 0;
    bool isAdditive = false;
    bool inheritsRefinement = false;
    bool isUnbounded = false;  ///< It has no usable volume, nor has any ancestor.
    bool isGeographic = false; ///< Its volume is on the ellipsoid whatever the tileset's coordinates.
    bool isExpanded = false;
    bool isPinned = false; ///< Something outside the tree points at it or below it, so it is never pruned.
    std::vector<TileContent> contents;

    // Written by selection.
    uint64_t lastUsed = 0;
    uint64_t lastPreloaded = 0; ///< Used, but only to have it ready.
    uint64_t lastDrawn = 0;
    uint64_t lastFilled = 0; ///< On the way to content that is shown only so that nothing is blank.
    uint64_t placement = 0;  ///< The georeference's revision that placedBounds is for.
    std::unique_ptr<Volume> placedBounds;

    /// A layer's top tile.
    static std::unique_ptr<Tile> top();

    /// Makes the children that the file or subtree lists.
    void expand(Problems& problems);
    /// Takes a loaded file; an external tileset or subtree adds its root as a child.
    void attach(TileContent& content, std::shared_ptr<const Loaded> loaded, Problems& problems);
    /// The reverse. Nothing below may be loaded, loading or pinned.
    void detach(TileContent& content);
    void pin();

    Tile* child(uint32_t childNumber) const;
    bool mayHaveChildren() const;
    /// Whether it only leads to more of the tree, as far as is known.
    bool isLink() const;
    QString uriOf(const TileContent& content) const;
    /// Throws a Failure.
    QUrl urlOf(const TileContent& content, Problems* repairs = nullptr) const;
    /// The numbers from the top down, as "0/2/1". It names the tile across reloads.
    QString path() const;
    Entity metadata() const;
    Entity metadataOf(const TileContent& content) const;
    /// That of the nearest file, going up, that has any.
    Entity tilesetMetadata() const;
    /// What a style sees besides a feature's own properties: those of its content, tile, subtree, group and tileset.
    Properties inheritedBy(const TileContent& content) const;
    /// A child that has only what it inherits.
    Tile& addChild(uint32_t childNumber);
};

} // namespace tilescope
