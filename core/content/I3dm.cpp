#include "core/content/Content.h"
#include "core/content/TileFile.h"
#include "core/geo/Ellipsoid.h"
#include "core/gltf/Gltf.h"
#include "core/metadata/BatchTable.h"
#include "core/model/Reproject.h"

namespace tilescope {
namespace {

std::shared_ptr<const Model> modelOf(const TileFile& file, const DecodeContext& context)
{
    // Instances scale the model, so the tile's distance says nothing about the detail of its textures.
    DecodeContext own = context;
    own.pixelSize = 0;
    own.crs = nullptr; // the instances are projected, not the model
    if (file.payload.startsWith("glTF"))
        return decodeGltf(file.payload, own).model;
    const std::string_view text = file.payload.text();
    const Resource linked = context.load(text.substr(0, text.find_last_not_of(std::string_view(" \0\r\n", 4)) + 1));
    if (const ContentFormat format = sniff(linked.bytes); format != ContentFormat::Glb && format != ContentFormat::Json)
        fail(Tr::tr("the i3dm's model is not a glTF"));
    own.url = linked.url;
    return decodeGltf(linked.bytes, own).model;
}

/// East, north and up at a position, in the tile's own axes. Off the globe, the tileset's z is up.
dmat3 uprightAt(const dvec3& position, const DecodeContext& context)
{
    const dmat4& transform = context.tileTransform;
    const dvec3 placed = transformPoint(transform, position);
    const dmat3 frame = Ground{!context.crs && wgs84::isNearSurface(placed)}.frameAt(placed);
    return glm::inverse(dmat3(transform)) * frame * largestScale(transform);
}

std::optional<Attribute> directions(const TileFile& file, const std::string& semantic, size_t count)
{
    if (auto plain = file.perFeature(semantic.c_str(), NumberType::Float, 3, count))
        return plain;
    return asOctahedral(file.perFeature((semantic + "_OCT32P").c_str(), NumberType::UInt16, 2, count), 65535);
}

} // namespace

Part decodeI3dm(const Bytes& bytes, const DecodeContext& context)
{
    const TileFile file(bytes, context.problems);
    const size_t count = file.globalCount("INSTANCES_LENGTH").value_or(0);
    if (!file.featureTable["INSTANCES_LENGTH"])
        fail(Tr::tr("the feature table has no INSTANCES_LENGTH"));
    const Attribute positions = file.positions(count);
    const dvec3 origin = file.origin();
    const std::optional<Attribute> ups = directions(file, "NORMAL_UP", count);
    const std::optional<Attribute> rights = directions(file, "NORMAL_RIGHT", count);
    const std::optional<Attribute> scales = file.perFeature("SCALE", NumberType::Float, 1, count);
    const std::optional<Attribute> stretches = file.perFeature("SCALE_NON_UNIFORM", NumberType::Float, 3, count);
    const std::optional<Attribute> ids = file.perFeature("BATCH_ID", NumberType::UInt16, 1, count);
    const bool eastNorthUp = file.featureTable["EAST_NORTH_UP"].boolean();

    const auto matrixOf = [&](size_t index) {
        const dvec3 position = origin + dvec3(positions.at(index));
        dmat3 turn(1);
        if (ups && rights) {
            const dvec3 right = rights->at(index);
            const dvec3 up = ups->at(index);
            turn = {right, up, glm::normalize(glm::cross(right, up))};
        } else if (eastNorthUp) {
            turn = uprightAt(position, context);
        }
        const dvec3 scale = (stretches ? vec3(stretches->at(index)) : vec3(1)) * (scales ? scales->at(index).x : 1);
        return glm::scale(translation(position) * dmat4(turn), scale);
    };
    Part part{.model = modelOf(file, context)};
    auto instances = context.createInstances(count, matrixOf,
                                             [&](size_t index) { return ids ? ids->idAt(index) : uint32_t(index); });
    instances->features.kind = FeatureSource::Kind::Instance;
    part.instances = instances;
    const size_t rows = ids ? file.plausibleRows(ids->bounds().high.x + 1, context.problems) : count;
    part.batchTable = readBatchTable(file.batchJson, file.batchBinary, rows);
    if (context.crs)
        reprojectInstances(part, context);
    return part;
}

} // namespace tilescope
