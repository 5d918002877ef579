#include "core/project/Secrets.h"

#include "core/io/Url.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

namespace tilescope {
namespace {

const QRegularExpression userInfo("(?<=://)[^/]*@");

bool isSecretItem(const QString& item)
{
    return !item.contains('{') && !isHarmlessParameter(item.section('=', 0, 0));
}

QStringList itemsOf(const QString& address)
{
    return address.section('?', 1).split('&', Qt::SkipEmptyParts);
}

/// An address and its headers, as a keychain entry holds them: one to a line.
struct Whole {
    QString address;
    QList<QPair<QByteArray, QByteArray>> headers;

    Whole(const LayerSettings& layer) : address(layer.source.toString(QUrl::FullyEncoded)), headers(layer.headers) {}
    Whole(const Basemap& basemap) : address(basemap.urlTemplate) {}

    QStringList secretNames() const
    {
        QStringList names;
        if (!address.startsWith("http", Qt::CaseInsensitive))
            return names;
        if (address.contains(userInfo))
            names.append("user:password@");
        for (const QString& item : itemsOf(address)) {
            if (isSecretItem(item))
                names.append(item.contains('=') ? item.section('=', 0, 0) + '=' : "?");
        }
        for (const auto& header : headers)
            names.append(QString::fromLatin1(header.first) + ':');
        return names;
    }

    QString text() const
    {
        QString lines = address;
        for (const auto& [name, value] : headers)
            lines += '\n' + QString::fromUtf8(name + ':' + value);
        return lines;
    }
};

QString digestText(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

Withheld withheldFrom(const Whole& whole, const Withheld& before)
{
    // The same secret keeps its id while the program runs, and no guess at it can be tested against the id.
    static const QString salt = QUuid::createUuid().toString();
    const QStringList names = whole.secretNames();
    if (names.isEmpty())
        return before;
    return {before.id.isEmpty() ? digestText(salt + whole.text()) : before.id, names};
}

/// The address counts, or a project that copies an id could have the secret sent elsewhere.
QString keyOf(const LayerSettings& layer)
{
    return "source " +
           digestText(withheldOf(layer).id + '\n' + withoutSecrets(layer.source).toString(QUrl::FullyEncoded));
}

QString keyOf(const Basemap& basemap)
{
    return "basemap " + digestText(withheldOf(basemap).id + '\n' + templateWithoutSecrets(basemap.urlTemplate));
}

} // namespace

QString templateWithoutSecrets(const QString& urlTemplate)
{
    QStringList kept = itemsOf(urlTemplate);
    kept.removeIf(isSecretItem);
    return urlTemplate.section('?', 0, 0).remove(userInfo) + (kept.isEmpty() ? "" : '?' + kept.join('&'));
}

Withheld withheldOf(const LayerSettings& layer)
{
    return withheldFrom(layer, layer.withheld);
}

Withheld withheldOf(const Basemap& basemap)
{
    return withheldFrom(basemap, basemap.withheld);
}

bool lacksSecret(const LayerSettings& layer)
{
    return !layer.withheld.id.isEmpty() && Whole(layer).secretNames().isEmpty();
}

bool lacksSecret(const Basemap& basemap)
{
    return !basemap.withheld.id.isEmpty() && Whole(basemap).secretNames().isEmpty();
}

QMap<QString, QString> secretsOf(const Project& project)
{
    QMap<QString, QString> entries;
    const auto add = [&](const auto& owner) {
        if (const Whole whole(owner); !whole.secretNames().isEmpty())
            entries.insert(keyOf(owner), whole.text());
    };
    std::ranges::for_each(project.layers, add);
    add(project.basemap);
    return entries;
}

void restoreSecrets(Project& project, const std::function<std::optional<QString>(const QString& key)>& read)
{
    for (LayerSettings& layer : project.layers) {
        const std::optional<QString> entry = lacksSecret(layer) ? read(keyOf(layer)) : std::nullopt;
        if (!entry)
            continue;
        QStringList lines = entry->split('\n');
        layer.source = QUrl(lines.takeFirst());
        for (const QString& line : lines)
            layer.headers.append({line.section(':', 0, 0).toUtf8(), line.section(':', 1).toUtf8()});
    }
    if (Basemap& basemap = project.basemap; lacksSecret(basemap))
        basemap.urlTemplate = read(keyOf(basemap)).value_or(basemap.urlTemplate);
}

} // namespace tilescope
