#include "render/splat/SplatProjector.h"

#include "core/model/Color.h"

namespace tilescope {
namespace {

using Setup = SplatProjector::Setup;

/// Square pixels. It keeps thin splats from falling between pixels, and their opacity is lowered to match.
constexpr float filterVariance = 0.12F;
/// Square pixels. Below it, hundreds of splats share a pixel, and some stand in for the others.
constexpr float leastAreaAtRest = 0.002F;
/// Added to that in a hurried frame, by the inverse square of the share that it may draw.
constexpr float hurriedArea = 0.02F;

/// What the first look at a batch finds.
struct Sieved {
    std::array<float, SplatProjector::batchSize> x, y, depth;
    std::array<float, SplatProjector::batchSize> share; ///< Of splats like it that are drawn; 0 where it is not.
};

inline float within(float value, float most)
{
    const float raised = value > -most ? value : -most;
    return raised < most ? raised : most;
}

/// Up to 6% too high.
float roughExp2(float power)
{
    return std::bit_cast<float>(int32_t((within(power, 120) + 127) * 0x1p23F));
}

/// In standard deviations, for each byte of opacity: where a splat ends, or becomes too faint to see.
const std::array<float, 256>& reachByOpacity()
{
    static const std::array<float, 256> reaches = [] {
        std::array<float, 256> table{};
        for (size_t opacity = 1; opacity < table.size(); ++opacity)
            table[opacity] = std::min(std::sqrt(2 * std::log(2 * float(opacity))), Splats::cutOff);
        return table;
    }();
    return reaches;
}

/// It has no branches, so that it runs on many splats at once.
inline void sieve(const Setup& setup, size_t first, size_t count, Sieved& __restrict out)
{
    const float* positions = setup.positions + 3 * first;
    const uint8_t* scales = setup.splats->scales.data() + 3 * first;
    const mat3 turn = setup.turn;
    const vec3 shift = setup.shift;
    const float perspective = setup.isOrthographic ? 0 : 1;
    const float step = Splats::scaleStep * std::numbers::log2e_v<float>;
    const float least =
        setup.splats->leastLogScale * std::numbers::log2e_v<float> + std::log2(setup.largestScale * setup.focal.y);
    const vec2 half = setup.size / 2.0F;
    const vec2 center = setup.center - half;
    // Towards the corners, a splat is stretched.
    const float spread = Splats::cutOff * (1 + perspective * glm::length(setup.widestTangent) / 2);
    const float margin = Splats::cutOff * std::sqrt(filterVariance);
    for (size_t at = 0; at < count; ++at) {
        const vec3 eye = turn * vec3(positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]) + shift;
        const float shrink = 1 / (1 - perspective - perspective * eye.z);
        const auto a = float(scales[3 * at]);
        const auto b = float(scales[3 * at + 1]);
        const auto c = float(scales[3 * at + 2]);
        const float longest = roughExp2(least + step * std::max(a, std::max(b, c))) * shrink;
        const float area = roughExp2(2 * least + step * (a + b + c - std::min(a, std::min(b, c)))) * shrink * shrink;
        const float share = std::min(area / setup.leastArea, 1.0F);
        const float reach = spread * longest / std::sqrt(share) + margin;
        // The golden ratio spreads the lots evenly, and each splat keeps its own, so that nothing flickers.
        const float lot = float(int32_t(uint32_t(first + at) * 2654435769U >> 8)) * 0x1p-24F;
        const int shows = int(-eye.z > setup.nearest) & int(lot < share) &
                          int(std::abs(setup.focal.x * eye.x * shrink + center.x) < half.x + reach) &
                          int(std::abs(setup.focal.y * eye.y * shrink + center.y) < half.y + reach);
        out.x[at] = eye.x;
        out.y[at] = eye.y;
        out.depth[at] = -eye.z;
        out.share[at] = shows ? share : 0;
    }
}

/// Splats that have passed the sieve, side by side, so that each step is a loop that runs on many at once.
struct Group {
    static constexpr size_t size = 64;
    static constexpr size_t mostTerms = Splats::harmonicsOfDegree(Splats::highestDegree) / 3;
    template <typename T>
    using Lanes = std::array<T, size>;

    // Gathered.
    Lanes<float> eyeX, eyeY, eyeZ, share, opacity, reach;
    std::array<Lanes<float>, 3> deviations;
    Lanes<uint32_t> rotation;
    Lanes<uint32_t> constantColor;
    std::array<Lanes<uint32_t>, (3 * mostTerms + 3) / 4> harmonics; ///< Their bytes, in fours.

