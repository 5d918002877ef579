#include "core/output/LinkedFiles.h"

#include "core/base/Limits.h"
#include "core/content/TileFile.h"
#include "core/gltf/Glb.h"
#include "core/output/CopyNames.h"

#include <QRegularExpression>
#include <QSet>

namespace tilescope {

namespace {

/// A tile names a model, which names an image.
constexpr size_t deepestLink = 2;

struct FileLink {
    QString uri;
    bool isQuoted = true;
    std::optional<size_t> bufferSize; ///< Of bare numbers.
};

void addLinksOfJson(const Json& root, std::vector<FileLink>& links)
{
    std::vector<Json> owners{root};
    for (const auto& [name, extension] : root["extensions"].members())
        owners.push_back(extension);
    for (const Json& owner : owners) {
        links.push_back({owner["schemaUri"].string()});
        for (const std::string_view key : {"buffers", "images", "shaders"}) {
            // glTF 1.0 has dictionaries instead of lists.
            std::vector<Json> items = owner[key].items();
            for (const auto& [id, item] : owner[key].members()) {
                if (!id.ends_with("binary_glTF"))
                    items.push_back(item);
            }
            for (const Json& item : items) {
                const bool isEmbedded =
                    item["bufferView"] || item.extension("KHR_binary_glTF") || item.extension("CESIUM_binary_glTF");
                if (!isEmbedded && !item.extension("EXT_meshopt_compression")["fallback"].boolean() &&
                    !isDataUri(item["uri"].text()))
                    links.push_back({item["uri"].string(), true,
                                     key == "buffers" ? std::optional(item["byteLength"].count()) : std::nullopt});
            }
        }
    }
}

void addLinksOf(const Bytes& file, size_t depth, std::vector<FileLink>& links)
{
    limits::enforce(depth, limits::compositeDepth, Tr::tr("the nesting of composite tiles"));
    Problems mended;
    if (file.startsWith("cmpt")) {
        for (const Bytes& inner : innerTiles(file, mended))
            addLinksOf(inner, depth + 1, links);
        return;
    }
    Bytes gltf = file.startsWith("b3dm") || file.startsWith("i3dm") ? TileFile(file, mended).payload : file;
    if (file.startsWith("i3dm") && !gltf.startsWith("glTF"))
        return links.push_back({toQString(gltf.text()).remove(QChar(0)).trimmed(), false});
    if (gltf.startsWith("subt"))
        gltf = gltf.slice(24, gltf.read<uint64_t>(8));
    const Bytes text = gltf::splitGlb(gltf, mended).json;
    constexpr size_t longestLead = 64;
    if (text.text().substr(0, longestLead).contains('{') &&
        (text.text().contains("uri\"") || text.text().contains("Uri\"")))
        addLinksOfJson(JsonDocument(text).root(), links);
}

/// In place and padded with spaces, so that no length in the file changes. Returns whether the URI was found.
bool overwrite(Bytes& file, const FileLink& link, const QByteArray& shorter)
{
    const QByteArray quote = link.isQuoted ? "\"" : "";
    const QByteArray plain = link.isQuoted ? toJsonText(link.uri) : link.uri.toUtf8();
    QByteArray bytes = file.toByteArray();
    for (const QByteArray& spelling : {plain, QByteArray(plain).replace("/", "\\/")})
        bytes.replace(spelling, (quote + shorter + quote).leftJustified(spelling.size()));
    const bool isFound = bytes != file.toByteArray();
    file = bytes;
    return isFound;
}

/// A URI beside its file, which is no longer than the one that it replaces.
QString shortUriFor(const QString& uri)
{
    const QString suffix =
        '.' + QUrl(uri).fileName().section('.', -1).left(4).remove(QRegularExpression("[^A-Za-z0-9]"));
    const QString tag = '_' + tagOf(uri.toUtf8());
    constexpr qsizetype shortestTag = 7;
    return uri.size() - suffix.size() >= shortestTag && suffix.size() > 1
               ? tag.left(uri.size() - suffix.size()) + suffix
               : tag.left(uri.size());
}

} // namespace

void LinkedFiles::addSchemaOf(const NamedFile& tileset, const QUrl& url)
{
    if (!tileset.bytes.text().contains("schemaUri"))
        return;
    const JsonDocument document(tileset.bytes);
    for (const Json& owner : {document.root(), document.root().extension("3DTILES_metadata")}) {
        // One that cannot be read was named when the tileset was.
        const QString uri = owner["schemaUri"].string();
        if (uri.isEmpty() || uri.startsWith("data:"))
            continue;
        if (const Result<Resource> schema = resources.get(resolveUri(url, uri), {}))
            files.push_back({nameInCopy(tileset.name, uri), schema->bytes});
    }
}

void LinkedFiles::add(NamedFile file, const QUrl& url, size_t depth)
{
    // A broken file is copied as it is, and shows its fault where it is opened.
    std::vector<FileLink> links;
    std::ignore = attempt([&] { addLinksOf(depth < deepestLink ? file.bytes : Bytes(), 0, links); });
    std::erase_if(links, [](const FileLink& link) { return link.uri.isEmpty() || link.uri.startsWith("data:"); });

    struct Wanted {
        QString name;
        QUrl url;
        std::optional<size_t> bufferSize;
    };
    std::vector<Wanted> wanted;
    std::vector<QUrl> urls;
    QSet<QString> seen;
    for (const FileLink& link : links) {
        if (seen.contains(link.uri))
            continue;
        seen.insert(link.uri);
        const Result<Done> noted = attempt([&] {
            QString name = nameInCopy(file.name, link.uri);
            const QUrl address = resolveUri(url, link.uri);
            if (!leadsPlainlyTo(file.name, link.uri, name)) {
                name = nameInCopy(file.name, shortUriFor(link.uri));
                if (!overwrite(file.bytes, link, shortUriFor(link.uri).toUtf8()))
                    fail(Tr::tr("it names a file outside the copy in a way that cannot be rewritten"));
            }
            if (isCopied(name))
                return;
            wanted.push_back({name, address, link.bufferSize});
            urls.push_back(address);
        });
        if (!noted)
            problems.lost(noted.failure());
    }
    resources.expect(urls);
    for (const Wanted& one : wanted) {
        const Result<Resource> linked = resources.get(one.url, one.bufferSize);
        if (linked)
            add({one.name, linked->bytes}, linked->url, one.bufferSize ? deepestLink : depth + 1);
        else
            problems.lost(linked.failure(), displayName(one.url, url));
    }
    files.push_back(std::move(file));
}

} // namespace tilescope
