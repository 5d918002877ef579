#include "render/soft/Rasterizer.h"

#include <atomic>
#include <bit>

namespace tilescope {
namespace {

/// Pixels. Drivers snap corners to 1/256 of a pixel, and round their own way before that.
constexpr float edgeDoubt = 0.005F;
/// Steps of a float depth: about four parts in a million.
constexpr uint32_t depthDoubt = 48;
constexpr float farOffScreen = 8000;
constexpr int blockHeight = 8;

using Floats = float __attribute__((vector_size(16)));
using Words = uint32_t __attribute__((vector_size(16)));

uint32_t unionOf(Words words)
{
    words |= __builtin_shufflevector(words, words, 2, 3, 0, 1);
    return words[0] | words[1];
}

uint32_t depthBits(float depth)
{
    return std::bit_cast<uint32_t>(std::max(depth, 0.0F));
}

uint64_t load(const uint64_t& pixel)
{
    return std::atomic_ref(const_cast<uint64_t&>(pixel)).load(std::memory_order_relaxed);
}

/// Returns whether the primitive must be kept regardless.
inline bool plot(uint64_t& pixel, uint32_t depth, uint32_t number, bool isCertain)
{
    uint64_t held = load(pixel);
    while (true) {
        const auto heldDepth = uint32_t(held >> 32);
        if (depth + depthDoubt < heldDepth)
            return false;
        if (!isCertain || depth <= heldDepth + depthDoubt)
            return true;
        if (std::atomic_ref(pixel).compare_exchange_weak(held, uint64_t(depth) << 32 | number,
                                                         std::memory_order_relaxed))
            return false;
    }
}

/// For values above -farOffScreen, without the library call.
inline int floorOf(float value)
{
    const int truncated = int(value);
    return truncated - (float(truncated) > value);
}

} // namespace

void Rasterizer::keep(uint32_t number)
{
    std::atomic_ref(m_buffer.kept[number]).store(1, std::memory_order_relaxed);
}

bool Rasterizer::isHidden(const Box& box, const mat4& toClip, float margin, float smallest) const
{
    vec2 low(farOffScreen);
    vec2 high(-farOffScreen);
    float nearest = 0;
    const vec4 origin = toClip * vec4(box.low, 1);
    const vec3 size = box.size();
    for (int corner = 0; corner < 8; ++corner) {
        const vec4 clip = origin + toClip[0] * (corner & 1 ? size.x : 0) + toClip[1] * (corner & 2 ? size.y : 0) +
                          toClip[2] * (corner & 4 ? size.z : 0);
        if (!(clip.w > 0 && clip.z <= clip.w))
            return false;
        const vec2 pixel = (vec2(clip) / clip.w + 1.0F) * 0.5F * vec2(m_buffer.size) - 0.5F;
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
        nearest = std::max(nearest, clip.z / clip.w);
    }
    if (std::max(high.x - low.x, high.y - low.y) < smallest)
        return true;
    const ivec2 first = glm::max(glm::ceil(low - margin - edgeDoubt), 0.0F);
    const ivec2 last = glm::min(glm::floor(high + margin + edgeDoubt), vec2(m_buffer.size - 1));
    const uint64_t threshold = uint64_t(depthBits(nearest) + 2 * depthDoubt) << 32;
    for (int y = last.y; y >= first.y; --y) {
        const uint64_t* row = &m_buffer.pixels[size_t(y) * size_t(m_buffer.size.x)];
        for (int x = first.x; x <= last.x; ++x) {
            if (load(row[x]) <= threshold)
                return false;
        }
    }
    return true;
}

void Rasterizer::project(const Batch& batch)
{
    const Attribute& positions = *batch.geometry->find(Slot::Position);
    m_vertices.resize(std::max(m_vertices.size(), positions.count));
    const vec2 half = vec2(m_buffer.size) / 2.0F;
    const mat4 m = batch.toClip;
    const vec3 scale = positions.scale / float(positions.normalized ? normalizerOf(positions.type) : 1);
    const vec3 offset = positions.offset;
    vec4* out = m_vertices.data();
    withNumberType(positions.type, [&]<typename T>(T) {
        const uint8_t* stored = batch.memory + positions.gpuOffset;
        const size_t stride = positions.stride;
        for (size_t index = 0, count = positions.count; index < count; ++index, stored += stride) {
            const vec3 position = vec3(loadUnaligned<glm::vec<3, T>>(stored)) * scale + offset;
            const vec4 clip = m[0] * position.x + m[1] * position.y + m[2] * position.z + m[3];
            const float inverse = 1 / clip.w;
            const vec2 pixel = vec2(clip) * inverse * half + (half - 0.5F);
            // Negative marks what cannot be placed: -1 is certainly invisible by itself, -2 is too far out for floats.
            const bool isAhead = clip.z <= clip.w;
            const bool isNear = std::abs(pixel.x) < farOffScreen && std::abs(pixel.y) < farOffScreen;
            out[index] = {pixel, clip.z * inverse, !isAhead ? -1 : !isNear ? -2 : inverse};
        }
    });
}

void Rasterizer::drawTriangle(const vec4& a, const vec4& b, const vec4& c, float area, const glm::ivec4& box,
                              uint32_t number, bool hidesOthers)
{
    // Edge functions relative to the box's corner, positive inside. Each is the weight of the opposite corner.
    const float sign = area < 0 ? -1.0F : 1.0F;
    const vec3 xs = vec3(a.x, b.x, c.x) - float(box.x);
    const vec3 ys = vec3(a.y, b.y, c.y) - float(box.y);
    const vec3 stepX = vec3(ys.y - ys.z, ys.z - ys.x, ys.x - ys.y) * sign;
    const vec3 stepY = vec3(xs.z - xs.y, xs.x - xs.z, xs.y - xs.x) * sign;
    const vec3 start = -stepX * vec3(xs.y, xs.z, xs.x) - stepY * vec3(ys.y, ys.z, ys.x);
    const vec3 doubt = (glm::abs(stepX) + glm::abs(stepY)) * edgeDoubt;
    const float inverseArea = 1 / std::max(std::abs(area), 1e-20F);
    const vec2 rise = vec2(b.z - a.z, c.z - a.z) * inverseArea;
    const float nearest = std::max({a.z, b.z, c.z});
    const ivec2 size(box.z - box.x + 1, box.w - box.y + 1);
    const size_t rowLength = size_t(m_buffer.size.x);
    bool isKept = false;
    // In blocks of 4 × 8 pixels, whose coverage is found without a branch and fits the bits of one word.
    for (int top = 0; top < size.y && (hidesOthers || !isKept); top += blockHeight) {
        const int rows = std::min(size.y - top, blockHeight);
        const vec3 atTop = start + stepY * float(top);
        int first = 0;
        int last = size.x - 1;
        for (int edge = 0; size.x > 12 && edge < 3; ++edge) {
            const float most = atTop[edge] + std::max(stepY[edge], 0.0F) * float(rows - 1) + doubt[edge];
            const float crossing = std::clamp(-most / stepX[edge], -2.0F, float(size.x + 1));
            if (stepX[edge] > 0)
                first = std::max(first, int(crossing));
            else if (stepX[edge] < 0)
                last = std::min(last, int(crossing + 1));
        }
        for (int left = first; left <= last; left += 4) {
            uint64_t* corner = &m_buffer.pixels[size_t(box.y + top) * rowLength + size_t(box.x + left)];
            const Floats columns = Floats{0, 1, 2, 3} + float(left);
            const Floats topA = atTop.x + stepX.x * columns;
            const Floats topB = atTop.y + stepX.y * columns;
            const Floats topC = atTop.z + stepX.z * columns;
            Words bits = Words{1, 2, 4, 8} & Words(columns <= float(last));
            Words touched{};
            Words inside{};
            std::array<Floats, blockHeight> depths;
            for (int row = 0; row < rows; ++row, bits <<= 4) {
                __builtin_prefetch(corner + size_t(row) * rowLength, 1);
                const Floats weightA = topA + stepY.x * float(row);
                const Floats weightB = topB + stepY.y * float(row);
                const Floats weightC = topC + stepY.z * float(row);
                const auto isInside = (weightA > doubt.x) & (weightB > doubt.y) & (weightC > doubt.z);
                touched |= bits & Words((weightA >= -doubt.x) & (weightB >= -doubt.y) & (weightC >= -doubt.z));
                inside |= bits & Words(isInside);
                depths[size_t(row)] = isInside ? a.z + weightB * rise.x + weightC * rise.y : nearest;
            }
            const uint32_t certain = hidesOthers ? unionOf(inside) : 0;
            for (uint32_t rest = unionOf(touched); rest; rest &= rest - 1) {
                const auto bit = size_t(std::countr_zero(rest));
                isKept |= plot(corner[bit / 4 * rowLength + bit % 4], depthBits(depths[bit / 4][bit % 4]), number,
                               certain >> bit & 1);
            }
        }
    }
    if (isKept)
        keep(number);
}

template <typename Index>
void Rasterizer::drawTriangles(const Batch& batch, Index&& indexAt)
{
    const vec4* vertices = m_vertices.data();
    const ivec2 lastPixel = m_buffer.size - 1;
    const uint32_t numberStep = batch.sharesNumber ? 0 : 1;
    uint32_t number = batch.firstNumber;
    for (size_t at = 0, end = batch.geometry->primitiveCount() * 3; at < end; at += 3, number += numberStep) {
        const vec4& a = vertices[indexAt(at)];
        const vec4& b = vertices[indexAt(at + 1)];
        const vec4& c = vertices[indexAt(at + 2)];
        if (std::min({a.w, b.w, c.w}) < 0) {
            const auto isBeyond = [&](int axis, float sign, float limit) {
                return a.w != -1 && b.w != -1 && c.w != -1 &&
                       std::min({a[axis] * sign, b[axis] * sign, c[axis] * sign}) > limit;
            };
            const bool isOutside = (a.w == -1 && b.w == -1 && c.w == -1) || isBeyond(0, -1, 1) || isBeyond(1, -1, 1) ||
                                   isBeyond(0, 1, float(m_buffer.size.x)) || isBeyond(1, 1, float(m_buffer.size.y));
            if (!isOutside)
                keep(number);
            continue;
        }
        const vec2 low = glm::min(glm::min(vec2(a), vec2(b)), vec2(c)) - edgeDoubt;
        const vec2 high = glm::max(glm::max(vec2(a), vec2(b)), vec2(c)) + edgeDoubt;
        const glm::ivec4 box(std::max(floorOf(low.x) + 1, 0), std::max(floorOf(low.y) + 1, 0),
                             std::min(floorOf(high.x), lastPixel.x), std::min(floorOf(high.y), lastPixel.y));
        const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        // A sliver may face the other way once its corners are snapped.
        const float areaDoubt = 2 * edgeDoubt * (high.x - low.x + high.y - low.y);
        if ((box.x > box.z) | (box.y > box.w) | (area * batch.frontSign < -areaDoubt))
            continue;
        drawTriangle(a, b, c, area, box, number, batch.hidesOthers && std::abs(area) > areaDoubt);
    }
}

const FeatureColors::Entry& Rasterizer::PointStyle::entryOf(size_t point) const
{
    const uint32_t id = ids ? ids->idAt(point) : uint32_t(point);
    return id == nullId ? colors->entries.back() : colors->entryOf(id);
}

void Rasterizer::drawPoints(const Batch& batch)
{
    const ivec2 size = m_buffer.size;
    for (size_t index = 0, count = batch.geometry->vertexCount; index < count; ++index) {
        const vec4& point = m_vertices[index];
        if (point.w < 0)
            continue;
        float width = std::clamp(batch.pointSize.x * point.w, batch.pointSize.y, batch.pointSize.z);
        if (const std::optional<PointStyle>& style = batch.pointStyle) {
            const FeatureColors::Entry& entry = style->entryOf(index);
            const float alpha = float(entry.color[3]) / 255;
            if (alpha <= style->alphaRange.x || alpha >= style->alphaRange.y)
                continue;
            width = entry.pointSize ? float(entry.pointSize) / 16 * batch.pointSize.w : width;
        }
        const float half = std::max(width, 1.0F) / 2;
        const vec2 low = vec2(point) - half - edgeDoubt;
        const vec2 high = vec2(point) + half + edgeDoubt;
        const glm::ivec4 box(floorOf(low.x) + 1, floorOf(low.y) + 1, floorOf(high.x), floorOf(high.y));
        if ((box.z < 0) | (box.w < 0) | (box.x >= size.x) | (box.y >= size.y))
            continue;
        // Drivers differ on whether a point whose centre is off the screen shows at all.
        const bool isWithin = (box.x >= 0) & (box.y >= 0) & (box.z < size.x) & (box.w < size.y) & (point.x > 0) &
                              (point.y > 0) & (point.x < float(size.x - 1)) & (point.y < float(size.y - 1));
        const float clearance =
            std::min({float(box.x) - low.x, float(box.y) - low.y, high.x - float(box.z), high.y - float(box.w)});
        const bool isCertain = batch.hidesOthers & isWithin & (clearance > 2 * edgeDoubt);
        const uint32_t number = batch.firstNumber + (batch.sharesNumber ? 0 : uint32_t(index));
        const uint32_t depth = depthBits(point.z);
        // As in skeleton.vert.glsl. Only well inside its circle is a round point sure to hide others.
        constexpr float largestSquare = 2.5F;
        constexpr float roundDoubt = 0.05F;
        const float solid = batch.isRound && width > largestSquare - edgeDoubt ? half - roundDoubt : farOffScreen;
        bool isKept = false;
        for (int y = std::max(box.y, 0); y <= std::min(box.w, size.y - 1); ++y) {
            uint64_t* row = &m_buffer.pixels[size_t(y) * size_t(size.x)];
            for (int x = std::max(box.x, 0); x <= std::min(box.z, size.x - 1); ++x) {
                const vec2 off = vec2(x, y) - vec2(point);
                const float squared = glm::dot(off, off);
                if (squared < (solid + 2 * roundDoubt) * (solid + 2 * roundDoubt))
                    isKept |= plot(row[x], depth, number, isCertain && squared < solid * solid);
            }
        }
        if (isKept)
            keep(number);
    }
}

void Rasterizer::draw(const Batch& batch)
{
    project(batch);
    const Geometry& geometry = *batch.geometry;
    const uint8_t* indices = batch.memory + geometry.indices.gpuOffset;
    if (geometry.topology == Topology::Points)
        drawPoints(batch);
    else if (!geometry.isIndexed())
        drawTriangles(batch, [](size_t at) { return at; });
    else if (geometry.indices.type == NumberType::UInt16)
        drawTriangles(batch, [indices](size_t at) { return loadUnaligned<uint16_t>(indices + 2 * at); });
    else
        drawTriangles(batch, [indices](size_t at) { return loadUnaligned<uint32_t>(indices + 4 * at); });
}

} // namespace tilescope
