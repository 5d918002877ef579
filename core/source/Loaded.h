#pragma once

#include "core/model/Model.h"
#include "core/project/Project.h"
#include "core/terrain/TerrainSurface.h"

#include <QUrl>
#include <QVariantMap>

namespace tilescope {

struct Tile;

/// More of a tree, such as an external tileset or a subtree.
class Branch {
public:
    virtual ~Branch() = default;
    /// Adds its root below the tile that names it, as the child of that number.
    virtual void graft(Tile& link, uint32_t number, Problems& problems) const = 0;
    virtual size_t bytes() const = 0;
};

enum class SourceKind : uint8_t { Tileset, Terrain, Imagery, Vectors };

/// What the first file tells of a source that is no tileset.
struct SourceFacts {
    SourceKind kind;
    /// From all over it; none where it covers the world. The first are on the ellipsoid, for what lies on the ground.
    std::vector<dvec3> placesOnGround;
    std::vector<dvec3> placesInSpace;
    QList<QPair<QString, QString>> parts; ///< That Reading::part can choose from: name and title.
    QStringList attributes;
    QString credit;
    QVariantMap summary; ///< For people.
    Legend legend;
};

/// One file of a tile, decoded. It never changes, so any number of queries and threads share it.
struct Loaded {
    std::vector<Part> parts;
    std::shared_ptr<const Branch> branch;
    std::shared_ptr<const SourceFacts> facts;
    std::shared_ptr<const TerrainSurface> surface;
    /// Of a vector feature's polygons on the ellipsoid, as one ring whose inside the even-odd rule gives.
    std::function<QList<dvec3>(size_t feature)> outlineOf;
    bool isDerived = false; ///< Its tile has no usable file, so it is a part of its parent's, and the tree ends here.

    QUrl url; ///< After redirects.
    QString format;
    Problems problems;
    size_t fileBytes = 0;
    double decodeMs = 0;
    bool isStale = false;
    Charge charge; ///< For itself and the batch tables.

    /// Models, instances and images, each counted in full even where other tiles share them.
    size_t bytes() const;
    /// The finest of its models', in the tile's units. 0 when none has one.
    double grain() const;
};

/// While a query holds one, the store does not evict that content.
using Lease = std::shared_ptr<const Loaded>;

} // namespace tilescope
