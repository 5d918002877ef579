#pragma once

#include "core/net/Access.h"
#include "core/stream/Loader.h"

namespace tilescope {

/// Visits every tile of a source once, on all cores, in memory that does not grow with the tileset.
struct TilesetWalk {
    /// A volume that is to hold a file's content.
    struct Enclosure {
        enum class Owner { Content, Tile, Ancestor };

        Owner owner;
        Volume volume;
        std::shared_ptr<const StatedVolume> region; ///< Where the volume only encloses one.
        uint32_t depth;
    };
    /// One file, decoded. Everything in it may be read on the worker that it is handed to.
    struct Visit {
        const Loaded& loaded;
        const Resource& resource;
        QString path;
        QString name; ///< Relative to the source.
        uint32_t contentIndex;
        dmat4 transform;
        std::vector<Enclosure> enclosures; ///< From the inside out.
        Properties inherited;              ///< As by Tile::inheritedBy().
        bool isFinest;                     ///< The content of an ADD tile or of a REPLACE leaf.
        Problems& problems;
    };
    struct Progress {
        size_t done = 0;
        size_t known = 0;
        bool allowsScanning = true;
    };

    DecodeScope scope = DecodeScope::Meshes;
    std::shared_ptr<const Crs> crs; ///< Lays projected content on the globe.
    bool finestOnly = false;        ///< Skips content that finer tiles replace.
    bool isSpotCheck = false;       ///< It reads only a few files, which even providers that forbid scanning allow.
                                    /// Whether to go into a tile at all; into every one when empty.
    std::function<bool(const Tile&)> enters;
    /// Which files to open besides those that lead to more of the tree; all of them when empty.
    std::function<bool(const Tile&)> opens;
    /// While it says no, no further tile is entered before the files that are open have been handed over.
    std::function<bool()> isReady;
    /// On the calling thread, parents first.
    std::function<void(const Tile&)> onTile;
    /// On a worker. What it returns runs on the calling thread, in the same order every time.
    std::function<std::function<void()>(const Visit&)> onFile;
    /// On the calling thread.
    std::function<void(const Problem&)> onProblem;
    /// On the calling thread; returning false cancels the walk.
    std::function<bool(const Progress&)> onProgress;

    /// Fails when the source itself cannot be opened. Gives false when it was cancelled.
    Result<bool> run(Sources& sources, const QUrl& source, const Credentials& credentials) const;
};

} // namespace tilescope
