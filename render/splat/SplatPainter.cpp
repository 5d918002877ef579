#include "render/splat/SplatPainter.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/model/Color.h"
#include "render/gpu/DepthMap.h"

namespace tilescope {

const SplatPainter::Picture& SplatPainter::paint(const Frame& frame, std::span<const DrawCall> calls, Output output,
                                                 std::span<const float> surfaces)
{
    const dmat4 projection = frame.view.projection();
    m_output = output;
    m_size = {frame.view.area().width(), frame.view.area().height()};
    m_tiles = (m_size - 1) / ivec2(SplatTile::width, SplatTile::height) + 1;
    m_toClip = {-projection[2][2], -projection[2][3], projection[3][2], projection[3][3]};
    plan(frame, calls);

    // More shares than cores, since some hold far more of the view than others.
    const size_t tileCount = size_t(m_tiles.x) * size_t(m_tiles.y);
    m_bins.resize(std::min(m_batches.size(), std::clamp<size_t>(4 * coreCount(), 12, 64)));
    std::atomic<size_t> inView = 0;
    parallelFor(m_bins.size(), [&](size_t share) {
        const size_t first = share * m_batches.size() / m_bins.size();
        const size_t end = (share + 1) * m_batches.size() / m_bins.size();
        m_bins[share].resize(tileCount);
        inView += projectAndBin({m_batches.data() + first, end - first}, m_bins[share]);
    });

    const size_t pixels = size_t(m_size.x) * size_t(m_size.y);
    m_picture.splats = inView;
    m_picture.depths.resize(pixels);
    m_picture.colors.resize(output == Output::Color ? pixels : 0);
    m_picture.calls.resize(output == Output::Ids ? pixels : 0);
    parallelFor(tileCount, [&](size_t tile) { paintTile(tile, surfaces); });
    return m_picture;
}

void SplatPainter::plan(const Frame& frame, std::span<const DrawCall> calls)
{
    // Fading each splat would hardly show, since so many lie behind each other. So the whole picture is faded.
    float sharedOpacity = 0;
    size_t total = 0;
    for (const DrawCall& call : calls) {
        sharedOpacity = std::max(sharedOpacity, call.tint.a);
        total += call.geometry->vertexCount * call.instanceCount;
    }
    limits::enforce(total, limits::splatCount, Tr::tr("the number of splats"));
    const bool isUnlit = frame.display.quality.shading == Quality::Shading::Unlit;
    m_factor = {isUnlit ? vec3(1) : srgbFromLinear(frame.daylight.bakedLight()), sharedOpacity};
    m_isLinear = std::ranges::all_of(
        calls, [](const DrawCall& call) { return call.geometry->splats->isLinear && vec3(call.tint) == vec3(1); });
    if (total > m_capacity || total < m_capacity / 4) {
        m_footprints.reset();
        m_capacity = 0;
        m_footprints = std::make_unique_for_overwrite<SplatFootprint[]>(total); // NOLINT(*-avoid-c-arrays)
        m_capacity = total;
    }

    m_projectors.clear();
    m_batches.clear();
    uint32_t footprints = 0;
    for (const DrawCall& call : calls) {
        const SplatProjector::Look look{call.tint / vec4(1, 1, 1, sharedOpacity), call.item->replacesColor,
                                        call.geometry->splats->isLinear && !m_isLinear, call.item->holes,
                                        call.item->swipe};
        for (size_t copy = call.firstInstance; copy < call.firstInstance + call.instanceCount; ++copy) {
            const dmat4 instance = call.instances ? dmat4(call.instances->items[copy].matrix()) : dmat4(1);
            for (size_t first = 0; first < call.geometry->vertexCount; first += SplatProjector::batchSize) {
                const size_t count = std::min(call.geometry->vertexCount - first, SplatProjector::batchSize);
                m_batches.push_back({m_projectors.size(), first, count, footprints, uint32_t(&call - calls.data())});
                footprints += uint32_t(count);
            }
            m_projectors.emplace_back(frame, *call.geometry, call.modelView * instance * call.inner, look);
        }
    }
}

size_t SplatPainter::projectAndBin(std::span<const Batch> batches, Bins& bins)
{
    for (std::vector<SortedSplat>& bin : bins) {
        // As the view moves on, every bin would keep the room of its fullest moment.
        if (bin.capacity() > 4 * bin.size() + 64)
            bin = std::vector<SortedSplat>();
        bin.clear();
    }
    const vec2 tileSize(SplatTile::width, SplatTile::height);
    const vec2 lastTile(m_tiles - 1);
    std::array<uint32_t, SplatProjector::batchSize> keys{};
    size_t inView = 0;
    for (const Batch& batch : batches) {
        SplatFootprint* footprints = m_footprints.get() + batch.footprint;
        const size_t count = m_projectors[batch.projector].project(batch.first, batch.count, footprints, keys.data());
        for (uint32_t at = 0; at < count; ++at) {
            const vec2 center(footprints[at].x, footprints[at].y);
            const vec2 reach(footprints[at].reachAcross(), footprints[at].halfHeight);
            const ivec2 low = glm::clamp((center - reach + 0.5F) / tileSize, vec2(0), lastTile);
            const ivec2 high = glm::clamp((center + reach - 0.5F) / tileSize, vec2(0), lastTile);
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x)
                    bins[size_t(y) * size_t(m_tiles.x) + size_t(x)].push_back({keys[at], batch.footprint + at});
            }
        }
        inView += count;
    }
    return inView;
}

