#include "core/source/ImagerySource.h"

#include "core/image/ImageDecoder.h"
#include "core/source/Pyramid.h"

namespace tilescope {
namespace {

constexpr int rasterTilePixels = 256;

bool hasGaps(const Image& image)
{
    for (size_t at = 3; !image.isOpaque && at < image.levelOffset(1); at += 4) {
        if (image.pixels.data()[at] < 255)
            return true;
    }
    return false;
}

/// Pictures, laid on the ellipsoid.
class Pictures : public Pyramid {
public:
    Pictures(TileGrid tiles, int tilePixels) : Pyramid(std::move(tiles)), m_tilePixels(tilePixels) { isDraped = true; }

    /// At an error of 16, a tile is refined when one of its texels covers 1.6 pixels.
    double errorOf(const GridCell& cell) const override { return 10 * grid->widthOf(cell) / m_tilePixels; }

    void derive(const GridCell& cell, const Loaded& parent, const DecodeContext& context, Loaded& loaded) const override
    {
        const Span ofParent{-dvec2(cell.quarter()), 2.0 - dvec2(cell.quarter())};
        for (const Part& part : parent.parts)
            loaded.parts = {partOf(cell, part.model->materials.front(), ofParent, context)};
    }

protected:
    /// The image spans that part of the tile.
    void show(const GridCell& cell, const std::shared_ptr<Image>& image, const Span& spanned,
              const DecodeContext& context, Loaded& loaded) const
    {
        Material material{.shading = Material::Shading::Unlit,
                          .alpha = hasGaps(*image) ? Material::Alpha::Blend : Material::Alpha::Opaque};
        material.maps[Material::BaseColor] = {image, {.wrapS = Sampler::ClampToEdge, .wrapT = Sampler::ClampToEdge}};
        if (context.needsGpuCopy())
            image->stage();
        loaded.format = "image";
        loaded.parts = {partOf(cell, material, spanned, context)};
    }

private:
    Geometry patchOf(const GridCell& cell, const Span& spanned, const dvec3& origin) const
    {
        // Enough for any projection's curves to stay within a texel.
        constexpr double stepsRoundEarth = 96;
        const auto steps = uint32_t(std::clamp(
            stepsRoundEarth * grid->widthOf(cell) / (2 * pi * wgs84::equatorialRadius), 6.0, stepsRoundEarth));
        const Span covered = grid->coveredPartOf(cell);
        std::vector<vec3> positions;
        std::vector<vec2> uvs;
        std::vector<uint32_t> indices;
        for (uint32_t row = 0; row <= steps; ++row) {
            for (uint32_t column = 0; column <= steps; ++column) {
                const auto corner = uint32_t(positions.size());
                const uint32_t below = corner + steps + 1;
                const dvec2 at = covered.at(dvec2(column, row) / double(steps));
                uvs.emplace_back((at - spanned.low) / spanned.size());
                positions.emplace_back(pointAt(cell, at) - origin);
                if (row < steps && column < steps)
                    indices.insert(indices.end(), {corner, below, corner + 1, corner + 1, below, below + 1});
            }
        }
        // Rows of some rasters run northwards.
        if (glm::determinant(glm::dmat2(grid->toMap[0], grid->toMap[1])) > 0)
            std::ranges::reverse(indices);
        Geometry geometry{.vertexCount = positions.size()};
        geometry.attributes = {Attribute::fromFloats(std::move(positions)),
                               Attribute::fromFloats(std::move(uvs)).in(texCoordSlot(0))};
        geometry.bounds = geometry.attributes.front().bounds();
        geometry.setIndices(std::move(indices));
        return geometry;
    }

    dvec3 pointAt(const GridCell& cell, const dvec2& at) const
    {
        const Geodetic place = grid->placeIn(cell, at);
        return wgs84::toCartesian({place.longitude, place.latitude});
    }

    Part partOf(const GridCell& cell, const Material& material, const Span& spanned, const DecodeContext& context) const
    {
        const dvec3 origin = pointAt(cell, grid->coveredPartOf(cell).at(dvec2(0.5)));
        const auto model = std::make_shared<Model>();
        model->geometries.push_back(patchOf(cell, spanned, origin));
        model->materials.push_back(material);
        model->draws.emplace_back();
        model->finish(context.assets.ledger);
        Part part = context.partOf(model, translation(origin));
        part.stance = Part::Stance::Draped;
        return part;
    }

