#include "core/gis/MapService.h"
#include "core/io/Url.h"

#include <QTest>
#include <QUrlQuery>

using namespace tilescope;

namespace {

QByteArray wms(const QByteArray& version, const QByteArray& systems)
{
    return "<WMS_Capabilities version='" + version +
           "' xmlns='http://www.opengis.net/wms'><Capability>"
           "<Request><GetMap><Format>image/jpeg</Format><Format>image/png</Format></GetMap></Request>"
           "<Layer><Title>All</Title>" +
           systems +
           "<Layer><Name>roads</Name></Layer>"
           "<Layer><Name>a&amp;b</Name><Title>Plots</Title></Layer></Layer></Capability></WMS_Capabilities>";
}

/// Of the Dutch grid, whose scales halve from 3440.64 m a pixel.
QByteArray wmts(const QByteArray& resource, double step = 2)
{
    QByteArray matrices;
    for (int level = 0; level < 4; ++level) {
        matrices +=
            "<TileMatrix><ows:Identifier>rd:0" + QByteArray::number(level) + "</ows:Identifier><ScaleDenominator>" +
            QByteArray::number(12'288'000 / std::pow(step, level), 'f') +
            "</ScaleDenominator><TopLeftCorner>-285401.92 903401.92</TopLeftCorner><TileWidth>256</TileWidth>"
            "<TileHeight>256</TileHeight><MatrixWidth>1</MatrixWidth><MatrixHeight>1</MatrixHeight></TileMatrix>";
    }
    return "<Capabilities xmlns:ows='http://www.opengis.net/ows/1.1'><Contents><Layer><ows:Identifier>photo</ows:Identifier>"
           "<Style isDefault='true'><ows:Identifier>plain</ows:Identifier></Style><Format>image/jpeg</Format>"
           "<TileMatrixSetLink><TileMatrixSet>rd</TileMatrixSet></TileMatrixSetLink>" +
           resource +
           "</Layer><TileMatrixSet><ows:Identifier>rd</ows:Identifier><ows:SupportedCRS>urn:ogc:def:crs:EPSG::28992</ows:SupportedCRS>" +
           matrices + "</TileMatrixSet></Contents></Capabilities>";
}

const QUrl address("https://maps.test/ows?key=secret&service=WMS&request=GetCapabilities");

QString parameterIn(const QUrl& url, const char* name)
{
    return QUrlQuery(url).queryItemValue(name, QUrl::FullyDecoded);
}

QList<double> boxIn(const QUrl& url)
{
    QList<double> numbers;
    for (const QString& number : parameterIn(url, "BBOX").split(','))
        numbers.append(number.toDouble());
    return numbers;
}

QString refusalOf(const QByteArray& document, const QString& layer = {})
{
    const auto service = attempt([&] { return serviceOfDocument(document, address, layer); });
    return service ? QString() : service.failure().message;
}

} // namespace

class MapServiceTest : public QObject {
    Q_OBJECT

private slots:
    void aWmsIsAskedInTheAxisOrderOfItsVersion()
    {
        const QUrl modern = serviceOfDocument(wms("1.3.0", "<CRS>EPSG:4326</CRS>"), address, "a&b").urlOf({1, {3, 0}});
        QCOMPARE(boxIn(modern), QList<double>({0, 90, 90, 180}));
        QCOMPARE(parameterIn(modern, "LAYERS"), "a&b");
        QCOMPARE(parameterIn(modern, "FORMAT"), "image/png");
        QCOMPARE(parameterIn(modern, "key"), "secret");
        QVERIFY(!modern.query().contains("GetCapabilities"));

        const QUrl old = serviceOfDocument(wms("1.1.1", "<SRS>EPSG:4326</SRS>"), address, {}).urlOf({1, {3, 0}});
        QCOMPARE(boxIn(old), QList<double>({90, 0, 180, 90}));
        QCOMPARE(parameterIn(old, "SRS"), "EPSG:4326");
        QCOMPARE(parameterIn(old, "LAYERS"), "roads");
    }