void SplatPainter::paintTile(size_t index, std::span<const float> surfaces)
{
    thread_local std::vector<SortedSplat> splats;
    thread_local std::vector<SortedSplat> spare;
    splats.clear();
    for (const Bins& bins : m_bins)
        splats.insert(splats.end(), bins[index].begin(), bins[index].end());
    sortFromFront(splats, spare);

    SplatTile tile;
    const ivec2 whole(SplatTile::width, SplatTile::height);
    tile.reset(ivec2(index % size_t(m_tiles.x), index / size_t(m_tiles.x)) * whole);
    const ivec2 size = glm::min(m_size - tile.corner, whole);
    const glm::mat2 fromClip = glm::inverse(m_toClip);
    for (int y = 0; y < size.y; ++y) {
        const size_t first = size_t(tile.corner.y + y) * size_t(m_size.x) + size_t(tile.corner.x);
        float* depths = &m_picture.depths[first];
        std::fill_n(depths, size.x, farthestDepth);
        for (int x = 0; x < size.x && !surfaces.empty(); ++x) {
            depths[x] = surfaces[first + size_t(x)];
            const vec2 eye = fromClip * vec2(depths[x], 1);
            tile.blockAt(x, y).limit[SplatTile::laneAt(x, y)] = depths[x] == farthestDepth ? INFINITY : eye.x / eye.y;
        }
    }
    tile.blend(splats, m_footprints.get());
    readOut(tile, size);
}

void SplatPainter::readOut(SplatTile& tile, const ivec2& size)
{
    // What is see-through as a whole hides nothing that is drawn later.
    const bool hasDepth = m_output != Output::Color || m_factor.a == 1;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const SplatTile::Block& block = tile.blockAt(x, y);
            const size_t lane = SplatTile::laneAt(x, y);
            const ivec2 pixel = tile.corner + ivec2(x, y);
            const size_t at = size_t(pixel.y) * size_t(m_size.x) + size_t(pixel.x);
            const bool isSolid = hasDepth && block.passing[lane] <= 0.5F;
            if (isSolid) {
                const SplatFootprint& median = m_footprints[block.median[lane]];
                const vec2 clip = m_toClip * vec2(median.depthAt(float(pixel.x) + 0.5F, float(pixel.y) + 0.5F), 1);
                m_picture.depths[at] = clip.y > clip.x ? std::max(clip.x / clip.y, m_picture.depths[at]) : 1;
            }
            if (m_output == Output::Color)
                m_picture.colors[at] = colorAt(block, lane);
            else if (m_output == Output::Ids)
                m_picture.calls[at] =
                    isSolid ? std::prev(std::ranges::upper_bound(m_batches, block.median[lane], {}, &Batch::footprint))
                                  ->call
                            : noCall;
        }
    }
}

glm::u8vec4 SplatPainter::colorAt(const SplatTile::Block& block, size_t lane) const
{
    const float opacity = 1 - block.passing[lane];
    vec3 color = glm::min(vec3(block.red[lane], block.green[lane], block.blue[lane]), opacity);
    if (m_isLinear && opacity > 0)
        color = srgbFromLinear(color / opacity) * opacity;
    return vec4(color * vec3(m_factor), opacity) * (255 * m_factor.a) + 0.5F;
}

} // namespace tilescope
