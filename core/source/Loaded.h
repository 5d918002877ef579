#pragma once

#include "core/model/Model.h"

#include <QUrl>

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

/// One file of a tile, decoded. It never changes, so any number of queries and threads share it.
struct Loaded {
    std::vector<Part> parts;
    std::shared_ptr<const Branch> branch;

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
