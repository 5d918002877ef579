#include "core/source/ImagerySource.h"

#include "core/geo/Ellipsoid.h"
#include "core/image/ImageDecoder.h"
#include "core/tileset/Subtree.h"

namespace tilescope {
namespace {

/// As deep as OpenStreetMap goes.
constexpr uint32_t deepestLevel = 19;

/// Longitude and latitude in degrees of a point in a tile, whose top left corner is (0, 0).
dvec2 placeIn(const TileCoordinates& coordinates, const dvec2& at)
{
    const dvec2 world = (dvec2(coordinates.position) + at) / std::exp2(coordinates.level);
    return {world.x * 360 - 180, glm::degrees(std::atan(std::sinh(pi * (1 - 2 * world.y))))};
}

QString filledIn(QString urlTemplate, const TileCoordinates& coordinates)
{
    const uint32_t rowFromSouth = (1U << coordinates.level) - 1 - coordinates.position.y;
    urlTemplate.replace("{z}", "{level}").replace("{s}", "a").replace("{-y}", QString::number(rowFromSouth));
    return coordinates.substitutedInto(urlTemplate);
}

/// A grid over the tile, relative to origin.
Geometry patchOf(const TileCoordinates& coordinates, const std::function<dvec3(const dvec2&)>& pointAt,
                 const dvec3& origin)
{
    // 64 steps round the earth, and never fewer than four for a tile.
    const uint32_t steps = std::max(64U >> std::min(coordinates.level, 6U), 4U);
    std::vector<vec3> positions;
    std::vector<vec2> uvs;
    std::vector<uint32_t> indices;
    for (uint32_t row = 0; row <= steps; ++row) {
        for (uint32_t column = 0; column <= steps; ++column) {
            const auto corner = uint32_t(positions.size());
            const uint32_t below = corner + steps + 1;
            uvs.emplace_back(dvec2(column, row) / double(steps));
            positions.emplace_back(pointAt(uvs.back()) - origin);
            if (row < steps && column < steps)
                indices.insert(indices.end(), {corner, below, corner + 1, corner + 1, below, below + 1});
        }
    }
    Geometry geometry{.vertexCount = positions.size()};
    geometry.attributes = {Attribute::fromFloats(std::move(positions)),
                           Attribute::fromFloats(std::move(uvs)).in(texCoordSlot(0))};
    geometry.bounds = geometry.attributes.front().bounds();
    geometry.setIndices(std::move(indices));
    return geometry;
}

Part draped(const Bytes& picture, const TileCoordinates& coordinates, const DecodeContext& context)
{
    const auto pointAt = [&](const dvec2& at) {
        const dvec2 degrees = placeIn(coordinates, at);
        return wgs84::toCartesian({degrees.x, degrees.y, 0});
    };
    const dvec3 origin = pointAt(dvec2(0.5));
    const std::shared_ptr<Image> image = decodeImage(picture, {}, context.assets.ledger);
    if (context.needsGpuCopy())
        image->stage();

    const auto model = std::make_shared<Model>();
    model->geometries.push_back(patchOf(coordinates, pointAt, origin));
    Material& material = model->materials.emplace_back();
    material.shading = Material::Shading::Unlit;
    material.maps[Material::BaseColor] = {image, {.wrapS = Sampler::ClampToEdge, .wrapT = Sampler::ClampToEdge}};
    model->draws.emplace_back();
    model->finish(context.assets.ledger);
    return context.partOf(model, translation(origin));
}

class ImagerySource : public TileSource {
public:
    /// The top tile has no coordinates.
    ImagerySource(QString urlTemplate, std::optional<TileCoordinates> coordinates)
        : m_template(std::move(urlTemplate)), m_coordinates(coordinates)
    {
    }

    bool hasChildren() const override { return !m_coordinates || m_coordinates->level < deepestLevel; }
    QString uriOf(const TileContent&) const override { return filledIn(m_template, *m_coordinates); }
    QUrl urlOf(const TileContent& content, Problems*) const override { return sourceUrl(uriOf(content)); }

    void addChildren(Tile& tile, Problems& problems) const override
    {
        if (!m_coordinates)
            return tile.addChild(0, problems, [this](Tile& world) { describe(world, {}); });
        for (uint32_t corner = 0; corner < 4 && hasChildren(); ++corner) {
            const glm::uvec3 position = m_coordinates->position * 2U + glm::uvec3(corner & 1, corner >> 1, 0);
            tile.addChild(corner, problems, [&](Tile& child) {
                describe(child, {m_coordinates->level + 1, position});
            });
        }
    }

    Decoder decoderOf(const TileContent&) const override
    {
        return [coordinates = *m_coordinates](const Resource& file, const DecodeContext& context, Loaded& loaded) {
            // A server answers 204 where its map has nothing.
            if (!file.bytes.empty())
                loaded.parts = {draped(file.bytes, coordinates, context)};
        };
    }

private:
    void describe(Tile& tile, const TileCoordinates& coordinates) const
    {
        tile.source = std::make_shared<ImagerySource>(m_template, coordinates);
        tile.bounds = Volume::fromPatch([&](const dvec2& at) { return placeIn(coordinates, at); }, 0, 0);
        tile.isUnbounded = false;
        tile.isGeographic = tile.isTentative = true;
        // At the default screen-space error, a tile is refined when one of its 256 texels covers about 1.6 pixels.
        const double latitude = glm::radians(placeIn(coordinates, dvec2(0.5)).y);
        const double width = 2 * pi * wgs84::equatorialRadius * std::cos(latitude) / std::exp2(coordinates.level);
        tile.geometricError = 10 * width / 256;
        tile.contents.emplace_back();
    }

    QString m_template;
    std::optional<TileCoordinates> m_coordinates;
};

} // namespace

std::function<void(Tile&)> imageryAt(const QString& urlTemplate)
{
    const bool hasRow = urlTemplate.contains("{y}") || urlTemplate.contains("{-y}");
    if (!urlTemplate.contains("{z}") || !urlTemplate.contains("{x}") || !hasRow)
        fail(Tr::tr("a basemap template needs {z}, {x} and {y} (or {-y} for TMS)"));
    return [urlTemplate](Tile& top) { top.source = std::make_shared<ImagerySource>(urlTemplate, std::nullopt); };
}

QUrl firstPictureOf(const QString& urlTemplate)
{
    return sourceUrl(filledIn(urlTemplate, {}));
}

} // namespace tilescope
