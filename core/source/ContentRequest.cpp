#include "core/source/ContentRequest.h"

#include "core/base/Clock.h"

namespace tilescope {

namespace {

/// What any file costs beside its data, measured with tiles of one point: its address and problems, its entries in the
/// store and in a frame, and the driver's record of its buffer.
constexpr size_t bytesPerFile = 6000;

} // namespace

ContentRequest::ContentRequest(const Tile& tile, const TileContent& content, double pixel)
    : decoder(tile.source->decoderOf(content)), substitute(tile.source->substituteFor(tile)),
      tileTransform(*tile.transform), pixelSize(pixel / largestScale(tileTransform)),
      crs(tile.isOnEarth ? nullptr : tile.dataset.crs), need(tile.dataset.need), assets(tile.dataset.assets)
{
}

std::shared_ptr<Loaded> ContentRequest::decode(const Result<Resource>& fetched, Resources& resources) const
{
    const Resource& resource = fetched || !substitute ? *fetched : Resource();
    QElapsedTimer timer;
    timer.start();
    auto loaded = std::make_shared<Loaded>();
    const DecodeContext context{.url = resource.url,
                                .resources = resources,
                                .assets = *assets,
                                .problems = loaded->problems,
                                .pixelSize = pixelSize,
                                .need = need,
                                .tileTransform = tileTransform,
                                .crs = crs.get()};
    if (!substitute)
        decoder(resource, context, *loaded);
    else if (const Result<Done> done = attempt([&] { decoder(*fetched, context, *loaded); }); !done)
        substitute(done.failure(), context, *loaded);
    // Terrain tilers store their files gzipped as a rule.
    for (const Problem& repair : loaded->surface ? std::vector<Problem>() : resource.repairs.list())
        loaded->problems.add(repair);

    size_t ownBytes = bytesPerFile + (loaded->surface ? loaded->surface->bytes() : 0);
    for (const Part& part : loaded->parts)
        ownBytes += part.batchTable ? part.batchTable->storedBytes() : 0;
    loaded->charge = Charge(assets->ledger, ownBytes);
    loaded->url = resource.url;
    loaded->fileBytes = resource.bytes.size();
    loaded->isStale = resource.stale;
    loaded->decodeMs = millisecondsOf(timer);
    return loaded;
}

} // namespace tilescope
