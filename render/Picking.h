#pragma once

#include "render/Renderer.h"
#include "render/SceneFrame.h"

namespace tilescope {

/// What a click finds.
struct Pick {
    dvec3 position;
    quint64 layer;
    QString tileName;
    FeatureMark mark; ///< Its id and identity hold only with hasFeature.
    bool hasFeature;
    double geometricError;
    Properties properties;
    /// What else applies there, each under its key: surface, meta, content, group, tile and tileset.
    QList<QPair<QString, Properties>> metadata;
    QList<dvec3> outline;    ///< As by Loaded::outlineOf(), of a vector file's polygon.
    std::optional<Hit> hit;  ///< Holds until the viewer advances. Nothing for what only lies on a surface.
    bool isOnCorner = false; ///< Its position was moved to a vertex.
};

std::optional<Pick> pickIn(Renderer& renderer, const SceneFrame& scene, const QPoint& pixel);

} // namespace tilescope
