#pragma once

#include "core/io/Resources.h"
#include "core/model/Model.h"

namespace tilescope {

enum class UpAxis { X, Y, Z };

/// How much of a file is needed. Each includes those before it.
enum class DecodeScope { Meshes, Everything };

class Crs;

/// What tiles have in common, so that a model or image that many use is decoded once. Safe on any thread.
struct Assets {
    std::shared_ptr<MemoryLedger> ledger = std::make_shared<MemoryLedger>();
    SharedCache<Model> models;
    SharedCache<Image> images;
};

/// The surroundings of one file while a worker decodes it.
struct DecodeContext {
    QUrl url;
    Resources& resources;
    Assets& assets;
    Problems& problems;
    UpAxis upAxis = UpAxis::Y;
    double pixelSize = 0; ///< The least that a pixel covers of the content, in its units; 0 for full detail.
    DecodeScope scope = DecodeScope::Everything;
    dmat4 tileTransform{1};   ///< From the tile to the tileset.
    const Crs* crs = nullptr; ///< Of a tileset in projected coordinates.

    /// The bytes behind a URI of this file. Throws a Failure that names the URI.
    /// bufferSize is as for Resources::get().
    Resource load(std::string_view uri, std::optional<size_t> bufferSize = {}) const;
    /// Announces URIs that will be loaded.
    void expect(const std::vector<std::string_view>& uris) const;
    /// Instances::create(), charged to the ledger and with a problem for those that it leaves out.
    std::shared_ptr<Instances> createInstances(size_t count, const std::function<dmat4(size_t)>& matrixOf,
                                               const std::function<uint32_t(size_t)>& featureIdOf) const;
};

} // namespace tilescope
