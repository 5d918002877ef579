#pragma once

#include "core/source/Georeference.h"

namespace tilescope {

/// Places from all over a layer's content, without its strays: what a camera should show of it.
class Outline {
public:
    struct Placed {
        const Part* part;
        dmat4 transform; ///< To coordinates that are projected, but not placed.
    };

    /// Takes what a finished view of the whole layer draws. A closer view may show more, so this can take a few rounds.
    /// Returns whether it has changed enough to frame it again.
    bool learn(const std::vector<Placed>& parts);
    /// The same for places that are known otherwise, and need no sifting.
    bool adopt(std::vector<dvec3> places);
    /// Empty until it has learnt any.
    std::vector<dvec3> inWorld(const Georeference& georeference) const;

private:
    std::vector<dvec3> m_places;
    int m_rounds = 0;
};

/// Drops the places that a gap parts from the great majority, and the thinnest scatter around it.
void dropStrays(std::vector<dvec3>& places);

} // namespace tilescope
