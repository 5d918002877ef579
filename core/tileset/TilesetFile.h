#pragma once

#include "core/metadata/Schema.h"
#include "core/model/DecodeContext.h"

namespace tilescope {

/// Metres. Vectors that keep this close to the ellipsoid lie on the ground, wherever that is.
constexpr double flatMapHeight = 0.1;

/// One tileset JSON. Its tiles are read from it only when something visits them.
struct TilesetFile {
    JsonDocument document;
    QUrl url;
    UpAxis upAxis = UpAxis::Y;
    bool holdsVectors = false; ///< An extension says that its content is the points, lines and polygons of a map.
    std::shared_ptr<const Schema> schema;
    std::shared_ptr<const TilesetFile> parent; ///< The file that names this one.
    Charge charge;

    /// Throws a Failure, also when the file is its own ancestor.
    static std::shared_ptr<const TilesetFile> read(const JsonDocument& document, size_t bytes,
                                                   std::shared_ptr<const TilesetFile> parent,
                                                   const DecodeContext& context);

    Entity metadata() const;
    /// The group that a content object belongs to.
    Entity groupOf(const Json& content) const;
    /// The metadata of a tile or content object.
    Entity metadataOf(const Json& owner) const;
};

} // namespace tilescope
