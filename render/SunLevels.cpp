#include "render/SunLevels.h"

namespace tilescope {
namespace {

/// Each level reaches this many times as far as the next.
constexpr double levelRatio = 3;
/// Screen pixels that a texel covers at the near end of its level.
constexpr double pixelsPerTexel = 3.2;
/// A large export gets sharper shadows than its preview from this pixel ratio on.
constexpr double largestRatio = 2;

/// To a few sizes, so that a picture at another resolution can use the same level.
double roundedTexel(double metres)
{
    return std::exp2(std::round(4 * std::log2(metres)) / 4);
}

/// A caster with its shadow.
struct Shade {
    QRectF region;
    double nearest;
    double farthest;
};

std::vector<Shade> shadesOf(const Frame& frame, const std::vector<Caster>& casters, const dmat3& axes)
{
    const Camera& camera = frame.view.camera;
    const dvec3& up = frame.daylight.up;
    double floor = infinity;
    for (const Caster& caster : casters)
        floor = std::min(floor, glm::dot(caster.volume.center, up) - caster.volume.reach(up));

    std::vector<Shade> shades;
    const std::vector<Plane> frustum = frame.view.frustum();
    for (const Caster& caster : casters) {
        const Volume& volume = caster.volume;
        const double height = glm::dot(volume.center, up) + volume.reach(up) - floor;
        const dvec3 shadow = -axes[2] * height / std::max(glm::dot(axes[2], up), 0.02);
        if (volume.isOutside(frustum, shadow))
            continue;
        const double depth = glm::dot(volume.center - camera.position, camera.direction);
        const double fall = glm::dot(shadow, camera.direction);
        const double reach = volume.reach(camera.direction);
        const dvec2 half(volume.reach(axes[0]), volume.reach(axes[1]));
        const dvec2 corner = dvec2(volume.center * axes) - half;
        shades.push_back({QRectF(corner.x, corner.y, 2 * half.x, 2 * half.y), depth - reach + std::min(fall, 0.0),
                          depth + reach + std::max(fall, 0.0)});
    }
    return shades;
}

/// Where the sun sees a stretch of the view, and a caster too.
QRectF regionOf(const View& view, const std::vector<Shade>& shades, const dmat3& axes, double nearest, double farthest,
                double texel)
{
    // A wall that the sun sees edge-on has no area, but its texels do.
    const QMarginsF border(texel, texel, texel, texel);
    QRectF shaded;
    Box depths;
    for (const Shade& shade : shades) {
        if (shade.nearest > farthest || shade.farthest < nearest)
            continue;
        shaded |= shade.region + border;
        depths.add(dvec3(std::max(shade.nearest, nearest), 0, 0));
        depths.add(dvec3(std::min(shade.farthest, farthest), 0, 0));
    }
    if (depths.isEmpty())
        return {};

    const QRectF area = view.area();
    Box seen;
    for (const QPointF& pixel : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()}) {
        for (const double depth : {depths.low.x, depths.high.x})
            seen.add(view.unproject({pixel.x(), pixel.y()}, depth) * axes);
    }
    return shaded & (QRectF(seen.low.x, seen.low.y, seen.size().x, seen.size().y) + border);
}

} // namespace

dmat3 sunAxesOf(const Daylight& daylight)
{
    const dvec3 level = glm::cross(daylight.up, daylight.sunDirection);
    const dvec3 right = glm::length(level) > 1e-6 ? glm::normalize(level) : anyPerpendicular(daylight.sunDirection);
    return {right, glm::cross(daylight.sunDirection, right), daylight.sunDirection};
}

std::vector<SunLevel> sunLevelsOf(const Frame& frame, const std::vector<Caster>& casters, size_t most)
{
    const View& view = frame.view;
    const Display& display = frame.display;
    const dmat3 axes = sunAxesOf(frame.daylight);
    const std::vector<Shade> shades = shadesOf(frame, casters, axes);
    const double pixels = pixelsPerTexel * std::min(display.pixelRatio, largestRatio * display.supersampling);

    std::vector<SunLevel> levels;
    const auto add = [&](double texel, double nearest, double farthest) {
        if (const QRectF region = regionOf(view, shades, axes, nearest, farthest, texel); !region.isEmpty())
            levels.push_back({texel, farthest, region});
    };
    if (view.camera.isOrthographic()) {
        // One level serves all, so it can be as fine as the far end of any other.
        add(roundedTexel(pixels / levelRatio * view.pixelSize(1)), 0, infinity);
        return levels;
    }

    double farthest = 0;
    for (const Shade& shade : shades)
        farthest = std::max(farthest, shade.farthest);
    farthest = frame.ground.isGlobe ? std::min(farthest, farthestShadow) : farthest;
    if (!(farthest > view.near))
        return levels;
    const auto levelOf = [](double depth) { return int(std::floor(std::log(depth) / std::log(levelRatio))); };
    const int coarsest = levelOf(farthest);
    const int needed = levelOf(std::clamp(0.7 * frame.nearestContent, view.near, farthest));
    const int finest = std::max(needed, coarsest - int(most) + 1);
    for (int level = coarsest; level >= finest; --level) {
        const double start = std::pow(levelRatio, level);
        add(roundedTexel(pixels * view.pixelSize(start)), level == finest ? 0 : start, start * levelRatio);
    }
    return levels;
}

} // namespace tilescope
