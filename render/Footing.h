#pragma once

#include "core/base/SharedCache.h"
#include "render/Frame.h"

namespace tilescope {

/// Learns from the items of frames where their content stands.
class Footing {
public:
    /// Sets the frame's groundField and nearestContent. anchor is as for GroundField.
    void applyTo(Frame& frame, const dvec3& anchor);
    /// Later frames get what the latest one got, as the pieces of one picture must.
    void hold() { m_isHeld = true; }

private:
    void learn(const Frame& frame, const dvec3& anchor);

    Digest m_items{};
    std::vector<dvec3> m_places;
    std::shared_ptr<const GroundField> m_field;
    bool m_isHeld = false;
};

} // namespace tilescope