    // Worked out.
    Lanes<float> x, y, halfWidth, halfHeight, slope, depthByU, depthByV;
    Lanes<float> seen; ///< Its opacity on the picture; 0 where it does not show.
    std::array<Lanes<float>, 3> color;
};

inline void gather(const Setup& setup, size_t index, size_t lane, Group& group)
{
    const Splats& splats = *setup.splats;
    const uint8_t opacity = splats.opacities.data()[index];
    group.opacity[lane] = opacity;
    group.reach[lane] = (*setup.reaches)[opacity];
    for (size_t axis = 0; axis < 3; ++axis)
        group.deviations[axis][lane] = setup.scales[splats.scales.data()[3 * index + axis]];
    group.rotation[lane] = loadUnaligned<uint32_t>(splats.rotations.data() + 4 * index);
    const uint8_t* color = splats.colors.data() + 3 * index;
    group.constantColor[lane] = loadUnaligned<uint16_t>(color) | uint32_t(color[2]) << 16;
    const size_t stride = Splats::harmonicsOfDegree(splats.degree);
    const uint8_t* bytes = splats.harmonics.data() + index * stride;
    for (size_t word = 0; word < stride / 4; ++word)
        group.harmonics[word][lane] = loadUnaligned<uint32_t>(bytes + 4 * word);
    // No degree leaves more than one byte over.
    if (stride % 4)
        group.harmonics[stride / 4][lane] = bytes[stride - 1];
}

/// The real spherical harmonics of degrees 1 to 3, with the signs of Condon and Shortley.
inline std::array<float, 15> harmonicsTowards(const vec3& unit)
{
    const float x = unit.x;
    const float y = unit.y;
    const float z = unit.z;
    const vec3 squares = unit * unit;
    const float level = squares.x + squares.y;
    return {-0.48860251F * y,
            0.48860251F * z,
            -0.48860251F * x,
            1.09254843F * x * y,
            -1.09254843F * y * z,
            0.31539157F * (2 * squares.z - level),
            -1.09254843F * x * z,
            0.54627422F * (squares.x - squares.y),
            -0.59004359F * y * (3 * squares.x - squares.y),
            2.89061144F * x * y * z,
            -0.45704580F * y * (4 * squares.z - level),
            0.37317633F * z * (2 * squares.z - 3 * level),
            -0.45704580F * x * (4 * squares.z - level),
            1.44530572F * z * (squares.x - squares.y),
            -0.59004359F * x * (squares.x - 3 * squares.y)};
}

inline void findColors(const Setup& setup, size_t count, Group& __restrict group)
{
    const mat3 toOwnAxes = setup.toOwnAxes;
    const float perspective = setup.isOrthographic ? 0 : 1;
    std::array<Group::Lanes<float>, Group::mostTerms> weights;
    for (size_t lane = 0; lane < count; ++lane) {
        const vec3 ray = vec3(group.eyeX[lane], group.eyeY[lane], group.eyeZ[lane] + 1) * perspective - vec3(0, 0, 1);
        const auto harmonics = harmonicsTowards(glm::normalize(toOwnAxes * ray));
#pragma GCC unroll 15
        for (size_t term = 0; term < Group::mostTerms; ++term)
            weights[term][lane] = harmonics[term] / 128;
    }
    constexpr float constantWeight = Splats::constantHarmonic / Splats::colorFactor / 255;
    const auto byteOf = [](uint32_t word, size_t byte) { return float(int32_t(word >> uint32_t(8 * byte) & 255)); };
    for (size_t channel = 0; channel < 3; ++channel) {
        Group::Lanes<float>& color = group.color[channel];
        for (size_t lane = 0; lane < count; ++lane)
            color[lane] = 0.5F + (byteOf(group.constantColor[lane], channel) - 127.5F) * constantWeight;
        for (size_t byte = channel; byte < Splats::harmonicsOfDegree(setup.splats->degree); byte += 3) {
            for (size_t lane = 0; lane < count; ++lane)
                color[lane] += (byteOf(group.harmonics[byte / 4][lane], byte % 4) - 128) * weights[byte / 3][lane];
        }
    }
}

inline void findShapes(const Setup& setup, size_t count, Group& __restrict group)
{
    const mat3 turn = setup.turn;
    const float perspective = setup.isOrthographic ? 0 : 1;
    const vec2 focal = setup.focal;
    const vec2 center = setup.center;
    const vec2 half = setup.size / 2.0F;
    const vec2 widest = setup.widestTangent;
    const float opacityOfByte = setup.look.tint.a / 255;
    for (size_t lane = 0; lane < count; ++lane) {
        const vec3 deviations(group.deviations[0][lane], group.deviations[1][lane], group.deviations[2][lane]);
        // For each of the eye's axes, how far the splat's three axes go along it.
        const mat3 along = glm::transpose(turn * glm::mat3_cast(Splats::unpackedRotation(group.rotation[lane])));
        const float shrink = 1 / (1 - perspective - perspective * group.eyeZ[lane]);
        const float tangentX = group.eyeX[lane] * shrink;
        const float tangentY = group.eyeY[lane] * shrink;
        const vec3 enlarged = deviations * (shrink / std::sqrt(group.share[lane]));
        const vec3 right = (along[0] + along[2] * within(tangentX, widest.x)) * enlarged * focal.x;
        const vec3 up = (along[1] + along[2] * within(tangentY, widest.y)) * enlarged * focal.y;
        const vec3 away = -along[2] * deviations;

        // As a cross product, the determinant of the covariance stays exact for a long, thin splat.
        const vec3 normal = glm::cross(right, up);
        const float sharp = glm::dot(normal, normal);
        const float across = glm::dot(right, right) + filterVariance;
        const float upwards = glm::dot(up, up) + filterVariance;
        const float blurred = sharp + filterVariance * (across + upwards - filterVariance);
        const float height = std::sqrt(upwards);
        const float width = std::sqrt(blurred) / height;
        const float slope = glm::dot(right, up) / upwards;
        const float reach = group.reach[lane];
        const float seen = group.opacity[lane] * opacityOfByte * std::sqrt(sharp / blurred);

        const float x = focal.x * tangentX + center.x;
        const float y = focal.y * tangentY + center.y;
        // A value that is not a number fails these.
        const int shows = int(std::abs(x - half.x) < half.x + reach * std::sqrt(across)) &
                          int(std::abs(y - half.y) < half.y + reach * height) &
                          int(seen * SplatFootprint::opacityUnit >= 1);
        group.x[lane] = x;
        group.y[lane] = y;
        group.halfWidth[lane] = reach * width;
        group.halfHeight[lane] = reach * height;
        group.slope[lane] = slope;
        group.depthByU[lane] = reach * glm::dot(away, right - up * slope) / width;
        group.depthByV[lane] = reach * glm::dot(away, up) / height;
        group.seen[lane] = shows ? seen : 0;
    }
}

inline SplatFootprint footprintAt(const SplatProjector::Look& look, const Group& group, size_t lane)
{
    const auto channelOf = [&](int channel) {
        const float own = std::max(0.0F, group.color[size_t(channel)][lane]);
        const float shown = look.replacesColor ? 1 : look.encodesColors ? srgbFromLinear(vec3(own)).x : own;
        return uint16_t(std::min(shown * look.tint[channel] * SplatFootprint::colorUnit, 65535.0F));
    };
    return {.x = group.x[lane],
            .y = group.y[lane],
            .halfWidth = group.halfWidth[lane],
            .halfHeight = group.halfHeight[lane],
            .slope = group.slope[lane],
            .falloff = group.reach[lane] * group.reach[lane] / 2,
            .depth = -group.eyeZ[lane],
            .depthByU = group.depthByU[lane],
            .depthByV = group.depthByV[lane],
            .color = {channelOf(0), channelOf(1), channelOf(2)},
            .opacity = uint16_t(std::min(group.seen[lane], 1.0F) * SplatFootprint::opacityUnit)};
}

inline bool isCutAway(const Setup& setup, const vec3& eye)
{
    const auto isBehind = [&](const vec4& plane) { return glm::dot(plane, vec4(eye, 1)) < 0; };
    const auto isIn = [&](const Footprint& hole) { return hole.contains(transformPoint(setup.eyeToWorld, eye)); };
    return std::ranges::any_of(setup.clipPlanes, isBehind) || std::ranges::any_of(setup.holes, isIn);
}

/// Orders as the numbers do, the negative ones too.
uint32_t sortingKeyOf(float value)
{
    const auto bits = std::bit_cast<uint32_t>(value);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

TILESCOPE_WIDEST_VECTORS size_t projectBatch(const Setup& setup, size_t first, size_t count, SplatFootprint* footprints,
                                             uint32_t* keys)
{
    Sieved sieved;
    sieve(setup, first, count, sieved);
    std::array<uint16_t, SplatProjector::batchSize> kept;
    size_t keptCount = 0;
    for (size_t at = 0; at < count; ++at) {
        kept[keptCount] = uint16_t(at);
        keptCount += sieved.share[at] > 0;
    }

    size_t written = 0;
    Group group;
    for (size_t next = 0; next < keptCount; next += Group::size) {
        const size_t lanes = std::min(keptCount - next, Group::size);
        for (size_t lane = 0; lane < lanes; ++lane) {
            const size_t at = kept[next + lane];
            group.eyeX[lane] = sieved.x[at];
            group.eyeY[lane] = sieved.y[at];
            group.eyeZ[lane] = -sieved.depth[at];
            group.share[lane] = sieved.share[at];
            gather(setup, first + at, lane, group);
        }
        findShapes(setup, lanes, group);
        findColors(setup, lanes, group);
        for (size_t lane = 0; lane < lanes; ++lane) {
            const vec3 eye(group.eyeX[lane], group.eyeY[lane], group.eyeZ[lane]);
            if (group.seen[lane] == 0 || isCutAway(setup, eye))
                continue;
            footprints[written] = footprintAt(setup.look, group, lane);
            // By distance, so that turning the camera changes no order.
            keys[written++] = sortingKeyOf(setup.isOrthographic ? -eye.z : glm::dot(eye, eye));
        }
    }
    return written;
}

} // namespace

SplatProjector::SplatProjector(const Frame& frame, const Geometry& geometry, const dmat4& modelView, const Look& look)
{
    const View& view = frame.view;
    const Attribute& positions = *geometry.find(Slot::Position);
    const dmat4 toEye = modelView * translation(dvec3(positions.offset));
    const dmat4 projection = view.projection();
    const dvec2 size(view.area().width(), view.area().height());
    const bool isOrthographic = view.camera.isOrthographic();
    const dvec2 wholeTangent = dvec2(double(view.size.width()) / view.size.height(), 1) * view.camera.tanHalfFov();
    const auto pixelArea = float(frame.display.supersampling * frame.display.supersampling);
    const float hurry = 1 / frame.hurry.smallInstanceShare;
    m_setup = {.splats = geometry.splats.get(),
               .positions = reinterpret_cast<const float*>(positions.data.data()),
               .turn = dmat3(toEye),
               .shift = dvec3(toEye[3]),
               .toOwnAxes = glm::inverse(dmat3(toEye) / largestScale(toEye)),
               .largestScale = float(largestScale(toEye)),
               .isOrthographic = isOrthographic,
               .focal = dvec2(projection[0][0], projection[1][1]) * size / 2.0,
               .center = (1.0 + (isOrthographic ? dvec2(projection[3]) : -dvec2(projection[2]))) * size / 2.0,
               .size = size,
               .widestTangent = isOrthographic ? dvec2(0) : 1.3 * wholeTangent,
               .nearest = float(isOrthographic ? (projection[3][2] - 1) / projection[2][2] : view.near),
               .leastArea = leastAreaAtRest * pixelArea + hurriedArea * (hurry * hurry - 1),
               .reaches = &reachByOpacity(),
               .look = look};
    m_setup.eyeToWorld = translation(view.camera.position) * dmat4(glm::transpose(view.rotation()));
    for (const QList<dvec3>& hole : look.holes ? *look.holes : QList<QList<dvec3>>())
        m_setup.holes.emplace_back(hole, frame.ground);
    for (const Plane& plane : frame.clipPlanes)
        m_setup.clipPlanes.emplace_back(view.planeToEye(plane));
    if (look.swipe)
        m_setup.clipPlanes.emplace_back(view.planeToEye(*look.swipe));
    // Each from the one before, since a scene may have thousands of sets.
    const double factor = std::exp(double(Splats::scaleStep));
    double scale = geometry.splats->scaleOfByte(0);
    for (float& entry : m_setup.scales)
        entry = float(std::exchange(scale, scale * factor));
}

size_t SplatProjector::project(size_t first, size_t count, SplatFootprint* footprints, uint32_t* keys) const
{
    return projectBatch(m_setup, first, count, footprints, keys);
}

} // namespace tilescope
