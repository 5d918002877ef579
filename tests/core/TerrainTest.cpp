#include "core/geo/CrsCatalog.h"
#include "core/query/SurfaceQuery.h"
#include "core/source/OpenSource.h"
#include "tests/support/Grounds.h"
#include "tests/support/Program.h"
#include "tests/support/TestServer.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

struct Surveyor {
    Folder folder;
    Sources sources;
    QStringList problems;

    std::vector<double> heights(const Target& target, const std::vector<Geodetic>& places)
    {
        return SurfaceQuery{places, [this](const Problem& problem) { problems.append(problem.text()); }}
            .run(sources, {target})
            .heights;
    }

    /// The largest error at random places around the site.
    double worstError(const Target& target, const Land& land, double reach = 500)
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> within(-reach, reach);
        std::vector<Geodetic> places(60);
        std::ranges::generate(places, [&] { return nearSite(within(random), within(random)); });
        const std::vector<double> found = heights(target, places);
        double worst = 0;
        for (size_t index = 0; index < places.size(); ++index) {
            const double error = std::abs(found[index] - land({places[index].longitude, places[index].latitude}));
            worst = std::isnan(error) ? infinity : std::max(worst, error);
        }
        return worst;
    }
};

Target readAs(const QUrl& source, const Reading& reading)
{
    return {.source = source, .describeTop = sourceAt(source, {reading})};
}

