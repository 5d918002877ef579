#include "core/geo/Volume.h"

#include "core/base/Result.h"
#include "core/geo/Ellipsoid.h"

#include <bit>

namespace tilescope {

Volume Volume::fromHalfAxes(const dvec3& center, const dmat3& halfAxes)
{
    std::array<dvec3, 3> sorted{halfAxes[0], halfAxes[1], halfAxes[2]};
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const dvec3& a, const dvec3& b) { return glm::dot(a, a) > glm::dot(b, b); });
    Volume volume{.center = center};
    const double longest = glm::length(sorted[0]);
    if (!(longest > 0))
        return volume;
    const dvec3 x = sorted[0] / longest;
    const dvec3 across = sorted[1] - x * glm::dot(x, sorted[1]);
    const dvec3 y = glm::length(across) > longest * 1e-12 ? glm::normalize(across) : anyPerpendicular(x);
    volume.axes = {x, y, glm::cross(x, y)};
    for (const dvec3& axis : sorted)
        volume.half += glm::abs(axis * volume.axes);
    return volume;
}

Volume Volume::fromBox(const Box& box, const dmat4& transform)
{
    return Volume{.center = box.center(), .half = box.size() / 2.0}.transformed(transform);
}

Volume Volume::sphere(const dvec3& center, double radius)
{
    return {.center = center, .half = dvec3(radius), .isSphere = true};
}

Volume Volume::fromRegion(const std::array<double, 6>& region)
{
    const dvec2 low(region[0], region[1]);
    const dvec2 high(region[2] < region[0] ? region[2] + 2 * pi : region[2], region[3]);
    return fromPatch([&](const dvec2& at) { return glm::degrees(glm::mix(low, high, at)); }, region[4], region[5]);
}

Volume Volume::fromPatch(const std::function<dvec2(const dvec2&)>& place, double lowest, double highest)
{
    const auto geodetic = [&](const dvec2& at, double height) {
        const dvec2 degrees = place(at);
        return Geodetic{degrees.x, degrees.y, height};
    };
    const Geodetic middle = geodetic(dvec2(0.5), 0);
    const dvec3 origin = wgs84::toCartesian(middle);
    const dmat3 frame = wgs84::eastNorthUp(middle);
    const double span = std::max(glm::distance(origin, wgs84::toCartesian(geodetic(dvec2(0), 0))),
                                 glm::distance(origin, wgs84::toCartesian(geodetic(dvec2(1), 0))));
    // Near a pole, even a small patch may curve through many degrees of longitude.
    const double turn = std::abs(place(dvec2(0)).x - middle.longitude);
    const int steps = span < 100'000 && turn < 5 ? 2 : 12;
    Box box;
    for (int j = 0; j <= steps; ++j) {
        for (int i = 0; i <= steps; ++i) {
            const Geodetic sample = geodetic(dvec2(i, j) / double(steps), lowest);
            const dvec3 bottom = wgs84::toCartesian(sample) - origin;
            box.add(bottom * frame);
            box.add((bottom + wgs84::eastNorthUp(sample)[2] * (highest - lowest)) * frame);
        }
    }
    // A large patch bulges between the samples. A small one has its extremes on them.
    const double step = std::min(4 * span / wgs84::equatorialRadius, 2 * pi) / steps;
    double bulge = steps == 2 ? 0 : (wgs84::equatorialRadius + highest) * (1 - std::cos(step / 2));
    // Parallels curve more tightly than the globe does.
    for (int j = 0; steps > 2 && j <= steps; ++j) {
        const auto along = [&](double i) { return wgs84::toCartesian(geodetic(dvec2(i, j) / double(steps), highest)); };
        bulge = std::max(bulge, glm::distance(along(0.5), (along(0) + along(1)) / 2.0));
    }
    return {.center = origin + frame * box.center(), .axes = frame, .half = box.size() / 2.0 + bulge};
}

