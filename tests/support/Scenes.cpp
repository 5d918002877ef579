#include "tests/support/Scenes.h"

#include "tests/support/Fixtures.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QJsonDocument>

#include <random>

namespace tilescope::scenes {
namespace {

QJsonObject branchOf(const Quadtree& tree, const Folder& folder, const QString& name, const vec2& center, float half)
{
    const int level = int(name.size()) - 1;
    const float cell = half / float(tree.cells);
    Mesh mesh;
    for (int y = 0; y < tree.cells; ++y) {
        for (int x = 0; x < tree.cells; ++x)
            mesh.square({center - half + cell * (2.0F * vec2(x, y) + 1.0F), 0}, cell);
    }
    folder.write(name + ".glb", gltfOf(mesh, unlit({level & 1, level >> 1 & 1, 1, 1})).finish());
    QJsonArray children;
    for (int corner = 0; corner < 4 && level + 1 < tree.levels; ++corner) {
        children.append(branchOf(tree, folder, name + QString::number(corner),
                                 center + (vec2(corner & 1, corner >> 1) - 0.5F) * half, half / 2));
    }
    const QJsonObject tile =
        tileOf({center, 0}, {half, half, 0.5}, children.isEmpty() ? 0 : half / 4, name + ".glb", children);
    if (level != tree.externalLevel)
        return tile;
    folder.write(name + ".json", tilesetOf(tile));
    return tileOf({center, 0}, {half, half, 0.5}, half / 4, name + ".json");
}

} // namespace

QJsonObject json(QByteArray text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text.replace('\'', '"'), &error);
    if (document.isNull())
        qFatal("%s in %s", qPrintable(error.errorString()), text.constData());
    return document.object();
}

QByteArray textOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG", 80);
    return buffer.data();
}