double areaOfMesh(const TerrainMesh& mesh)
{
    double area = 0;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](size_t at) { return dvec2(mesh.vertices[mesh.indices[first + at]]); };
        area += glm::determinant(glm::dmat2(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return std::abs(area);
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void aQuantizedMeshGivesItsHeights()
    {
        Surveyor surveyor;
        QVERIFY(surveyor.worstError({TerrainFolder().writeTo(surveyor.folder)}, slopingLand) < 0.01);
        QCOMPARE(surveyor.problems, QStringList());
    }

    void wideIndicesAndUnknownExtensionsAreRead()
    {
        const QByteArray normals(qsizetype(2) * 258 * 258, char(128));
        const auto flat = [](const dvec2&) { return 12.5; };
        const QuantizedMesh read = decodeQuantizedMesh(
            quantizedMeshOf({9, {5, 5}}, flat, 257, terrainExtension(77, "abc") + terrainExtension(1, normals)), 9);
        QCOMPARE(read.mesh.normals.size(), size_t(258) * 258);
        QVERIFY(read.mesh.normals.back().z > 0.99F);
        QVERIFY(std::abs(areaOfMesh(read.mesh) - 1) < 1e-6);
        QCOMPARE(read.mesh.heightsAt({{0.9, 0.05}}).front(), 12.5);
    }

    void aCutOrGarbledMeshIsRefusedOrSound()
    {
        const QByteArray whole = quantizedMeshOf({9, {5, 5}}, slopingLand, 3);
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!attempt([&] { decodeQuantizedMesh(whole.left(size), 9); }));
        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArray file = whole;
            file[qsizetype(random() % size_t(file.size()))] = char(random());
            if (const auto read = attempt([&] { return decodeQuantizedMesh(file, 9).mesh; }))
                QVERIFY(
                    std::ranges::all_of(read->indices, [&](uint32_t index) { return index < read->vertices.size(); }));
        }
    }

    void aListedButAbsentTileFallsBackToItsParent()
    {
        Surveyor surveyor;
        const QUrl source = TerrainFolder().writeTo(surveyor.folder);
        QVERIFY(QFile::remove(surveyor.folder.filePath(TerrainFolder::pathAt(sitePlace(), 14))));
        QVERIFY(surveyor.worstError({source}, slopingLand) < 0.02);
        QCOMPARE(surveyor.problems.size(), 1);
        QVERIFY(surveyor.problems.first().contains("absent"));
    }

    void aBrokenTileIsNamedAndGivesNoHeight()
    {
        Surveyor surveyor;
        const QUrl source = TerrainFolder().writeTo(surveyor.folder);
        const QString path = TerrainFolder::pathAt(nearSite(500, 500), 14);
        surveyor.folder.write(path, "rubbish");
        const std::vector<double> heights = surveyor.heights({source}, {nearSite(500, 500), nearSite(-500, -500)});
        QVERIFY(std::isnan(heights[0]));
        QVERIFY(std::abs(heights[1] - 225) < 1);
        QVERIFY(surveyor.problems.value(0).startsWith(path.section('/', 1)));
    }

    void tilesMayListTheirOwnDescendants()
    {
        Surveyor surveyor;
        const QJsonArray listed =
            json(contentsOf(TerrainFolder().writeTo(surveyor.folder).toLocalFile()))["available"].toArray();
        TerrainFolder terrain{.extra = {{"metadataAvailability", 5}, {"available", QJsonArray()}}};
        terrain.fileOf = [&](const GridCell& cell) {
            QJsonArray below;
            for (int level = cell.level + 1; level <= std::min(cell.level + 5, 14); ++level)
                below.append(listed[level]);
            const QByteArray text = textOf({{"available", below}});
            const auto length = uint32_t(text.size());
            const QByteArray metadata =
                terrainExtension(4, QByteArray(reinterpret_cast<const char*>(&length), 4) + text);
            // Only the finest level has the true heights.
            const Land land = [&](const dvec2& at) { return slopingLand(at) + 14 - cell.level; };
            return quantizedMeshOf(cell, land, 8, cell.level % 5 ? QByteArray() : metadata);
        };
        terrain.writeTo(surveyor.folder);
        const TestServer server(surveyor.folder.path());
        QVERIFY(surveyor.worstError({server.url("/terrain/layer.json")}, slopingLand) < 0.01);
        QVERIFY(server.requests().back().header("Accept").contains("extensions=octvertexnormals-metadata"));
    }

    void aHeightmapGivesItsHeights()
    {
        Surveyor surveyor;
        TerrainFolder terrain{.extra = {{"format", "heightmap-1.0"}, {"available", QJsonArray()}}};
        terrain.fileOf = [](const GridCell& cell) {
            QByteArray file;
            for (int index = 0; index < 65 * 65; ++index) {
                const auto stored = uint16_t(qRound(
                    5 * (slopingLand(TileGrid::geographic().onMap(cell, dvec2(ivec2(index % 65, index / 65)) / 64.0)) +
                         1000)));
                file.append(reinterpret_cast<const char*>(&stored), 2);
            }
            return file + char(cell.level < 14 ? 15 : 0) + '\0';
        };
        QVERIFY(surveyor.worstError({terrain.writeTo(surveyor.folder)}, slopingLand) < 0.1);
        QCOMPARE(surveyor.problems, QStringList());
    }

    void picturesOfHeightsAreAboveSeaLevel()
    {
        for (const HeightEncoding encoding : {HeightEncoding::Terrarium, HeightEncoding::TerrainRgb}) {
            Surveyor surveyor;
            const TileGrid grid = TileGrid::webMercator();
            const GridCell cell{12, glm::floor(*grid.locate(sitePlace()) * 4096.0)};
            QImage picture(256, 256, QImage::Format_RGB32);
            for (int index = 0; index < 256 * 256; ++index) {
                const ivec2 pixel(index % 256, index / 256);
                const Geodetic place = grid.placeIn(cell, (dvec2(pixel) + 0.5) / 256.0);
                const double height = slopingLand({place.longitude, place.latitude});
                picture.setPixel(pixel.x, pixel.y,
                                 0xff000000 |
                                     QRgb(qRound(encoding == HeightEncoding::Terrarium ? (height + 32768) * 256
                                                                                       : (height + 10000) * 10)));
            }
            surveyor.folder.write(QString("12/%1/%2.png").arg(cell.position.x).arg(cell.position.y), pngOf(picture));
            const QUrl source = surveyor.folder.url("{z}/{x}/{y}.png");
            QVERIFY(surveyor.worstError(readAs(source, {.heightDatum = "ellipsoid", .encoding = encoding}), slopingLand,
                                        100) < 0.06);
            // The geoid lies 43 m above the ellipsoid in Amsterdam.
            QVERIFY(surveyor.worstError(
                        readAs(source, {.encoding = encoding}), [](const dvec2& at) { return slopingLand(at) + 43; },
                        100) < 0.5);
        }
    }

    void aGeoTiffAgreesWithProjAndHonoursItsGaps()
    {
        Surveyor surveyor;
        const auto crs = *Crs::create("EPSG:32631");
        const dvec2 corner = glm::round(dvec2(*crs->fromGeodetic(sitePlace()))) + dvec2(-600, 600);
        QByteArray text = QString("ncols 600\nnrows 600\nxllcorner %1\nyllcorner %2\ncellsize 2\nNODATA_value -1\n")
                              .arg(corner.x, 0, 'f')
                              .arg(corner.y - 1200, 0, 'f')
                              .toUtf8();
        const Projection projection(crs);
        BulkProjection bulk(projection, 100);
        for (int row = 0; row < 600; ++row) {
            for (int column = 0; column < 600; ++column) {
                const Geodetic place = *bulk.toGeodetic({corner + dvec2(2 * column + 1, -2 * row - 1), 0});
                text += (row < 20 ? "-1" : QByteArray::number(slopingLand({place.longitude, place.latitude}), 'f', 3)) +
                        ' ';
            }
        }
        surveyor.folder.write("dem.asc", text);
        COMPARE_STATUS(
            runShell(
                surveyor.folder.path(),
                "gdal_translate -q -a_srs EPSG:32631 dem.asc dem.tif && gdal_translate -q -a_srs EPSG:32631+5773 dem.asc sea.tif && gdal_translate -q dem.asc nowhere.tif"),
            0);
        QVERIFY(surveyor.worstError({surveyor.folder.url("dem.tif")}, slopingLand) < 0.005);
        QVERIFY(surveyor.worstError({surveyor.folder.url("sea.tif")},
                                    [](const dvec2& at) { return slopingLand(at) + 43; }) < 0.5);
        for (const double height :
             surveyor.heights({surveyor.folder.url("dem.tif")}, {nearSite(0, 590), nearSite(700, 0)}))
            QVERIFY(std::isnan(height));
        QCOMPARE(ScanQuery().run(surveyor.sources, {surveyor.folder.url("nowhere.tif")}).failure().kind,
                 Failure::Kind::Unplaced);
    }

    void aGridsMeshHasNoCracksAndItsQuartersKeepItsHeights()
    {
        std::mt19937 random(5);
        std::uniform_real_distribution<double> unit(0, 1);
        for (int round = 0; round < 20; ++round) {
            HeightGrid grid(32);
            for (float& height : grid.heights)
                height = random() % 40 == 0 ? float(10 * unit(random)) : 0;
            const TerrainMesh mesh = grid.triangulated(0.01F, 16);
            QVERIFY(mesh.vertices.size() < grid.heights.size());
            QVERIFY(std::abs(areaOfMesh(mesh) - 1) < 1e-9);
            // Every inner edge has its twin.
            std::set<std::pair<uint32_t, uint32_t>> edges;
            for (size_t at = 0; at < mesh.indices.size(); ++at)
                edges.emplace(mesh.indices[at], mesh.indices[at % 3 == 2 ? at - 2 : at + 1]);
            for (const auto& [from, to] : edges) {
                const vec2 middle = (mesh.vertices[from] + mesh.vertices[to]) / 2.0F;
                QVERIFY(edges.contains({to, from}) || middle.x * middle.y * (1 - middle.x) * (1 - middle.y) == 0);
            }
            const ivec2 which(round & 1, round >> 1 & 1);
            const TerrainMesh part =
                decodeQuantizedMesh(quantizedMeshOf(
                                        {3, {8, 1}}, [&](const dvec2& at) { return at.x * at.y; }, 7),
                                    3)
                    .mesh;
            const dvec2 at(unit(random), unit(random));
            QVERIFY(std::abs(areaOfMesh(part.quarter(which)) - 1) < 1e-5);
            QVERIFY(std::abs(part.quarter(which).heightsAt({at})[0] - part.heightsAt({(at + dvec2(which)) / 2.0})[0]) <
                    1e-3);
        }
    }

    void aMissingGridIsNamedWithItsFolder()
    {
        const QString message = Crs::create("EPSG:28992+5709").failure().message;
        QVERIFY2(message.contains("nl_nsgi_nlgeo2018.tif") && message.contains(gridFolder()), qPrintable(message));
    }

    void systemsAreFoundByNameAndPlace()
    {
        const QList<CrsEntry> catalog = crsCatalog();
        QVERIFY(std::ranges::count(searchCrs(catalog, {}, sitePlace()).first(15), "EPSG:28992", &CrsEntry::code));
        QVERIFY(std::ranges::count(searchCrs(catalog, "british GRID osgb36", {}), "EPSG:27700", &CrsEntry::code));
        QVERIFY(!std::ranges::count(searchCrs(catalog, {}, sitePlace()), "EPSG:27700", &CrsEntry::code));
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "TerrainTest.moc"
