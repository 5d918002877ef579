#include "core/io/LocalFiles.h"

#include "core/base/Limits.h"
#include "core/io/Inflate.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace tilescope {
namespace {

QString addressOf(const QUrl& url)
{
    return url.toString(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::FullyEncoded);
}

QUrl inside(QUrl folder, const QString& entry)
{
    folder.setPath(folder.path() + (folder.path().endsWith('/') ? "" : "/") + entry, QUrl::DecodedMode);
    return folder;
}

void openOrFail(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        fail(file.errorString(), Failure::Kind::Missing);
}

/// Finds a path that was written on a file system that ignores case.
QString withActualCase(const QString& path)
{
    const QFileInfo info(path);
    if (info.exists() || info.isRoot())
        return path;
    const QDir folder(withActualCase(info.path()));
    // Name filters ignore case; the brackets keep wildcards in the name literal.
    QString pattern = info.fileName();
    pattern.replace("[", "[[]").replace("*", "[*]").replace("?", "[?]");
    const QStringList matches = folder.entryList({pattern}, QDir::AllEntries | QDir::Hidden, QDir::NoSort);
    return matches.size() == 1 ? folder.filePath(matches.first()) : path;
}

QString tilesetIn(const QDir& folder)
{
    const QStringList named = folder.entryList({"tileset.json"}, QDir::Files);
    const QStringList candidates = named.isEmpty() ? folder.entryList({"*.json"}, QDir::Files) : named.mid(0, 1);
    if (candidates.size() != 1)
        fail(Tr::tr("the folder has no tileset.json; name the file to open"), Failure::Kind::Missing);
    return folder.filePath(candidates.first());
}

[[noreturn]] void failMissing(const QString& path)
{
    // Some converters lose the slash of "./Data".
    const qsizetype dot = path.lastIndexOf("/.");
    if (dot >= 0 && QFileInfo::exists(QString(path).remove(dot + 1, 1))) {
        const QString folder = path.mid(dot + 2).section('/', 0, 0);
        fail(Tr::tr("no such file; the URI should begin \"./%1\", not \".%1\"").arg(folder), Failure::Kind::Missing);
    }
    fail(Tr::tr("no such file"), Failure::Kind::Missing);
}

} // namespace

std::pair<std::shared_ptr<Package>, QString> LocalFiles::findEntry(const QUrl& url) const
{
    const std::lock_guard lock(m_mutex);
    if (m_packages.empty())
        return {};
    const QString address = addressOf(url);
    for (qsizetype end = address.size(); end > 0; end = address.lastIndexOf('/', end - 1)) {
        if (const auto found = m_packages.find(address.left(end)); found != m_packages.end())
            return {found->second, QUrl::fromPercentEncoding(address.mid(end + 1).toUtf8())};
    }
    return {};
}

bool LocalFiles::canRead(const QUrl& url) const
{
    return !isRemote(url) || findEntry(url).first;
}

void LocalFiles::mount(const QUrl& url, std::shared_ptr<Package> package)
{
    const std::lock_guard lock(m_mutex);
    m_packages.try_emplace(addressOf(url), std::move(package));
}

void LocalFiles::closePackages()
{
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_packages,
                  [](const auto& entry) { return QUrl(entry.first).isLocalFile() || isRemote(QUrl(entry.first)); });
}

Resource LocalFiles::enter(const QUrl& url, const std::shared_ptr<Package>& package)
{
    mount(url, package);
    const QString root = package->rootEntry();
    const auto bytes = attempt([&] { return gunzipped(package->read(root)); });
    if (!bytes && attempt([&] { return package->read("3dSceneLayer.json.gz"); }))
        fail(Tr::tr("I3S scene layers"), Failure::Kind::Unsupported);
    if (!bytes)
        fail(root + ": " + bytes.failure().message, bytes.failure().kind);
    return {*bytes, inside(url, root)};
}

Resource LocalFiles::unwrap(Resource resource, std::optional<size_t> bufferSize)
{
    resource.bytes = gunzipped(resource.bytes, bufferSize);
    return !bufferSize && Package::isPackage(resource.bytes) && isRemote(resource.url)
               ? enter(resource.url, Package::open(resource.bytes))
               : resource;
}

Resource LocalFiles::read(const QUrl& url, std::optional<size_t> bufferSize)
{
    if (url.scheme() == "data")
        return {gunzipped(decodeDataUri(("data:" + url.path()).toStdString())), url};
    if (const auto [package, entry] = findEntry(url); package) {
        if (entry.isEmpty())
            return enter(url, package);
        const Bytes bytes = gunzipped(package->read(entry), bufferSize);
        return !bufferSize && Package::isPackage(bytes) ? enter(url, Package::open(bytes)) : Resource{bytes, url};
    }
    if (!url.isLocalFile())
        fail(Tr::tr("there is no such source"), Failure::Kind::Missing);
    return readFile(url.toLocalFile(), bufferSize);
}

Resource LocalFiles::readFile(const QString& wanted, std::optional<size_t> bufferSize)
{
    const QString path = withActualCase(wanted);
    const QFileInfo info(path);
    if (info.isDir())
        return readFile(tilesetIn(QDir(path)), bufferSize);
    const QUrl url = QUrl::fromLocalFile(path);
    if (!info.exists()) {
        QFileInfo ancestor = info;
        while (!ancestor.exists() && !ancestor.isRoot())
            ancestor = QFileInfo(ancestor.path());
        QFile file(ancestor.filePath());
        if (!ancestor.isFile() || !file.open(QIODevice::ReadOnly) || !Package::isPackage(file.peek(16)))
            failMissing(path);
        mount(QUrl::fromLocalFile(file.fileName()), Package::open(file.fileName(), file.peek(16)));
        return read(url, bufferSize);
    }
    if (!info.isFile())
        fail(Tr::tr("it is not a regular file"));
    QFile file(path);
    openOrFail(file);
    if (const Bytes head = file.read(16); !bufferSize && Package::isPackage(head))
        return enter(url, Package::open(path, head));
    const Bytes stored = readWholeFile(path);
    Resource resource{gunzipped(stored, bufferSize), url};
    // gzip is a part of the SPZ format.
    if (resource.bytes.data() != stored.data() && !resource.bytes.startsWith("NGSP"))
        resource.repairs.repaired(Tr::tr("the file is gzipped on disk"),
                                  Tr::tr("Store it plain, or serve it with Content-Encoding: gzip."));
    if (path != wanted)
        resource.repairs.repaired(Tr::tr("a URI differs from its file's name in case"),
                                  Tr::tr("Match the case, as web servers require."), info.fileName());
    return resource;
}

Bytes readWholeFile(const QString& path)
{
    QFile file(path);
    openOrFail(file);
    limits::enforce(size_t(file.size()), limits::fileBytes, Tr::tr("the file's size"));
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        fail(file.errorString());
    return bytes;
}

} // namespace tilescope
