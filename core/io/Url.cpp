#include "core/io/Url.h"

#include "core/base/Limits.h"

#include <QDir>
#include <QRegularExpression>

namespace tilescope {
namespace {

QStringList queryItems(const QUrl& url)
{
    return url.query(QUrl::FullyEncoded).split('&', Qt::SkipEmptyParts);
}

QString keyOf(const QString& item)
{
    return item.section('=', 0, 0);
}

int portOf(const QUrl& url)
{
    return url.port(url.scheme() == "https" ? 443 : 80);
}

/// By MAXAR_content_3tz, a package names other packages relative to its own file, not to the entry that names them.
QUrl baseFor(const QUrl& reference, QUrl base)
{
    static const QRegularExpression package(R"(\.3tz(/|$))", QRegularExpression::CaseInsensitiveOption);
    if (!reference.path().contains(package))
        return base;
    const QString path = base.path(QUrl::FullyEncoded);
    if (const qsizetype at = path.lastIndexOf(".3tz/", -1, Qt::CaseInsensitive); at >= 0)
        base.setPath(path.left(at + 4), QUrl::TolerantMode);
    return base;
}

} // namespace

QUrl sourceUrl(const QString& typed)
{
    static const QRegularExpression scheme("^(https?|file|ion|sample):", QRegularExpression::CaseInsensitiveOption);
    const QString text = typed.trimmed();
    if (scheme.match(text).hasMatch())
        return QUrl(text);
    return QUrl::fromLocalFile(QDir::cleanPath(QDir::current().absoluteFilePath(typed)));
}

QUrl withInheritedQuery(QUrl url, const QUrl& ancestor)
{
    if (!ancestor.hasQuery() || !isSameOrigin(url, ancestor))
        return url;
    QStringList items = queryItems(url);
    QStringList ownKeys;
    for (const QString& item : items)
        ownKeys.append(keyOf(item));
    for (const QString& item : queryItems(ancestor)) {
        if (!ownKeys.contains(keyOf(item)))
            items.append(item);
    }
    url.setQuery(items.join('&'));
    return url;
}

QUrl resolveUri(const QUrl& base, const QString& uri, Problems* repairs)
{
    if (uri.startsWith(u"data:", Qt::CaseInsensitive)) {
        // Kept opaque: parsing as a URL would reject or re-encode parts of the payload.
        QUrl url;
        url.setScheme("data");
        url.setPath(uri.mid(5), QUrl::DecodedMode);
        return url;
    }
    limits::enforce(size_t(uri.size()), limits::uriLength, Tr::tr("a URI's length"));
    const qsizetype queryStart = uri.contains('?') ? uri.indexOf('?') : uri.size();
    QString path = uri.left(queryStart);
    if (path.contains('\\')) {
        path.replace('\\', '/');
        if (repairs)
            repairs->repaired(Tr::tr("a URI uses backslashes"), Tr::tr("Separate folders with /."), path);
    }
    const QUrl reference(path + uri.mid(queryStart));
    if (!reference.isValid() || reference.isEmpty())
        fail(Tr::tr("\"%1\" is not a valid URI").arg(path));
    QUrl url = baseFor(reference, base).resolved(reference).adjusted(QUrl::RemoveFragment);
    if (isRemote(url))
        return withInheritedQuery(url, base);
    if (url.scheme() != base.scheme())
        fail(isRemote(base) ? Tr::tr("remote content may not name the local file \"%1\"").arg(path)
                            : Tr::tr("the URI scheme \"%1\" is not allowed here").arg(url.scheme()));
    if (repairs && reference.hasQuery())
        repairs->repaired(Tr::tr("a local file's URI has a query string"), Tr::tr("Name only the file."), path);
    return url.adjusted(QUrl::RemoveQuery);
}

bool isRemote(const QUrl& url)
{
    const QString scheme = url.scheme();
    return scheme == u"http" || scheme == u"https" || scheme == u"ion";
}

bool isSameOrigin(const QUrl& a, const QUrl& b)
{
    return a.scheme() == b.scheme() && a.host() == b.host() && portOf(a) == portOf(b);
}

QString originOf(const QUrl& url)
{
    return url.scheme() + "://" + url.host() + ':' + QString::number(portOf(url));
}

QString queryValue(const QUrl& url, const QString& key)
{
    for (const QString& item : queryItems(url)) {
        if (keyOf(item) == key)
            return item.section('=', 1);
    }
    return {};
}

QUrl withQueryValue(QUrl url, const QString& key, const QString& value)
{
    QStringList items = queryItems(url);
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const QString& item) { return keyOf(item) == key; });
    if (found == items.end())
        items.append(key + '=' + value);
    else
        *found = key + '=' + value;
    url.setQuery(items.join('&'));
    return url;
}

QString displayName(const QUrl& url)
{
    if (url.isLocalFile())
        return QDir::toNativeSeparators(url.toLocalFile());
    if (url.scheme() == "data")
        return Tr::tr("(data URI)");
    QStringList masked;
    for (const QString& item : queryItems(url))
        masked.append(item.contains('=') ? keyOf(item) + "=***" : "***");
    const QString address = url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    return masked.isEmpty() ? address : address + '?' + masked.join('&');
}

QString displayName(const QUrl& url, const QUrl& root)
{
    const QString folder = root.adjusted(QUrl::RemoveFilename).path();
    if (isSameOrigin(url, root) && url.path().startsWith(folder) && url.scheme() != "data")
        return url.path().mid(folder.size());
    return displayName(url);
}

bool isHarmlessParameter(const QString& name)
{
    // After the first line, those of WMS and WMTS.
    static const QStringList harmless =
        QString("v version id layer layers format lang style x y z "
                "service request tilematrixset tilematrix tilerow tilecol styles srs crs bbox "
                "width height transparent bgcolor time elevation")
            .split(' ');
    return harmless.contains(name, Qt::CaseInsensitive);
}

QUrl withoutSecrets(QUrl url)
{
    QStringList kept;
    for (const QString& item : queryItems(url)) {
        if (isHarmlessParameter(keyOf(item)))
            kept.append(item);
    }
    url.setQuery(kept.isEmpty() ? QString() : kept.join('&'));
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
}

bool isDataUri(std::string_view uri)
{
    return uri.starts_with("data:");
}

Bytes decodeDataUri(std::string_view uri)
{
    const size_t comma = uri.find(',');
    if (comma == std::string_view::npos)
        fail(Tr::tr("a data URI has no comma"));
    const auto payload = QByteArray::fromRawData(uri.data() + comma + 1, qsizetype(uri.size() - comma - 1));
    const QByteArray unescaped = QByteArray::fromPercentEncoding(payload);
    if (uri.substr(0, comma).ends_with(";base64"))
        return QByteArray::fromBase64(unescaped);
    return Bytes(unescaped).detached();
}

} // namespace tilescope
