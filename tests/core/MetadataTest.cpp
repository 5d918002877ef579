#include "core/metadata/Values.h"
#include "tests/support/Fixtures.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::fixtures;

namespace {

const QByteArray textures = "'images':[{'bufferView':2}],'textures':[{'source':0}]";

QByteArray structural(const QByteArray& properties, const QByteArray& more)
{
    return "'extensions':{'EXT_structural_metadata':{'schema':{'enums':{'e':{'valueType':'INT8','values':[{'name':'none','value':-1},{'name':'elm','value':5}]}},'classes':{'c':{'properties':{" +
           properties + "}}}}," + more + "}}";
}

} // namespace

class MetadataTest : public QObject {
    Q_OBJECT

private slots:
    void batchTablesHoldJsonAndBinary()
    {
        const QByteArray body =
            pack<int8_t>({-1, -2, 0, 0, 0, 0, 0, 0}) + pack<double>({0, 0, 0.1, 1e300}) + words({0, 4294967295});
        const Opened opened(tile(
            "b3dm", "'BATCH_LENGTH':2", {},
            "'b':{'byteOffset':0,'componentType':'BYTE','type':'SCALAR'},'d':{'byteOffset':8,'componentType':'DOUBLE','type':'VEC2'},'u':{'byteOffset':40,'componentType':'UNSIGNED_INT','type':'SCALAR'},'j':[0,{'a':[true]}],'short':[1],'extras':{},'cut':{'byteOffset':44,'componentType':'INT','type':'SCALAR'}",
            body));
        QCOMPARE(opened.properties(1),
                 "{'b': -2, 'd': [0.1, 1e+300], 'j': {'a': [true]}, 'short': null, 'u': 4294967295}");
        QCOMPARE(opened.properties(2), "{}");
        QVERIFY(opened.features().table->column("d")->isVector);
        QVERIFY(opened.says("error: property \"cut\""));
    }

    void integersStayExactBesideRepairedNumbers()
    {
        const QByteArray exact = "18446744073709551615, -9223372036854775808, 9007199254740993";
        const auto reread = [](const QByteArray& text) {
            return toJsonText(JsonDocument(json(text)).root().toVariant());
        };
        QCOMPARE(reread('[' + exact + ']'), '[' + exact + ']');
        QCOMPARE(reread("[" + exact + ",NaN,-Infinity,1e999,-9999999999999999999,'\\'NaN']"),
                 json("[" + exact + ", null, null, null, -1e+19, '\\'NaN']"));
    }

    void halfASurrogatePairCostsOnlyItself()
    {
        Problems repairs;
        const JsonDocument document(QByteArray(R"(["a\ud83d", "\uD83D\uDE00\ude00", "\\ud83d"])"), &repairs);
        QCOMPARE(document.root().toVariant().toStringList(), (QStringList{"a\uFFFD", "😀\uFFFD", "\\ud83d"}));
        QCOMPARE(repairs.list().at(0).cause, "JSON holds text that is not UTF-8");
    }

    void hierarchiesInherit()
    {
        const QByteArray classes =
            "'instancesLength':4,'classes':[{'name':'door','length':2,'instances':{'w':[1,2]}},{'name':'house','length':1,'instances':{'no':[7],'w':[9]}},{'name':'owner','length':1,'instances':{'who':['x']}}],";
        const auto open = [&](const QByteArray& ids, bool isDraft = false) {
            const QByteArray tree = '{' + classes + ids + '}';
            return Opened(
                tile("b3dm", "'BATCH_LENGTH':2", {},
                     "'own':[5,6]," + (isDraft ? "'HIERARCHY':" + tree
                                               : "'extensions':{'3DTILES_batch_table_hierarchy':" + tree + '}'),
                     shorts({0, 0, 1, 2})));
        };
        const Opened several = open("'classIds':{'byteOffset':0},'parentCounts':[0,2,0,0],'parentIds':[2,3]");
        QCOMPARE(several.properties(0), "{'own': 5, 'w': 1}");
        QCOMPARE(several.properties(1), "{'no': 7, 'own': 6, 'w': 2, 'who': 'x'}");
        const Opened cycle = open("'classIds':[0,0,1,2],'parentIds':[2,1,3,2]", true);
        QCOMPARE(cycle.features().table->classesOf(0).join(' '), "door house owner");
        QCOMPARE(cycle.features().table->classesOf(1).join(' '), "door");
        const Opened broken = open("'classIds':[0,0,1,2],'parentIds':[4,1,2,3]");
        QVERIFY(broken.says("error: parent id"));
        QCOMPARE(broken.properties(0), "{'own': 5}");
        QVERIFY(open("'classIds':[0,0,0,2]").says("error: class id"));
    }

