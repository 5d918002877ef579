#include "tests/support/Quarry.h"

namespace tilescope::scenes {

dvec3 inQuarry(const dvec3& local)
{
    return transformPoint(onGlobe(quarryHeight), local);
}

QByteArray degreesInQuarry(const dvec2& local)
{
    const Geodetic place = wgs84::toGeodetic(inQuarry({local, 0}));
    return QByteArray::number(place.longitude, 'f', 10) + ',' + QByteArray::number(place.latitude, 'f', 10);
}

Mesh pyramidOnGround(float height)
{
    Mesh mesh;
    mesh.square(vec3(0), 100, 0);
    const auto apex = uint32_t(mesh.positions.size());
    mesh.positions.append_range(
        std::array<vec3, 5>{{{0, height, 0}, {-10, 0, 10}, {10, 0, 10}, {10, 0, -10}, {-10, 0, -10}}});
    mesh.normals.resize(mesh.positions.size(), {0, 1, 0});
    mesh.uvs.resize(mesh.positions.size());
    mesh.ids.resize(mesh.positions.size(), 1);
    for (uint32_t side = 0; side < 4; ++side)
        mesh.indices.append_range(std::array{apex, apex + 1 + side, apex + 1 + (side + 1) % 4});
    return mesh;
}

QUrl writeQuarry(const Folder& folder, const QString& name, const Mesh& mesh, const QByteArray& png)
{
    folder.write(name + "/site.b3dm",
                 b3dmOf(gltfOf(mesh, matte(), png).finish(), json("{'name': ['ground', 'thing']}")));
    return folder.write(name + "/tileset.json",
                        tilesetOf(tileOf(dvec3(0), {600, 600, 200}, 0.25, "site.b3dm"), onGlobe(quarryHeight)));
}

QByteArray shapeInQuarry(const char* type, QList<dvec2> corners)
{
    const bool isPolygon = QByteArray(type) == "Polygon";
    if (isPolygon)
        corners.append(corners.first());
    QByteArrayList places;
    for (const dvec2& corner : corners)
        places.append('[' + degreesInQuarry(corner) + ']');
    const QByteArray path = '[' + places.join(',') + ']';
    return R"({"type": ")" + QByteArray(type) + R"(", "coordinates": )" + (isPolygon ? '[' + path + ']' : path) + '}';
}

QByteArray squareInQuarry(const dvec2& center, double half)
{
    return shapeInQuarry("Polygon",
                         {center - half, center + dvec2(half, -half), center + half, center + dvec2(-half, half)});
}

} // namespace tilescope::scenes
