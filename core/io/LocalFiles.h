#pragma once

#include "core/io/Package.h"
#include "core/io/Url.h"

#include <map>
#include <mutex>

namespace tilescope {

/// Reads whatever needs no network: files, folders, data URIs and entries of packages. A package acts as a folder,
/// so "city.3tz/tiles/0.glb" is an entry of city.3tz. Safe on any thread.
class LocalFiles {
public:
    bool canRead(const QUrl& url) const;
    /// Unwraps gzip. A folder or package gives its tileset. Throws a Failure.
    /// bufferSize is as for Resources::get().
    Resource read(const QUrl& url, std::optional<size_t> bufferSize = {});
    /// The same for bytes that came from elsewhere; a downloaded package stays open for its entries.
    Resource unwrap(Resource resource, std::optional<size_t> bufferSize = {});

    void mount(const QUrl& url, std::shared_ptr<Package> package);
    /// Has files and downloads opened again on their next use.
    void closePackages();

private:
    Resource readFile(const QString& path, std::optional<size_t> bufferSize);
    Resource enter(const QUrl& url, const std::shared_ptr<Package>& package);
    std::pair<std::shared_ptr<Package>, QString> findEntry(const QUrl& url) const;

    mutable std::mutex m_mutex;
    std::map<QString, std::shared_ptr<Package>> m_packages; ///< By address, without the query.
};

/// Reads a file that the user named, such as a view or a style. Throws a Failure.
Bytes readWholeFile(const QString& path);

} // namespace tilescope
