#pragma once

#include "core/base/Bytes.h"
#include "core/geo/Ellipsoid.h"

#include <QUrl>

/// Place names, from a server that speaks as Nominatim or Photon do.
namespace tilescope {

struct NamedPlace {
    QString name;
    Geodetic place;
};

/// Throws a Failure for an address that is no web address, or that holds a secret, since it is kept in the settings.
void checkGeocoder(const QString& address);
QUrl geocoderQuery(const QString& address, const QString& text);
/// From a list with lat and lon, or GeoJSON points. Throws a Failure.
QList<NamedPlace> placesInAnswer(const Bytes& answer);

} // namespace tilescope
