#pragma once

#include "core/gltf/GlbWriter.h"
#include "tests/support/FixturesSoundness.h"

/// Builds files for the decoders' tests, and opens them. JSON is written with ' for ".
namespace tilescope::fixtures {

using Files = std::map<QString, QByteArray>;

QByteArray json(QByteArray text);
QJsonObject object(const QByteArray& text);
QByteArray dataUri(const QByteArray& bytes);
QByteArray gzip(const QByteArray& bytes);
/// count copies, with commas between them and each # replaced by the copy's number.
QByteArray repeated(const QByteArray& text, int count);

template <typename T>
QByteArray pack(const std::vector<T>& values)
{
    return GlbWriter::bytesOf(values);
}
constexpr auto floats = pack<float>;
constexpr auto words = pack<uint32_t>;
constexpr auto shorts = pack<uint16_t>;
constexpr auto octets = pack<uint8_t>;

/// The triangle of all builders, once it is turned to z up.
constexpr const char* upright = "0 0 0, 1 0 0, 0 0 1";
QByteArray triangleBytes();

/// A glb 2.0 whose buffer view 0 and accessor 0 are the triangle.
struct Gltf : GlbWriter {
    Gltf();
    /// Adds a view and an accessor of as many elements as the bytes hold.
    Gltf& with(const QByteArray& bytes, int componentType, const char* type, const QByteArray& more = {});
    Gltf& withView(const QByteArray& bytes);
    /// One node with one primitive of these members. The root's members replace those made so far.
    QByteArray glb(const QByteArray& primitive = {}, const QByteArray& root = {}) const;
};

/// Text glTF 1.0 with the node n, the mesh m, the accessor p and the view v, which holds the triangle and then more.
QByteArray legacyGltf(const QByteArray& root = {}, const QByteArray& more = {});
/// A b3dm, i3dm or pnts file. An i3dm's payload is a glb, or else a URI.
QByteArray tileFile(const QByteArray& magic, const QJsonObject& featureTable, const QByteArray& featureBinary,
                    const QJsonObject& batchTable, const QByteArray& batchBinary, const QByteArray& payload);
QByteArray tile(const char* magic, const QByteArray& featureTable, const QByteArray& featureBinary = {},
                const QByteArray& batchTable = {}, const QByteArray& batchBinary = {}, QByteArray payload = {});
QByteArray composite(const QByteArrayList& tiles);
/// A tileset whose root has a box of ±8, error 16, REPLACE and these members; null removes one.
QByteArray tileset(const QByteArray& root, const QByteArray& top = {});
/// A tile with a box of ±8 and error 0.
QByteArray child(const QByteArray& members);
/// A PNG, JPEG, BMP or WebP from 0xAARRGGBB pixels; a single one fills the image.
QByteArray image(const char* format, int width, int height, const std::vector<uint32_t>& pixels);
/// The triangle with quantised positions (id 0), normals along z (1), the colours red, green and blue (2) and the
/// numbers 7, 8 and 9 (3).
QByteArray dracoTriangle(bool asPoints, bool sequential = false);

/// Numbers rounded to a thousandth, with spaces between them.
QString text(const dvec3& vector);
QString text(const Properties& properties);

/// A source with everything below it loaded, down to a depth.
struct Opened {
    explicit Opened(const QByteArray& bytes, Files others = {}, uint32_t depth = 1000);

    MemoryFiles files;
    Dataset dataset{.describeTop = sourceAt(MemoryFiles::urlOf("source"))};
    std::unique_ptr<Tile> top = Tile::top(dataset);
    std::vector<Part> parts;
    QStringList uris;     ///< Of the contents that are not subtrees, parents first.
    QStringList problems; ///< Each begins "warning: ", "error: ", "unsupported: " or, for the source, "refused: ".

    /// Every corner of every point, line or triangle, in the tileset's coordinates.
    QString points() const;
    const Model& model() const { return *parts.at(0).model; }
    const Geometry& geometry() const { return model().geometries.at(model().draws.at(0).geometry); }
    const Material& material() const { return model().materials.at(geometry().material); }
    FeatureSource features() const { return parts.at(0).featuresOf(model().draws.at(0)); }
    /// Of the first draw, as JSON with ' for ".
    QString properties(size_t row) const;
    QString values(Slot slot) const;
    /// By the children's numbers, from the root.
    const Tile& tileAt(std::initializer_list<uint32_t> path = {}) const;
    /// Whether a problem has the severity and the words of "severity: words".
    bool says(const QString& expected) const;

private:
    void load(Tile& tile, uint32_t depth);
    void note(const Problems& found);

    std::vector<dmat4> m_transforms;
};

/// A data-driven test of what a file gives. With an expected problem, no error of another kind may come with it;
/// without, there may be no problem at all. The points "any" are not compared.
void addColumns();
void addRow(const char* name, const QByteArray& file, const QString& points, const QString& problem = {},
            const Files& others = {});
void checkRow();

} // namespace tilescope::fixtures
