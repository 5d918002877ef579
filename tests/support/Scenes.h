#pragma once

#include "core/gltf/GlbWriter.h"
#include "core/query/SceneItems.h"

#include <QImage>
#include <QTemporaryDir>

// Small inputs with known answers. Coordinates are those of tiles: metres, with z up.
namespace tilescope::scenes {

/// Single quotes stand for double ones.
QJsonObject json(QByteArray text);
QByteArray textOf(const QJsonObject& object);
QByteArray pngOf(const QImage& image);
/// Random colours, in squares of this many pixels.
QImage mosaic(int side, int square, unsigned seed = 1);
QByteArray contentsOf(const QString& path);

struct Mesh {
    std::vector<vec3> positions; ///< These two are y-up, as glTF stores them.
    std::vector<vec3> normals;
    std::vector<vec2> uvs;
    std::vector<float> ids;
    std::vector<uint32_t> indices;

    /// Reaches from the centre by u and v, and faces along u × v.
    Mesh& quad(const vec3& center, const vec3& u, const vec3& v, int id = 0);
    /// Faces up.
    Mesh& square(const vec3& center, float half, int id = 0) { return quad(center, {half, 0, 0}, {0, half, 0}, id); }
    Mesh& box(const vec3& center, const vec3& half, int id = 0);
};

QJsonObject matte(const vec4& linear = vec4(1));
QJsonObject unlit(const vec4& linear);
/// One node, mesh and material. An image, embedded or named by its URI, becomes the base colour.
GlbWriter gltfOf(const Mesh& mesh, QJsonObject material = matte(), const QByteArray& png = {}, const QString& uri = {});
QByteArray b3dmOf(const QByteArray& glb, const QJsonObject& batchTable);
QByteArray i3dmOf(const QByteArray& glb, const std::vector<vec3>& positions, const QJsonObject& batchTable = {});
/// In random colours.
QByteArray pntsOf(const std::vector<vec3>& positions);

QJsonObject boxVolume(const dvec3& center, const dvec3& half);
QJsonObject tileOf(const dvec3& center, const dvec3& half, double error, const QString& uri,
                   const QJsonArray& children = {});
/// The root's refinement is REPLACE unless it says otherwise.
QByteArray tilesetOf(QJsonObject root, const dmat4& transform = dmat4(1));

class Folder : public QTemporaryDir {
public:
    /// Makes the folders on the way, and returns the file's address.
    QUrl write(const QString& name, const QByteArray& bytes) const;
    QUrl url(const QString& name) const { return QUrl::fromLocalFile(filePath(name)); }
};

/// Level ground from -128 to 128 m. A tile's file is "t" and its way down, such as "t03.glb" in the second level below
/// the root; it is refined from about five times its half width in a view 256 pixels high.
struct Quadtree {
    int levels = 3;
    int cells = 1;          ///< Along each side of a tile; each takes about 170 bytes.
    int externalLevel = -1; ///< The tiles of this level are the roots of files of their own.

    QUrl writeTo(const Folder& folder) const;
};

/// Three files of one feature each, named after their files, all within 10 m of the origin. The external root with
/// "coarse" inherits ADD, though its child "fine" replaces it. The volume of "stray" lies 900 m east of its content.
QUrl writeFaultyTileset(const Folder& folder);

/// From east, north and up at a place in Amsterdam to earth-centred coordinates.
dmat4 onGlobe(double height = 0);
Camera lookAt(const dvec3& from, const dvec3& to);
/// Straight down, with +y at the top.
Camera above(const dvec3& position, double orthoHeight = 0);
Camera moved(Camera camera, const dmat4& matrix);

Project projectOf(const QUrl& source);
/// Updates until the view is finished. False when that does not happen.
bool settle(ViewQuery& query, const View& view, const Streaming& streaming = {});
/// Sorted.
QStringList drawnFiles(const ViewQuery& query);
QString problemsOf(const Scene& scene);

} // namespace tilescope::scenes
