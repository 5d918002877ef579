#include "core/net/Services.h"

#include "core/base/Json.h"
#include "core/io/Inflate.h"
#include "core/net/Http.h"

#include <QRegularExpression>

namespace tilescope {
namespace {

QString sessionIn(const Json& tile)
{
    QString session = queryValue(QUrl(tile["content"]["uri"].string()), "session");
    for (const Json& child : tile["children"].items()) {
        if (session.isEmpty())
            session = sessionIn(child);
    }
    return session;
}

QString entityText(const QString& name)
{
    static const QHash<QString, QString> named{{"amp", "&"},   {"lt", "<"},    {"gt", ">"},     {"quot", "\""},
                                               {"apos", "'"},  {"nbsp", " "},  {"copy", "©"},   {"reg", "®"},
                                               {"trade", "™"}, {"ndash", "–"}, {"middot", "·"}, {"mdash", "—"}};
    if (!name.startsWith('#'))
        return named.value(name, '&' + name + ';');
    const bool hexadecimal = name.startsWith(u"#x", Qt::CaseInsensitive);
    const char32_t code = name.mid(hexadecimal ? 2 : 1).toUInt(nullptr, hexadecimal ? 16 : 10);
    return QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : " ";
}

} // namespace

QUrl ionEndpointUrl(const QUrl& server, const QUrl& asset)
{
    const qulonglong id = asset.path().toULongLong();
    if (id == 0)
        fail(Tr::tr("a Cesium ion asset is written as ion: and its number"));
    if (!isHttp(server))
        fail(Tr::tr("the Cesium ion server is not an http or https address"));
    QUrl url = server.adjusted(QUrl::StripTrailingSlash);
    url.setPath((url.path() == u"/" ? QString() : url.path()) + QString("/v1/assets/%1/endpoint").arg(id));
    return url;
}

IonEndpoint parseIonEndpoint(const Resource& reply)
{
    // The parser's message is withheld in case it quotes the token.
    const auto document = attempt([&] { return JsonDocument(gunzipped(reply.bytes)); });
    if (!document)
        fail(Tr::tr("the reply of Cesium ion is not JSON"));
    const Json& root = document->root();
    const QString type = root["type"].string();
    if (!type.isEmpty() && type != u"3DTILES" && type != u"GLTF" && type != u"TERRAIN" && type != u"IMAGERY" &&
        type != u"GEOJSON")
        fail(Tr::tr("the Cesium ion asset is of type %1, not 3D Tiles").arg(type), Failure::Kind::Unsupported);

    const bool external = bool(root["externalType"]);
    if (external && type == u"IMAGERY")
        fail(Tr::tr("Cesium ion imagery that %1 serves").arg(root["externalType"].string()),
             Failure::Kind::Unsupported);
    IonEndpoint endpoint{QUrl((external ? root["options"]["url"] : root["url"]).string())};
    if (!endpoint.url.isEmpty())
        endpoint.url = reply.url.resolved(endpoint.url).adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    if (!isHttp(endpoint.url))
        fail(Tr::tr("the reply of Cesium ion has no http or https address"));
    if (reply.url.scheme() == u"https" && endpoint.url.scheme() != u"https")
        fail(Tr::tr("the reply of Cesium ion leads from https to unencrypted http"));
    if (type == u"TERRAIN" || type == u"IMAGERY")
        endpoint.url = resolveUri(endpoint.url, type == u"TERRAIN" ? "layer.json" : "tilemapresource.xml");
    if (!external)
        endpoint.token = root["accessToken"].string().toUtf8().simplified();
    for (const Json& attribution : root["attributions"].items()) {
        if (const QString text = htmlToPlainText(attribution["html"].string()); !text.isEmpty())
            endpoint.credits.append(text);
    }
    return endpoint;
}

QString parseGoogleSession(const Bytes& root)
{
    const QString session = sessionIn(JsonDocument(gunzipped(root)).root()["root"]);
    if (session.isEmpty())
        fail(Tr::tr("Google's root tileset names no session"));
    return session;
}

QString htmlToPlainText(const QString& html)
{
    static const QRegularExpression code(R"((?is)<(script|style)\b.*?</\1\s*>)");
    static const QRegularExpression gap(R"((?i)<(br|p|div|li|img)\b[^>]*>)");
    static const QRegularExpression tag("<[^>]*>");
    static const QRegularExpression label(R"((?i)<img\b[^>]*?\b(?:alt|title)\s*=\s*(["'])([^>]+?)\1)");
    static const QRegularExpression entity("&(#?\\w+);");

    QString text = QString(html).remove(code).replace(gap, " ").remove(tag);
    if (text.trimmed().isEmpty())
        text = label.match(html).captured(2);
    QString decoded;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        decoded += text.mid(position, match.capturedStart() - position) + entityText(match.captured(1));
        position = match.capturedEnd();
    }
    return (decoded + text.mid(position)).simplified();
}

} // namespace tilescope
