#pragma once

#include "ui/workspace/CameraController.h"

namespace tilescope {

/// Points the camera at layers: once they have opened, and again if their content turns out to be elsewhere than their
/// volumes say.
class Framer {
public:
    Framer(WorkspaceEvents& events, Viewer& viewer, CameraController& camera);

    void flyHome() { frame(allLayers, true); }
    void flyToLayer(quint64 layer) { frame(layer, true); }
    /// Frames all layers, once those that are opening have told where they are.
    void frameWhenOpen();
    /// The same for one layer, with a flight.
    void flyWhenOpen(quint64 layer) { m_awaited = layer; }
    void cancel();

    /// After each advance of the viewer.
    void noteProgress();

private:
    static constexpr quint64 allLayers = 0;

    struct Framing {
        quint64 layer;
        Camera camera;
        bool flies;
        bool isNew = true; ///< The viewer has not yet advanced for it.
    };

    void frame(quint64 layer, bool flies);
    void frameAwaited();
    void review();

    WorkspaceEvents& m_events;
    Viewer& m_viewer;
    CameraController& m_camera;
    std::optional<quint64> m_awaited;
    std::optional<Framing> m_framing; ///< Until its view is finished.
};

} // namespace tilescope
