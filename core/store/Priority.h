#pragma once

#include <compare>

namespace tilescope {

/// How soon a query wants a file. The greater goes first.
struct Priority {
    enum class Tier {
        Spare,    ///< The finished view does not need it. It is not loaded while memory is short.
        Needed,   ///< The view needs it, or shows it until finer tiles come.
        Demanded, ///< The user has asked for this very tile.
        Branch,   ///< More of the tree, which leads to further requests.
        Source,   ///< A layer's first file.
    };

    Tier tier = Tier::Needed;
    double within = 0; ///< Orders the files of one tier.

    auto operator<=>(const Priority&) const = default;
};

} // namespace tilescope
