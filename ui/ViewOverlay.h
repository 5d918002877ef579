#pragma once

#include "ui/ViewInput.h"

class QToolButton;

namespace tilescope {

/// Lies over the viewport and paints labels, handles, legend, scale bar and compass.
class ViewOverlay : public QWidget {
public:
    ViewOverlay(Viewport& viewport, ViewInput& input);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintBlankLayers(QPainter& painter, const View& view) const;
    void paintSelection(QPainter& painter, const View& view);

    void paintSwipe(QPainter& painter) const;
    bool dragSwipe(const QEvent& event);

    Viewport& m_viewport;
    ViewInput& m_input;
    Workspace& m_workspace;
    double m_scaleDistance = 0;
    bool m_holdsSwipe = false;
};

} // namespace tilescope
