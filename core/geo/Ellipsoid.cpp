#include "core/geo/Ellipsoid.h"

namespace tilescope {
namespace wgs84 {
namespace {

constexpr double a = equatorialRadius;
constexpr double b = polarRadius;
constexpr double eccentricitySquared = 1 - (b * b) / (a * a);

double primeVerticalRadius(double sinLatitude)
{
    return a / std::sqrt(1 - eccentricitySquared * sinLatitude * sinLatitude);
}

} // namespace

dvec3 toCartesian(const Geodetic& place)
{
    const double longitude = glm::radians(place.longitude);
    const double latitude = glm::radians(place.latitude);
    const double radius = primeVerticalRadius(std::sin(latitude));
    const double fromAxis = (radius + place.height) * std::cos(latitude);
    return {fromAxis * std::cos(longitude), fromAxis * std::sin(longitude),
            (radius * (1 - eccentricitySquared) + place.height) * std::sin(latitude)};
}

Geodetic toGeodetic(const dvec3& position)
{
    // Bowring's iteration on the reduced latitude; two rounds are exact to a micrometre out to the moon.
    const double fromAxis = std::hypot(position.x, position.y);
    dvec2 reduced(b * fromAxis, a * position.z);
    dvec2 normal(1, 0);
    for (int round = 0; round < 2 && reduced != dvec2(0); ++round) {
        const dvec2 unit = glm::normalize(reduced);
        normal = glm::normalize(dvec2(std::max(fromAxis - eccentricitySquared * a * unit.x * unit.x * unit.x, 1e-9),
                                      position.z + (a * a - b * b) / b * unit.y * unit.y * unit.y));
        reduced = {a * normal.x, b * normal.y};
    }
    return {glm::degrees(std::atan2(position.y, position.x)), glm::degrees(std::atan2(normal.y, normal.x)),
            fromAxis * normal.x + position.z * normal.y - a * a / primeVerticalRadius(normal.y)};
}

dvec3 upAt(const dvec3& position)
{
    return eastNorthUp(position)[2];
}

dvec3 footOf(const dvec3& position)
{
    const Geodetic place = toGeodetic(position);
    return toCartesian({place.longitude, place.latitude});
}

dmat3 eastNorthUp(const Geodetic& place)
{
    const double longitude = glm::radians(place.longitude);
    const double latitude = glm::radians(place.latitude);
    const dvec3 east(-std::sin(longitude), std::cos(longitude), 0);
    const dvec3 up(std::cos(latitude) * east.y, std::cos(latitude) * -east.x, std::sin(latitude));
    return {east, glm::cross(up, east), up};
}

dmat3 eastNorthUp(const dvec3& position)
{
    return eastNorthUp(toGeodetic(position));
}

std::optional<dvec3> intersect(const Ray& ray, double height)
{
    const dvec3 radii = dvec3(a, a, b) + height;
    const dvec3 origin = ray.origin / radii;
    const dvec3 direction = ray.direction / radii;
    const double square = glm::dot(direction, direction);
    const double along = glm::dot(origin, direction);
    const double discriminant = along * along - square * (glm::dot(origin, origin) - 1);
    const double distance = (-along - std::sqrt(discriminant)) / square;
    return distance > 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

bool isNearSurface(const dvec3& position)
{
    const double height = toGeodetic(position).height;
    return height > -15'000 && height < 100'000;
}

} // namespace wgs84

std::optional<dvec3> Ground::intersect(const Ray& ray, double height) const
{
    if (isGlobe)
        return wgs84::intersect(ray, height);
    const double distance = (height - ray.origin.z) / ray.direction.z;
    return distance > 0 && std::isfinite(distance) ? std::optional(ray.at(distance)) : std::nullopt;
}

} // namespace tilescope
