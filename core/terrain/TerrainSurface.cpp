#include "core/terrain/TerrainSurface.h"

namespace tilescope {
namespace {

/// In metres east, north and up from the tile's middle.
struct Relief {
    std::vector<vec3> positions;
    std::vector<vec3> normals;
    std::vector<uint32_t> indices;
};

BulkProjection bulkProjectionOf(const TerrainSurface& surface)
{
    constexpr int cellsAcross = 16;
    return {surface.grid->projection,
            glm::length(surface.grid->toMap[0]) / std::exp2(surface.cell.level) / cellsAcross};
}

void faceUpwards(Relief& relief, const vec3& toEarthCenter)
{
    double upwards = 0;
    std::vector<uint32_t>& indices = relief.indices;
    for (size_t first = 0; first < indices.size(); first += 3) {
        const vec3& corner = relief.positions[indices[first]];
        const vec3 normal =
            glm::cross(relief.positions[indices[first + 1]] - corner, relief.positions[indices[first + 2]] - corner);
        upwards += glm::dot(normal, corner - toEarthCenter);
    }
    for (size_t first = 0; upwards < 0 && first < indices.size(); first += 3)
        std::swap(indices[first], indices[first + 1]);
}

/// Each triangle counts by its area.
void deriveNormals(Relief& relief)
{
    std::vector<dvec3> sums(relief.positions.size(), dvec3(0, 0, 1e-12));
    for (size_t first = 0; first < relief.indices.size(); first += 3) {
        const uint32_t* corners = &relief.indices[first];
        const dvec3 corner = relief.positions[corners[0]];
        const dvec3 normal =
            glm::cross(dvec3(relief.positions[corners[1]]) - corner, dvec3(relief.positions[corners[2]]) - corner);
        for (size_t at = 0; at < 3; ++at)
            sums[corners[at]] += normal;
    }
    for (const dvec3& sum : sums)
        relief.normals.emplace_back(glm::normalize(sum));
}

/// One bit for each of the left, top, right and bottom sides of the tile that the vertex lies on.
unsigned sidesAt(const vec3& vertex)
{
    return unsigned(vertex.x == 0) | unsigned(vertex.y == 0) << 1 | unsigned(vertex.x == 1) << 2 |
           unsigned(vertex.y == 1) << 3;
}

/// The same for those that have a neighbour.
unsigned innerSidesOf(const TileGrid& grid, const GridCell& cell)
{
    const Span whole{inCell(cell, grid.extent.low), inCell(cell, grid.extent.high)};
    const bool wrapsAround =
        grid.projection.isMercator() || std::abs(grid.toMap[0].x * grid.extent.size().x - 360) < 1e-6;
    return unsigned(whole.low.x < 0 || wrapsAround) | unsigned(whole.low.y < 0) << 1 |
           unsigned(whole.high.x > 1 || wrapsAround) << 2 | unsigned(whole.high.y > 1) << 3;
}

Relief skirtsOf(const Relief& relief, const TerrainSurface& surface, const vec3& toEarthCenter, float depth)
{
    const unsigned inner = innerSidesOf(*surface.grid, surface.cell);
    Relief skirts;
    for (size_t at = 0; at < relief.indices.size(); ++at) {
        const uint32_t from = relief.indices[at];
        const uint32_t to = relief.indices[at % 3 == 2 ? at - 2 : at + 1];
        if (!(sidesAt(surface.mesh.vertices[from]) & sidesAt(surface.mesh.vertices[to]) & inner))
            continue;
        const auto first = uint32_t(skirts.positions.size());
        for (const uint32_t vertex : {from, to}) {
            const vec3& top = relief.positions[vertex];
            skirts.positions.insert(skirts.positions.end(), {top, top + glm::normalize(toEarthCenter - top) * depth});
            skirts.normals.insert(skirts.normals.end(), 2, relief.normals[vertex]);
        }
        skirts.indices.insert(skirts.indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    }
    return skirts;
}

template <typename Visit>
void forEachSquare(const Span& part, Visit&& visit)
{
    constexpr int across = TerrainSurface::squaresAcross;
    const ivec2 first = glm::clamp(part.low * double(across), 0.0, across - 1.0);
    const ivec2 last = glm::clamp(part.high * double(across), 0.0, across - 1.0);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            visit(size_t(y) * across + size_t(x));
    }
}

/// heights are those of the mesh's vertices.
std::vector<vec2> squaresOf(const TerrainMesh& mesh, const std::vector<float>& heights)
{
    std::vector<vec2> squares(size_t(TerrainSurface::squaresAcross) * TerrainSurface::squaresAcross,
                              {INFINITY, -INFINITY});
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        Box box;
        for (const uint32_t index : {mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]})
            box.add(dvec3(vec2(mesh.vertices[index]), heights[index]));
        forEachSquare({box.low, box.high}, [&](size_t square) {
            squares[square] = {std::min<double>(squares[square].x, box.low.z),
                               std::max<double>(squares[square].y, box.high.z)};
        });
    }
    return squares;
}

