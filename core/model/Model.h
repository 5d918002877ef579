#pragma once

#include "core/geo/Volume.h"
#include "core/metadata/FeatureTable.h"
#include "core/model/Handover.h"
#include "core/model/Light.h"
#include "core/model/Rig.h"

namespace tilescope {

/// Copies of a model, laid out as the vertex shader reads them.
struct Instances {
    struct Item {
        std::array<vec4, 3> rows; ///< The top of an affine matrix, relative to origin.
        uint32_t featureId;

        mat4 matrix() const { return glm::transpose(mat4(rows[0], rows[1], rows[2], vec4(0, 0, 0, 1))); }
    };

    std::vector<Item> items; ///< Mirrored ones come last.
    size_t mirroredCount = 0;
    dvec3 origin{0};
    Box positions; ///< Relative to origin.
    double largestScale = 0;
    FeatureSource features;
    Charge charge;

    /// Moves the origin into their midst, so that floats hold them exactly enough.
    static std::shared_ptr<Instances> create(size_t count, const std::function<dmat4(size_t)>& matrixOf,
                                             const std::function<uint32_t(size_t)>& featureIdOf);
    /// Of all copies of something with these bounds, relative to origin.
    Box boundsOf(const Box& model) const;
};

/// One geometry, placed.
struct Draw {
    size_t geometry = 0;
    dmat4 matrix{1}; ///< To the model, in the rest pose.
    int node = -1;
    int skin = -1;
    std::shared_ptr<const Instances> instances; ///< Applied before matrix.
    std::shared_ptr<const Deformable> deformable;
    bool isMerged = false;
};

/// How finely an image is laid on a model, which tells the mip levels that a view can sample.
struct TextureDensity {
    std::shared_ptr<const Image> image;
    double texelsPerUnit = 0; ///< At full size, where it is stretched most. 0 when unknown.

    /// The levels that are never sampled while a pixel covers at least this many of the model's units.
    int unusedLevels(double pixelSize) const;
};

/// All vertices and indices of one model, as they go into one buffer.
struct VertexBytes {
    struct Stretch {
        std::string_view bytes;
        size_t gpuOffset;
    };
    std::vector<Stretch> stretches;
    std::vector<Bytes> owners; ///< Keep the stretches alive.
    size_t total = 0;
};

/// Free of any file format. Several tiles may share one, so only its decoder changes it.
struct Model {
    std::vector<Geometry> geometries;
    std::vector<Material> materials;
    std::vector<Draw> draws;
    dmat4 transform{1}; ///< To the tile: the up axis and a relative centre.
    Box bounds;         ///< Before transform.
    Rig rig;            ///< Empty when nothing refers to nodes.
    std::vector<ModelLight> ownLights;
    std::vector<Light> lights;
    QString copyright;
    Problems problems;
    size_t bytesSaved = 0;                 ///< By attributes that stay packed, against floats.
    std::vector<TextureDensity> densities; ///< Of the images that keep their source.
    double highestFeatureId = -1;          ///< Among the attributes that a batch table serves.
    /// Vertices from all over it, relative to the centre of bounds. They tell how high it stands once its bytes are
    /// gone.
    std::vector<vec3> landmarks;
    double grain = 0;         ///< As by grainOf().
    bool isVector = false;    ///< It holds the points, lines and polygons of a map.
    bool lacksColors = false; ///< Its layer has to give it one.
    Handover<VertexBytes> forGpu;
    Charge charge;

    /// Sets bounds, landmarks, grain, bytesSaved, charge, and which geometries have baked light.
    void finish(const std::shared_ptr<MemoryLedger>& ledger);
    /// After finish(): moves the bytes of its geometries into forGpu. They can stay on the processor too.
    void stage(bool keepsGeometry, const std::shared_ptr<MemoryLedger>& ledger);
    std::vector<std::shared_ptr<const Image>> images() const;
};

/// The stretches of memory that a model's vertices and indices occupy, overlaps merged, in ascending order. Splats
/// are not among them.
std::vector<std::string_view> storageOf(const Model& model);

/// How far apart the points of a tile lie.
struct PointSpacing {
    double metres = 0;
    double mostPixels = infinity; ///< Any further apart on screen, and finer tiles add points between them.
    uint32_t level = 0;           ///< Of the tile in its tree.
};

/// The index-th of any number of places from 0 to count - 1 that are spread evenly, and follow no period of the data.
size_t scattered(size_t index, size_t count);

/// A model in a tile.
struct Part {
    /// How it comes by its heights.
    enum class Stance : uint8_t {
        Own,
        Draped,   ///< It is made on the ellipsoid, and lies on whatever surface is there.
        Standing, ///< It is made on the ellipsoid, and raised to the bare ground.
    };
    std::shared_ptr<const Model> model;
    dmat4 transform{1};                         ///< To the tile.
    std::shared_ptr<const Instances> instances; ///< Applied after the model's own transform.
    std::shared_ptr<const FeatureTable> batchTable;
    /// From the tile to earth-centred coordinates, when the tileset is in projected ones. See Reproject.h.
    std::optional<dmat4> toEarth;
    Stance stance = Stance::Own;

    bool hasBounds() const { return !model->bounds.isEmpty() && !(instances && instances->items.empty()); }
    /// In the tile's coordinates. It needs hasBounds().
    Volume volume() const;
    /// Calls visit with about so many places from all over it, or with all that it knows.
    void forEachLandmark(const dmat4& toWorld, size_t most, const std::function<void(const dvec3&)>& visit) const;
    /// The feature ids and table that apply to one draw.
    FeatureSource featuresOf(const Draw& draw) const;
    /// For each draw, the first draw whose ids name the same features.
    std::vector<uint32_t> featureSets() const;
};

/// A draw's way into the tile: outer × instance × inner. Without instances, inner is the identity.
struct Placement {
    dmat4 outer{1};
    const Instances* instances = nullptr;
    dmat4 inner{1};

    Box boundsOf(const Box& geometry) const;
};

/// Calls visit once; or once for each instance of the part, when the draw has instances of its own.
void forEachPlacement(const Part& part, const Draw& draw, const dmat4& drawMatrix,
                      const std::function<void(const Placement&)>& visit);

} // namespace tilescope
