#include "core/geo/Sun.h"
#include "render/Frame.h"

namespace tilescope {
namespace {

constexpr vec3 daySun(0.60F, 0.58F, 0.54F);
constexpr vec3 daySky(0.36F, 0.38F, 0.42F);
constexpr vec3 dayGround(0.27F, 0.26F, 0.25F);
constexpr vec3 nightSky(0.012F, 0.016F, 0.030F);
/// With shadows, more of the light comes from the sun, and the sky's is bluer.
constexpr vec3 strongSun(0.80F, 0.745F, 0.64F);
constexpr vec3 clearSky(0.30F, 0.335F, 0.405F);
/// East, north and up: 40° high, over the left shoulder of the first view, so that shadows fall in sight.
constexpr dvec3 standingSun(-0.74, -0.21, 0.64);

} // namespace

Daylight Daylight::of(const Sun& sun, const Camera& camera, const Ground& ground, const dvec3& place, bool castsShadows)
{
    Daylight light{.up = ground.upAt(place)};
    // From over the viewer's left shoulder, which gives the walls and roof of a box three different shades.
    light.sunDirection = glm::normalize(-0.42 * camera.right() + 0.42 * camera.up - 0.8 * camera.direction);
    if (castsShadows)
        light.sunDirection = ground.frameAt(place) * glm::normalize(standingSun);
    float elevation = sun.mode == Sun::Mode::Off ? -1 : 1; // its sine
    if (sun.mode == Sun::Mode::AtTime) {
        // Data that is not georeferenced is lit as if it stood at Greenwich.
        light.isReal = true;
        const dvec3 toSun = tilescope::sunDirection(sun.time);
        light.sunDirection = ground.isGlobe ? toSun : toSun * wgs84::eastNorthUp(Geodetic{0, 51.48});
        elevation = float(glm::dot(light.sunDirection, light.up));
    }
    light.darkness = 1 - glm::smoothstep(-0.14F, 0.12F, elevation);
    light.dusk = 1 - glm::smoothstep(0.0F, elevation > 0 ? 0.3F : 0.16F, std::abs(elevation));
    light.sunColor = glm::mix(castsShadows ? strongSun : daySun, vec3(0.75F, 0.38F, 0.16F), light.dusk) *
                     glm::smoothstep(-0.02F, 0.06F, elevation);
    const float day = (1 - light.darkness) * (1 - light.darkness);
    light.skyColor = glm::mix(nightSky, castsShadows ? clearSky : daySky, day);
    light.groundColor = glm::mix(nightSky * 0.5F, dayGround, day);
    return light;
}

vec3 Daylight::bakedLight() const
{
    return glm::mix(nightSky, vec3(1), (1 - darkness) * (1 - darkness));
}

} // namespace tilescope
