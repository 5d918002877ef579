#pragma once

#include "core/store/TileStore.h"

namespace tilescope {

/// The ways to tiles. A program has one, which outlives all its scenes and queries.
struct Sources {
    explicit Sources(const NetworkSettings& settings = {}, size_t budget = SIZE_MAX);

    LocalFiles files;
    Network network;
    TileStore store{files, network};
};

} // namespace tilescope
