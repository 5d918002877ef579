#include "render/pass/Backdrop.h"

#include "core/model/Color.h"
#include "core/project/Palettes.h"

namespace tilescope {
namespace {

constexpr dvec3 radii(wgs84::equatorialRadius, wgs84::equatorialRadius, wgs84::polarRadius);
constexpr double atmosphere = 60'000 / wgs84::equatorialRadius;

struct Palette {
    vec3 zenith, horizon, land, space;
};

Palette paletteOf(const Frame& frame)
{
    const float night = frame.daylight.darkness;
    const float dusk = frame.daylight.dusk;
    const bool isGlobe = frame.ground.isGlobe;
    return {glm::mix(isGlobe ? vec3(0.36, 0.56, 0.85) : vec3(0.52, 0.60, 0.72), vec3(0.015, 0.025, 0.07), night),
            glm::mix(glm::mix(isGlobe ? vec3(0.78, 0.86, 0.93) : vec3(0.76, 0.79, 0.82), vec3(0.07, 0.09, 0.16), night),
                     vec3(0.85, 0.58, 0.42), 0.55F * dusk),
            glm::mix(isGlobe ? vec3(0.46, 0.515, 0.55) : vec3(0.45, 0.48, 0.52), vec3(0.035, 0.045, 0.07), night),
            vec3(0.015, 0.02, 0.04)};
}

/// A ring of rays about the vertical, in the space where the ellipsoid is the unit sphere.
struct Ring {
    double angle; ///< From straight down.
    vec3 color;
    float glow = 0; ///< How much of the setting sun's colour it takes.
    bool isLand = false;
};

std::vector<Ring> ringsOf(const Palette& palette, double distance, bool isGlobe)
{
    const double horizon = isGlobe ? std::asin(1 / distance) : pi / 2;
    const auto inSpace = float(isGlobe ? glm::smoothstep(0.1 * atmosphere, 1.5 * atmosphere, distance - 1) : 0);
    std::vector<Ring> rings;
    for (const double share : {0.0, 0.25, 0.5, 0.7, 0.85, 0.94, 0.985, 1.0}) {
        const auto haze = float(std::pow(share, 5 + 9 * inSpace)) * (isGlobe ? 0.7F : 1);
        rings.push_back(
            {horizon * share,
             glm::mix(glm::mix(palette.land, palette.land * vec3(0.55, 0.75, 1), inSpace), palette.horizon, haze),
             haze / 3, true});
    }
    // From space the sky is a thin shell; from the ground it reaches the zenith.
    const double top = distance > 1 + atmosphere ? std::asin((1 + atmosphere) / distance) : pi;
    const double thickness = glm::mix(pi / 2, std::min(std::max(top - horizon, horizon * 0.015), 0.3), inSpace);
    for (const float share : {0.0F, 0.03F, 0.08F, 0.18F, 0.35F, 0.65F, 1.0F}) {
        const vec3 sky = glm::mix(palette.horizon, palette.zenith, 1 - std::pow(1 - share, 5.0F));
        rings.push_back({horizon + thickness * share, glm::mix(sky, palette.space, inSpace * std::sqrt(share)),
                         std::pow(1 - share, 10.0F)});
    }
    const Ring last = rings.back();
    for (const double share : {0.33, 0.67, 1.0})
        rings.push_back({glm::mix(last.angle, pi, share), last.color});
    return rings;
}

void addQuad(std::vector<FlatVertex>& triangles, const std::array<FlatVertex, 4>& corners)
{
    for (int axis = 0; axis < 4; ++axis) {
        const auto isOutside = [axis](const FlatVertex& corner) {
            return corner.position[axis / 2] * (axis % 2 ? 1.0F : -1.0F) > corner.position.w;
        };
        if (std::all_of(corners.begin(), corners.end(), isOutside))
            return;
    }
    triangles.insert(triangles.end(), {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void addRectangle(std::vector<FlatVertex>& triangles, const vec2& low, const vec2& high, const vec4& color)
{
    addQuad(triangles, {{{{low, 0, 1}, color},
                         {{high.x, low.y, 0, 1}, color},
                         {{high, 0, 1}, color},
                         {{low.x, high.y, 0, 1}, color}}});
}

/// Depth is left out, so that nothing is clipped by it.
vec4 onScreen(const dmat4& projection, const dvec4& eye)
{
    const dvec4 clip = projection * eye;
    return {clip.x, clip.y, 0, clip.w};
}

std::vector<FlatVertex> orthographicBackdrop(const Frame& frame, const Palette& palette, const dmat4& projection)
{
    const Camera& camera = frame.view.camera;
    std::vector<FlatVertex> triangles;
    const bool seesWholeEarth = frame.ground.isGlobe && camera.orthoHeight > 500'000;
    const bool looksDown = glm::dot(camera.direction, frame.daylight.up) < -0.05;
    addRectangle(triangles, vec2(-1), vec2(1),
                 vec4(seesWholeEarth ? palette.space
                      : looksDown    ? palette.land
                                     : palette.horizon,
                      1));
    const dvec3 axis = glm::normalize(camera.direction / radii);
    const auto vertex = [&](double turn, double radius) {
        const dvec3 point = glm::angleAxis(2 * pi * turn, axis) * anyPerpendicular(axis) * radii * radius;
        return FlatVertex{onScreen(projection, dvec4(frame.view.toEye(point), 1)), vec4(palette.land, 1)};
    };
    for (int step = 0; seesWholeEarth && step < 360; ++step)
        addQuad(triangles,
                {vertex(0, 0), vertex(step / 360.0, 1), vertex((step + 0.5) / 360, 1), vertex((step + 1) / 360.0, 1)});
    return triangles;
}

} // namespace

std::vector<FlatVertex> skyAndGlobe(const Frame& frame, const dmat4& projection)
{
    const Palette palette = paletteOf(frame);
    const Camera& camera = frame.view.camera;
    if (camera.isOrthographic())
        return orthographicBackdrop(frame, palette, projection);
    const bool isGlobe = frame.ground.isGlobe && camera.position != dvec3(0);
    const dvec3 stretch = isGlobe ? radii : dvec3(1);
    const dvec3 up = isGlobe ? glm::normalize(camera.position / radii) : dvec3(0, 0, 1);
    const dvec3 east = anyPerpendicular(up);
    // A camera below the ellipsoid sees the horizon as from just above it.
    const double distance = std::max(glm::length(camera.position / radii), 1 + 1e-7);
    const std::vector<Ring> rings = ringsOf(palette, distance, isGlobe);
    const dmat3 rotation = frame.view.rotation();
    const int segments = isGlobe && distance > 1.002 ? 160 : 24;

    std::vector<FlatVertex> grid;
    for (int segment = 0; segment <= segments; ++segment) {
        const dvec3 outwards = glm::angleAxis(2 * pi * (segment % segments) / segments, up) * east;
        const auto towardsSun = float(std::pow(std::max(glm::dot(outwards, frame.daylight.sunDirection), 0.0), 3));
        for (const Ring& ring : rings) {
            const dvec3 direction =
                glm::normalize((outwards * std::sin(ring.angle) - up * std::cos(ring.angle)) * stretch);
            const vec3 color = glm::mix(ring.color, vec3(1, 0.66, 0.32), ring.glow * towardsSun * frame.daylight.dusk);
            grid.push_back({onScreen(projection, dvec4(rotation * direction, 0)), vec4(color, 1)});
        }
    }
    std::vector<FlatVertex> triangles;
    for (size_t at = 0; at + rings.size() < grid.size(); ++at) {
        if ((at + 1) % rings.size())
            addQuad(triangles, {grid[at], grid[at + 1], grid[at + 1 + rings.size()], grid[at + rings.size()]});
    }
    return triangles;
}

std::vector<FlatVertex> graticule(const Frame& frame, const dmat4& projection)
{
    const Camera& camera = frame.view.camera;
    const Geodetic below = wgs84::toGeodetic(camera.position);
    if (!frame.ground.isGlobe || below.height <= 0)
        return {};
    const double height = camera.isOrthographic() ? camera.orthoHeight : below.height;
    // Lower down it would slide under content that stands higher than the ellipsoid, which then seems to float.
    const auto strength = float(frame.items.empty() ? 1 : glm::smoothstep(20'000.0, 80'000.0, height));
    if (strength == 0)
        return {};
    const double wanted = std::max(height, 100.0) / 111'000 / 2;
    const double decade = std::pow(10, std::floor(std::log10(wanted)));
    const double spacing = wanted > 7 ? 15 : decade * (wanted > 5 * decade ? 5 : wanted > 2 * decade ? 2 : 1);
    const Geodetic middle =
        camera.isOrthographic()
            ? wgs84::toGeodetic(wgs84::intersect({camera.position, camera.direction}).value_or(camera.position))
            : below;
    const dvec2 center = glm::round(dvec2(middle.longitude, middle.latitude) / spacing) * spacing;
    constexpr int reach = 12; // lines on each side
    const int pieces = spacing >= 1 ? 6 : 1;
    const dmat3 rotation = frame.view.rotation();

    std::vector<FlatVertex> lines;
    const auto vertexAt = [&](const dvec2& steps) -> std::optional<FlatVertex> {
        const dvec2 place = center + steps * spacing;
        const dvec3 point = wgs84::toCartesian({place.x, place.y, 0});
        const dvec3 toCamera = camera.isOrthographic() ? -camera.direction : camera.position - point;
        if (std::abs(place.y) > 90 || glm::dot(point / (radii * radii), toCamera) <= 0)
            return std::nullopt;
        const double fade = spacing == 15 ? 1 : std::max(1 - glm::length(steps) / reach, 0.0);
        return FlatVertex{onScreen(projection, dvec4(rotation * (point - camera.position), 1)),
                          vec4(strength * float(fade) * (0.3F - 0.22F * frame.daylight.darkness))};
    };
    for (int line = -reach; line <= reach; ++line) {
        for (const bool isMeridian : {true, false}) {
            std::optional<FlatVertex> previous;
            for (int piece = -reach * pieces; piece <= reach * pieces; ++piece) {
                const double along = double(piece) / pieces;
                const std::optional<FlatVertex> next = vertexAt(isMeridian ? dvec2(line, along) : dvec2(along, line));
                if (previous && next && (previous->color.a > 0 || next->color.a > 0))
                    lines.insert(lines.end(), {*previous, *next});
                previous = next;
            }
        }
    }
    return lines;
}

std::vector<FlatVertex> lightHalos(const Frame& frame, const dmat4& projection)
{
    const dmat3 rotation = frame.view.rotation();
    const double ratio = frame.display.pixelRatio;
    std::vector<FlatVertex> sprites;
    for (const Light& light : frame.lights) {
        const dvec3 eye = rotation * (light.position - frame.view.camera.position);
        if (eye.z >= 0)
            continue;
        const double size = std::clamp(light.range * 0.16 / frame.view.pixelSize(-eye.z), 3 * ratio, 40 * ratio);
        sprites.push_back({projection * dvec4(eye, 1), vec4(srgbFromLinear(light.color), size)});
    }
    return sprites;
}

std::vector<FlatVertex> lightHeatMap(const LightGrid& grid, const QSize& size)
{
    std::vector<FlatVertex> triangles;
    const vec2 pixel = 2.0F / vec2(size.width(), size.height());
    for (int cell = 0; cell < int(grid.lightsPerCell.size()); ++cell) {
        const uint32_t count = grid.lightsPerCell[size_t(cell)];
        const QColor color = colorAlong(heatColors(), std::log2(std::max(count, 1U)) / 8);
        const vec2 low = vec2(cell % grid.cells.x, cell / grid.cells.x) * float(LightGrid::cellSize);
        if (count)
            addRectangle(triangles, low * pixel - 1.0F, (low + float(LightGrid::cellSize - 1)) * pixel - 1.0F,
                         vec4(color.redF(), color.greenF(), color.blueF(), 1) * 0.55F);
    }
    return triangles;
}

} // namespace tilescope
