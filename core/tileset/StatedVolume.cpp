#include "core/tileset/StatedVolume.h"

#include "core/metadata/Values.h"

namespace tilescope {

namespace {

StatedVolume readNumbers(const Json& json, const char* name, StatedVolume::Kind kind, size_t count)
{
    std::vector<double> numbers = json[name].numbers();
    if (numbers.size() != count)
        fail(Tr::tr("\"%1\" has %n number(s) instead of %2", nullptr, int(numbers.size())).arg(name).arg(count));
    return {kind, std::move(numbers)};
}

StatedVolume readSphere(const Json& json)
{
    return readNumbers(json, "sphere", StatedVolume::Kind::Sphere, 4);
}

StatedVolume readRegion(const Json& json)
{
    StatedVolume region = readNumbers(json, "region", StatedVolume::Kind::Region, 6);
    const dvec4 sides = glm::abs(toVector<dvec4>(region.numbers));
    if (std::max(sides[0], sides[2]) > 2 * pi || std::max(sides[1], sides[3]) > 1.58)
        fail(Tr::tr("a region is in degrees instead of radians"));
    return region;
}

} // namespace

StatedVolume StatedVolume::read(const Json& json)
{
    if (const Json cell = json.extension("3DTILES_bounding_volume_S2")) {
        return {Kind::S2,
                {cell["minimumHeight"].number(), cell["maximumHeight"].number()},
                S2Patch::fromCellId(cell["token"].string().leftJustified(16, '0').toULongLong(nullptr, 16))};
    }
    if (json["box"])
        return readNumbers(json, "box", Kind::Box, 12);
    if (json["sphere"])
        return readSphere(json);
    if (!json["region"])
        fail(Tr::tr("there is no box, region or sphere"));
    return readRegion(json);
}

QString StatedVolume::fault() const
{
    constexpr double rounding = 1e-9; // of π, as files write it
    if (kind == Kind::Sphere && numbers[3] < 0)
        return Tr::tr("the sphere's radius is negative");
    if (isGeographic() && numbers[numbers.size() - 2] > numbers.back())
        return Tr::tr("the minimum height is above the maximum height");
    if (kind != Kind::Region)
        return {};
    if (numbers[1] > numbers[3])
        return Tr::tr("the region's south lies north of its north");
    if (std::max(std::abs(numbers[0]), std::abs(numbers[2])) > pi + rounding)
        return Tr::tr("a longitude of the region lies outside -π to π");
    if (std::max(std::abs(numbers[1]), std::abs(numbers[3])) > pi / 2 + rounding)
        return Tr::tr("a latitude of the region lies outside -π/2 to π/2");
    return {};
}

QString StatedVolume::faultIn(const Json& json)
{
    const Result<QString> found = attempt([&] {
        const QString ofSphere = json["sphere"] ? readSphere(json).fault() : QString();
        return ofSphere.isEmpty() && json["region"] ? readRegion(json).fault() : ofSphere;
    });
    return found ? *found : found.failure().message;
}

double StatedVolume::shortfallOf(const Geodetic& place) const
{
    const auto beyond = [](double value, double a, double b) {
        return std::max({std::min(a, b) - value, value - std::max(a, b), 0.0});
    };
    const double width = numbers[2] - numbers[0] + (numbers[2] < numbers[0] ? 2 * pi : 0);
    const double fromMiddle = std::remainder(glm::radians(place.longitude) - numbers[0] - width / 2, 2 * pi);
    const double latitude = glm::radians(place.latitude);
    const dvec2 angles(beyond(fromMiddle, -width / 2, width / 2) * std::cos(latitude),
                       beyond(latitude, numbers[1], numbers[3]));
    return std::max(std::max(angles.x, angles.y) * wgs84::equatorialRadius,
                    beyond(place.height, numbers[4], numbers[5]));
}

bool StatedVolume::isOverriddenBy(const Entity& metadata, const QString& prefix)
{
    return std::any_of(metadata.bySemantic.keyBegin(), metadata.bySemantic.keyEnd(), [&](const QString& semantic) {
        return semantic.startsWith(prefix + "BOUNDING_") ||
               (semantic.startsWith(prefix) && semantic.endsWith("MUM_HEIGHT"));
    });
}

StatedVolume StatedVolume::overriddenBy(const Entity& metadata, const QString& prefix) const
{
    StatedVolume volume = *this;
    if (metadata.bySemantic.isEmpty())
        return volume;
    const auto semantic = [&](const char* name) { return metadata.bySemantic.value(prefix + name); };
    if (const std::vector<double> box = numbersIn(semantic("BOUNDING_BOX")); box.size() == 12)
        volume = {Kind::Box, box};
    else if (const std::vector<double> region = numbersIn(semantic("BOUNDING_REGION")); region.size() == 6)
        volume = {Kind::Region, region};
    else if (const std::vector<double> sphere = numbersIn(semantic("BOUNDING_SPHERE")); sphere.size() == 4)
        volume = {Kind::Sphere, sphere};
    else if (const QVariant cell = semantic("BOUNDING_S2_CELL"); cell.isValid() && isGeographic())
        volume = {Kind::S2, {numbers.end() - 2, numbers.end()}, S2Patch::fromCellId(cell.toULongLong())};
    if (const QVariant lowest = semantic("MINIMUM_HEIGHT"); volume.isGeographic() && lowest.isValid())
        volume.numbers[volume.numbers.size() - 2] = lowest.toDouble();
    if (const QVariant highest = semantic("MAXIMUM_HEIGHT"); volume.isGeographic() && highest.isValid())
        volume.numbers.back() = highest.toDouble();
    return volume;
}

StatedVolume StatedVolume::cell(const dvec3& position, const dvec3& gridSize) const
{
    StatedVolume part = *this;
    const dvec3 from = position / gridSize;
    const dvec3 to = (position + 1.0) / gridSize;
    const auto narrow = [&](size_t low, size_t high, int axis, double wrap = 0) {
        const double end = numbers[high] + (numbers[high] < numbers[low] ? wrap : 0);
        part.numbers[low] = glm::mix(numbers[low], end, from[axis]);
        part.numbers[high] = glm::mix(numbers[low], end, to[axis]);
    };
    switch (kind) {
    case Kind::Box:
        for (size_t at = 3; at < 12; ++at) {
            const int axis = int(at / 3) - 1;
            part.numbers[at % 3] += numbers[at] * (from[axis] + to[axis] - 1);
            part.numbers[at] /= gridSize[axis];
        }
        break;
    case Kind::Region:
        narrow(0, 2, 0, 2 * pi);
        narrow(1, 3, 1);
        narrow(4, 5, 2);
        break;
    case Kind::S2:
        part.patch.low = glm::mix(patch.low, patch.high, dvec2(from));
        part.patch.high = glm::mix(patch.low, patch.high, dvec2(to));
        narrow(0, 1, 2);
        break;
    case Kind::Sphere: break;
    }
    return part;
}

Volume StatedVolume::placed(const dmat4& transform) const
{
    switch (kind) {
    case Kind::Box:
        return Volume::fromHalfAxes(transformPoint(transform, toVector<dvec3>(numbers)),
                                    dmat3(transform) * glm::make_mat3(&numbers[3]));
    case Kind::Sphere: return Volume::sphere(toVector<dvec3>(numbers), std::abs(numbers[3])).transformed(transform);
    case Kind::Region:
        return Volume::fromRegion({numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]});
    default: return patch.volume(numbers[0], numbers[1]);
    }
}

} // namespace tilescope
