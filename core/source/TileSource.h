#pragma once

#include "core/metadata/Schema.h"
#include "core/model/DecodeContext.h"
#include "core/source/Loaded.h"

namespace tilescope {

struct TileContent;
struct TilesetFile;

/// What is said about a tile and one of its contents, from the narrowest to the widest.
struct TileMetadata {
    Entity content;
    Entity tile;
    Entity subtree;
    Entity group;
    Entity tileset;

    /// What a style sees besides a feature's own properties, by name and by semantic.
    Properties inherited() const;
};

/// Fills in what a file holds. It runs on a worker, so it may hold only copies. It throws a Failure.
using Decoder = std::function<void(const Resource& file, DecodeContext context, Loaded& loaded)>;

using Substitute = std::function<void(const Failure& failure, const DecodeContext& context, Loaded& loaded)>;

/// Where one tile comes from: an entry of a tileset, a cell of an implicit tree, a picture of a map. It answers for the
/// tile's children and files, so that no query knows any kind of tree. It never changes.
class TileSource {
public:
    virtual ~TileSource() = default;

    /// It may say yes where addChildren() then finds none.
    virtual bool hasChildren() const { return false; }
    /// Gives each its source, volume, error and contents. A child that cannot be read is left out, with a problem.
    virtual void addChildren(Tile&, Problems&) const {}
    /// The roots of the tile's branches are numbered from here, after its own children.
    virtual uint32_t firstBranchNumber() const { return 0; }

    /// Whether a file that is not loaded yet is expected to be a branch.
    virtual bool leadsOn(const TileContent&) const { return false; }
    // A source whose tiles have no content needs none of these three.
    /// As it is written.
    virtual QString uriOf(const TileContent&) const { return {}; }
    /// Empty where its decoder needs no file. Throws a Failure.
    virtual QUrl urlOf(const TileContent&, Problems* /*repairs*/) const { return {}; }
    virtual Decoder decoderOf(const TileContent&) const { return {}; }
    /// For a tile that has something to show although its file fails. It runs like a Decoder.
    virtual Substitute substituteFor(const Tile&) const { return {}; }

    /// Without a content, only what applies to the whole tile.
    virtual TileMetadata metadataOf(const TileContent*) const { return {}; }
    /// The tileset that lists the tile, if one does.
    virtual const TilesetFile* file() const { return nullptr; }
};

} // namespace tilescope