    const int m_tilePixels;
};

class ServedPictures : public Pictures {
public:
    explicit ServedPictures(const MapService& service)
        : Pictures(service.grid, service.tilePixels), m_urlOf(service.urlOf)
    {
        firstLevel = service.firstLevel;
        // A WMS draws whatever it is asked for.
        isTentative = service.format != "WMS";
    }

    std::optional<QUrl> urlOf(const GridCell& cell, const Hints&) const override
    {
        const Result<QUrl> url = attempt([&] { return m_urlOf(cell); });
        return url ? *url : QUrl();
    }

    void decode(const GridCell& cell, const Bytes& file, const DecodeContext& context, Loaded& loaded) const override
    {
        // These throw what is wrong with the address, and what a service says instead of a picture.
        m_urlOf(cell);
        if (file.startsWith("<"))
            serviceOfDocument(file, {}, {});
        show(cell, decodeImage(file, {}, context.assets.ledger), {}, context, loaded);
    }

private:
    const std::function<QUrl(const GridCell&)> m_urlOf;
};

class RasterPictures : public Pictures {
public:
    RasterPictures(std::shared_ptr<const RasterFile> raster, const Projection& projection)
        : Pictures(gridOfRaster(*raster, projection, rasterTilePixels, 0), rasterTilePixels),
          m_raster(std::move(raster))
    {
        isTentative = false;
    }

    std::optional<QUrl> urlOf(const GridCell&, const Hints&) const override { return QUrl(); }

    void decode(const GridCell& cell, const Bytes&, const DecodeContext& context, Loaded& loaded) const override
    {
        // A texel more on each side lets the filter run on across the seams.
        const double texel = std::exp2(grid->deepest - cell.level);
        const double side = rasterTilePixels * texel;
        const dvec2 corner = dvec2(cell.position) * side;
        const Span pixels = Span{corner - texel, corner + side + texel}.within({dvec2(0), m_raster->size()});
        const ivec2 size = glm::ceil(pixels.size() / texel);
        const QRect window(int(pixels.low.x), int(pixels.low.y), int(pixels.size().x), int(pixels.size().y));
        const QImage colors = m_raster->colorsOf(window, {size.x, size.y});
        show(cell, imageOfPixels(size, colors.constBits(), context.assets.ledger),
             {(pixels.low - corner) / side, (pixels.high - corner) / side}, context, loaded);
    }

private:
    const std::shared_ptr<const RasterFile> m_raster;
};

} // namespace

TileGrid gridOfRaster(const RasterFile& raster, const Projection& projection, int tilePixels, double origin)
{
    const dvec2 size = dvec2(raster.size()) - 2 * origin;
    const int deepest = int(std::max(std::ceil(std::log2(std::max(size.x, size.y) / tilePixels)), 0.0));
    const double side = std::ldexp(tilePixels, deepest);
    const glm::dmat3x2& toMap = raster.toMap();
    return {projection,
            {toMap[0] * side, toMap[1] * side, toMap * dvec3(origin, origin, 1)},
            {dvec2(0), size / side},
            deepest};
}

void openImagery(const MapService& service, Loaded& loaded)
{
    SourceFacts facts =
        factsOfGrid(SourceKind::Imagery, service.grid, service.finestPart.value_or(service.grid.extent));
    facts.parts = service.layers;
    facts.credit = service.credit;
    if (!service.chosen.isEmpty())
        facts.summary.insert("layer", service.chosen);
    loaded.format = service.format;
    loaded.facts = std::make_shared<SourceFacts>(std::move(facts));
    loaded.branch = branchOfPyramid(std::make_shared<ServedPictures>(service));
}

void openImagery(const std::shared_ptr<const RasterFile>& raster, const Projection& projection, Loaded& loaded)
{
    const auto pictures = std::make_shared<RasterPictures>(raster, projection);
    SourceFacts facts = factsOfGrid(SourceKind::Imagery, *pictures->grid, pictures->grid->extent);
    facts.summary.insert("pixels", QVariantList{raster->size().x, raster->size().y});
    if (raster->valueColors())
        facts.legend = raster->valueColors()->legend();
    loaded.facts = std::make_shared<SourceFacts>(std::move(facts));
    loaded.branch = branchOfPyramid(pictures);
}

} // namespace tilescope
