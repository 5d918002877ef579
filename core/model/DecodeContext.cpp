#include "core/model/DecodeContext.h"

#include "core/base/Json.h"

namespace tilescope {

Resource DecodeContext::load(std::string_view uri) const
{
    if (isDataUri(uri))
        return {decodeDataUri(uri), url};
    const QUrl address = resolveUri(url, toQString(uri), &problems);
    Result<Resource> resource = resources.get(address);
    if (!resource)
        fail(displayName(address, url) + ": " + resource.failure().message, resource.failure().kind);
    for (const Problem& repair : resource->repairs.list())
        problems.add(repair);
    return std::move(*resource);
}

void DecodeContext::expect(const std::vector<std::string_view>& uris) const
{
    std::vector<QUrl> urls;
    for (const std::string_view uri : uris) {
        if (uri.empty() || isDataUri(uri))
            continue;
        if (const auto address = attempt([&] { return resolveUri(url, toQString(uri)); }))
            urls.push_back(*address);
    }
    resources.expect(urls);
}

} // namespace tilescope
