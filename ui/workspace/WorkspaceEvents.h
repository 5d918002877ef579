#pragma once

#include <QObject>

namespace tilescope {

/// All that the parts of a workspace announce, so that a panel or tool needs only one object to follow.
class WorkspaceEvents : public QObject {
    Q_OBJECT

signals:
    /// Layers were opened or closed.
    void layersChanged();
    /// The Tile objects of the window's view may go between these two.
    void treesAboutToChange();
    void treesChanged();
    void currentLayerChanged();
    /// A layer's file names no coordinate system.
    void crsNeeded(quint64 layer);
    /// A layer's source has several parts, and none is chosen.
    void partsOffered(quint64 layer);
    void projectChanged();
    void projectReplaced();
    void displayChanged();
    void cameraChanged();
    void animated();
    /// Some query has something new to take.
    void tilesArrived();
    /// Tiles, problems or statistics have changed. At most a few times a second.
    void sceneChanged();
    void pickChanged();
    void highlightChanged();
    void selectedTileChanged();
    void areaChanged();
    void currentLightChanged();
    void markerChanged();
    /// The user has finished the last of the project's measurements.
    void measured();
    /// The user asks for the current layer's features that hold this text, or to colour them by an attribute.
    void searchWanted(const QString& text);
    void colorsWanted(const QString& attribute);
    /// Plain text for the user, which does not block.
    void failed(const QString& message);
    void informed(const QString& message);
    /// The same, where it may pass unread.
    void noted(const QString& message);
};

} // namespace tilescope
