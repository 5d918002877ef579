#include "core/geo/Ellipsoid.h"
#include "core/tileset/Subtree.h"
#include "tests/support/Fixtures.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::fixtures;

namespace {

const QByteArray full = json(
    "{'tileAvailability':{'constant':1},'contentAvailability':[{'constant':1}],'childSubtreeAvailability':{'constant':0}}");

QByteArray implicit(const QString& scheme, int subtreeLevels, int levels, const QByteArray& root = "'refine':'ADD'",
                    const QByteArray& top = {})
{
    const QString rules = "'subdivisionScheme':'%1','subtreeLevels':%2,'availableLevels':%3";
    return tileset(
        root +
            ",'content':{'uri':'{level}.{x}.{y}.{z}'},'implicitTiling':{'subtrees':{'uri':'s/{level}.{x}.{y}.{z}'}," +
            rules.arg(scheme).arg(subtreeLevels).arg(levels).toUtf8() + '}',
        top);
}

QByteArray binarySubtree(const QByteArray& members, const QByteArray& body)
{
    const QByteArray text = json("{'buffers':[{}]," + members + '}');
    return "subt" + words({1, uint32_t(text.size()), 0, uint32_t(body.size()), 0}) + text + body;
}

} // namespace

class TileTreeTest : public QObject {
    Q_OBJECT

private slots:
    void subtreesListTilesContentsAndFurtherSubtrees()
    {
        // Tiles: the root, and (1, 0) and (1, 1) of level 1. Bit 6 is the subtree at (2, 1) of level 2.
        const QByteArray bits = octets({0b10101, 0b10001, 0b01000000, 0});
        const QByteArray rest =
            "'bufferViews':[{'buffer':0,'byteLength':1},{'buffer':0,'byteOffset':1,'byteLength':1},{'buffer':0,'byteOffset':2,'byteLength':2}],'tileAvailability':{'bitstream':0},'contentAvailability':[{'bitstream':1}],'childSubtreeAvailability':{'bitstream':2}";
        for (const QByteArray& top :
             {binarySubtree(rest, bits), json("{'buffers':[{'uri':'../bits'}]," + rest + '}')}) {
            const Opened opened(implicit("QUADTREE", 2, 3), {{"s/0.0.0.0", top}, {"bits", bits}, {"s/2.2.1.0", full}});
            QCOMPARE(opened.uris.join(' '), "0.0.0.0 2.2.1.0 1.1.1.0");
            const Tile& leaf = opened.tileAt({0, 1, 2, 0});
            QCOMPARE(text(leaf.bounds.center), "2 -2 0");
            QCOMPARE(text(leaf.bounds.corner(7) + leaf.bounds.corner(0)), "4 -4 0");
            QCOMPARE(text({leaf.bounds.reach({1, 0, 0}), leaf.bounds.reach({0, 0, 1}), leaf.geometricError}), "2 8 4");
            QVERIFY(!leaf.mayHaveChildren());
        }
    }

    void octreesSplitHeightToo()
    {
        const Opened opened(implicit("OCTREE", 2, 2), {{"s/0.0.0.0", full}});
        QCOMPARE(opened.uris.size(), 9);
        QCOMPARE(opened.uris.at(6), "1.1.0.1");
        QCOMPARE(text(opened.tileAt({0, 5}).bounds.center), "4 -4 4");
    }

    void eachContentHasItsOwnAvailability()
    {
        const Opened opened(
            implicit("QUADTREE", 1, 1, "'contents':[{'uri':'a{x}'},{'uri':'b{x}'},{'uri':'c{x}'}]"),
            {{"s/0.0.0.0",
              json(
                  "{'tileAvailability':{'constant':1},'contentAvailability':[{'constant':1},{'constant':0},{'constant':1}]}")}});
        QCOMPARE(opened.uris.join(' '), "a0 c0");
    }

    void billionsOfTilesOpenAtOnce()
    {
        const Opened opened(implicit("OCTREE", 20, 20), {{"s/0.0.0.0", full}}, 2);
        QCOMPARE(opened.uris.size(), 1);
        Tile* tile = opened.tileAt().child(0);
        for (Problems problems; tile->mayHaveChildren(); tile = tile->child(7))
            tile->expand(problems);
        QCOMPARE(tile->source->uriOf(tile->contents.at(0)), "19.524287.524287.524287");
        QVERIFY(opened.dataset.assets->ledger->used < 1'000'000);
    }

