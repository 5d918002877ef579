#pragma once

#include "core/io/Resources.h"
#include "core/model/Model.h"

namespace tilescope {

enum class UpAxis { X, Y, Z };

/// What a query needs of content. Feature tables and the model's structure are always there.
enum class Need {
    Geometry,           ///< Vertices on the processor, and no images.
    Previews,           ///< The same, with every image decoded and kept small.
    Pixels,             ///< The same, with images as sharp as the pixel size asks for.
    Files,              ///< Vertices on the processor in their rest pose, and of each image only its file.
    GpuCopy,            ///< Vertices and images, staged for a renderer.
    GpuCopyAndGeometry, ///< The same, with vertices on the processor too: for labels, or a style that reads them.
};

class Crs;

/// What tiles have in common, so that a model or image that many use is decoded once. Safe on any thread.
struct Assets {
    std::shared_ptr<MemoryLedger> ledger = std::make_shared<MemoryLedger>();
    SharedCache<const Model> models;
    SharedCache<const Image> images;
};

/// The surroundings of one file while a worker decodes it.
struct DecodeContext {
    QUrl url;
    Resources& resources;
    Assets& assets;
    Problems& problems;
    UpAxis upAxis = UpAxis::Y;
    double pixelSize = 0; ///< The least that a pixel covers of the content, in its units; 0 for full detail.
    Need need = Need::Previews;
    dmat4 tileTransform{1};    ///< From the tile to the tileset.
    const Crs* crs = nullptr;  ///< Of a tileset in projected coordinates.
    bool holdsVectors = false; ///< The tileset says that its glTF content is the points, lines and polygons of a map.

    bool needsGpuCopy() const { return need == Need::GpuCopy || need == Need::GpuCopyAndGeometry; }
    /// The last step of decoding a finished model: lays it on the globe if it is projected, and stages it if needed.
    Part partOf(const std::shared_ptr<Model>& model, const dmat4& transform = dmat4(1)) const;

    /// The same for a model whose place on the earth is fixed, whatever the tile's transform or system.
    Part partOnEarth(const std::shared_ptr<Model>& model, const dmat4& toEarth) const;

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
