#pragma once

#include "core/io/Resources.h"

#include <functional>

namespace tilescope {

struct NamedFile {
    QString name; ///< As by nameInCopy().
    Bytes bytes;
};

/// Gathers what a file names, and what that names in turn: buffers, images, shaders, models and schemas.
struct LinkedFiles {
    Resources& resources;
    Problems& problems;
    /// Whether the copy has a file already.
    std::function<bool(const QString&)> isCopied;
    /// Each after those that it names.
    std::vector<NamedFile> files;

    /// Adds the file itself last. It keeps its bytes, unless it names a file in a way that would leave the copy; that
    /// URI is overwritten. May throw DownloadsPending.
    void add(NamedFile file, const QUrl& url, size_t depth = 0);
    /// Of a tileset, which is written anew.
    void addSchemaOf(const NamedFile& tileset, const QUrl& url);
};

} // namespace tilescope