    void aWmsInANationalSystemUsesItsOwnBox()
    {
        // This Swedish system lists northing first.
        const QByteArray systems =
            "<CRS>EPSG:3006</CRS><BoundingBox CRS='EPSG:3006' minx='6500000' miny='600000' maxx='6600000' maxy='700000'/>";
        const MapService service = serviceOfDocument(wms("1.3.0", systems), address, {});
        QCOMPARE(boxIn(service.urlOf({1, {1, 0}})), QList<double>({6'550'000, 650'000, 6'600'000, 700'000}));
        QVERIFY(std::abs(service.grid.placeIn({}, dvec2(0.5)).latitude - 59.06) < 0.05);
    }

    void aWmtsIsAskedByTemplateOrByKeys()
    {
        const QByteArray resource =
            "<ResourceURL resourceType='tile' format='image/jpeg' template='%1/{Style}/{TileMatrix}/{TileCol}/{TileRow}.jpg'/>";
        const auto urlOn = [&](const char* origin) {
            return serviceOfDocument(wmts(QByteArray(resource).replace("%1", origin)), address, {})
                .urlOf({2, {1, 3}})
                .toString();
        };
        QCOMPARE(urlOn("https://maps.test"), "https://maps.test/plain/rd:02/1/3.jpg?key=secret");
        QCOMPARE(urlOn("https://other.test"), "https://other.test/plain/rd:02/1/3.jpg");
        QVERIFY(!attempt([&] { urlOn("file:///etc"); }));

        const MapService service = serviceOfDocument(wmts({}), address, {});
        QCOMPARE(parameterIn(service.urlOf({2, {1, 3}}), "TileRow"), "3");
        QCOMPARE(service.grid.deepest, 3);
        // The middle of that grid is the tower of Amersfoort.
        const Geodetic middle = service.grid.placeIn({}, dvec2(0.5));
        QVERIFY(glm::distance(dvec2(middle.longitude, middle.latitude), dvec2(5.387206, 52.155174)) < 1e-4);
    }

    void aTmsCountsRowsFromTheSouth()
    {
        const MapService service = serviceOfDocument(
            QByteArray(
                "<TileMap><BoundingBox minx='4' miny='52' maxx='5' maxy='53'/><TileFormat width='256' extension='jpg'/>"
                "<TileSets profile='mercator'><TileSet href='3' units-per-pixel='19567.88' order='0'/>"
                "<TileSet href='4' units-per-pixel='9783.94' order='1'/></TileSets></TileMap>"),
            QUrl("https://maps.test/a/tilemapresource.xml"), {});
        QCOMPARE(service.firstLevel, 3);
        QCOMPARE(service.urlOf({4, {8, 5}}), QUrl("https://maps.test/a/4/8/10.jpg"));
        QCOMPARE(service.grid.childrenOf({3, {4, 2}}).size(), 1U);
    }

    void whatIsWrongIsNamed()
    {
        QVERIFY(refusalOf(wms("1.3.0", "<CRS>CRS:84</CRS>"), "rails").contains("roads, a&b"));
        QVERIFY(refusalOf(wms("1.3.0", "<CRS>CRS:84</CRS>").chopped(30)).contains("line 1"));
        QVERIFY(refusalOf(wms("1.3.0", {})).contains("no coordinate system"));
        QVERIFY(refusalOf(wmts({}, 2.5)).contains("do not halve"));
        QVERIFY(refusalOf(
                    "<ServiceExceptionReport><ServiceException>Key expired</ServiceException></ServiceExceptionReport>")
                    .contains("Key expired"));
        QVERIFY(refusalOf("<Capabilities>" + QByteArray("<a>").repeated(100'000)).contains("nesting"));
    }

    void aBareAddressIsAskedForItsCapabilities()
    {
        QCOMPARE(withCapabilitiesRequest(QUrl("https://a.test/geo/wms?map=x")).query(),
                 "map=x&SERVICE=WMS&REQUEST=GetCapabilities");
        QCOMPARE(withCapabilitiesRequest(QUrl("https://a.test/wms/tileset.json")).query(), "");
    }
};

QTEST_GUILESS_MAIN(MapServiceTest)
#include "MapServiceTest.moc"
