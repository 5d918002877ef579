#include "core/model/DecodeContext.h"

#include "core/base/Json.h"
#include "core/model/Reproject.h"

namespace tilescope {

Part DecodeContext::partOf(const std::shared_ptr<Model>& model, const dmat4& transform) const
{
    Part part{model, transform};
    if (crs)
        reproject(part, *model, *this);
    if (needsGpuCopy())
        model->stage(need == Need::GpuCopyAndGeometry, assets.ledger);
    return part;
}

Part DecodeContext::partOnEarth(const std::shared_ptr<Model>& model, const dmat4& toEarth) const
{
    DecodeContext unprojected = *this;
    unprojected.crs = nullptr;
    return unprojected.partOf(model, glm::inverse(tileTransform) * toEarth);
}

Resource DecodeContext::load(std::string_view uri, std::optional<size_t> bufferSize) const
{
    if (isDataUri(uri))
        return {decodeDataUri(uri), url};
    const QUrl address = resolveUri(url, toQString(uri), &problems);
    Result<Resource> resource = resources.get(address, bufferSize);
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

std::shared_ptr<Instances> DecodeContext::createInstances(size_t count, const std::function<dmat4(size_t)>& matrixOf,
                                                          const std::function<uint32_t(size_t)>& featureIdOf) const
{
    std::shared_ptr<Instances> instances = Instances::create(count, matrixOf, featureIdOf);
    if (instances->items.size() < count)
        problems.lost({Tr::tr("some instances have a position or direction that is not a number")});
    instances->charge = Charge(assets.ledger, count * sizeof(Instances::Item));
    return instances;
}

} // namespace tilescope
