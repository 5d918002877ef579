#include "core/gltf/Draco.h"
#include "tests/support/Fixtures.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::fixtures;

namespace {

Opened point(const QByteArray& table, const QByteArray& body)
{
    return Opened(tile("pnts", "'POINTS_LENGTH':1,'POSITION':[0,0,0]," + table, body));
}

} // namespace

class TileFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void b3dmHeadersAllGiveTheBatchTable()
    {
        const QByteArray glb =
            Gltf().with(floats({0, 1, 1}), 5126, "SCALAR").glb("'attributes':{'POSITION':0,'_BATCHID':1}");
        // This text is below the threshold by which CesiumJS tells the old headers.
        const QByteArray table = json("{\n  'h':[4,5] }  ");
        const auto size = uint32_t(table.size());
        for (const QByteArray& file :
             {"b3dm" + words({1, 0, 2, size}) + table + glb, "b3dm" + words({1, 0, size, 4, 2}) + table + "1234" + glb,
              tile("b3dm", "'BATCH_LENGTH':{'byteOffset':0}", words({2}), "'h':[4,5]", {}, glb)}) {
            const Opened opened(file);
            QCOMPARE(opened.points(), upright);
            QCOMPARE(opened.values(Slot::FeatureId), "0, 1, 1");
            QCOMPARE(opened.features().table->count(), 2U);
            QCOMPARE(opened.properties(1), "{'h': 5}");
        }
    }

    void placement_data()
    {
        addColumns();
        const auto i3dm = [](const QByteArray& table, const QByteArray& body = {}) {
            return tile("i3dm", "'INSTANCES_LENGTH':1," + table, body);
        };
        const QByteArray atOrigin = "'POSITION':[0,0,0],";
        const QByteArray volume =
            "'POSITION_QUANTIZED':{'byteOffset':0},'QUANTIZED_VOLUME_OFFSET':[6000000.25,0,0],'QUANTIZED_VOLUME_SCALE':[10,20,30]";
        addRow("i3dm POSITION and RTC_CENTER",
               i3dm("'POSITION':{'byteOffset':4},'RTC_CENTER':[10,0,0]", floats({9, 1, 2, 3})),
               "11 2 3, 12 2 3, 11 2 4");
        addRow("i3dm POSITION_QUANTIZED", i3dm(volume, shorts({65535, 0, 13107})),
               "6000010.25 0 6, 6000011.25 0 6, 6000010.25 0 7");
        addRow("i3dm NORMAL_UP and NORMAL_RIGHT",
               i3dm(atOrigin + "'NORMAL_UP':{'byteOffset':0},'NORMAL_RIGHT':{'byteOffset':12},'EAST_NORTH_UP':true",
                    floats({0, 0, 1, 0, 1, 0})),
               "0 0 0, 0 1 0, 1 0 0");
        addRow("i3dm OCT32P",
               i3dm(atOrigin + "'NORMAL_UP_OCT32P':{'byteOffset':0},'NORMAL_RIGHT_OCT32P':{'byteOffset':4}",
                    shorts({65535, 65535, 32768, 65535})),
               "0 0 0, 0 1 0, -1 0 0");
        addRow("i3dm EAST_NORTH_UP", i3dm(atOrigin + "'RTC_CENTER':[0,6378137,0],'EAST_NORTH_UP':true"),
               "0 6378137 0, -1 6378137 0, 0 6378138 0");
        addRow("i3dm both scales",
               i3dm(atOrigin + "'SCALE':{'byteOffset':0},'SCALE_NON_UNIFORM':{'byteOffset':4}", floats({2, 3, 4, 5})),
               "0 0 0, 6 0 0, 0 0 10");
        addRow("i3dm without instances", tile("i3dm", "'INSTANCES_LENGTH':0"), "", "warning: nothing to draw");
        addRow("i3dm with a NaN",
               tile("i3dm", "'INSTANCES_LENGTH':2,'POSITION':{'byteOffset':0}", floats({NAN, 0, 0, 0, 0, 0})), upright,
               "error: not a number");
        addRow(
            "i3dm of an instanced model",
            tile(
                "i3dm", "'INSTANCES_LENGTH':1,'POSITION':[0,5,0],'SCALE':[2]", {}, {}, {},
                Gltf()
                    .with(floats({0, 3, 0}), 5126, "VEC3")
                    .glb(
                        {},
                        "'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':1}}}}]")),
            "0 5 6, 2 5 6, 0 5 8");
        addRow("i3dm of a web page", tile("i3dm", "'INSTANCES_LENGTH':1,'POSITION':[0,0,0]", {}, {}, {}, "m"), "",
               "refused: HTML", {{"m", "<html>"}});
        addRow("pnts POSITION",
               tile("pnts", "'POINTS_LENGTH':2,'POSITION':{'byteOffset':0},'RTC_CENTER':[1,1,1]",
                    floats({1, 2, 3, 4, 5, 6})),
               "2 3 4, 5 6 7");
        addRow("pnts POSITION_QUANTIZED", tile("pnts", "'POINTS_LENGTH':1," + volume, shorts({65535, 0, 13107})),
               "6000010.25 0 6");
        addRow("pnts without points", tile("pnts", "'POINTS_LENGTH':0"), "", "warning: nothing to draw");
        addRow("pnts of NaN", tile("pnts", "'POINTS_LENGTH':1,'POSITION':{'byteOffset':0}", floats({NAN, 0, 0})), "",
               "refused: no point has a position");
        addRow("pnts without positions", tile("pnts", "'POINTS_LENGTH':1"), "", "refused: neither POSITION");
        const QByteArray point = tile("pnts", "'POINTS_LENGTH':1,'POSITION':[7,8,9]");
        addRow("nested cmpt", composite({point, composite({composite({}), tile("b3dm", "'BATCH_LENGTH':0"), point})}),
               QString("7 8 9, %1, 7 8 9").arg(upright));
        addRow("cut cmpt", composite({point, point}).chopped(9), "7 8 9", "error: cut short");
    }
    void placement() { checkRow(); }

    void instancesHaveIdsOfEveryWidth()
    {
        const std::map<QByteArray, QByteArray> ids{{",'componentType':'UNSIGNED_BYTE'", octets({2, 0})},
                                                   {"", shorts({2, 0})},
                                                   {",'componentType':'UNSIGNED_INT'", words({2, 0})}};
        for (const auto& [type, bytes] : ids) {
            const Opened opened(tile(
                "i3dm",
                "'INSTANCES_LENGTH':2,'POSITION':[0,0,0,1,1,1],'SCALE':[-1,1],'BATCH_ID':{'byteOffset':0" + type + "}",
                bytes, "'n':['a','b','c']"));
            const Instances& instances = *opened.parts.at(0).instances;
            QCOMPARE(instances.mirroredCount, 1U);
            QCOMPARE(instances.items.at(0).featureId, 0);
            QCOMPARE(instances.items.at(1).featureId, 2);
            QCOMPARE(opened.properties(2), "{'n': 'c'}");
        }
    }

    void pointColours()
    {
        QCOMPARE(point("'RGB':{'byteOffset':0}", octets({255, 51, 0})).values(Slot::Color), "1 0.2 0");
        QCOMPARE(point("'RGB':[255,51,0]", {}).values(Slot::Color), "1 0.2 0");
        QVERIFY(point("'RGBA':[255,0,0,51]", {}).material().alpha == Material::Alpha::Blend);
        QCOMPARE(point("'RGB565':{'byteOffset':0}", shorts({0xf81f})).values(Slot::Color), "1 0 1");
        QCOMPARE(point("'RGB565':{'byteOffset':0}", shorts({0x07e0})).values(Slot::Color), "0 1 0");
        const QByteArray both = "'RGBA':{'byteOffset':0},'RGB':{'byteOffset':1}";
        const Opened translucent = point(both, octets({255, 0, 0, 51}));
        QCOMPARE(translucent.values(Slot::Color), "1 0 0");
        QVERIFY(translucent.material().alpha == Material::Alpha::Blend);
        QVERIFY(point(both, octets({255, 0, 0, 255})).material().alpha == Material::Alpha::Opaque);
        const Opened constant = point("'CONSTANT_RGBA':[255,128,0,51]", {});
        QCOMPARE(text(constant.material().baseColor), "1 0.216 0");
        QCOMPARE(constant.material().baseColor.a, 0.2F);
    }

    void pointNormals()
    {
        QCOMPARE(point("'NORMAL':{'byteOffset':0}", floats({0, 1, 0})).values(Slot::Normal), "0 1 0");
        QCOMPARE(point("'NORMAL_OCT16P':{'byteOffset':0}", octets({255, 255})).values(Slot::Normal), "0 0 -1");
    }

    void pointsAreFeaturesAloneOrInBatches()
    {
        const QByteArray two = "'POINTS_LENGTH':2,'POSITION':[0,0,0,1,1,1]";
        const Opened each(
            tile("pnts", two, {}, "'t':{'byteOffset':0,'componentType':'FLOAT','type':'SCALAR'}", floats({1.5, 2.5})));
        QVERIFY(each.features().kind == FeatureSource::Kind::Vertex);
        QCOMPARE(each.properties(1), "{'t': 2.5}");
        const Opened batched(
            tile("pnts", two + ",'BATCH_LENGTH':3,'BATCH_ID':{'byteOffset':0}", shorts({2, 2}), "'n':[4,5,6]"));
        QCOMPARE(batched.values(Slot::FeatureId), "2, 2");
        QCOMPARE(batched.properties(2), "{'n': 6}");
    }

    void dracoPointsStayQuantisedWithTheirProperties()
    {
        for (const bool sequential : {true, false}) {
            const QByteArray stream = dracoTriangle(true, sequential);
            const QByteArray table =
                "'POINTS_LENGTH':3,'POSITION':{'byteOffset':0},'RGB':{'byteOffset':0},'extensions':{'3DTILES_draco_point_compression':{'byteOffset':0,'byteLength':" +
                QByteArray::number(stream.size()) + ",'properties':{'POSITION':0,'NORMAL':1,'RGB':2}}}";
            const auto properties = [](const QByteArray& id) {
                return "'t':{'byteOffset':0,'componentType':'UNSIGNED_SHORT','type':'SCALAR'},'extensions':{'3DTILES_draco_point_compression':{'properties':{'t':" +
                       id + "}}}";
            };
            const Opened opened(tile("pnts", table, stream, properties("3")));
            QCOMPARE(opened.problems.join(u'\n'), QString());
            const qsizetype second = opened.points().split(", ").indexOf("1 0 0");
            QVERIFY(second >= 0);
            QCOMPARE(opened.values(Slot::Color).split(", ").at(second), "0 1 0");
            QCOMPARE(opened.properties(size_t(second)), "{'t': 8}");
            QCOMPARE(opened.values(Slot::Normal), "0 0 1, 0 0 1, 0 0 1");
            QVERIFY(opened.geometry().find(Slot::Position)->type == NumberType::UInt16);

            const Opened broken(tile("pnts", table, stream, properties("9")));
            QCOMPARE(broken.points(), opened.points());
            QVERIFY(broken.says("error: no attribute 9"));

            const Opened tooShort(
                tile("pnts", table + ",'BATCH_LENGTH':5,'BATCH_ID':[0,1,4]", stream, properties("3")));
            QCOMPARE(tooShort.points(), opened.points());
            QVERIFY(tooShort.says("error: cut short"));
        }
    }

    void dracoPositionsNeedNotComeFirst()
    {
        // The stream describes each attribute as meaning, type, components, normalisation and id.
        QByteArray stream = dracoTriangle(true);
        stream.replace(octets({0, 9, 3, 0, 0, 1, 9, 3, 0, 1}), octets({0, 9, 3, 0, 1, 1, 9, 3, 0, 0}));
        const DracoData data = decodeDraco(stream);
        QCOMPARE(text(data.attribute(1).bounds().high), "1 1 0");
        QCOMPARE(text(data.attribute(0).at(0)), "0 0 1");
    }

    void modelsAreDecodedOnce()
    {
        const auto linked = [](const QByteArray& uri) {
            return tile("i3dm", "'INSTANCES_LENGTH':1,'POSITION':[0,0,0]", {}, {}, {}, uri);
        };
        const Opened opened(tileset("'contents':[{'uri':'a'},{'uri':'deep/b'},{'uri':'m.glb'}]"),
                            {{"a", linked("m.glb")}, {"deep/b", linked("../m.glb")}, {"m.glb", Gltf().glb()}});
        QCOMPARE(opened.parts.size(), 3U);
        QCOMPARE(opened.parts[0].model, opened.parts[1].model);
        QCOMPARE(opened.parts[0].model, opened.parts[2].model);
    }

    void theSameTextInAnotherFolderIsAnotherModel()
    {
        const QByteArray gltf = legacyGltf("'buffers':{'b':{'uri':'b.bin'}}");
        const Opened opened(
            tileset("'contents':[{'uri':'a/m'},{'uri':'b/m'}]"),
            {{"a/m", gltf}, {"b/m", gltf}, {"a/b.bin", triangleBytes()}, {"b/b.bin", floats({2}).repeated(9)}});
        QCOMPARE(opened.points(), upright + QString(", 2 -2 2").repeated(3));
    }

    void contentInADataUriResolvesAgainstItsTileset()
    {
        const QByteArray gltf = legacyGltf("'buffers':{'b':{'uri':'b.bin'}},'extras':'root'");
        const QByteArray inner = tileset("'content':{'uri':'" + dataUri(gltf) + "'}", "'schemaUri':'schema'");
        const Opened opened(tileset("'content':{'uri':'" + dataUri(inner) + "'}"),
                            {{"b.bin", triangleBytes()}, {"schema", "{}"}});
        QCOMPARE(opened.problems.join(u'\n'), QString());
        QCOMPARE(opened.points(), upright);
    }
};

QTEST_GUILESS_MAIN(TileFormatsTest)
#include "TileFormatsTest.moc"
