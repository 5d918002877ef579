#include "core/tileset/Imagery.h"

#include "core/geo/Ellipsoid.h"
#include "core/image/ImageDecoder.h"

namespace tilescope {
namespace {

/// Longitude and latitude in degrees of a point in a tile, whose top left corner is (0, 0).
dvec2 placeIn(const TileCoordinates& coordinates, const dvec2& at)
{
    const dvec2 world = (dvec2(coordinates.position) + at) / std::exp2(coordinates.level);
    return {world.x * 360 - 180, glm::degrees(std::atan(std::sinh(pi * (1 - 2 * world.y))))};
}

void describe(Tile& tile)
{
    const TileCoordinates coordinates = Imagery::coordinatesOf(tile);
    tile.bounds = Volume::fromPatch([&](const dvec2& at) { return placeIn(coordinates, at); }, 0, 0);
    tile.isUnbounded = false;
    tile.isGeographic = true;
    // At the default screen-space error, a tile is refined when one of its 256 texels covers about 1.6 pixels.
    const double width = 2 * pi * wgs84::equatorialRadius * std::cos(glm::radians(placeIn(coordinates, dvec2(0.5)).y)) /
                         std::exp2(coordinates.level);
    tile.geometricError = 10 * width / 256;
    tile.contents.emplace_back();
}

} // namespace

std::unique_ptr<Tile> Imagery::topTile(const QString& urlTemplate)
{
    if (!urlTemplate.contains("{z}") || !urlTemplate.contains("{x}") ||
        !(urlTemplate.contains("{y}") || urlTemplate.contains("{-y}")))
        fail(Tr::tr("a basemap template needs {z}, {x} and {y} (or {-y} for TMS)"));
    auto top = Tile::top();
    top->contents.clear();
    top->imagery = std::make_shared<const Imagery>(Imagery{urlTemplate});
    describe(top->addChild(0));
    return top;
}

TileCoordinates Imagery::coordinatesOf(const Tile& tile)
{
    if (tile.depth <= 1)
        return {};
    const TileCoordinates parent = coordinatesOf(*tile.parent);
    return {parent.level + 1, parent.position * 2U + glm::uvec3(tile.number & 1, tile.number >> 1, 0)};
}

void Imagery::expand(Tile& tile) const
{
    for (uint32_t corner = 0; corner < 4 && tile.depth <= deepestLevel; ++corner)
        describe(tile.addChild(corner));
}

QString Imagery::uriOf(const Tile& tile) const
{
    const TileCoordinates coordinates = coordinatesOf(tile);
    return coordinates.substitutedInto(
        QString(urlTemplate)
            .replace("{z}", "{level}")
            .replace("{s}", "a")
            .replace("{-y}", QString::number((1U << coordinates.level) - 1 - coordinates.position.y)));
}

Part Imagery::decode(const Bytes& picture, const TileCoordinates& coordinates, const DecodeContext& context)
{
    const uint32_t steps = std::max(64U >> std::min(coordinates.level, 6U), 4U);
    const auto pointAt = [&](const dvec2& at) {
        const dvec2 degrees = placeIn(coordinates, at);
        return wgs84::toCartesian({degrees.x, degrees.y, 0});
    };
    const dvec3 origin = pointAt(dvec2(0.5));
    std::vector<vec3> positions;
    std::vector<vec2> uvs;
    std::vector<uint32_t> indices;
    for (uint32_t row = 0; row <= steps; ++row) {
        for (uint32_t column = 0; column <= steps; ++column) {
            const auto corner = uint32_t(positions.size());
            positions.emplace_back(pointAt(uvs.emplace_back(dvec2(column, row) / double(steps))) - origin);
            if (row < steps && column < steps)
                indices.insert(indices.end(), {corner, corner + steps + 1, corner + 1, corner + 1, corner + steps + 1,
                                               corner + steps + 2});
        }
    }
    Part part{.model = std::make_shared<Model>(), .transform = translation(origin)};
    Geometry& geometry = part.model->geometries.emplace_back();
    geometry.vertexCount = positions.size();
    geometry.attributes = {Attribute::fromFloats(std::move(positions)),
                           Attribute::fromFloats(std::move(uvs)).in(texCoordSlot(0))};
    geometry.bounds = geometry.attributes.front().bounds();
    geometry.setIndices(std::move(indices));
    Material& material = part.model->materials.emplace_back();
    material.shading = Material::Shading::Unlit;
    material.maps[Material::BaseColor] = {decodeImage(picture, {}, context.assets.ledger),
                                          {.wrapS = Sampler::ClampToEdge, .wrapT = Sampler::ClampToEdge}};
    part.model->draws.emplace_back();
    part.model->finish(context.assets.ledger);
    return part;
}

} // namespace tilescope
