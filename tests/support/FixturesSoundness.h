#pragma once

#include "core/model/Splats.h"
#include "core/source/ContentRequest.h"
#include "core/source/OpenSource.h"
#include "core/source/Tile.h"
#include "core/tileset/TilesetFile.h"

#include <map>

/// What tests and fuzzers share: files in memory, and the promises that decoders make to the renderer.
namespace tilescope::fixtures {

/// Files by their path below file:///set/.
class MemoryFiles : public Resources {
public:
    std::map<QString, QByteArray> files;

    static QUrl urlOf(const QString& name) { return QUrl::fromLocalFile("/set/" + name); }
    void expect(const std::vector<QUrl>&) override {}
    Result<Resource> get(const QUrl& url, std::optional<size_t>) override
    {
        const auto found = files.find(url.path().mid(5));
        if (found == files.end())
            return Failure{"no such file", Failure::Kind::Missing};
        return Resource{found->second, url};
    }
};

inline void promise(bool holds, const char* what)
{
    // Not an exception, which a decoder's caller would take for a refusal.
    if (!holds)
        qFatal("broken promise: %s", what);
}

inline void readRows(const FeatureTable* table)
{
    if (!table || !table->count())
        return;
    for (const size_t row : {size_t(0), table->count() / 2, table->count() - 1}) {
        promise(bool(attempt([&] { return toJsonText(toMap(table->properties(row))); })), "rows can be read");
        table->classesOf(row);
    }
}

inline void checkSoundness(const Geometry& geometry, const Model& model)
{
    promise(geometry.material < model.materials.size() && geometry.find(Slot::Position), "material and positions");
    for (const Attribute& attribute : geometry.attributes) {
        promise(attribute.components >= 1 && attribute.components <= 4 && sizeOf(attribute.type) <= 4, "GPU types");
        promise(attribute.count >= geometry.vertexCount, "a value for each vertex");
        promise((attribute.count - 1) * attribute.stride + attribute.elementSize() <= attribute.data.size(),
                "attributes within their bytes");
    }
    if (geometry.isIndexed()) {
        const Box range = geometry.indices.bounds();
        promise(range.isEmpty() || range.high.x < double(geometry.vertexCount), "indices in range");
    }
    if (const Splats* splats = geometry.splats.get()) {
        const size_t count = geometry.vertexCount;
        promise(splats->count() == count && splats->colors.size() == 3 * count && splats->scales.size() == 3 * count &&
                    splats->rotations.size() == 4 * count && splats->degree <= Splats::highestDegree &&
                    splats->harmonics.size() == count * Splats::harmonicsOfDegree(splats->degree),
                "all of each splat");
        promise(geometry.find(Slot::Position)->stride == sizeof(vec3) && std::isfinite(splats->reach), "usable splats");
    }
    readRows(geometry.features.table.get());
    readRows(geometry.vertexProperties.get());
    for (const SurfaceProperty& property : geometry.surfaceProperties)
        promise(bool(attempt([&] { return property.at({0.3F, -7.5F}); })), "surface properties can be read");
}

/// Ends the program when drawing or picking the part could read out of bounds.
inline void checkSoundness(const Part& part)
{
    const Model& model = *part.model;
    for (const Geometry& geometry : model.geometries)
        checkSoundness(geometry, model);
    for (const Material& material : model.materials)
        promise(!material.technique || material.values.size() == material.technique->uniforms.size(), "uniforms");
    const Pose pose = poseOf(model.rig, {.seconds = 0.7});
    for (const Draw& draw : model.draws) {
        promise(draw.geometry < model.geometries.size(), "draws have geometry");
        if (draw.skin >= 0)
            jointMatrices(model.rig.skins.at(size_t(draw.skin)), pose, draw.node);
        readRows(draw.instances ? draw.instances->features.table.get() : nullptr);
    }
    part.featureSets();
    part.volume();
    readRows(part.batchTable.get());
}

/// Makes tiles depth first and reads their metadata, until the allowance is used. Each subtree gets the same bytes.
inline void walk(Tile& tile, const Bytes& subtree, int& allowance)
{
    promise(isFinite(tile.bounds.center) && isFinite(tile.bounds.half), "finite bounds");
    promise(tile.geometricError >= 0 && std::isfinite(tile.geometricError), "a usable error");
    Problems problems;
    tile.expand(problems);
    tile.source->metadataOf(nullptr);
    for (TileContent& content : tile.contents) {
        if (!tile.parent || --allowance < 0)
            break;
        tile.source->metadataOf(&content);
        (void)attempt([&] { return tile.source->urlOf(content, &problems); });
        MemoryFiles files;
        const auto load = [&] {
            return ContentRequest(tile, content, 0).decode(Resource{subtree, tile.source->file()->url}, files);
        };
        if (const auto loaded = tile.isPlaceholder ? attempt(load) : Failure())
            tile.attach(content, *loaded, problems);
    }
    for (const std::unique_ptr<Tile>& child : tile.children) {
        if (--allowance > 0)
            walk(*child, subtree, allowance);
    }
}

/// Opens any bytes as a source and visits what comes out. Returns whether they were accepted.
inline bool openAndVisit(const Bytes& file, const Bytes& subtree = {})
{
    MemoryFiles files;
    const Dataset dataset{.describeTop = sourceAt(files.urlOf("input"))};
    const std::unique_ptr<Tile> top = Tile::top(dataset);
    const auto loaded = attempt(
        [&] { return ContentRequest(*top, top->contents[0], 0).decode(Resource{file, files.urlOf("input")}, files); });
    if (!loaded)
        return false;
    for (const Part& part : (*loaded)->parts)
        checkSoundness(part);
    Problems problems;
    top->attach(top->contents[0], *loaded, problems);
    int allowance = 100;
    walk(*top, subtree, allowance);
    return true;
}

} // namespace tilescope::fixtures