    void aFeatureFollowsAnyNumberOfLinks()
    {
        const auto classesWith = [](int links) {
            return Opened(
                       tile(
                           "b3dm", "'BATCH_LENGTH':1", {},
                           "'HIERARCHY':{'instancesLength':3,'classes':[{'name':'a','length':1},{'name':'b','length':1},{'name':'c','length':1}],'classIds':[0,1,2],'parentCounts':[" +
                               QByteArray::number(links) + ",0,0],'parentIds':[2," + repeated("1", links - 1) + "]}"))
                .features()
                .table->classesOf(0)
                .join(' ');
        };
        QCOMPARE(classesWith(2), "a b c");
        QCOMPARE(classesWith(5000), "a b c");
    }

    void tables_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("stored");
        QTest::addColumn<QByteArrayList>("views");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& type, const QByteArrayList& views,
                            const QString& expected, const QByteArray& stored = "{'values':1}") {
            QTest::newRow(name) << type << stored << views << expected;
        };
        const QByteArray bytes = "'type':'SCALAR','componentType':'UINT8'";
        row("UINT64", "'type':'SCALAR','componentType':'UINT64'", {pack<uint64_t>({UINT64_MAX, 9007199254740993})},
            "18446744073709551615 9007199254740993");
        row("INT64 with noData", "'type':'SCALAR','componentType':'INT64','noData':9007199254740992",
            {pack<int64_t>({9007199254740992, 9007199254740993})}, "null 9007199254740993");
        row("FLOAT32 with noData", "'type':'SCALAR','componentType':'FLOAT32','noData':0.1,'default':7",
            {floats({0.1F, NAN})}, "7 null");
        row("normalised", "'type':'SCALAR','componentType':'INT8','normalized':true,'scale':10,'offset':1",
            {pack<int8_t>({-128, 127})}, "-9 11");
        row("the table's own scale", "'type':'VEC2','componentType':'FLOAT32','scale':[9,9]", {floats({1, 2, 3, 4})},
            "[2, 6] [6, 12]", "{'values':1,'scale':[2,3]}");
        row("matrix", "'type':'MAT2','componentType':'UINT8'", {octets({1, 2, 3, 4, 5, 6, 7, 8})},
            "[1, 2, 3, 4] [5, 6, 7, 8]");
        row("booleans", "'type':'BOOLEAN','array':true,'count':5", {octets({0b00100001, 0b10})},
            "[true, false, false, false, false] [true, false, false, false, true]");
        row("enum", "'type':'ENUM','enumType':'e','noData':'none','default':'oak'", {pack<int8_t>({-1, 5})},
            "'oak' 'elm'");
        row("strings", "'type':'STRING'", {"é楼x", octets({0, 2, 6})}, "'é' '楼x'",
            "{'values':1,'stringOffsets':2,'stringOffsetType':'UINT8'}");
        row("arrays of strings", "'type':'STRING','array':true", {"abc", words({0, 1, 3}), pack<uint64_t>({0, 0, 2})},
            "[] ['a', 'bc']", "{'values':1,'stringOffsets':2,'arrayOffsets':3,'arrayOffsetType':'UINT64'}");
        row("arrays of vectors", "'type':'VEC2','componentType':'UINT8','array':true",
            {octets({1, 2, 3, 4, 5, 6}), words({0, 1, 3})}, "[[1, 2]] [[3, 4], [5, 6]]",
            "{'values':1,'arrayOffsets':2}");
        row("omitted", bytes + ",'default':4", {}, "4 4", "null");
        row("draft", "'type':'ARRAY','componentType':'UINT16'", {shorts({1, 2, 3}), shorts({0, 2, 6})}, "[1] [2, 3]",
            "{'bufferView':1,'arrayOffsetBufferView':2,'offsetType':'UINT16'}");
        row("too short", bytes, {octets({1})}, "cut short");
        row("no such view", bytes, {}, "out of range");
        row("falling offsets", "'type':'STRING'", {"abc", words({0, 3, 1})}, "decrease",
            "{'values':1,'stringOffsets':2}");
        row("float offsets", "'type':'STRING'", {"abc", floats({0, NAN, 1})}, "not integers",
            "{'values':1,'stringOffsets':2,'stringOffsetType':'FLOAT32'}");
    }
    void tables()
    {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, stored);
        QFETCH(QByteArrayList, views);
        QFETCH(QString, expected);
        Gltf gltf;
        for (const QByteArray& view : views)
            gltf.withView(view);
        const Opened opened(gltf.glb(
            "'extensions':{'EXT_mesh_features':{'featureIds':[{'propertyTable':0}]}}",
            structural("'p':{" + type + "},'q':{'type':'SCALAR','componentType':'UINT8'}",
                       "'propertyTables':[{'class':'c','count':2,'properties':{'q':{'values':0},'p':" + stored +
                           "}}]")));
        const auto table = opened.features().table;
        QVERIFY(table);
        QCOMPARE(table->column("q")->at(1), QVariant(0));
        if (!opened.problems.isEmpty())
            QVERIFY2(opened.says("error: " + expected), qPrintable(opened.problems.first()));
        else
            QCOMPARE(toJsonText(table->column("p")->at(0)) + ' ' + toJsonText(table->column("p")->at(1)),
                     json(expected.toUtf8()));
    }

    void idsComeFromAttributesVerticesTexturesAndInstances()
    {
        const Gltf gltf =
            Gltf().with(octets({4, 5, 6}), 5121, "SCALAR").withView(image("PNG", 2, 1, {0xff010203, 0xff040506}));
        const Opened opened(gltf.glb(
            "'attributes':{'POSITION':0,'_FEATURE_ID_3':1},'extensions':{'EXT_mesh_features':{'featureIds':[{'attribute':3,'nullFeatureId':6},{'label':'vertex'},{'attribute':3,'nullFeatureId':5},{'texture':{'index':0,'channels':[2,0]}}]}}",
            textures));
        QCOMPARE(opened.values(Slot::FeatureId), "4, 5, 6");
        QCOMPARE(opened.features().nullId, 6);
        QCOMPARE(text(opened.geometry().vertexProperties->properties(1)), "{'featureId_2': null, 'vertex': 1}");
        QCOMPARE(opened.geometry().surfaceProperties.at(0).at({0.75, 0}), QVariant(6 + 4 * 256));

        const Opened instanced(gltf.glb(
            {},
            "'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':0,'_FEATURE_ID_0':1}},'EXT_instance_features':{'featureIds':[{'attribute':0}]}}}]"));
        QVERIFY(instanced.features().kind == FeatureSource::Kind::Instance);
        QCOMPARE(instanced.model().draws.at(0).instances->items.at(2).featureId, 6);
    }

    void idsOfTheWrongTypeCostOnlyThemselves()
    {
        const Opened opened(
            Gltf()
                .with(QByteArray(48, 0), 5121, "MAT4")
                .glb(
                    "'attributes':{'POSITION':0,'_FEATURE_ID_0':1},'extensions':{'EXT_mesh_features':{'featureIds':[{'attribute':0}]}}"));
        QCOMPARE(opened.points(), upright);
        QVERIFY(opened.says("error: wrong type"));
    }

    void propertyAttributesAndTextures()
    {
        const Opened opened(
            Gltf()
                .with(octets({0, 51, 255}), 5121, "SCALAR")
                .withView(image("PNG", 2, 1, {0xff010203, 0xff040506}))
                .glb(
                    "'attributes':{'POSITION':0,'_HEAT':1},'extensions':{'EXT_structural_metadata':{'propertyAttributes':[0],'propertyTextures':[0]}}",
                    textures + ',' +
                        structural(
                            "'heat':{'type':'SCALAR','componentType':'UINT8','normalized':true,'scale':10},'a':{'type':'SCALAR','componentType':'UINT16'},'b':{'type':'BOOLEAN','array':true,'count':99999999999}",
                            "'propertyAttributes':[{'class':'c','properties':{'heat':{'attribute':'_HEAT'}}}],'propertyTextures':[{'class':'c','properties':{'a':{'index':0,'channels':[0,1]},'b':{'index':0}}}]")));
        QCOMPARE(opened.problems.join(u'\n'), QString());
        QCOMPARE(text(opened.geometry().vertexProperties->properties(1)), "{'heat': 2}");
        const std::vector<SurfaceProperty>& surface = opened.geometry().surfaceProperties;
        QCOMPARE(surface.at(0).at({0.25, 0}), QVariant(0x0201));
        QCOMPARE(surface.at(0).at({-0.25, 9}), QVariant(0x0504));
        QCOMPARE(surface.at(1).at({0, 0}).toList().size(), 8);
    }

    void propertyAttributesFromDracoAreDequantised()
    {
        const Opened opened(
            Gltf()
                .withView(dracoTriangle(false))
                .glb(
                    "'extensions':{'KHR_draco_mesh_compression':{'bufferView':1,'attributes':{'POSITION':0}},'EXT_structural_metadata':{'propertyAttributes':[0]}}",
                    structural("'p':{'type':'VEC3','componentType':'FLOAT32'}",
                               "'propertyAttributes':[{'class':'c','properties':{'p':{'attribute':'POSITION'}}}]")));
        QStringList values;
        for (size_t row = 0; row < 3; ++row)
            values.append(text(toVector<dvec3>(numbersIn(opened.geometry().vertexProperties->column("p")->at(row)))));
        values.sort();
        QCOMPARE(values.join(", "), "0 0 0, 0 1 0, 1 0 0");
    }

    void theOlderFeatureMetadata()
    {
        const Opened opened(
            Gltf()
                .withView(shorts({10, 20, 30}))
                .glb(
                    "'extensions':{'EXT_feature_metadata':{'featureIdAttributes':[{'featureTable':'t','featureIds':{'constant':1,'divisor':2}}]}}",
                    "'extensions':{'EXT_feature_metadata':{'schemaUri':'s.json','featureTables':{'t':{'class':'c','count':3,'properties':{'h':{'bufferView':1}}}}}}"),
            {{"s.json", json("{'classes':{'c':{'properties':{'h':{'type':'UINT16'}}}}}")}});
        QCOMPARE(opened.values(Slot::FeatureId), "1, 1, 2");
        QCOMPARE(opened.properties(2), "{'h': 30}");
    }

    void tilesetsGroupsTilesAndContents()
    {
        const QByteArray schema =
            "'schema':{'classes':{'c':{'properties':{'n':{'type':'SCALAR','componentType':'UINT8','normalized':true,'scale':255},'d':{'type':'STRING','default':'x'}}}}}";
        const auto entity = [](const QByteArray& n) { return "'class':'c','properties':{'n':" + n + '}'; };
        const QByteArray draft = "'extensions':{'3DTILES_metadata':{";
        for (const QByteArray& file :
             {tileset("'metadata':{" + entity("3") + "},'content':{'uri':'a','group':0,'metadata':{" + entity("4") +
                          "}}",
                      schema + ",'metadata':{" + entity("1") + "},'groups':[{" + entity("2") + "}]"),
              tileset(draft + entity("3") + "}},'content':{'uri':'a'," + draft + entity("4") + ",'group':'g'}}}",
                      draft + schema + ",'tileset':{" + entity("1") + "},'groups':{'g':{" + entity("2") + "}}}}")}) {
            const Opened opened(file);
            const Tile& root = opened.tileAt();
            const TileMetadata metadata = root.source->metadataOf(&root.contents.at(0));
            QCOMPARE(text(metadata.tileset.properties), "{'d': 'x', 'n': 1}");
            QCOMPARE(text(metadata.group.properties), "{'d': 'x', 'n': 2}");
            QCOMPARE(text(metadata.tile.properties), "{'d': 'x', 'n': 3}");
            QCOMPARE(text(metadata.content.properties), "{'d': 'x', 'n': 4}");
        }
    }
};

QTEST_GUILESS_MAIN(MetadataTest)
#include "MetadataTest.moc"
