#include "core/model/Model.h"

#include "core/base/Limits.h"
#include "core/model/Grain.h"
#include "core/model/Splats.h"

#include <map>
#include <numbers>
#include <set>

namespace tilescope {
namespace {

std::vector<vec3> landmarksOf(const Model& model)
{
    // Enough to find a building's foot in any block of a large tile, and small beside the vertices themselves.
    constexpr size_t most = 1024;
    constexpr size_t verticesForEach = 4;
    // A sample of fewer could miss a whole side.
    constexpr size_t fewest = 128;
    const auto placesOf = [&](const Draw& draw) {
        return draw.instances ? draw.instances->items.size() : model.geometries[draw.geometry].vertexCount;
    };
    size_t total = 0;
    for (const Draw& draw : model.draws)
        total += placesOf(draw);
    const size_t wanted = std::clamp(total / verticesForEach, std::min(fewest, total), most);
    const double share = double(wanted) / double(std::max<size_t>(total, 1));

    std::vector<vec3> landmarks;
    double due = 1;
    for (const Draw& draw : model.draws) {
        const Attribute& positions = *model.geometries[draw.geometry].find(Slot::Position);
        for (due += share * double(placesOf(draw)); due >= 1 && placesOf(draw) > 0; --due) {
            const size_t index =
                wanted == total ? landmarks.size() % placesOf(draw) : scattered(landmarks.size(), placesOf(draw));
            const dvec3 place = draw.instances
                                    ? draw.instances->origin + dvec3(draw.instances->items[index].matrix()[3])
                                    : dvec3(positions.at(index));
            landmarks.emplace_back(transformPoint(draw.matrix, place) - model.bounds.center());
        }
    }
    // The size of a few splats is more than the distances between them.
    for (const Draw& draw : total <= fewest ? model.draws : std::vector<Draw>()) {
        const Geometry& geometry = model.geometries[draw.geometry];
        for (size_t end = 0; geometry.splats && !draw.instances && end < 6 * geometry.vertexCount; ++end) {
            const vec3 way = geometry.splats->axesOf(end / 6)[int(end % 3)] * (end % 2 ? 2.0F : -2.0F);
            const dvec3 place = vec3(geometry.find(Slot::Position)->at(end / 6)) + way;
            landmarks.emplace_back(transformPoint(draw.matrix, place) - model.bounds.center());
        }
    }
    std::erase_if(landmarks, [](const vec3& landmark) { return !isFinite(landmark); });
    return landmarks;
}

} // namespace

size_t scattered(size_t index, size_t count)
{
    return size_t(glm::fract(double(index) * std::numbers::phi) * double(count));
}

std::shared_ptr<Instances> Instances::create(size_t count, const std::function<dmat4(size_t)>& matrixOf,
                                             const std::function<uint32_t(size_t)>& featureIdOf)
{
    limits::enforce(count, limits::instanceCount, Tr::tr("the number of instances"));
    auto instances = std::make_shared<Instances>();
    std::vector<dvec3> places;
    Box extent;
    for (size_t index = 0; index < count; ++index) {
        const dmat4 matrix = matrixOf(index);
        if (!isFinite(mat4(matrix) * vec4(1)))
            continue;
        const mat4 rows = glm::transpose(matrix);
        instances->items.push_back({{rows[0], rows[1], rows[2]}, featureIdOf(index)});
        instances->largestScale = std::max(instances->largestScale, tilescope::largestScale(matrix));
        extent.add(places.emplace_back(matrix[3]));
    }
    if (places.empty())
        return instances;
    instances->origin = extent.center();
    instances->positions = {extent.low - instances->origin, extent.high - instances->origin};
    for (size_t index = 0; index < places.size(); ++index) {
        for (int axis = 0; axis < 3; ++axis)
            instances->items[index].rows[size_t(axis)].w = float(places[index][axis] - instances->origin[axis]);
    }
    const auto firstMirrored =
        std::stable_partition(instances->items.begin(), instances->items.end(),
                              [](const Item& item) { return glm::determinant(mat3(item.matrix())) >= 0; });
    instances->mirroredCount = size_t(instances->items.end() - firstMirrored);
    return instances;
}

Box Instances::boundsOf(const Box& model) const
{
    if (model.isEmpty() || positions.isEmpty())
        return {};
    const double reach = glm::length(glm::max(glm::abs(model.low), glm::abs(model.high))) * largestScale;
    return {positions.low - reach, positions.high + reach};
}

int TextureDensity::unusedLevels(double pixelSize) const
{
    // The margin allows for the sampler's estimate of the footprint, and for smaller pixels towards the corners.
    constexpr double margin = 0.6;
    const double texelsPerPixel = texelsPerUnit * pixelSize * margin;
    return texelsPerPixel >= 2 ? std::min(std::ilogb(texelsPerPixel), 8) : 0;
}

std::vector<std::string_view> storageOf(const Model& model)
{
    std::vector<std::string_view> spans;
    for (const Geometry& geometry : model.geometries) {
        if (geometry.splats)
            continue;
        for (const Attribute& attribute : geometry.attributes)
            spans.push_back(attribute.data.text());
        spans.push_back(geometry.indices.data.text());
    }
    std::erase_if(spans, [](std::string_view span) { return span.empty(); });
    std::sort(spans.begin(), spans.end(),
              [](std::string_view a, std::string_view b) { return std::less()(a.data(), b.data()); });
    std::vector<std::string_view> merged;
    for (const std::string_view span : spans) {
        if (merged.empty() || std::greater_equal()(span.begin(), merged.back().end()))
            merged.push_back(span);
        else
            merged.back() = {merged.back().begin(), std::max(merged.back().end(), span.end())};
    }
    return merged;
}

void Model::finish(const std::shared_ptr<MemoryLedger>& ledger)
{
    bounds = {};
    bytesSaved = 0;
    size_t bytes = sizeof(Model) + draws.size() * sizeof(Draw) + geometries.size() * 2 * sizeof(Geometry) +
                   materials.size() * sizeof(Material);
    for (const std::string_view span : storageOf(*this))
        bytes += span.size();
    std::set<const void*> counted;
    for (const Geometry& geometry : geometries) {
        if (geometry.splats && counted.insert(geometry.splats.get()).second)
            bytes += geometry.splats->bytes() + geometry.vertexCount * sizeof(vec3);
        for (const auto& table : {geometry.features.table, geometry.vertexProperties})
            bytes += table && counted.insert(table.get()).second ? table->storedBytes() : 0;
        for (const Attribute& attribute : geometry.attributes) {
            const size_t asFloats = sizeof(float) * (attribute.slot == Slot::Normal ? 3 : attribute.components);
            if (counted.insert(attribute.data.data()).second)
                bytesSaved += attribute.count * (asFloats - std::min(asFloats, attribute.elementSize()));
        }
    }
    for (const Draw& draw : draws) {
        const Box& box = geometries[draw.geometry].bounds;
        bounds.add(draw.instances
                       ? draw.instances->boundsOf(box).transformed(draw.matrix * translation(draw.instances->origin))
                       : box.transformed(draw.matrix));
    }
    for (Geometry& geometry : geometries)
        geometry.hasBakedLight = isBaked(geometry, materials[geometry.material]);
    grain = grainOf(*this);
    landmarks = landmarksOf(*this);
    charge = Charge(ledger, bytes + landmarks.size() * sizeof(vec3));
}

void Model::stage(bool keepsGeometry, const std::shared_ptr<MemoryLedger>& ledger)
{
    VertexBytes staged;
    for (const std::string_view span : storageOf(*this)) {
        staged.stretches.push_back({span, staged.total});
        staged.total += (span.size() + 3) / 4 * 4;
    }
    // Drivers fetch whole vectors, even of a narrow last element.
    staged.total += sizeof(vec4);

    size_t keptBytes = 0;
    const auto handOver = [&](Attribute& attribute, bool isKept) {
        if (attribute.data.empty())
            return;
        const char* address = attribute.data.text().data();
        const auto startOf = [](const VertexBytes::Stretch& stretch) { return stretch.bytes.data(); };
        const auto stretch = std::prev(std::ranges::upper_bound(staged.stretches, address, std::less(), startOf));
        attribute.gpuOffset = stretch->gpuOffset + (uintptr_t(address) - uintptr_t(startOf(*stretch)));
        keptBytes += isKept ? attribute.count * attribute.elementSize() : 0;
        staged.owners.push_back(isKept ? attribute.data : std::exchange(attribute.data, {}));
    };
    for (Geometry& geometry : geometries) {
        if (geometry.splats)
            continue;
        for (Attribute& attribute : geometry.attributes)
            handOver(attribute, keepsGeometry);
        handOver(geometry.indices, keepsGeometry);
    }
    charge = Charge(ledger, charge.bytes() + keptBytes);
    forGpu.put(std::move(staged));
}

std::vector<std::shared_ptr<const Image>> Model::images() const
{
    std::vector<std::shared_ptr<const Image>> list;
    std::set<const Image*> known{nullptr};
    const auto add = [&](const TextureRef& texture) {
        if (known.insert(texture.image.get()).second)
            list.push_back(texture.image);
    };
    for (const Material& material : materials) {
        std::for_each(material.maps.begin(), material.maps.end(), add);
        for (const UniformValue& value : material.values)
            add(value.texture);
    }
    for (const Geometry& geometry : geometries)
        add(geometry.features.texture);
    return list;
}

Volume Part::volume() const
{
    if (!instances)
        return Volume::fromBox(model->bounds, transform * model->transform);
    return Volume::fromBox(instances->boundsOf(model->bounds.transformed(model->transform)),
                           transform * translation(instances->origin));
}

void Part::forEachLandmark(const dmat4& toWorld, size_t most, const std::function<void(const dvec3&)>& visit) const
{
    const std::vector<vec3>& landmarks = model->landmarks;
    const dmat4 inner = model->transform * translation(model->bounds.center());
    const auto visitCopy = [&](const dmat4& matrix, size_t count) {
        const bool takesAll = count >= landmarks.size();
        for (size_t index = 0; index < std::min(count, landmarks.size()); ++index)
            visit(transformPoint(matrix, landmarks[takesAll ? index : scattered(index, landmarks.size())]));
    };
    if (!instances)
        return visitCopy(toWorld * transform * inner, most);

    // Enough of each copy to find its foot.
    constexpr size_t fewestOfCopy = 8;
    const dmat4 outer = toWorld * transform * translation(instances->origin);
    const size_t all = instances->items.size();
    const size_t copies = std::min(all, most / fewestOfCopy + 1);
    for (size_t index = 0; index < copies; ++index) {
        const Instances::Item& item = instances->items[copies == all ? index : scattered(index, all)];
        visitCopy(outer * dmat4(item.matrix()) * inner, std::max(most / copies, fewestOfCopy));
    }
}

FeatureSource Part::featuresOf(const Draw& draw) const
{
    FeatureSource source = model->geometries[draw.geometry].features;
    if (instances)
        source = instances->features;
    else if (draw.instances && draw.instances->features.kind != FeatureSource::Kind::None)
        source = draw.instances->features;
    if (batchTable && (!source.table || source.table->columns().empty()))
        source.table = batchTable;
    // Some tilers write a row for the tile, or for each of its meshes, and no ids.
    if (source.kind == FeatureSource::Kind::None && batchTable && batchTable->count() == 1)
        source.constantId = 0;
    else if (source.kind == FeatureSource::Kind::None && batchTable && batchTable->count() == model->draws.size() &&
             !draw.isMerged && model->highestFeatureId < 0)
        source.constantId = &draw - model->draws.data();
    return source;
}

std::vector<uint32_t> Part::featureSets() const
{
    std::map<const void*, uint32_t> firstDraws;
    std::vector<uint32_t> sets;
    for (const Draw& draw : model->draws) {
        const FeatureSource source = featuresOf(draw);
        const bool isOwn = !source.table && source.kind == FeatureSource::Kind::Vertex;
        const void* key = isOwn ? static_cast<const void*>(&draw) : source.table.get();
        sets.push_back(firstDraws.try_emplace(key, uint32_t(sets.size())).first->second);
    }
    return sets;
}

Box Placement::boundsOf(const Box& geometry) const
{
    return instances ? instances->boundsOf(geometry.transformed(inner)) : geometry;
}

void forEachPlacement(const Part& part, const Draw& draw, const dmat4& drawMatrix,
                      const std::function<void(const Placement&)>& visit)
{
    const dmat4 inModel = part.model->transform * drawMatrix;
    const dmat4 own = draw.instances ? inModel * translation(draw.instances->origin) : inModel;
    if (!part.instances)
        return visit({part.transform * own, draw.instances.get()});
    const dmat4 outer = part.transform * translation(part.instances->origin);
    if (!draw.instances)
        return visit({outer, part.instances.get(), inModel});
    for (const Instances::Item& item : draw.instances->items)
        visit({outer, part.instances.get(), own * dmat4(item.matrix())});
}

} // namespace tilescope
