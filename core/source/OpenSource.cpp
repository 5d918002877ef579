#include "core/source/OpenSource.h"

#include "core/project/Fields.h"
#include "core/source/FileSource.h"
#include "core/source/ImagerySource.h"
#include "core/source/TerrainSource.h"
#include "core/source/VectorSource.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace tilescope {
namespace {

/// The source's first file. Without an address, the decoder opens it itself.
class FirstFile : public TileSource {
public:
    FirstFile(QUrl url, Decoder decoder) : m_url(std::move(url)), m_decoder(std::move(decoder)) {}

    bool leadsOn(const TileContent&) const override { return true; }
    QUrl urlOf(const TileContent&, Problems*) const override { return m_url; }
    Decoder decoderOf(const TileContent&) const override { return m_decoder; }

private:
    const QUrl m_url;
    const Decoder m_decoder;
};

std::function<void(Tile&)> topWith(const QUrl& url, Decoder decoder)
{
    return [source = std::make_shared<const FirstFile>(url, std::move(decoder))](Tile& top) {
        top.source = source;
        top.contents.emplace_back();
    };
}

/// The name of a format that GDAL reads, from the start of a file; or nothing.
QString gdalFormatOf(const QByteArray& head, const QString& suffix)
{
    static const QRegularExpression drawing(R"(\A\W*(999\s[^\n]*\s[^\n]*\s+)*0\s+SECTION\s)");
    constexpr qsizetype applicationIdAt = 68;
    if (head.startsWith("II*") || head.startsWith("II+") || head.startsWith({"MM\0*", 4}) ||
        head.startsWith({"MM\0+", 4}))
        return "GeoTIFF";
    if (head.startsWith("SQLite format") && head.mid(applicationIdAt, 2) == "GP")
        return "GeoPackage";
    if (head.startsWith({"\0\0\x27\x0a", 4}))
        return "Shapefile";
    if ((head.contains("<kml") && !head.startsWith('{')) || (head.startsWith("PK") && suffix == "kmz"))
        return "KML";
    return QString::fromUtf8(head).contains(drawing) ? "DXF" : "";
}

constexpr qsizetype headBytes = 1024;

QString gdalFormatAt(const QUrl& url)
{
    QFile file(url.toLocalFile());
    const QFileInfo info(file);
    return info.isFile() && file.open(QIODevice::ReadOnly) ? gdalFormatOf(file.read(headBytes), info.suffix().toLower())
                                                           : QString();
}

void openRaster(const QString& path, const SourceSetup& setup, Loaded& loaded)
{
    const auto raster = std::make_shared<const RasterFile>(path);
    const Projection projection = setup.projectionFor(raster->crs());
    constexpr double mostPixelsWithoutOverviews = 4e8;
    if (!raster->hasOverviews() && double(raster->size().x) * raster->size().y > mostPixelsWithoutOverviews)
        loaded.problems.repaired(Tr::tr("a large raster has no overviews, so it is slow to show from afar"),
                                 Tr::tr("Add them, as gdaladdo does."));
    if (raster->holdsHeights())
        openTerrain(raster, projection, loaded);
    else
        openImagery(raster, projection, loaded);
}

void openService(const MapService& service, const SourceSetup& setup, Loaded& loaded)
{
    if (setup.reading.encoding == HeightEncoding::None)
        openImagery(service, loaded);
    else
        openTerrain(service, setup, loaded);
}

void openFile(const Resource& file, const SourceSetup& setup, const DecodeContext& context, Loaded& loaded)
{
    const QString suffix = QFileInfo(file.url.path()).suffix().toLower();
    const QByteArray head = file.bytes.slice(0, std::min<size_t>(file.bytes.size(), headBytes)).toByteArray();
    if (const QString format = gdalFormatOf(head, suffix); !format.isEmpty() && !head.startsWith("glTF"))
        fail(Tr::tr("%1 files open only from a local folder, and unpacked").arg(format), Failure::Kind::Unsupported);
    // A table has no signature.
    if (suffix == "csv" || suffix == "tsv") {
        loaded.format = "CSV";
        return openVectors(shapesOfCsv(file.bytes), setup, context, loaded);
    }
    if (QString::fromUtf8(head).trimmed().startsWith('<') && suffix != "splat")
        return openService(serviceOfDocument(file.bytes, file.url, setup.reading.part), setup, loaded);

    const auto openOtherJson = [&](const Json& root) {
        if (describesTerrain(root)) {
            openTerrain(root, setup, context, loaded);
        } else if (isGeoJson(root)) {
            loaded.format = "GeoJSON";
            openVectors(shapesOfGeoJson(root), setup, context, loaded);
        }
        return bool(loaded.branch);
    };
    decoderFor(nullptr, openOtherJson)(file, context, loaded);
}

} // namespace

std::function<void(Tile&)> sourceAt(const QUrl& url, const SourceSetup& setup)
{
    if (isTemplate(url))
        return topWith({}, [=](const Resource&, const DecodeContext&, Loaded& loaded) {
            openService(serviceOfTemplate(url), setup, loaded);
        });
    // These may be far larger than memory, and have other files beside them.
    if (const QString format = gdalFormatAt(url); !format.isEmpty()) {
        return topWith({},
                       [=, path = url.toLocalFile()](const Resource&, const DecodeContext& context, Loaded& loaded) {
                           loaded.format = format;
                           if (format == "GeoTIFF")
                               openRaster(path, setup, loaded);
                           else
                               openVectors(shapesOfFile(path, setup.reading.part), setup, context, loaded);
                       });
    }
    return topWith(withCapabilitiesRequest(url), [setup](const Resource& file, const DecodeContext& context,
                                                         Loaded& loaded) { openFile(file, setup, context, loaded); });
}

Shapes shapesAt(const QString& path)
{
    if (const QString format = gdalFormatAt(QUrl::fromLocalFile(path)); !format.isEmpty())
        return shapesOfFile(path, {});
    const JsonDocument document(decodeText(readWholeFile(path)).toUtf8());
    if (!isGeoJson(document.root()))
        fail(Tr::tr("it is not GeoJSON, GeoPackage, Shapefile, KML or DXF"));
    return shapesOfGeoJson(document.root());
}

std::function<void(Tile&)> imageryAt(const QString& urlTemplate)
{
    return topWith({}, [service = serviceOfTemplate(urlTemplate)](const Resource&, const DecodeContext&,
                                                                  Loaded& loaded) { openImagery(service, loaded); });
}

} // namespace tilescope
