#include "core/model/Reproject.h"

#include "core/geo/Crs.h"
#include "core/model/Subdivide.h"

#include <map>

namespace tilescope {
namespace {

// Metres. The ground falls d² / 2R below a tangent plane, and a straight edge sags l² / 8R below the ground.
constexpr double flatRadius = 100;  // 0.8 mm
constexpr double longestEdge = 300; // 1.8 mm
/// Keeps a tile of any size to a few million triangles. Past that size, floats would not hold a centimetre either.
constexpr double mostEdgesAcross = 1000;

template <typename T>
T converted(const std::optional<T>& value, const dvec3& coordinates, const Crs& crs)
{
    if (!value || !isFinite(coordinates))
        fail(Tr::tr("the coordinates %L1, %L2 lie outside %3")
                 .arg(coordinates.x, 0, 'f', 0)
                 .arg(coordinates.y, 0, 'f', 0)
                 .arg(crs.name()));
    return *value;
}

/// Moves the things of one space to where toEarth puts them in their true place.
class Bend {
public:
    /// toTile leads from that space to the tile.
    Bend(const Part& part, const dmat4& toTile, const DecodeContext& context)
        : toEarth(*part.toEarth * toTile), m_crs(*context.crs), m_toTileset(context.tileTransform * toTile),
          m_fromEarth(glm::inverse(toEarth))
    {
    }

    /// Holds within flatRadius of the point.
    dmat4 around(const dvec3& point) const
    {
        const dvec3 coordinates = transformPoint(m_toTileset, point);
        return m_fromEarth * converted(m_crs.toWorldNear(coordinates), coordinates, m_crs) * m_toTileset;
    }

    dvec3 exactly(const dvec3& point) const
    {
        const dvec3 coordinates = transformPoint(m_toTileset, point);
        return transformPoint(m_fromEarth, converted(m_crs.toWorld(coordinates), coordinates, m_crs));
    }

    /// Like around(), but from a grid of matrices, since PROJ takes far longer for a vertex than decoding it does.
    const dmat4& inCellOf(const dvec3& point)
    {
        const dvec3 cell = glm::round(transformPoint(toEarth, point) / flatRadius);
        if (!m_latest || cell != m_latestCell) {
            const auto [entry, isNew] = m_cells.try_emplace({cell.x, cell.y, cell.z});
            if (isNew)
                entry->second = around(transformPoint(m_fromEarth, cell * flatRadius));
            m_latestCell = cell;
            m_latest = &entry->second;
        }
        return *m_latest;
    }

    const dmat4 toEarth;

private:
    const Crs& m_crs;
    const dmat4 m_toTileset;
    const dmat4 m_fromEarth;
    std::map<std::array<double, 3>, dmat4> m_cells;
    dvec3 m_latestCell{0};
    const dmat4* m_latest = nullptr;
};

std::shared_ptr<const Instances> bent(const Instances& instances, Bend bend, const DecodeContext& context)
{
    const auto matrixOf = [&](size_t index) {
        const dmat4 matrix = translation(instances.origin) * dmat4(instances.items[index].matrix());
        return bend.inCellOf(matrix[3]) * matrix;
    };
    const auto idOf = [&](size_t index) { return instances.items[index].featureId; };
    const std::shared_ptr<Instances> result = context.createInstances(instances.items.size(), matrixOf, idOf);
    result->features = instances.features;
    return result;
}

Attribute& positionsOf(Geometry& geometry)
{
    return *std::ranges::find(geometry.attributes, Slot::Position, &Attribute::slot);
}

void replacePositions(Geometry& geometry, const std::function<dvec3(const dvec3&)>& move)
{
    Attribute& stored = positionsOf(geometry);
    std::vector<vec3> positions(geometry.vertexCount);
    for (size_t index = 0; index < positions.size(); ++index) {
        const vec3 position = stored.at(index);
        positions[index] = isFinite(position) ? vec3(move(position)) : position;
    }
    stored = Attribute::fromFloats(std::move(positions));
}

/// diameter is in metres.
Geometry bent(Geometry geometry, Bend bend, double diameter, const DecodeContext& context)
{
    // New vertices would have no row where each vertex is a feature.
    if (geometry.topology != Topology::Points && geometry.features.kind != FeatureSource::Kind::Vertex) {
        replacePositions(geometry, std::identity());
        subdivide(geometry, bend.toEarth, std::max(longestEdge, diameter / mostEdgesAcross));
    }
    if (diameter > longestEdge * mostEdgesAcross)
        context.problems.repaired(Tr::tr("a projected mesh is over 300 km wide, so it is less exact than a centimetre"),
                                  Tr::tr("Split it into tiles."));

    constexpr double conversionsForCell = 6;
    const bool isDense = double(geometry.vertexCount) > conversionsForCell * std::pow(diameter / flatRadius, 2);
    replacePositions(geometry, [&](const dvec3& position) {
        return isDense ? transformPoint(bend.inCellOf(position), position) : bend.exactly(position);
    });
    geometry.bounds = positionsOf(geometry).bounds();
    return geometry;
}

void bendDraws(const Part& part, Model& model, const DecodeContext& context)
{
    std::vector<Geometry> geometries;
    std::map<size_t, size_t> kept;
    for (Draw& draw : model.draws) {
        const Geometry& geometry = model.geometries[draw.geometry];
        const Technique* technique = model.materials[geometry.material].technique.get();
        const Bend bend(part, part.transform * model.transform * draw.matrix, context);
        const double radius = Volume::fromBox(geometry.bounds, bend.toEarth).radius();
        const bool isRigid =
            radius <= flatRadius || draw.deformable || draw.skin >= 0 || (technique && !technique->placesPlainly);
        const bool isFlattened = glm::determinant(dmat3(draw.matrix)) == 0;
        if (!draw.instances && !isRigid && !isFlattened) {
            draw.geometry = geometries.size();
            geometries.push_back(bent(geometry, bend, 2 * radius, context));
            continue;
        }
        if (draw.instances && !isFlattened) {
            draw.instances = bent(*draw.instances, bend, context);
        } else {
            const Bend inModel(part, part.transform * model.transform, context);
            draw.matrix = inModel.around(transformPoint(draw.matrix, geometry.bounds.center())) * draw.matrix;
        }
        draw.geometry = kept.try_emplace(draw.geometry, geometries.size()).first->second;
        if (draw.geometry == geometries.size())
            geometries.push_back(geometry);
    }
    model.geometries = std::move(geometries);

    const Bend inModel(part, part.transform * model.transform, context);
    for (Light& light : model.lights)
        light.position = inModel.exactly(light.position);
    model.finish(context.assets.ledger);
}

/// Sets toEarth, and returns whether the part is too wide for that alone.
bool layFlat(Part& part, const DecodeContext& context)
{
    if (!part.hasBounds() && part.model->lights.empty())
        return false;
    const Volume volume =
        part.hasBounds() ? part.volume() : Volume{.center = (part.transform * part.model->transform)[3]};
    const dvec3 center = transformPoint(context.tileTransform, volume.center);
    part.toEarth = converted(context.crs->toWorldNear(center), center, *context.crs) * context.tileTransform;
    return !part.hasBounds() || volume.transformed(*part.toEarth).radius() > flatRadius;
}

} // namespace

void reproject(Part& part, Model& model, const DecodeContext& context)
{
    if (layFlat(part, context))
        bendDraws(part, model, context);
}

void reprojectInstances(Part& part, const DecodeContext& context)
{
    if (layFlat(part, context))
        part.instances = bent(*part.instances, Bend(part, part.transform, context), context);
}

} // namespace tilescope
