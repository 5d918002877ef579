#include "tests/support/Grounds.h"

#include <QJsonArray>

namespace tilescope::scenes {
namespace {

ivec2 cellAt(const Geodetic& place, int level)
{
    return glm::floor(*TileGrid::geographic().locate(place) * std::exp2(level));
}

int fromSouth(int level, int row)
{
    return (1 << level) - 1 - row;
}

template <typename T>
void appendRaw(QByteArray& bytes, const T& value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

} // namespace

Geodetic sitePlace()
{
    return wgs84::toGeodetic(onGlobe()[3]);
}

Geodetic nearSite(double east, double north, double height)
{
    const Geodetic place = wgs84::toGeodetic(transformPoint(onGlobe(), {east, north, 0}));
    return {place.longitude, place.latitude, height};
}

Camera lookNearSite(const dvec3& from, const dvec3& to)
{
    return moved(lookAt(from, to), onGlobe());
}

double slopingLand(const dvec2& degrees)
{
    const Geodetic site = sitePlace();
    const dvec2 metres = (degrees - dvec2(site.longitude, site.latitude)) * dvec2(68'000, 111'000);
    return std::clamp(300 + metres.x / 10 + metres.y / 20, 0.0, 600.0);
}

QByteArray quantizedMeshOf(const GridCell& cell, const Land& land, int steps, const QByteArray& extensions)
{
    // Vertices are numbered in the order of their first use. Rows count from the south.
    std::vector<ivec2> corners;
    std::vector<uint32_t> codes;
    std::map<std::pair<int, int>, size_t> numbers;
    for (int square = 0; square < steps * steps; ++square) {
        for (const ivec2& offset : {ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(0, 1)}) {
            const ivec2 corner = ivec2(square % steps, square / steps) + offset;
            const auto [entry, isNew] = numbers.try_emplace({corner.x, corner.y}, corners.size());
            codes.push_back(uint32_t(corners.size() - entry->second));
            if (isNew)
                corners.push_back(corner);
        }
    }
    std::vector<dvec3> vertices;
    Box box;
    for (const ivec2& corner : corners) {
        const dvec2 at = glm::round(dvec2(corner) / double(steps) * 32767.0) / 32767.0;
        box.add(vertices.emplace_back(at, land(TileGrid::geographic().onMap(cell, {at.x, 1 - at.y}))));
    }

    QByteArray file;
    appendRaw(file, wgs84::toCartesian(TileGrid::geographic().placeIn(cell, dvec2(0.5))));
    appendRaw(file, vec2(box.low.z, box.high.z));
    file.append(56, '\0');
    appendRaw(file, uint32_t(vertices.size()));
    for (int axis = 0; axis < 3; ++axis) {
        int before = 0;
        for (const dvec3& vertex : vertices) {
            const int value = qRound(32767 * (vertex[axis] - box.low[axis]) / std::max(box.size()[axis], 1e-9));
            const int delta = value - std::exchange(before, value);
            appendRaw(file, uint16_t(delta < 0 ? -2 * delta - 1 : 2 * delta));
        }
    }
    const bool isWide = vertices.size() > 65536;
    file.append(isWide ? file.size() % 4 : 0, '\0');
    appendRaw(file, uint32_t(codes.size() / 3));
    for (const uint32_t code : codes)
        isWide ? appendRaw(file, code) : appendRaw(file, uint16_t(code));
    return file + QByteArray(16, '\0') + extensions;
}

QByteArray terrainExtension(uint8_t id, const QByteArray& data)
{
    QByteArray bytes(1, char(id));
    appendRaw(bytes, uint32_t(data.size()));
    return bytes + data;
}

QString TerrainFolder::pathAt(const Geodetic& place, int level, const QString& name)
{
    const ivec2 cell = cellAt(place, level);
    return QString("%1/%2/%3/%4.terrain").arg(name).arg(level).arg(cell.x).arg(fromSouth(level, cell.y));
}

QUrl TerrainFolder::writeTo(const Folder& folder, const QString& name) const
{
    QJsonArray available;
    for (int level = 0; level <= deepest; ++level) {
        const ivec2 first = cellAt(nearSite(-600, 600), level);
        const ivec2 last = cellAt(nearSite(600, -600), level);
        available.append(QJsonArray{QJsonObject{{"startX", first.x},
                                                {"endX", last.x},
                                                {"startY", fromSouth(level, last.y)},
                                                {"endY", fromSouth(level, first.y)}}});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                folder.write(pathAt(TileGrid::geographic().placeIn({level, {x, y}}, dvec2(0.5)), level, name),
                             fileOf({level, {x, y}}));
        }
    }
    QJsonObject root{{"format", "quantized-mesh-1.0"},
                     {"version", "1.0.0"},
                     {"tiles", QJsonArray{"{z}/{x}/{y}.terrain?v={version}"}},
                     {"available", available}};
    for (const QString& key : extra.keys())
        root[key] = extra[key];
    return folder.write(name + "/layer.json", textOf(root));
}

QJsonObject parcel(const dvec2& low, const dvec2& high, const QJsonObject& properties)
{
    QJsonArray ring;
    for (const dvec2& corner : {low, dvec2(high.x, low.y), high, dvec2(low.x, high.y), low})
        ring.append(QJsonArray{nearSite(corner.x, corner.y).longitude, nearSite(corner.x, corner.y).latitude});
    QJsonArray rings;
    rings.append(ring);
    return {{"type", "Feature"},
            {"properties", properties},
            {"geometry", QJsonObject{{"type", "Polygon"}, {"coordinates", rings}}}};
}

QByteArray geoJsonOf(const QJsonArray& features)
{
    return textOf({{"type", "FeatureCollection"}, {"features", features}});
}

} // namespace tilescope::scenes
