#pragma once

#include "core/io/Url.h"

// What Cesium ion and Google say in their replies.
namespace tilescope {

struct IonEndpoint {
    QUrl url;         ///< The asset's first file.
    QByteArray token; ///< Empty for an asset that another service hosts.
    QStringList credits;
};

/// These throw a Failure.
QUrl ionEndpointUrl(const QUrl& server, const QUrl& asset);
IonEndpoint parseIonEndpoint(const Resource& reply);
/// The session parameter of the URIs in Google's root tileset, percent-encoded.
QString parseGoogleSession(const Bytes& root);

/// The words of an attribution. A logo stands for its alt text where there are no others.
QString htmlToPlainText(const QString& html);

} // namespace tilescope