QImage mosaic(int side, int square, unsigned seed)
{
    std::mt19937 random(seed);
    QImage image(side / square, side / square, QImage::Format_RGB32);
    std::generate_n(reinterpret_cast<QRgb*>(image.bits()), image.width() * image.height(),
                    [&] { return QRgb(random()) | 0xff000000; });
    return image.scaled(side, side);
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Mesh& Mesh::quad(const vec3& center, const vec3& u, const vec3& v, int id)
{
    const auto yUp = [](const vec3& vector) { return vec3(vector.x, vector.z, -vector.y); };
    for (const uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
        indices.push_back(uint32_t(positions.size()) + corner);
    for (const vec2& at : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
        positions.push_back(yUp(center + u * at.x + v * at.y));
        normals.push_back(yUp(glm::normalize(glm::cross(u, v))));
        uvs.emplace_back((1 + at.x) / 2, (1 - at.y) / 2);
        ids.push_back(float(id));
    }
    return *this;
}

Mesh& Mesh::box(const vec3& center, const vec3& half, int id)
{
    const mat3 axes(half.x, 0, 0, 0, half.y, 0, 0, 0, half.z);
    for (int axis = 0; axis < 3; ++axis) {
        quad(center + axes[axis], axes[(axis + 1) % 3], axes[(axis + 2) % 3], id);
        quad(center - axes[axis], axes[(axis + 2) % 3], axes[(axis + 1) % 3], id);
    }
    return *this;
}

QJsonObject matte(const vec4& linear)
{
    return {{"pbrMetallicRoughness", QJsonObject{{"baseColorFactor", toJsonArray(linear)}, {"metallicFactor", 0}}}};
}

QJsonObject unlit(const vec4& linear)
{
    QJsonObject material = matte(linear);
    material.insert("extensions", json("{'KHR_materials_unlit': {}}"));
    return material;
}

GlbWriter gltfOf(const Mesh& mesh, QJsonObject material, const QByteArray& png, const QString& uri)
{
    GlbWriter glb;
    QJsonObject attributes{{"POSITION", glb.addFloats(mesh.positions)},
                           {"TEXCOORD_0", glb.addFloats(mesh.uvs)},
                           {"_BATCHID", glb.addFloats(mesh.ids)}};
    if (!mesh.normals.empty())
        attributes.insert("NORMAL", glb.addFloats(mesh.normals));
    if (!png.isEmpty() || !uri.isEmpty()) {
        glb.add("images", png.isEmpty() ? QJsonObject{{"uri", uri}}
                                        : QJsonObject{{"bufferView", glb.addView(png)}, {"mimeType", "image/png"}});
        QJsonObject factors = material["pbrMetallicRoughness"].toObject();
        factors.insert("baseColorTexture", QJsonObject{{"index", glb.add("textures", {{"source", 0}})}});
        material.insert("pbrMetallicRoughness", factors);
    }
    const QJsonObject primitive{
        {"attributes", attributes},
        {"indices", glb.addAccessor(GlbWriter::bytesOf(mesh.indices), 5125, "SCALAR", mesh.indices.size())},
        {"material", glb.add("materials", material)}};
    glb.add("nodes", {{"mesh", glb.add("meshes", {{"primitives", QJsonArray{primitive}}})}});
    return glb;
}

QByteArray b3dmOf(const QByteArray& glb, const QJsonObject& batchTable)
{
    const qsizetype count = batchTable.isEmpty() ? 0 : batchTable.begin()->toArray().size();
    return fixtures::tileFile("b3dm", {{"BATCH_LENGTH", count}}, {}, batchTable, {}, glb);
}

QByteArray i3dmOf(const QByteArray& glb, const std::vector<vec3>& positions, const QJsonObject& batchTable)
{
    return fixtures::tileFile("i3dm",
                              {{"INSTANCES_LENGTH", int(positions.size())}, {"POSITION", json("{'byteOffset': 0}")}},
                              GlbWriter::bytesOf(positions), batchTable, {}, glb);
}

QByteArray pntsOf(const std::vector<vec3>& positions)
{
    QByteArray binary = GlbWriter::bytesOf(positions);
    const QJsonObject table{{"POINTS_LENGTH", int(positions.size())},
                            {"POSITION", json("{'byteOffset': 0}")},
                            {"RGB", QJsonObject{{"byteOffset", binary.size()}}}};
    std::mt19937 random(1);
    for (size_t index = 0; index < 3 * positions.size(); ++index)
        binary += char(random() | 64);
    return fixtures::tileFile("pnts", table, binary, {}, {}, {});
}

QJsonObject boxVolume(const dvec3& center, const dvec3& half)
{
    return {{"box", QJsonArray{center.x, center.y, center.z, half.x, 0, 0, 0, half.y, 0, 0, 0, half.z}}};
}

QJsonObject tileOf(const dvec3& center, const dvec3& half, double error, const QString& uri, const QJsonArray& children)
{
    QJsonObject tile{{"boundingVolume", boxVolume(center, half)}, {"geometricError", error}};
    if (!uri.isEmpty())
        tile.insert("content", QJsonObject{{"uri", uri}});
    if (!children.isEmpty())
        tile.insert("children", children);
    return tile;
}

QByteArray tilesetOf(QJsonObject root, const dmat4& transform)
{
    root.insert("refine", root.value("refine").toString("REPLACE"));
    root.insert("transform", toJsonArray(transform));
    return textOf({{"asset", json("{'version': '1.1'}")}, {"geometricError", 1e4}, {"root", root}});
}

QUrl Folder::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(filePath(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be written", qPrintable(name));
    return url(name);
}

QUrl Quadtree::writeTo(const Folder& folder) const
{
    return folder.write("tileset.json", tilesetOf(branchOf(*this, folder, "t", vec2(0), 128)));
}

QUrl writeFaultyTileset(const Folder& folder)
{
    for (const auto& [name, x] : {std::pair("coarse", -6.0F), std::pair("fine", 0.0F), std::pair("stray", 6.0F)}) {
        const QByteArray glb = gltfOf(Mesh().square({x, 0, 0}, 2)).finish();
        folder.write(QString(name) + ".b3dm", b3dmOf(glb, {{"name", QJsonArray{name}}}));
    }
    const dvec3 half(10, 10, 1);
    const QJsonObject external = tileOf(dvec3(0), half, 500, "coarse.b3dm", {tileOf(dvec3(0), half, 0, "fine.b3dm")});
    folder.write("external.json",
                 textOf({{"asset", QJsonObject{{"version", "1.1"}}}, {"geometricError", 500}, {"root", external}}));
    QJsonObject root =
        tileOf(dvec3(0), {1000, 10, 1}, 5000, {},
               {tileOf(dvec3(0), half, 500, "external.json"), tileOf({900, 0, 0}, half, 0, "stray.b3dm")});
    root["refine"] = "ADD";
    return folder.write("tileset.json", tilesetOf(root));
}

dmat4 onGlobe(double height)
{
    const Geodetic place{4.9, 52.37, height};
    return translation(wgs84::toCartesian(place)) * dmat4(wgs84::eastNorthUp(place));
}

Camera lookAt(const dvec3& from, const dvec3& to)
{
    const dvec3 direction = glm::normalize(to - from);
    return {from, direction, glm::normalize(glm::cross(glm::cross(direction, dvec3(0, 0, 1)), direction))};
}

Camera above(const dvec3& position, double orthoHeight)
{
    return {.position = position, .orthoHeight = orthoHeight};
}

Camera moved(Camera camera, const dmat4& matrix)
{
    camera.position = transformPoint(matrix, camera.position);
    camera.direction = dmat3(matrix) * camera.direction;
    camera.up = dmat3(matrix) * camera.up;
    return camera;
}

Project projectOf(const QUrl& source)
{
    return {.layers = {LayerSettings::forSource(source)}};
}

bool settle(ViewQuery& query, const View& view, const Streaming& streaming)
{
    const QDeadlineTimer deadline(30'000);
    for (query.update(view, streaming); !query.isFinished() && !deadline.hasExpired(); query.update(view, streaming))
        query.waitForProgress(std::chrono::milliseconds(20));
    return query.isFinished();
}

QStringList drawnFiles(const ViewQuery& query)
{
    QStringList names;
    for (const std::unique_ptr<LayerTree>& tree : query.trees()) {
        for (const Selection::Drawn& drawn : tree->selection.drawn)
            names.append(tree->layer().nameOf(*drawn.tile, *drawn.content));
    }
    names.sort();
    return names;
}

QString problemsOf(const Scene& scene)
{
    QStringList lines;
    for (const std::shared_ptr<Layer>& layer : scene.layersAndBasemap()) {
        for (const Problem& problem : layer->problems().list())
            lines.append(problem.text());
    }
    return lines.join('\n');
}

} // namespace tilescope::scenes
