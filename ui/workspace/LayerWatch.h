#pragma once

#include "ui/workspace/Document.h"
#include "ui/workspace/Framer.h"

#include <set>

namespace tilescope {

/// Tells the user how the opening of layers goes, and picks up servers that come back.
class LayerWatch {
public:
    LayerWatch(WorkspaceEvents& events, Viewer& viewer, Document& document, Framer& framer);

    /// For a layer that the user has just asked for: it goes again if it is a file that cannot be opened.
    void withdrawIfUnreadable(quint64 id) { m_onTrial.insert(id); }
    /// Has all failed files tried again.
    void retry();
    /// After each advance of the viewer.
    void noteProgress();

private:
    void announceReturns();
    void announceOpenings();

    WorkspaceEvents& m_events;
    Viewer& m_viewer;
    Document& m_document;
    Framer& m_framer;
    std::set<quint64> m_opening;     ///< Layers whose first file is awaited.
    std::set<quint64> m_unreachable; ///< Those whose server was down then.
    std::set<quint64> m_onTrial;
    QTimer m_retryTimer;
};

} // namespace tilescope
