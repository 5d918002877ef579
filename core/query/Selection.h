#pragma once

#include "core/geo/Camera.h"
#include "core/source/Georeference.h"
#include "core/store/Priority.h"

namespace tilescope {

/// What may cast a shadow into a view from outside it.
struct ShadowCasters {
    std::optional<dvec3> toSun;
    dvec3 up{0, 0, 1};
    std::vector<dvec4> lamps;   ///< Position and range.
    bool includesBaked = false; ///< For the sun. Lamps shine on everything.

    bool operator==(const ShadowCasters&) const = default;
};

struct SelectionRules {
    double screenSpaceError = 16;
    /// Pixels. A tile within the error is still refined while its points or texels are further apart than this.
    double coarsestGrain = infinity;
    /// Multiplies it where coarser content is there to show instead, and far beyond the nearest part of the tileset.
    double relief = 1;
    /// Coarse tiles stand in while fine ones load, and neighbours are kept ready for a turn of the camera.
    /// Without it only the tiles of the finished view are wanted.
    bool progressive = false;
    /// Off while memory is short: no neighbours, and no finer tiles while a coarser one loads. Stand-ins stay.
    bool keepsSpares = true;
    bool preloadsNeighbours = true; ///< Off where the provider forbids fetching ahead.
    /// Where no coarser content stands in for them, this many of the nearest tiles with content show whatever the
    /// errors above them say.
    size_t filledBlanks = 0;

    std::vector<Plane> clipPlanes;
    ShadowCasters casters;
    bool cullsByBounds = true;
    bool cullsByHorizon = false;
    bool obeysRequestVolumes = true;
    std::optional<int> pinnedLevel; ///< Refines to this many levels of content, whatever the error.

    /// For tiles that rest on the ground: the lowest and highest ground over a volume on the ellipsoid. The first is
    /// the
    /// larger where there is none.
    std::function<dvec2(const Volume&)> groundOver;
    double bareGroundHeight = 0;

    /// Called for each tile before its contents are looked at, so that those in the store can be attached.
    std::function<void(Tile&)> claim;
};

struct Selection {
    struct Drawn {
        Tile* tile;
        TileContent* content;
        double distance;
        bool isStandIn = false;  ///< Finer tiles are on their way.
        bool isBackfill = false; ///< To be drawn behind everything else, where those finer tiles leave gaps.
    };
    struct Wanted {
        Tile* tile;
        TileContent* content;
        Priority priority;
        double pixelSize; ///< Metres, at the nearest point where it will be seen.
    };

    std::vector<Drawn> drawn;
    std::vector<Wanted> wanted;
    std::vector<std::pair<Tile*, Problem>> problems; ///< Found while reading tiles for the first time.
    size_t missing = 0;                              ///< Files that the finished view still waits for.
    bool hasGaps = false;                            ///< Something that the finished view needs has failed.
    bool isCutShort = false;                         ///< The budget had no room for the tiles that come next.
};

/// Chooses what to draw and what to load, as docs/architecture.md describes. It depends only on the tree, what is
/// loaded and what the previous frame drew; it expands the tiles that it visits and stamps them with the frame number.
Selection selectTiles(Tile& top, const View& view, const Georeference& georeference, const SelectionRules& rules,
                      uint64_t frame);

/// In pixels, by the specification's formula.
double screenSpaceError(double geometricError, double distance, const View& view);

} // namespace tilescope
