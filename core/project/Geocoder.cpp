#include "core/project/Geocoder.h"

#include "core/io/Url.h"
#include "core/project/Fields.h"

namespace tilescope {

void checkGeocoder(const QString& address)
{
    const QUrl url(address);
    if (!url.scheme().startsWith("http") || url.host().isEmpty())
        fail(Tr::tr("The server's address must begin with https:// or http://."));
    if (withoutSecrets(url) != url)
        fail(Tr::tr("The place search's address may have no password, and no parameters but format and lang."));
}

QUrl geocoderQuery(const QString& address, const QString& text)
{
    QUrl url(address);
    url.setQuery((url.hasQuery() ? url.query(QUrl::FullyEncoded) + '&' : QString()) +
                 "q=" + QUrl::toPercentEncoding(text));
    return url;
}

QList<NamedPlace> placesInAnswer(const Bytes& answer)
{
    constexpr qsizetype mostPlaces = 20;
    const JsonDocument document(answer);
    QList<NamedPlace> places;
    for (const Json& entry : document.root()["features"].orElse(document.root()).items()) {
        const Json names = entry["properties"].orElse(entry);
        QStringList words{names["display_name"].string()};
        for (const char* key : {"name", "street", "city", "country"})
            words.append(names["display_name"] ? QString() : names[key].string());
        words.removeAll(QString());
        const QVariantList point = entry["geometry"]["coordinates"].toVariant().toList();
        const Fields fields(entry);
        const double longitude = point.size() > 1 ? point[0].toDouble() : fields.number("lon");
        const double latitude = point.size() > 1 ? point[1].toDouble() : fields.number("lat");
        places.append({words.join(", ").simplified().left(200),
                       {checkedRange(longitude, "lon", -180, 180), checkedRange(latitude, "lat", -90, 90)}});
        if (places.size() == mostPlaces)
            break;
    }
    return places;
}

} // namespace tilescope