Volume Volume::transformed(const dmat4& matrix) const
{
    if (isSphere)
        return sphere(transformPoint(matrix, center), half.x * largestScale(matrix));
    return fromHalfAxes(transformPoint(matrix, center),
                        dmat3(matrix) * dmat3(axes[0] * half.x, axes[1] * half.y, axes[2] * half.z));
}

double Volume::distanceTo(const dvec3& point) const
{
    if (isSphere)
        return std::max(glm::distance(point, center) - half.x, 0.0);
    return glm::length(glm::max(glm::abs((point - center) * axes) - half, 0.0));
}

double Volume::shortfallOf(const dvec3& point) const
{
    const dvec3 beyond = glm::abs((point - center) * axes) - half;
    return isSphere ? distanceTo(point) : std::max({beyond.x, beyond.y, beyond.z, 0.0});
}

double Volume::reach(const dvec3& direction) const
{
    return isSphere ? half.x : glm::dot(glm::abs(direction * axes), half);
}

bool Volume::isOutside(const std::vector<Plane>& planes) const
{
    return std::any_of(planes.begin(), planes.end(),
                       [this](const Plane& plane) { return glm::dot(dvec3(plane), center) + plane.w < -reach(plane); });
}

bool Volume::isOutside(const std::vector<Plane>& planes, const dvec3& sweep) const
{
    return std::ranges::any_of(planes, [&](const Plane& plane) {
        const dvec3 inwards(plane);
        return glm::dot(plane, dvec4(center, 1)) + reach(inwards) + std::max(glm::dot(inwards, sweep), 0.0) < 0;
    });
}

std::vector<dvec3> Volume::corners() const
{
    std::vector<dvec3> all(8);
    for (int index = 0; index < 8; ++index)
        all[size_t(index)] = corner(index);
    return all;
}

dvec3 Volume::corner(int index) const
{
    return center + axes * (half * dvec3(index & 1 ? 1 : -1, index & 2 ? 1 : -1, index & 4 ? 1 : -1));
}

S2Patch S2Patch::fromCellId(uint64_t id)
{
    // Three face bits, two bits a level along the Hilbert curve, then a closing one.
    const int trailing = std::countr_zero(id);
    S2Patch patch{.face = int(id >> 61)};
    if (patch.face > 5 || trailing > 60 || trailing % 2)
        fail(Tr::tr("the S2 token is not that of a cell"));
    bool swapped = patch.face % 2;
    bool inverted = false;
    for (int shift = 59; shift > trailing; shift -= 2) {
        const int position = int(id >> shift) & 3;
        dvec2 quadrant(position >> 1, (position ^ (position >> 1)) & 1);
        if (swapped)
            std::swap(quadrant.x, quadrant.y);
        if (inverted)
            quadrant = 1.0 - quadrant;
        const dvec2 size = (patch.high - patch.low) / 2.0;
        patch.low += quadrant * size;
        patch.high = patch.low + size;
        swapped ^= position == 0 || position == 3;
        inverted ^= position == 3;
    }
    return patch;
}

Volume S2Patch::volume(double lowest, double highest) const
{
    const auto place = [this](const dvec2& at) {
        const auto quadratic = [](double s) {
            return s >= 0.5 ? (4 * s * s - 1) / 3 : (1 - 4 * (1 - s) * (1 - s)) / 3;
        };
        const dvec2 cell = glm::mix(low, high, at);
        const double u = quadratic(cell.x);
        const double v = quadratic(cell.y);
        const std::array<dvec3, 6> faces{{{1, u, v}, {-u, 1, v}, {-u, -v, 1}, {-1, -v, -u}, {v, -1, -u}, {v, u, -1}}};
        const dvec3& direction = faces[size_t(face)];
        return glm::degrees(
            dvec2(std::atan2(direction.y, direction.x), std::atan2(direction.z, std::hypot(direction.x, direction.y))));
    };
    return Volume::fromPatch(place, lowest, highest);
}

} // namespace tilescope
