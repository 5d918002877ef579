#pragma once

#include "core/store/TileStore.h"

namespace tilescope {

/// The ways to tiles. A program has one, which outlives all its scenes and queries.
struct Sources {
    explicit Sources(const NetworkSettings& settings = {}, size_t budget = SIZE_MAX);

    const NetworkSettings networkSettings;
    LocalFiles files;
    Network network;
    TileStore store{files, network};
    /// It goes before the store waits for its workers, so that a long job can see that it should end.
    const std::shared_ptr<const void> lifetime = std::make_shared<char>();
};

} // namespace tilescope