    void semanticsOverrideImplicitTiles()
    {
        const QByteArray schema =
            "'schema':{'classes':{'t':{'properties':{'e':{'type':'SCALAR','componentType':'UINT8','semantic':'TILE_GEOMETRIC_ERROR'},'h':{'type':'SCALAR','componentType':'UINT8','semantic':'TILE_MAXIMUM_HEIGHT'}}},'c':{'properties':{'h':{'type':'SCALAR','componentType':'UINT8','semantic':'CONTENT_MINIMUM_HEIGHT'}}}}}";
        const QByteArray subtree = binarySubtree(
            "'bufferViews':[{'buffer':0,'byteLength':1},{'buffer':0,'byteOffset':1,'byteLength':2},{'buffer':0,'byteOffset':3,'byteLength':2}],'tileAvailability':{'bitstream':0},'contentAvailability':[{'bitstream':0}],'tileMetadata':0,'contentMetadata':[1],'propertyTables':[{'class':'t','count':2,'properties':{'e':{'values':1},'h':{'values':2}}},{'class':'c','count':2,'properties':{'h':{'values':1}}}]",
            octets({0b10001, 50, 6, 90, 40}));
        const Opened opened(
            implicit("QUADTREE", 2, 2, "'boundingVolume':{'region':[-1e-6,-1e-6,1e-6,1e-6,0,1000]}", schema),
            {{"s/0.0.0.0", subtree}});
        const Tile& tile = opened.tileAt({0, 3});
        QCOMPARE(tile.geometricError, 6);
        QCOMPARE(text(tile.source->metadataOf(nullptr).tile.properties), "{'e': 6, 'h': 40}");
        QCOMPARE(qRound(wgs84::toGeodetic(tile.bounds.center).height), 20);
        QCOMPARE(qRound(wgs84::toGeodetic(tile.contents.at(0).bounds->center).height), 23);
    }

    void semanticsOverrideExplicitTiles()
    {
        const Opened opened(tileset(
            "'metadata':{'class':'t','properties':{'s':[1,2,3,4],'r':0,'e':5,'m':[2,0,0,0,0,2,0,0,0,0,2,0,10,0,0,1]}}",
            "'schema':{'classes':{'t':{'properties':{'s':{'type':'SCALAR','array':true,'semantic':'TILE_BOUNDING_SPHERE'},'r':{'type':'SCALAR','semantic':'TILE_REFINE'},'e':{'type':'SCALAR','semantic':'TILE_GEOMETRIC_ERROR'},'m':{'type':'MAT4','semantic':'TILE_TRANSFORM'}}}}}"));
        const Tile& root = opened.tileAt();
        QCOMPARE(text(root.bounds.center), "12 4 6");
        QCOMPARE(text({root.bounds.radius(), root.geometricError, root.isAdditive}), "8 10 1");
    }

    void s2CellsLieWhereTheirTokensSay()
    {
        const auto volume = [](const QByteArray& token) {
            return "'boundingVolume':{'extensions':{'3DTILES_bounding_volume_S2':{'token':'" + token +
                   "','minimumHeight':0,'maximumHeight':10}}}";
        };
        const Geodetic manhattan = wgs84::toGeodetic(Opened(tileset(volume("89c25"))).tileAt().bounds.center);
        QVERIFY(std::abs(manhattan.longitude + 74) < 0.3 && std::abs(manhattan.latitude - 40.7) < 0.3);
        // On the first face, the Hilbert curve visits the quadrants 0, 2, 3 and 1.
        const Opened face(implicit("QUADTREE", 2, 2, volume("1")), {{"s/0.0.0.0", full}});
        for (const auto& [corner, token] : std::map<uint32_t, QByteArray>{{0, "04"}, {2, "0c"}, {3, "14"}, {1, "1c"}})
            QCOMPARE(text(face.tileAt({0, corner}).bounds.center),
                     text(Opened(tileset(volume(token))).tileAt().bounds.center));
        QVERIFY(Opened(tileset(volume("zz"))).says("warning: S2 token"));
    }

