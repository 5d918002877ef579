#pragma once

#include "core/io/Url.h"

namespace tilescope {

struct Credentials {
    QList<QPair<QByteArray, QByteArray>> headers; ///< Sent to the source's own origin only.
    QString ionToken;
    QUrl ionServer{QStringLiteral("https://api.cesium.com")};
    QString googleKey; ///< Used when a Google URL has no key of its own.
    QString googleHost = QStringLiteral("tile.googleapis.com");
};

/// The right to read one source: its secrets, its session and its provider's terms. Safe on any thread.
class Access {
public:
    /// With revalidate, cached responses stored before now are checked with the server before use.
    Access(const QUrl& source, Credentials credentials, bool revalidate = false);

    /// Plain text that must stay on screen. Known once the source's first file has arrived.
    QStringList credits() const;
    /// False where the provider's terms forbid reading the whole tileset. Known likewise.
    bool allowsScanning() const;
};

/// Parses "Name: value". Throws a Failure that does not repeat the value.
QPair<QByteArray, QByteArray> parseHeader(const QString& line);

} // namespace tilescope
