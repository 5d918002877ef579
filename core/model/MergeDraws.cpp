#include "core/model/MergeDraws.h"

#include <map>

namespace tilescope {
namespace {

constexpr size_t smallMesh = 2048;      // vertices
constexpr size_t spareBytes = 64 << 20; // for copies of what several draws share
constexpr size_t largestRun = 65536;    // keeps 16-bit indices
constexpr double farthestShift = 2000;  // metres; floats are good to a quarter of a millimetre this far out

/// Whether another matrix can be baked into its vertices.
bool isBakeable(const Model& model, const Geometry& geometry)
{
    const auto isPlain = [](const Attribute* attribute) {
        return !attribute || (attribute->type == NumberType::Float && attribute->components == 3 &&
                              attribute->scale == vec4(1) && attribute->offset == vec4(0));
    };
    return !model.materials[geometry.material].technique && isPlain(geometry.find(Slot::Position)) &&
           isPlain(geometry.find(Slot::Normal));
}

bool isMergeable(const Draw& draw, const Geometry& geometry)
{
    const FeatureSource::Kind kind = geometry.features.kind;
    return !draw.instances && !draw.deformable && draw.skin < 0 && geometry.vertexCount <= smallMesh &&
           (kind == FeatureSource::Kind::None || kind == FeatureSource::Kind::Attribute) &&
           !geometry.vertexProperties && geometry.surfaceProperties.empty() && !geometry.splats;
}

size_t bytesWhenJoined(const Geometry& geometry)
{
    size_t bytes = geometry.elementCount() * sizeof(uint16_t);
    for (const Attribute& attribute : geometry.attributes)
        bytes += geometry.vertexCount * attribute.elementSize();
    return bytes;
}

/// Equal for draws that can share a call.
std::string layoutOf(const Model& model, const Draw& draw, const Geometry& geometry)
{
    std::string key;
    const auto add = [&](const auto& value) { key.append(reinterpret_cast<const char*>(&value), sizeof(value)); };
    add(geometry.material);
    add(geometry.topology);
    add(uintptr_t(geometry.features.table.get()));
    add(geometry.features.nullId);
    for (const Attribute& attribute : geometry.attributes) {
        add(std::array<int, 5>{int(attribute.slot), int(attribute.type), attribute.components, attribute.normalized,
                               int(attribute.packing)});
        add(attribute.scale);
        add(attribute.offset);
    }
    const double determinant = glm::determinant(dmat3(draw.matrix));
    if (isBakeable(model, geometry) && determinant > 1e-12)
        add(glm::round(dvec3(draw.matrix[3]) / (farthestShift * largestScale(draw.matrix))) + 0.0);
    else
        add(draw.matrix);
    return key;
}

Geometry join(const Model& model, const std::vector<const Draw*>& draws)
{
    Geometry joined = model.geometries[draws.front()->geometry];
    joined.vertexCount = 0;
    joined.bounds = {};
    std::vector<std::vector<uint8_t>> arrays(joined.attributes.size());
    std::vector<uint32_t> indices;
    const dmat4 toFirst = glm::inverse(draws.front()->matrix);
    for (const Draw* draw : draws) {
        const Geometry& geometry = model.geometries[draw->geometry];
        const bool moved = draw->matrix != draws.front()->matrix;
        const dmat4 matrix = moved ? toFirst * draw->matrix : dmat4(1);
        const dmat3 normalMatrix = glm::transpose(glm::inverse(dmat3(matrix)));
        for (size_t a = 0; a < arrays.size(); ++a) {
            const Attribute& attribute = geometry.attributes[a];
            const size_t size = attribute.elementSize();
            arrays[a].resize(arrays[a].size() + geometry.vertexCount * size);
            uint8_t* out = arrays[a].data() + joined.vertexCount * size;
            for (size_t vertex = 0; vertex < geometry.vertexCount; ++vertex, out += size) {
                std::memcpy(out, attribute.data.data() + vertex * attribute.stride, size);
                if (moved && attribute.slot <= Slot::Normal) {
                    const dvec3 stored = loadUnaligned<vec3>(out);
                    const vec3 baked =
                        attribute.slot == Slot::Position ? transformPoint(matrix, stored) : normalMatrix * stored;
                    std::memcpy(out, &baked, sizeof(baked));
                }
            }
        }
        // Indices left over after the last whole triangle would shift those of the next mesh.
        std::vector<uint32_t> own = geometry.indexList();
        own.resize(geometry.primitiveCount() * (size_t(geometry.topology) + 1));
        for (const uint32_t index : own)
            indices.push_back(index + uint32_t(joined.vertexCount));
        joined.vertexCount += geometry.vertexCount;
        joined.bounds.add(geometry.bounds.transformed(matrix));
    }
    for (size_t a = 0; a < arrays.size(); ++a) {
        Attribute& attribute = joined.attributes[a];
        attribute.data = Bytes::adopt(std::move(arrays[a]));
        attribute.count = joined.vertexCount;
        attribute.stride = uint32_t(attribute.elementSize());
    }
    joined.setIndices(std::move(indices));
    return joined;
}

} // namespace

void mergeDraws(Model& model)
{
    if (model.draws.size() < 8 || !model.rig.nodes.empty())
        return;
    // Vertices that several draws share would be multiplied by merging.
    std::map<const void*, int> users;
    const auto verticesOf = [&](const Draw& draw) {
        return model.geometries[draw.geometry].find(Slot::Position)->data.data();
    };
    for (const Draw& draw : model.draws)
        ++users[verticesOf(draw)];

    struct Run {
        std::vector<const Draw*> draws;
        size_t vertices = 0;
    };
    std::vector<Run> runs;
    std::map<std::string, size_t> openRuns;
    // Arrays may also overlap without starting at the same place, so all copying is limited.
    size_t bytesLeft = spareBytes;
    for (const std::string_view span : storageOf(model))
        bytesLeft += 2 * span.size();
    for (const Draw& draw : model.draws) {
        const Geometry& geometry = model.geometries[draw.geometry];
        size_t run = runs.size();
        const bool isShared = users[verticesOf(draw)] > 1;
        const size_t bytes = bytesWhenJoined(geometry);
        if (isMergeable(draw, geometry) && (!isShared || geometry.vertexCount <= 64) && bytes <= bytesLeft &&
            model.materials[geometry.material].alpha != Material::Alpha::Blend) {
            bytesLeft -= bytes;
            size_t& open = openRuns.try_emplace(layoutOf(model, draw, geometry), run).first->second;
            if (open < runs.size() && runs[open].vertices + geometry.vertexCount > largestRun)
                open = run;
            run = open;
        }
        runs.resize(std::max(runs.size(), run + 1));
        runs[run].draws.push_back(&draw);
        runs[run].vertices += geometry.vertexCount;
    }

    // Draws that stay as they were can still be matched with the rows of a batch table.
    if (runs.size() == model.draws.size())
        return;

    std::vector<Geometry> geometries;
    std::vector<Draw> draws;
    std::map<size_t, size_t> kept;
    for (const Run& run : runs) {
        Draw& draw = draws.emplace_back(*run.draws.front());
        const size_t source = draw.geometry;
        draw.isMerged = true;
        draw.geometry =
            run.draws.size() > 1 ? geometries.size() : kept.try_emplace(source, geometries.size()).first->second;
        if (draw.geometry == geometries.size())
            geometries.push_back(run.draws.size() > 1 ? join(model, run.draws) : model.geometries[source]);
    }
    model.geometries = std::move(geometries);
    model.draws = std::move(draws);
}

} // namespace tilescope
