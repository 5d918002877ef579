#include "core/output/CopyNames.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace tilescope {

namespace {

QString folderOf(const QString& name)
{
    return name.left(name.lastIndexOf('/') + 1);
}

QString joined(const QString& owner, const QUrl& reference)
{
    return QDir::cleanPath(folderOf(owner) + reference.path());
}

/// Folders of dots lead elsewhere, a package's index is its own, and so are the marks of an unfinished copy.
bool isSafe(const QString& name)
{
    static const QRegularExpression unsafe(R"(^/|(^|/)\.+(/|$)|^@3dtilesIndex|^\.tilescope|[\\\p{C}])");
    return !name.isEmpty() && name != topTilesetName && !name.contains(unsafe);
}

} // namespace

QString tagOf(const QByteArray& text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(8);
}

QString nameInCopy(const QString& owner, const QString& uri)
{
    if (uri.startsWith("data:", Qt::CaseInsensitive))
        return folderOf(owner) + "embedded-" + tagOf(uri.toUtf8());
    const QUrl reference(QString(uri).replace('\\', '/'));
    QString name = joined(owner, reference);
    if (!reference.isRelative() || !reference.host().isEmpty() || reference.path().startsWith('/') || !isSafe(name)) {
        // Files of one folder stay together.
        const QString folder =
            reference.host() + '/' + folderOf(reference.path().startsWith('/') ? reference.path() : name);
        const QString file = reference.fileName();
        name = "linked/" + tagOf(folder.toUtf8()) + '/' +
               (isSafe("linked/" + file) && !file.isEmpty() ? file : tagOf(file.toUtf8()));
    }
    // A query may be what tells two files apart, and may be a secret. A version alone is neither.
    static const QRegularExpression version("^v=[^&]*$");
    if (reference.hasQuery() && !reference.query().contains(version))
        name.insert(folderOf(name).size(), tagOf(reference.query().toUtf8()) + '-');
    // A package may not hold another.
    return name.replace(".3tz", "_3tz", Qt::CaseInsensitive);
}

bool leadsPlainlyTo(const QString& owner, const QString& uri, const QString& name)
{
    const QUrl reference(uri);
    return reference.isRelative() && !reference.hasQuery() && !uri.contains('\\') && !uri.startsWith('/') &&
           joined(owner, reference) == name;
}

QString uriBetween(const QString& owner, const QString& name)
{
    return QUrl::toPercentEncoding(QDir('/' + folderOf(owner)).relativeFilePath('/' + name), "/+@,=");
}

} // namespace tilescope