    void regionsEncloseAllTheirPoints()
    {
        std::mt19937 random(2);
        const auto unit = [&] { return std::uniform_real_distribution<double>()(random); };
        for (int round = 0; round < 3000; ++round) {
            const double height = pi * std::pow(1e-4, unit());
            const double south = round % 3 ? -pi / 2 + (pi - height) * unit() : pi / 2 - height;
            const double west = pi * (2 * unit() - 1);
            const double width = 2 * pi * std::pow(1e-4, unit()) * 0.999;
            const Volume volume =
                Volume::fromRegion({west, south, std::remainder(west + width, 2 * pi), south + height, -100, 900});
            for (int point = 0; point < 30; ++point) {
                const Geodetic place{glm::degrees(west + width * unit()),
                                     glm::degrees(south + height * std::round(unit() * 4) / 4),
                                     point % 2 ? -100.0 : 900.0};
                QVERIFY2(volume.distanceTo(wgs84::toCartesian(place)) <= volume.radius() * 1e-4,
                         qPrintable(QString::number(round)));
            }
        }
    }

    void skewedAndFlatBoxesEncloseTheirCorners()
    {
        std::mt19937 random(3);
        const auto small = [&] { return dvec3{int(random() % 3) - 1, int(random() % 3) - 1, int(random() % 3) - 1}; };
        for (int round = 0; round < 2000; ++round) {
            const dmat3 axes{small(), small(), small()};
            const Volume volume = Volume::fromHalfAxes(dvec3(5), axes);
            for (int corner = 0; corner < 8; ++corner)
                QVERIFY(volume.distanceTo(5.0 + axes * Volume{.half = dvec3(1)}.corner(corner)) < 1e-9);
        }
    }

    void rankCountsTheFlagsBefore()
    {
        std::mt19937 random(4);
        for (const size_t size : {1U, 63U, 64U, 65U, 200U}) {
            std::vector<uint8_t> bits(size);
            std::generate(bits.begin(), bits.end(), std::ref(random));
            const Availability flags(Bytes::adopt(bits), false);
            for (uint64_t index = 0, before = 0; index < size * 8 + 9; before += flags[index++])
                QCOMPARE(flags.rank(index), before);
        }
    }

    void brokenTrees_data()
    {
        addColumns();
        const auto withSubtree = [](const char* name, const QByteArray& bytes, const QString& problem) {
            addRow(name, implicit("QUADTREE", 3, 3), "", problem, {{"s/0.0.0.0", bytes}});
        };
        withSubtree("web page", "<html>", "error: HTML");
        withSubtree("cut header", "subt" + words({1, 999, 0, 0, 0}), "error: cut short");
        withSubtree(
            "short bitstream",
            binarySubtree("'bufferViews':[{'buffer':0,'byteLength':1}],'tileAvailability':{'bitstream':0}", "x"),
            "error: cut short");
        withSubtree("no such view", binarySubtree("'tileAvailability':{'bitstream':4}", "x"), "error: out of range");
        withSubtree("no such class", json("{'tileAvailability':{'constant':1},'tileMetadata':{'class':'x'}}"),
                    "error: no class");
        addRow(
            "broken property",
            implicit("QUADTREE", 1, 1, "'refine':'ADD'",
                     "'schema':{'classes':{'t':{'properties':{'e':{'type':'SCALAR'}}}}}"),
            "", "error: property \"e\"",
            {{"s/0.0.0.0",
              json(
                  "{'tileAvailability':{'constant':1},'tileMetadata':{'class':'t','properties':{'e':{'values':7}}}}")}});
        addRow(
            "more rows than tiles",
            implicit("QUADTREE", 1, 1, "'refine':'ADD'",
                     "'schema':{'classes':{'t':{'properties':{'e':{'type':'SCALAR','componentType':'UINT8'}}}}}"),
            "", "",
            {{"s/0.0.0.0",
              binarySubtree(
                  "'buffers':[{'byteLength':1}],'bufferViews':[{'buffer':0,'byteLength':1}],'tileAvailability':{'constant':1},'tileMetadata':{'class':'t','count':99,'properties':{'e':{'values':0}}}",
                  "x")}});
        addRow("too many levels", implicit("QUADTREE", 2, 33), "",
               "error: availableLevels is 33, over the limit of 32");
        addRow("too many subtree levels", implicit("OCTREE", 21, 30), "", "error: subtreeLevels is 21");
        addRow("no subtree levels", implicit("OCTREE", 0, 3), "", "error: needs subtreeLevels");
    }
    void brokenTrees() { checkRow(); }
};

QTEST_GUILESS_MAIN(TileTreeTest)
#include "TileTreeTest.moc"
