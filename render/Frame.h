#pragma once

#include "core/geo/GroundField.h"
#include "core/project/Project.h"
#include "core/project/Quality.h"
#include "core/scene/FeatureColors.h"

namespace tilescope {

/// Shows one layer only left of a line down the picture, and another only right of it.
struct Swipe {
    quint64 left;
    quint64 right;
    double share = 0.5; ///< Of the picture's width.
};

/// How the window or a command wants things drawn.
struct Display {
    enum class Coloring { Natural, ByTile, ByDepth, ByError, ByFeature };

    Quality quality;
    int samples = 0; ///< 0 chooses 4 on a GPU and 1 on a software renderer, and smooths the edges of finished pictures.
    int supersampling = 1; ///< Drawn pixels along each side of one that is shown.
    bool tiledLights = true;
    bool showsDrapes = true; ///< Imagery, flat vectors and the basemap. A plain background hides the last too.
    /// Shows content that the errors of empty tiles above it would leave out. Off, the specification's formula holds.
    bool fillsBlanks = true;
    /// On a software renderer, finds on all cores what will show, and gives only that to the driver.
    bool cullsOnProcessor = true;
    double pixelRatio = 1;         ///< Of the picture to the pixels that point sizes and overlays are stated in.
    bool ghostsUnselected = false; ///< While any feature is highlighted, all else is see-through.
    std::optional<Swipe> swipe;
    PoseControls pose;
    std::optional<double> lightSeconds; ///< Moves the project's lights.

    Coloring coloring = Coloring::Natural;
    bool wireframe = false;
    bool showsLightCells = false;
    bool showsBounds = false;
    std::optional<int> pinnedLevel;
    std::optional<View> frozenView;       ///< Selects tiles for this view instead of the camera's.
    std::pair<quint64, QString> isolated; ///< A layer and a tile path: only that tile and those below it are drawn.

    /// Whether a finished picture is drawn at twice its size, unless the user says otherwise.
    bool smoothsEdges() const { return samples == 0 && !quality.isPlain(); }
};

/// Sun and sky at the camera, in world axes and linear colours.
struct Daylight {
    dvec3 sunDirection{0, 0, 1};
    dvec3 up{0, 0, 1};
    vec3 sunColor{0};
    vec3 skyColor{0};
    vec3 groundColor{0};
    float darkness = 0;  ///< 0 by day, 1 at night.
    float dusk = 0;      ///< 1 with the sun on the horizon.
    bool isReal = false; ///< The sun stands where a time puts it.

    /// place is where the time of day is taken. Without a time, a sun that casts shadows stands still in the
    /// south-west, and any other follows the camera.
    static Daylight of(const Sun& sun, const Camera& camera, const Ground& ground, const dvec3& place,
                       bool castsShadows);
    bool hasSun() const { return sunColor != vec3(0); }
    /// Scales colours that have their daylight built in.
    vec3 bakedLight() const;
};

struct FrameItem {
    /// Each is drawn wholly in front of those before it.
    enum class Rank : uint8_t { BasemapBackfill, Basemap, Backfill, Normal };

    const Part* part;
    dmat4 toWorld; ///< From the tile's coordinates.
    const PartColors* colors = nullptr;
    const HeightRamp* heightRamp = nullptr;
    vec4 tint{1};
    bool replacesColor = false;
    bool isTwoSided = false;
    Rank rank = Rank::Normal;
    PointSpacing pointSpacing;
    bool isMatte = false; ///< Its colours mean something, so no highlight may change them.

    bool isTerrain = false;
    float areaAlpha = 1; ///< Of the insides of flat polygons.
    int stratum = 0;     ///< In a flat frame, it covers the items of lower ones.
    size_t source = 0;   ///< Tells whoever made the frame where it came from.
    /// Among the frame's coats: what lies on it, and where it is cut away.
    std::optional<size_t> coat;
    std::optional<size_t> cut;
    const QList<QList<dvec3>>* holes = nullptr; ///< What makes that cut, for splats, which look up no coat.

    std::optional<Plane> swipe; ///< It shows only on the positive side.

    bool isBasemap() const { return rank == Rank::Basemap || rank == Rank::BasemapBackfill; }
};

/// Items as seen from straight above, the lowest first, for other surfaces to look up by their place on the earth.
struct Coat {
    std::vector<FrameItem> items;
    bool cuts = false; ///< It takes away what it covers, instead of colouring that.
};

/// What a frame leaves out to keep up with a moving camera.
struct Hurry {
    /// Culling on the processor keeps only this share of the instances that are a few pixels wide.
    float smallInstanceShare = 1;
    bool keepsShadows = false; ///< Those of an earlier frame, as far as they reach.
};

/// One atlas holds the shadows of this many lamps.
constexpr size_t mostShadowLamps = 32;

/// All that the renderer needs for one picture.
struct Frame {
    View view;
    Display display;
    Ground ground;
    Daylight daylight;
    std::vector<FrameItem> items;
    std::vector<Light> lights;
    std::vector<Plane> clipPlanes;
    std::optional<Plane> cutLine; ///< Surfaces are marked where they meet it.
    Hurry hurry;
    std::shared_ptr<const GroundField> groundField; ///< Null when no ground takes shadows.
    double nearestContent = 0; ///< About how far it is from the camera. No shadow is sharper than that needs.
    bool isGhosting = false;
    std::vector<Coat> coats;
    std::optional<size_t> groundCoat; ///< What lies on the bare ground, where there is no terrain.
    double groundHeight = 0;
    bool isFlat = false;      ///< Its items cover each other in their order, whatever their depth.
    float leastPointSize = 0; ///< Pixels, whatever a style says.
};

inline bool hasTerrain(const Frame& frame)
{
    return std::ranges::any_of(frame.items, &FrameItem::isTerrain);
}

/// What a pass writes for each surface. For depth and ids, blended surfaces count as opaque.
enum class Output : uint8_t { Color, Depth, Ids };

/// An item that could not be drawn as its file asks.
struct Fault {
    size_t item;
    Problem problem;
};

struct FrameStats {
    size_t drawCalls = 0;
    size_t triangles = 0; ///< Of the selected tiles, before finer culling.
    size_t points = 0;
    size_t primitivesDrawn = 0;
    size_t bytesSaved = 0;
    size_t lightsInView = 0;
    double meanLightsPerCell = 0;
    size_t mostLightsPerCell = 0;
    double binningMs = 0;
    double cullingMs = 0;
    size_t shadowSheets = 0; ///< That had to be drawn anew.
    /// Of each pass, by name. A driver may finish the work later.
    std::vector<std::pair<const char*, double>> passMs;
};

/// What lies under a pixel.
struct Hit {
    size_t item;
    size_t draw; ///< In the item's model.
    dvec3 position;
    std::optional<int64_t> featureId;
    size_t vertex;
    std::array<vec2, 2> texCoords;
    std::optional<vec3> storedPoint; ///< In its geometry, where a point was hit.
};

/// The program that drew a surface, for people to read.
struct ShaderReport {
    bool isEmbedded = false;
    std::array<QString, 2> original; ///< Vertex, then fragment; empty for a built-in material.
    std::array<QString, 2> patched;
    QList<QPair<QString, QString>> attributes;
    QList<QPair<QString, QString>> uniforms;
    QString log;
};

} // namespace tilescope
