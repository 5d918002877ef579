#pragma once

#include "core/io/Url.h"

#include <vector>

namespace tilescope {

/// Thrown by Resources to put a decoder aside until its downloads arrive. Not a Failure, so attempt() lets it pass.
struct DownloadsPending {
    std::vector<QUrl> urls;
};

/// A decoder's way to the files that its own file names.
class Resources {
public:
    virtual ~Resources() = default;

    /// Announces files, so that they download together. May throw DownloadsPending.
    virtual void expect(const std::vector<QUrl>& urls) = 0;
    /// The bytes, with gzip unwrapped. May throw DownloadsPending.
    /// bufferSize says that the file is bare numbers, whose first bytes are no sign of its kind.
    virtual Result<Resource> get(const QUrl& url, std::optional<size_t> bufferSize) = 0;
};

} // namespace tilescope
