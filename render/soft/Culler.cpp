#include "render/soft/Culler.h"

#include "core/base/Parallel.h"

#include <atomic>

namespace tilescope {
namespace {

/// With larger primitives, filling the pixels twice costs more than the driver saves.
constexpr size_t mostPixelsPerPrimitive = 12;
/// Each takes a byte of the visibility buffer.
constexpr size_t mostPrimitives = 200'000'000;
/// Leaving out a wider instance would show.
constexpr float smallInstancePixels = 8;

/// Whether the rasterizer looks up how a style shows each of its points.
bool hasStyledPoints(const DrawCall& call)
{
    const FeatureSource::Kind kind = call.features.kind;
    return call.geometry->topology == Topology::Points && call.colors && call.ghost == 1 &&
           (kind == FeatureSource::Kind::Vertex || kind == FeatureSource::Kind::Attribute);
}

Rasterizer::PointStyle pointStyleOf(const DrawCall& call, const uint8_t* memory)
{
    Rasterizer::PointStyle style{
        .colors = call.colors.get(), .nullId = call.features.nullId, .alphaRange = call.alphaRange};
    if (call.features.kind == FeatureSource::Kind::Attribute) {
        Attribute& ids = style.ids.emplace(*call.geometry->find(Slot::FeatureId));
        ids.data = Bytes(nullptr, memory + ids.gpuOffset, ids.count * ids.stride);
    }
    return style;
}

bool canBeJudged(const DrawCall& call)
{
    const Geometry& geometry = *call.geometry;
    const Attribute& positions = *geometry.find(Slot::Position);
    const bool isPlainPoints = geometry.topology == Topology::Points && !geometry.isIndexed() && !call.technique &&
                               (hasStyledPoints(call) || !(call.colors && call.colors->hasPointSizes));
    const bool keepsState = !call.technique || (call.technique->placesPlainly && call.material->state.isOrdinary());
    return (geometry.topology == Topology::Triangles || isPlainPoints) && keepsState && !call.isMoving &&
           call.item->rank == FrameItem::Rank::Normal && positions.components >= 3;
}

bool hidesOthers(const DrawCall& call, const Frame& frame)
{
    const bool mayDropFeatures =
        call.colors && !hasStyledPoints(call) && (call.colors->hasHidden || call.colors->hasTranslucent);
    const bool mayDiscard =
        call.material->alpha != Material::Alpha::Opaque || (call.technique && call.technique->mayDiscard);
    return !call.isBlended && call.ghost == 1 && !mayDropFeatures && !mayDiscard && frame.clipPlanes.empty() &&
           !call.item->cut && !call.item->swipe;
}

} // namespace

void Culler::rasterize(const Job& job, const dmat4& projection, float smallShare, Rasterizer& rasterizer) const
{
    const DrawCall& call = *job.call;
    const Geometry& geometry = *call.geometry;
    const dmat4 toClip = projection * call.modelView;
    const float styledSize = call.colors && call.colors->hasPointSizes ? largestStyledPoint * call.pointSize.w : 0;
    const float margin = geometry.topology == Topology::Points ? std::max(call.pointSize.z, styledSize) / 2 + 1 : 0;
    if (rasterizer.isHidden(call.bounds, toClip, margin))
        return;
    const float frontSign = call.isMirrored ? -1 : 1;
    Rasterizer::Batch batch{.geometry = &geometry,
                            .memory = job.memory,
                            .toClip = toClip,
                            .firstNumber = job.firstNumber,
                            .sharesNumber = bool(call.instances),
                            .hidesOthers = job.hidesOthers,
                            .frontSign = call.cullsBackFaces ? frontSign : 0,
                            .pointSize = call.pointSize,
                            .isRound = job.isRound};
    if (hasStyledPoints(call))
        batch.pointStyle = pointStyleOf(call, job.memory);
    if (!call.instances)
        return rasterizer.draw(batch);
    const mat4 outer = toClip;
    const mat4 inner = call.inner;
    const Box bounds = geometry.bounds.transformed(call.inner);
    for (uint32_t index = 0; index < job.count; ++index) {
        const mat4 placed = outer * call.instances->items[call.firstInstance + index].matrix();
        // Multiples of the golden ratio spread evenly, and the same instances stay from frame to frame.
        const bool isDispensable = double(index * 0x9e3779b9U) * 0x1p-32 >= smallShare;
        if (rasterizer.isHidden(bounds, placed, margin, isDispensable ? smallInstancePixels : 0))
            continue;
        batch.toClip = placed * inner;
        batch.firstNumber = job.firstNumber + index;
        rasterizer.draw(batch);
    }
}

void Culler::collect(const Job& job)
{
    const DrawCall& call = *job.call;
    const Geometry& geometry = *call.geometry;
    const uint8_t* kept = &m_buffer.kept[job.firstNumber];
    size_t at = (call.instances ? call.survivingInstances : call.survivingIndices)->first;
    const size_t corners = size_t(geometry.topology) + 1;
    const uint8_t* indices = job.memory + geometry.indices.gpuOffset;
    const size_t indexSize = geometry.isIndexed() ? geometry.indices.stride : 0;
    for (uint32_t index = 0; index < job.count; ++index) {
        if (index % 8 == 0 && loadUnaligned<uint64_t>(kept + index) == 0) {
            index += 7;
        } else if (kept[index] && call.instances) {
            m_instances[at++] = call.instances->items[call.firstInstance + index];
        } else if (kept[index]) {
            for (size_t element = index * corners; element < (index + 1) * corners; ++element) {
                m_indices[at++] = indexSize == 2   ? loadUnaligned<uint16_t>(indices + 2 * element)
                                  : indexSize == 4 ? loadUnaligned<uint32_t>(indices + 4 * element)
                                                   : uint32_t(element);
            }
        }
    }
}

void Culler::cull(const Frame& frame, std::vector<DrawCall>& calls, const MemoryOf& memoryOf)
{
    m_indices.clear();
    m_instances.clear();
    std::vector<Job> jobs;
    size_t numbers = 1; // 0 is an empty pixel
    size_t primitives = 0;
    for (DrawCall& call : calls) {
        const size_t count = call.instances ? call.instanceCount : call.geometry->primitiveCount();
        const uint8_t* memory = memoryOf(call);
        if (!memory || !canBeJudged(call) || numbers + count > mostPrimitives)
            continue;
        jobs.push_back(
            {&call, memory, uint32_t(numbers), uint32_t(count), hidesOthers(call, frame), isRound(call, frame)});
        numbers += count;
        primitives += call.geometry->primitiveCount() * call.instanceCount;
    }
    const QSize size = frame.view.area().size();
    const size_t pixelCount = size_t(size.width()) * size_t(size.height());
    if (primitives * mostPixelsPerPrimitive < pixelCount)
        return;
    m_buffer.size = {size.width(), size.height()};
    m_buffer.pixels.resize(pixelCount);
    m_buffer.kept.assign(numbers + 8, 0);

    // What hides others goes first, from the front, so that most of the rest is rejected early.
    std::stable_partition(jobs.begin(), jobs.end(), [](const Job& job) { return job.hidesOthers; });
    const dmat4 projection = frame.view.projection();
    std::atomic<size_t> next = 0;
    parallelFor(coreCount(), [&](size_t) {
        Rasterizer rasterizer(m_buffer);
        for (size_t index = next++; index < jobs.size(); index = next++)
            rasterize(jobs[index], projection, frame.hurry.smallInstanceShare, rasterizer);
    });
    // This also clears the buffer for the next frame.
    parallelFor(size_t(size.height()), [&](size_t y) {
        uint64_t* row = &m_buffer.pixels[y * size_t(size.width())];
        uint32_t previous = 0;
        for (int x = 0; x < size.width(); ++x) {
            const auto number = uint32_t(std::exchange(row[x], 0));
            if (number != std::exchange(previous, number))
                std::atomic_ref(m_buffer.kept[number]).store(1, std::memory_order_relaxed);
        }
    });

    size_t indexCount = 0;
    size_t instanceCount = 0;
    for (const Job& job : jobs) {
        const auto first = m_buffer.kept.begin() + job.firstNumber;
        const auto kept = size_t(std::count(first, first + job.count, 1));
        if (job.call->instances) {
            job.call->survivingInstances = {instanceCount, kept};
            instanceCount += kept;
        } else {
            const size_t corners = size_t(job.call->geometry->topology) + 1;
            job.call->survivingIndices = {indexCount, kept * corners};
            indexCount += kept * corners;
        }
    }
    m_indices.resize(indexCount);
    m_instances.resize(instanceCount);
    parallelFor(jobs.size(), [&](size_t index) { collect(jobs[index]); });
}

} // namespace tilescope