void addDraw(Model& model, Relief relief, Geometry::Role role)
{
    Geometry& geometry = model.geometries.emplace_back(Geometry{.vertexCount = relief.positions.size(), .role = role});
    geometry.attributes = {Attribute::fromFloats(std::move(relief.positions)),
                           Attribute::fromFloats(std::move(relief.normals)).in(Slot::Normal)};
    geometry.bounds = geometry.attributes.front().bounds();
    geometry.setIndices(std::move(relief.indices));
    model.draws.push_back({.geometry = model.geometries.size() - 1});
}

} // namespace

dvec2 TerrainSurface::heightsWithin(const Span& part) const
{
    dvec2 range(infinity, -infinity);
    if (!squares.empty() && !part.within({}).isEmpty())
        forEachSquare(part, [&](size_t square) {
            range = {std::min<double>(range.x, squares[square].x), std::max<double>(range.y, squares[square].y)};
        });
    return range;
}

bool TerrainSurface::covers(const dvec2& located) const
{
    const dvec2 at = inCell(cell, located);
    return std::min(at.x, at.y) >= 0 && std::max(at.x, at.y) <= 1;
}

std::vector<double> TerrainSurface::heightsAt(std::vector<dvec2> located) const
{
    for (dvec2& place : located)
        place = inCell(cell, place);
    std::vector<double> heights = samples.steps ? std::vector<double>(located.size()) : mesh.heightsAt(located);
    BulkProjection projection = bulkProjectionOf(*this);
    for (size_t index = 0; index < heights.size(); ++index) {
        const double stated = samples.steps ? samples.heightAt(located[index]) : heights[index];
        const std::optional<Geodetic> place =
            std::isnan(stated) ? std::nullopt : projection.toGeodetic({grid->onMap(cell, located[index]), stated});
        heights[index] = place ? place->height : NAN;
    }
    return heights;
}

Part buildTerrainPart(TerrainSurface& surface, double skirt, const DecodeContext& context)
{
    const TileGrid& grid = *surface.grid;
    const TerrainMesh& mesh = surface.mesh;
    const Geodetic middle =
        grid.placeIn(surface.cell, grid.coveredPartOf(surface.cell).at(dvec2(0.5)), mesh.vertices.front().z);
    const dvec3 origin = wgs84::toCartesian(middle);
    const dmat3 frame = wgs84::eastNorthUp(middle);

    BulkProjection projection = bulkProjectionOf(surface);
    Relief relief{.indices = mesh.indices};
    std::vector<float> heights;
    for (const vec3& vertex : mesh.vertices) {
        const std::optional<Geodetic> converted =
            projection.toGeodetic({grid.onMap(surface.cell, vec2(vertex)), vertex.z});
        const Geodetic place = converted ? *converted : grid.placeIn(surface.cell, vec2(vertex), vertex.z);
        relief.positions.emplace_back((wgs84::toCartesian(place) - origin) * frame);
        heights.push_back(float(place.height));
    }
    surface.squares = squaresOf(mesh, heights);

    const vec3 toEarthCenter = -origin * frame;
    faceUpwards(relief, toEarthCenter);
    for (const vec3& normal : mesh.normals)
        relief.normals.emplace_back(dvec3(normal) * frame);
    if (relief.normals.empty())
        deriveNormals(relief);
    Relief skirts = skirtsOf(relief, surface, toEarthCenter, float(skirt));

    const auto model = std::make_shared<Model>();
    model->materials.push_back({.shading = Material::Shading::Lambert, .baseColor = bareEarth});
    addDraw(*model, std::move(relief), Geometry::Role::Terrain);
    if (!skirts.indices.empty())
        addDraw(*model, std::move(skirts), Geometry::Role::Skirt);
    model->finish(context.assets.ledger);
    return context.partOf(model, translation(origin) * dmat4(frame));
}

} // namespace tilescope
