#pragma once

#include "core/geo/Footprint.h"
#include "core/net/Access.h"
#include "core/query/Target.h"
#include <set>

namespace tilescope {

/// Streams the tiles of a source through the store's loader: all of them, those of an area, or one. It keeps no tile
/// that it has visited, so its memory does not grow with the tileset. It runs on any thread, beside other queries.
struct ScanQuery {
    /// A volume that is to hold a file's content.
    struct Enclosure {
        enum class Owner { Content, Tile, Ancestor };

        Owner owner;
        Volume volume;
        std::shared_ptr<const StatedVolume> region; ///< Where the volume only encloses one.
        uint32_t depth;
    };
    /// Where a file stands in the tree.
    struct Place {
        QString path;
        QString name; ///< Relative to the source.
        uint32_t contentIndex;
        dmat4 transform;
        std::vector<Enclosure> enclosures; ///< From the inside out.
        Properties inherited;              ///< As by TileMetadata::inherited().
        uint32_t depth;
        bool isFinest; ///< The content of an ADD tile or of a REPLACE leaf.
        bool isLeaf;
        bool isAdditive;
        double geometricError;
        const Tile* tile; ///< Only for what runs on the calling thread.
        QString label;    ///< As by labelOf.
    };
    /// One file, decoded. Everything in it may be read on the worker that it is handed to.
    struct Visit : Place {
        const Loaded& loaded;
        const Resource& resource;
        Problems& problems;
        Resources& resources; ///< If it throws DownloadsPending, the visit starts again.

        /// Which features of a part the target hides.
        PartColors colorsOf(uint32_t part, const Target& target) const;
    };
    struct Progress {
        size_t done = 0;
        size_t known = 0;
        bool allowsScanning = true;
    };

    Need need = Need::Geometry;
    double pixelSize = 0; ///< With Need::Pixels, images are as sharp as pixels of this size in the tileset can show.
    std::optional<Footprint> area;   ///< In the world.
    std::optional<QString> onlyTile; ///< A path. Only the files on the way to it are opened besides its own.
    bool decodesContent = true;      ///< Otherwise it only fetches those files that cannot lead to more of the tree.
    bool finestOnly = false;         ///< Skips content that finer tiles replace.
    bool isSpotCheck = false;        ///< It reads only a few files, which even providers that forbid scanning allow.
    /// The kinds of source whose tiles it enters. A map's pictures have no end.
    std::set<SourceKind> kinds{SourceKind::Tileset, SourceKind::Terrain, SourceKind::Vectors};
    /// Whether anything in a volume of the world matters; everything when empty.
    std::function<bool(const Volume&)> concerns;
    /// Whether to enter a tile that the rest allows; all when empty.
    std::function<bool(const Tile&)> enters;
    /// Which files to open besides those that lead to more of the tree; all of them when empty.
    std::function<bool(const Tile&)> opens;
    /// While it says no, no further tile is entered before the files that are open have been handed over.
    std::function<bool()> isReady;
    /// On the calling thread, parents first.
    std::function<void(const Tile&)> onTile;
    /// On the calling thread, for each of those once all at and below it is done.
    std::function<void(const Tile&)> onLeave;
    /// On the calling thread, for each file that is opened.
    std::function<QString(const Tile&, const TileContent&)> labelOf;
    /// On a worker. What it returns runs on the calling thread, in the same order every time.
    std::function<std::function<void()>(const Visit&)> onFile;
    /// On the calling thread, for a terrain's tile that has turned out to have none below it. Its content is attached.
    std::function<void(const Tile&)> onTerrainLeaf;
    /// On the calling thread.
    std::function<void(const Problem&)> onProblem;
    /// On the calling thread; returning false cancels the scan.
    std::function<bool(const Progress&)> onProgress;

    /// Fails when the source itself cannot be opened. Gives false when it was cancelled.
    Result<bool> run(Sources& sources, const Target& target) const;
    /// The same, but either throws a Failure that names the source.
    void finish(Sources& sources, const Target& target) const;
};

using ProgressCallback = std::function<bool(const ScanQuery::Progress&)>;

} // namespace tilescope
