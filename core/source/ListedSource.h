#pragma once

#include "core/source/Tile.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {

/// What the tiles of 3D Tiles have in common, explicit or implicit: a tileset, and content objects in it.
class ListedSource : public TileSource {
public:
    bool leadsOn(const TileContent& content) const override;
    QString uriOf(const TileContent& content) const override;
    QUrl urlOf(const TileContent& content, Problems* repairs) const override;
    Decoder decoderOf(const TileContent& content) const override;
    TileMetadata metadataOf(const TileContent* content) const override;
    const TilesetFile* file() const override { return listing().get(); }

protected:
    virtual const std::shared_ptr<const TilesetFile>& listing() const = 0;
    virtual const Json& jsonOf(const TileContent& content) const = 0;
};

// Steps in reading such a tile. They throw a Failure unless they say otherwise.

/// Of a content object, under either of its names.
Json contentUri(const Json& content);
/// The content objects of a tile's JSON that name a file, however it lists them.
std::vector<Json> contentsOfTile(const Json& tile);
/// The volume under the tile's transform.
Volume placedIn(const Tile& tile, const StatedVolume& stated);
/// json is the boundingVolume object, where there is one.
void setBounds(Tile& tile, const StatedVolume& volume, const Json& json, Problems& problems);
void setError(Tile& tile, double stated);
/// TILE_GEOMETRIC_ERROR and TILE_REFINE.
void applySemantics(Tile& tile, const Entity& metadata);
/// Gives the tile's latest content the volume that it or its metadata states. A malformed one is only a problem.
void boundContent(Tile& tile, const Json& stated, const Entity& metadata, const std::optional<StatedVolume>& tileVolume,
                  Problems& problems);

/// Names the tile, so that no faulty volume hides behind another.
void reportVolume(const Tile& tile, const QString& cause, const QString& detail, Problems& problems);
/// Reports what the specification forbids. key is where the file states the volume, and json what stands there.
void checkVolume(const Tile& tile, const char* key, const StatedVolume& volume, const Json& json, Problems& problems);

} // namespace tilescope
