#include "core/source/TerrainSource.h"

#include "core/base/Limits.h"
#include "core/image/ImageDecoder.h"
#include "core/net/Services.h"
#include "core/source/ImagerySource.h"
#include "core/source/Pyramid.h"

namespace tilescope {
namespace {

/// A tile's error is this many times the spacing of its samples, so that they are up to 8 pixels apart at the default.
constexpr double errorPerSpacing = 2;
/// Of the error: the most by which finer tiles are taken to differ from it, and so the depth of its skirts.
constexpr double deviation = 0.625;
/// Of the spacing: what a raster's mesh may stray. That is under half a pixel.
constexpr double meshTolerance = 0.05;
constexpr int rasterSteps = 256;

class Terrain : public Pyramid {
public:
    using Pyramid::Pyramid;

    void derive(const GridCell& cell, const Loaded& parent, const DecodeContext& context, Loaded& loaded) const override
    {
        if (parent.surface)
            finish({.cell = cell, .mesh = parent.surface->mesh.quarter(cell.quarter())}, context, loaded);
    }

protected:
    void finish(TerrainSurface surface, const DecodeContext& context, Loaded& loaded) const
    {
        const double error = errorOf(surface.cell);
        surface.grid = grid;
        // Its children may still have data, at any height.
        surface.possibleHeights = {-500, 9000};
        if (!surface.mesh.indices.empty()) {
            // A derived tile lies beside finer ones, and is as far off as its parent.
            loaded.parts = {buildTerrainPart(surface, deviation * error * (loaded.isDerived ? 2 : 1), context)};
            const dvec2 heights = surface.heightsWithin({});
            const double margin = deviation * error + (loaded.isDerived ? 0 : (heights.y - heights.x) / 8);
            surface.possibleHeights =
                glm::clamp(heights + dvec2(-margin, margin), glm::min(heights, -11'000.0), glm::max(heights, 9000.0));
        }
        surface.bounds = grid->volumeOf(surface.cell, surface.possibleHeights.x, surface.possibleHeights.y);
        loaded.surface = std::make_shared<const TerrainSurface>(std::move(surface));
    }

    /// The tolerance is in metres.
    TerrainSurface surfaceOf(const GridCell& cell, HeightGrid samples, double mostTolerance = infinity) const
    {
        const double spacing = grid->widthOf(cell) / samples.steps;
        const double tolerance = std::min(meshTolerance * spacing, mostTolerance);
        // A longer side would cut below the curve of the earth by more than that.
        const double longestSide = std::sqrt(4 * wgs84::equatorialRadius * tolerance) / spacing;
        TerrainMesh mesh = samples.triangulated(float(tolerance / grid->projection.metresPerHeightUnit()),
                                                int(std::clamp<double>(longestSide, 1, samples.steps / 4.0)));
        return {.cell = cell, .mesh = std::move(mesh), .samples = std::move(samples)};
    }
};

/// One layer.json.
struct TerrainFile {
    QUrl url;
    QString tileTemplate;
    bool isHeightmap = false;
    bool countsRowsDown = false;
    bool listsInTiles = false;
    std::optional<TerrainListing> listing;

    TerrainFile(const Json& root, QUrl address) : url(std::move(address))
    {
        const std::string_view format = root["format"].text();
        isHeightmap = format == "heightmap-1.0";
        if (format.empty() || !root["tiles"].hasItems())
            fail(Tr::tr("%1 is missing").arg(format.empty() ? "format" : "tiles"));
        if (!isHeightmap && !format.starts_with("quantized-mesh-1."))
            fail(Tr::tr("the terrain format \"%1\"").arg(toQString(format)), Failure::Kind::Unsupported);
        tileTemplate = root["tiles"].items().front().string().replace("{version}", root["version"].string());
        countsRowsDown = root["scheme"].text() == "slippyMap";
        listsInTiles = root["metadataAvailability"].integer() > 0;
        if (root["available"].hasItems())
            listing.emplace(root["available"], 0);
    }

    /// The row counts from the south.
    bool has(int level, const ivec2& position, const Pyramid::Hints& hints) const
    {
        if (listsInTiles)
            return level == 0 || (hints.listing && hints.listing->has(level, position));
        const int bit = (position.x & 1) + 2 * (position.y & 1);
        return listing ? listing->has(level, position) : hints.siblings >> bit & 1;
    }
};

class ListedTerrain : public Terrain {
public:
    /// Each file fills in where those before it have no tile.
    ListedTerrain(TileGrid tiles, std::vector<TerrainFile> files) : Terrain(std::move(tiles)), m_files(std::move(files))
    {
    }

    /// As CesiumJS has it, times eight: by the width at the equator, over 65 samples.
    double errorOf(const GridCell& cell) const override
    {
        return errorPerSpacing * 2 * pi * wgs84::equatorialRadius / grid->extent.high.x / 65 / std::exp2(cell.level);
    }

    std::optional<QUrl> urlOf(const GridCell& cell, const Hints& hints) const override
    {
        const ivec2 fromSouth(cell.position.x, (1 << cell.level) - 1 - cell.position.y);
        const auto file = std::ranges::find_if(
            m_files, [&](const TerrainFile& one) { return one.has(cell.level, fromSouth, hints); });
        if (file == m_files.end())
            return std::nullopt;
        QString uri = file->tileTemplate;
        uri.replace("{z}", QString::number(cell.level)).replace("{x}", QString::number(cell.position.x));
        return resolveUri(file->url,
                          uri.replace("{y}", QString::number(file->countsRowsDown ? cell.position.y : fromSouth.y)));
    }

    /// Tilers leave out the half of the world in which they have no data.
    bool mayLack(const GridCell& cell) const override
    {
        const bool isListedBelow =
            m_files.front().listing && std::ranges::any_of(grid->childrenOf(cell), [this](const GridCell& child) {
                return urlOf(child, {}).has_value();
            });
        return grid->roots().size() > 1 && !isListedBelow;
    }

    bool promisesFiles() const override { return m_files.front().listing || m_files.front().listsInTiles; }

    void decode(const GridCell& cell, const Bytes& file, const DecodeContext& context, Loaded& loaded) const override
    {
        loaded.format = "terrain";
        if (m_files.front().isHeightmap) {
            Heightmap map = decodeHeightmap(file);
            TerrainSurface surface = surfaceOf(cell, std::move(map.grid));
            surface.children = map.children;
            return finish(std::move(surface), context, loaded);
        }
        QuantizedMesh decoded = decodeQuantizedMesh(file, cell.level);
        finish({.cell = cell, .mesh = std::move(decoded.mesh), .listing = decoded.listing}, context, loaded);
    }

private:
    const std::vector<TerrainFile> m_files;
};

class PicturedTerrain : public Terrain {
public:
    PicturedTerrain(const MapService& pictures, HeightEncoding encoding)
        : Terrain(pictures.grid), m_urlOf(pictures.urlOf), m_encoding(encoding)
    {
        firstLevel = pictures.firstLevel;
    }

    double errorOf(const GridCell& cell) const override { return errorPerSpacing * grid->widthOf(cell) / rasterSteps; }
    std::optional<QUrl> urlOf(const GridCell& cell, const Hints&) const override { return m_urlOf(cell); }

    void decode(const GridCell& cell, const Bytes& file, const DecodeContext& context, Loaded& loaded) const override
    {
        loaded.format = "image";
        const std::shared_ptr<const Image> picture = decodeImage(file, {.mipLevels = false}, context.assets.ledger);
        finish(surfaceOf(cell, decodeHeights(*picture, m_encoding)), context, loaded);
    }

private:
    const std::function<QUrl(const GridCell&)> m_urlOf;
    const HeightEncoding m_encoding;
};

/// Its finest vertices are the centres of the pixels.
class RasterTerrain : public Terrain {
public:
    RasterTerrain(std::shared_ptr<const RasterFile> raster, const Projection& projection)
        : Terrain(gridOfRaster(*raster, projection, rasterSteps, 0.5)), m_raster(std::move(raster))
    {
    }

    double errorOf(const GridCell& cell) const override { return errorPerSpacing * grid->widthOf(cell) / rasterSteps; }
    std::optional<QUrl> urlOf(const GridCell&, const Hints&) const override { return QUrl(); }

    void decode(const GridCell& cell, const Bytes&, const DecodeContext& context, Loaded& loaded) const override
    {
        const int stride = 1 << (grid->deepest - cell.level);
        const ivec2 first = cell.position * rasterSteps * stride;
        const ivec2 count = glm::min((m_raster->size() - 1 - first) / stride, rasterSteps) + 1;
        const ivec2 spanned = (count - 1) * stride + 1;
        const std::vector<float> heights =
            m_raster->heightsOf({first.x, first.y, spanned.x, spanned.y}, {count.x, count.y});
        HeightGrid samples(rasterSteps);
        for (int row = 0; row < count.y; ++row)
            std::copy_n(&heights[size_t(row) * size_t(count.x)], count.x, &samples.heights[samples.indexOf({0, row})]);
        // Metres. Measurements are taken on the finest mesh.
        constexpr double surveyTolerance = 0.01;
        loaded.format = "heights";
        finish(surfaceOf(cell, std::move(samples), stride == 1 ? surveyTolerance : infinity), context, loaded);
    }

private:
    const std::shared_ptr<const RasterFile> m_raster;
};

void addWithParents(std::vector<TerrainFile>& files, const Json& root, const DecodeContext& context)
{
    limits::enforce(files.size(), limits::externalTilesetDepth, Tr::tr("the nesting of external tilesets"));
    files.emplace_back(root, context.url);
    // So that a template that cannot be used fails here, once.
    resolveUri(context.url, files.back().tileTemplate);
    const QString parent = root["parentUrl"].string();
    if (parent.isEmpty())
        return;
    const Resource file = context.load((parent + (parent.endsWith('/') ? "" : "/") + "layer.json").toStdString());
    DecodeContext ofParent = context;
    ofParent.url = file.url;
    if (std::ranges::find(files, file.url, &TerrainFile::url) == files.end())
        addWithParents(files, JsonDocument(file.bytes).root(), ofParent);
}

} // namespace

bool describesTerrain(const Json& root)
{
    return root["tilejson"] || root["format"].text().starts_with("quantized-mesh") ||
           root["format"].text().starts_with("heightmap");
}

void openTerrain(const Json& layerJson, const SourceSetup& setup, const DecodeContext& context, Loaded& loaded)
{
    std::vector<TerrainFile> files;
    addWithParents(files, layerJson, context);
    const std::string_view system = layerJson["projection"].text("EPSG:4326");
    if (system != "EPSG:4326" && system != "EPSG:3857")
        fail(Tr::tr("%1 cannot be \"%2\"").arg("projection", toQString(system)));
    TileGrid grid = system == "EPSG:3857" ? TileGrid::webMercator() : TileGrid::geographic();
    grid.projection = grid.projection.withHeights(setup.heightsOr({}));
    const TerrainFile& own = files.front();
    if (!own.listing && !own.listsInTiles)
        grid.deepest = std::clamp(layerJson["maxzoom"].integer(TileGrid::mostLevels), 0, TileGrid::mostLevels);

    // Stated bounds are often a whole hemisphere, or the wrong one. The finest tiles tell where the data is.
    Span part = grid.extent;
    if (const auto finest = own.listing && !own.listsInTiles ? own.listing->finest() : std::nullopt) {
        const auto& [level, tiles] = *finest;
        const double across = std::exp2(level);
        part =
            Span{{tiles.low.x / across, 1 - tiles.high.y / across}, {tiles.high.x / across, 1 - tiles.low.y / across}}
                .within(grid.extent);
    }
    SourceFacts facts = factsOfGrid(SourceKind::Terrain, grid, part.isEmpty() ? grid.extent : part);
    facts.credit = htmlToPlainText(layerJson["attribution"].string());
    loaded.format = layerJson["format"].string();
    loaded.facts = std::make_shared<SourceFacts>(std::move(facts));
    loaded.branch = branchOfPyramid(std::make_shared<ListedTerrain>(std::move(grid), std::move(files)));
}

void openTerrain(MapService pictures, const SourceSetup& setup, Loaded& loaded)
{
    // Both encodings are those of services that measure from sea level.
    pictures.grid.projection = pictures.grid.projection.withHeights(setup.heightsOr("EGM96"));
    loaded.format = setup.reading.encoding == HeightEncoding::Terrarium ? "Terrarium" : "Terrain-RGB";
    loaded.facts = std::make_shared<SourceFacts>(
        factsOfGrid(SourceKind::Terrain, pictures.grid, pictures.finestPart.value_or(pictures.grid.extent)));
    loaded.branch = branchOfPyramid(std::make_shared<PicturedTerrain>(pictures, setup.reading.encoding));
}

void openTerrain(const std::shared_ptr<const RasterFile>& raster, const Projection& projection, Loaded& loaded)
{
    const auto terrain = std::make_shared<RasterTerrain>(raster, projection);
    loaded.branch = branchOfPyramid(terrain);
    SourceFacts facts = factsOfGrid(SourceKind::Terrain, *terrain->grid, terrain->grid->extent);
    facts.summary.insert("pixels", QVariantList{raster->size().x, raster->size().y});
    loaded.facts = std::make_shared<SourceFacts>(std::move(facts));
}

} // namespace tilescope
