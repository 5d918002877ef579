#pragma once

#include "core/base/Bytes.h"
#include "core/geo/TileGrid.h"

#include <QUrl>

namespace tilescope {

/// Where the pictures of a tiled map are, and how they lie.
struct MapService {
    QString format; ///< Such as "WMTS".
    TileGrid grid;
    std::optional<Span> finestPart; ///< Of the grid's extent, where its finest tiles cover less.
    int firstLevel = 0;             ///< The levels above it have no pictures.
    int tilePixels = 256;
    std::function<QUrl(const GridCell&)> urlOf;
    QString credit;
    QString chosen;                        ///< The name of the layer that this is.
    QList<QPair<QString, QString>> layers; ///< All that the service offers: name and title.
};

/// Whether the address has {z}, {x} or {y} in it.
bool isTemplate(const QUrl& address);
/// What to ask a WMS or WMTS at this address for its capabilities. Any other address stays as it is.
QUrl withCapabilitiesRequest(const QUrl& address);

// These throw a Failure.
/// Web Mercator tiles. The template holds {z}, {x} and {y}, or {-y} for TMS. It looks into a local one's folder for
/// its levels.
MapService serviceOfTemplate(const QString& urlTemplate);
MapService serviceOfTemplate(const QUrl& address);
/// Of the capabilities of a WMS or WMTS, or of a TMS's tilemapresource.xml. Without a name, its first layer.
MapService serviceOfDocument(const Bytes& xml, const QUrl& address, const QString& layer);

} // namespace tilescope
