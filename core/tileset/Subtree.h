#pragma once

#include "core/tileset/StatedVolume.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {

/// A tile's place in an implicit tree.
struct TileCoordinates {
    uint32_t level = 0;
    glm::uvec3 position{0};

    /// Fills in {level}, {x}, {y} and {z}.
    QString substitutedInto(QString uriTemplate) const;
};

/// The rules of one implicit tree, from the tile that declares it.
struct ImplicitTree {
    bool isOctree = false;
    uint32_t subtreeLevels = 1;
    uint32_t availableLevels = 1;
    QString subtreeUri;
    std::vector<Json> contents; ///< Templates.
    StatedVolume volume;
    double geometricError = 0;
    std::shared_ptr<const TilesetFile> file;

    /// Reads the counts and the template. Throws a Failure.
    void readRules(const Json& tiling, Problems& problems);
    uint32_t branching() const { return isOctree ? 8 : 4; }
    /// The number of tiles in the first levels of a full tree.
    uint64_t tilesAbove(uint32_t level) const;
};

/// One flag for each tile, in Morton order.
class Availability {
public:
    Availability() = default;
    Availability(Bytes bits, bool constant);

    bool operator[](uint64_t index) const;
    /// How many flags before this one are set, which is the row of its metadata.
    uint64_t rank(uint64_t index) const;

private:
    Bytes m_bits;
    bool m_constant = false;
    std::vector<uint64_t> m_blockRanks;
};

/// Which tiles exist in one block of an implicit tree, and their metadata.
struct Subtree {
    struct Metadata {
        MetadataClass properties;
        std::shared_ptr<const FeatureTable> table;

        Entity row(uint64_t index) const;
    };

    Availability tiles;
    Availability childSubtrees;
    std::vector<Availability> contents;
    Metadata tileMetadata;
    std::vector<Metadata> contentMetadata;
    Entity metadata;
    Charge charge;

    /// Reads a binary or JSON subtree. Throws a Failure.
    static std::shared_ptr<const Subtree> read(const Bytes& file, const ImplicitTree& tree,
                                               const DecodeContext& context);
};

} // namespace tilescope
