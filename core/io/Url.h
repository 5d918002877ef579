#pragma once

#include "core/base/Bytes.h"
#include "core/base/Problem.h"

#include <QUrl>

namespace tilescope {

/// A file's bytes and the address that its relative URIs resolve against.
struct Resource {
    Bytes bytes;
    QUrl url;
    bool stale = false; ///< Came from the disk cache past its expiry, because the server is down.
    Problems repairs;   ///< What it took to find and unwrap the file.
};

/// What a user typed or dropped: a path, an http(s) or file URL, ion:ASSET_ID or sample:town.
QUrl sourceUrl(const QString& typed);

/// Resolves a URI found in the file at base. Query parameters are inherited byte for byte within an origin, the
/// URI's own winning. Throws a Failure when remote content names a local file.
QUrl resolveUri(const QUrl& base, const QString& uri, Problems* repairs = nullptr);

/// Adds those of the ancestor's query parameters that url lacks, if both have the same origin.
QUrl withInheritedQuery(QUrl url, const QUrl& ancestor);

bool isRemote(const QUrl& url);
bool isSameOrigin(const QUrl& a, const QUrl& b);

/// For messages and labels: a local path, or a URL with its password and query values masked.
QString displayName(const QUrl& url);
/// The same, relative to the folder of root where it lies inside.
QString displayName(const QUrl& url, const QUrl& root);
/// For settings and project files: without credentials and without query parameters that may be secret.
QUrl withoutSecrets(QUrl url);

/// Whether a query parameter is known to select data. Any other may be a signature.
bool isHarmlessParameter(const QString& name);

bool isDataUri(std::string_view uri);
Bytes decodeDataUri(std::string_view uri);

/// Scheme, host and port, as a map key.
QString originOf(const QUrl& url);

/// These leave the query's other parameters byte for byte, which QUrlQuery does not. Values are percent-encoded.
QString queryValue(const QUrl& url, const QString& key);
QUrl withQueryValue(QUrl url, const QString& key, const QString& value);

} // namespace tilescope
