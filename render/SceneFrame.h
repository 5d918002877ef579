#pragma once

#include "core/query/SceneItems.h"
#include "render/Frame.h"

namespace tilescope {

Daylight daylightOf(const Scene& scene, const Display& display, const Camera& camera);
/// A point near the content that stays where it is while the camera moves.
dvec3 anchorOf(const Scene& scene, const Camera& camera);
/// The project's lights that are on. Only the nearest of those that ask for shadows keep them.
std::vector<Light> lampsOf(const Scene& scene, const Display& display, const Camera& camera, const Daylight& daylight);

/// What a query has selected, as a frame for the renderer, with the way back from its items to their tiles. It holds
/// until the next update of any query of the scene.
class SceneFrame {
public:
    SceneFrame(ViewQuery& query, const Display& display, const View& view);

    Frame frame;

    /// The index is among the frame's items.
    const SceneItem& item(size_t index) const { return sourceOf(frame.items[index]); }
    /// For an item of the frame, or of a coat that does not cut.
    const SceneItem& sourceOf(const FrameItem& item) const { return m_items[item.source]; }
    void report(const SceneItem& item, const Problem& problem) const;
    void report(const std::vector<Fault>& faults) const;

private:
    ViewQuery& m_query;
    std::vector<SceneItem> m_items;
};

} // namespace tilescope
