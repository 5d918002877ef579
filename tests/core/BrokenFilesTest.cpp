#include "tests/support/Fixtures.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::fixtures;

namespace {

QByteArrayList samples()
{
    const QByteArray glb =
        Gltf().with(shorts({0, 1, 2}), 5123, "SCALAR").glb("'indices':1,'attributes':{'POSITION':0,'_BATCHID':1}");
    const QByteArray points = tile("pnts", "'POINTS_LENGTH':3,'POSITION':{'byteOffset':0}", triangleBytes());
    return {glb, legacyGltf(), tile("b3dm", "'BATCH_LENGTH':3", {}, "'h':[1,2,3]", {}, glb),
            tile("i3dm", "'INSTANCES_LENGTH':3,'POSITION':{'byteOffset':0}", triangleBytes()),
            composite({points, points})};
}

} // namespace

class BrokenFilesTest : public QObject {
    Q_OBJECT

private slots:
    void limitsAreNamed_data()
    {
        addColumns();
        const auto zeros = [](const QByteArray& count) {
            return "'accessors':[{'componentType':5126,'type':'VEC3','count':" + count + "}]";
        };
        addRow("elements", Gltf().glb({}, zeros("100000001")), "", "refused: over the limit of 100000000");
        addRow("decoded size", Gltf().glb({}, zeros("90000000")), "", "refused: decoded size");
        addRow("points", tile("pnts", "'POINTS_LENGTH':4000000000"), "", "refused: over the limit of 100000000");
        addRow("instances",
               Gltf()
                   .with(QByteArray(10'000'001, 0), 5121, "SCALAR")
                   .glb({}, "'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':1}}}}]"),
               "", "refused: over the limit of 10000000");
        addRow("draws",
               Gltf().glb({}, "'meshes':[{'primitives':[" + repeated("{'attributes':{'POSITION':0}}", 1001) +
                                  "]}],'nodes':[" + repeated("{'mesh':0}", 1000) + "]"),
               "", "refused: over the limit of 1000000");
        addRow(
            "image side",
            Gltf()
                .withView(image("PNG", 16385, 1, {0}))
                .glb(
                    "'material':0",
                    "'materials':[{'normalTexture':{'index':0}}],'textures':[{'source':0}],'images':[{'bufferView':1}]"),
            upright, "error: over the limit of 16384");
        addRow("JSON depth", json("{'a':") + QByteArray(100'000, '[') + QByteArray(100'000, ']') + '}', "",
               "refused: limit of 1024");
        addRow("URI length", tileset("'content':{'uri':'" + QByteArray("a/").repeated(500'000) + "'}"), "",
               "error: over the limit of 16384");
        QByteArray nested = tile("b3dm", "'BATCH_LENGTH':0");
        QByteArray deep = child("'content':{'uri':'DEEP'}");
        Files chain;
        QByteArrayList nodes;
        for (int level = 0; level < 1100; ++level) {
            nested = composite({nested});
            deep = level < 300 ? child("'children':[0]").replace("[0]", '[' + deep + ']') : deep;
            chain[QString::number(level)] = tileset("'content':{'uri':'" + QByteArray::number(level + 1) + "'}");
            nodes.append("{'children':[" + QByteArray::number(level + 1) + "]}");
        }
        addRow("composite depth", nested, "", "error: over the limit of 32");
        addRow("composite size", composite(QByteArrayList(600, tile("b3dm", "'BATCH_LENGTH':1000000"))), "any",
               "error: decoded size");
        addRow("external depth", chain["0"], "", "error: over the limit of 64", chain);
        deep = tileset("'children':[" + deep + ']');
        addRow("tile depth", deep, "", "error: over the limit of 512", {{"DEEP", deep}});
        addRow("node depth", Gltf().glb({}, "'nodes':[" + nodes.join(',') + ",{}]"), "",
               "refused: over the limit of 1024");
        const auto technique = [](const QByteArray& uniforms) {
            return Gltf().glb("'material':0",
                              "'materials':[{'technique':0}],'techniques':[{'program':0,'uniforms':{" + uniforms +
                                  "}}],'programs':[{'vertexShader':0,'fragmentShader':0}],'shaders':[{'uri':'s'}]");
        };
        addRow("shader size", technique({}), upright, "error: over the limit of 1048576",
               {{"s", QByteArray((1 << 20) + 1, ' ')}});
        addRow("uniforms", technique(repeated("'u#':{}", 4097)), upright, "error: over the limit of 4096");
        addRow(
            "inflated size",
            Gltf().glb(
                {},
                "'bufferViews':[{'extensions':{'EXT_meshopt_compression':{'buffer':0,'mode':'ATTRIBUTES','byteStride':12,'count':1e9}}}]"),
            "", "refused: over the limit of 1073741824");
        addRow("batch length", tile("b3dm", "'BATCH_LENGTH':99000000"), upright, "warning: more features than");
        addRow("instance id", tile("i3dm", "'INSTANCES_LENGTH':1,'POSITION':[0,0,0],'BATCH_ID':[4294967295]"), upright,
               "warning: more features than");
        addRow("point id", tile("pnts", "'POINTS_LENGTH':1,'POSITION':[0,0,0],'BATCH_ID':[4294967295]"), "0 0 0",
               "warning: more features than");
        addRow("table rows",
               Gltf().glb("'extensions':{'EXT_mesh_features':{'featureIds':[{'propertyTable':0}]}}",
                          "'extensions':{'EXT_structural_metadata':{'propertyTables':[{'count':99000000}]}}"),
               upright, "error: number of features");
        const auto draco = [](const QByteArray& header) {
            return Gltf()
                .withView("DRACO" + header + QByteArray(99, 0))
                .glb("'extensions':{'KHR_draco_mesh_compression':{'bufferView':1}}");
        };
        addRow("Draco points", draco(octets({2, 3, 0, 0, 0, 0}) + words({2'000'000'000})), "",
               "refused: Draco data's number");
        addRow("Draco faces", draco(octets({2, 2, 1, 1, 0, 0, 0, 3, 0xff, 0xff, 0xff, 0x7f})), "",
               "refused: Draco data's number");
    }
    void limitsAreNamed() { checkRow(); }

    void referencesAreChecked_data()
    {
        addColumns();
        const auto withRoot = [](const char* name, const QByteArray& root, const QString& cause) {
            addRow(name, Gltf().glb({}, root), "", "refused: " + cause);
        };
        addRow("tileset cycle", tileset("'content':{'uri':'b'}"), "", "error: cycle",
               {{"b", tileset("'content':{'uri':'./source'}")}});
        withRoot("node cycle", "'nodes':[{'children':[1]},{'children':[0]}]", "cycle");
        withRoot("two parents", "'nodes':[{'children':[2]},{'children':[2]},{}]", "two parents");
        withRoot("child", "'nodes':[{'children':[7]}]", "node index 7");
        withRoot("mesh", "'nodes':[{'mesh':7}]", "mesh index 7");
        withRoot("skin", "'nodes':[{'mesh':0,'skin':7}]", "skin index 7");
        withRoot("joint", "'skins':[{'joints':[7]}]", "node index 7");
        withRoot("scene", "'scenes':[{'nodes':[0]}],'scene':7", "scene does not exist");
        withRoot("buffer", "'bufferViews':[{'buffer':7}]", "buffer index 7");
        withRoot("view", "'bufferViews':[]", "bufferView index 0");
        withRoot("short view", "'bufferViews':[{'buffer':0,'byteLength':35}]", "past the end");
        withRoot("negative offset", "'bufferViews':[{'buffer':0,'byteOffset':-4}]", "not a valid count");
        withRoot("narrow stride", "'bufferViews':[{'buffer':0,'byteLength':36,'byteStride':4}]", "stride of 4");
        addRow("accessor", Gltf().glb("'attributes':{'POSITION':7}"), "", "refused: accessor index 7");
        addRow("material", Gltf().glb("'material':7"), upright, "error: material index 7");
        addRow("material id",
               legacyGltf("'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p'},'material':'x'}]}}"), upright,
               "error: no material");
        addRow("vertex", Gltf().with(shorts({0, 1, 3}), 5123, "SCALAR").glb("'indices':1"), "",
               "refused: index 3 is out of range");
        addRow("short attribute",
               Gltf().with(floats({0, 0, 1}), 5126, "VEC3").glb("'attributes':{'POSITION':0,'NORMAL':1}"), "",
               "refused: NORMAL is shorter");
        addRow(
            "short instance attribute",
            Gltf()
                .with(floats({0, 0, 1}), 5126, "VEC3")
                .glb(
                    {},
                    "'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':0,'TRANSLATION':1}}}}]"),
            "", "refused: TRANSLATION is shorter");
        addRow(
            "sparse index",
            Gltf()
                .withView(octets({3}))
                .glb(
                    {},
                    "'accessors':[{'componentType':5126,'type':'VEC3','count':3,'sparse':{'count':1,'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':0}}}]"),
            "", "refused: sparse index");
        addRow(
            "one bad primitive",
            Gltf().glb({}, "'meshes':[{'primitives':[{'attributes':{'POSITION':7}},{'attributes':{'POSITION':0}}]}]"),
            upright, "error: accessor index 7");
        addRow("light", Gltf().glb({}, "'nodes':[{'mesh':0,'extensions':{'KHR_lights_punctual':{'light':7}}}]"),
               upright, "error: light index 7");
        const auto animated = [](const QByteArray& sampler) {
            return Gltf()
                .with(floats({0, NAN, 1}), 5126, "SCALAR")
                .glb({}, "'animations':[{'samplers':[{'input':1,'output':0}],'channels':[{'sampler':" + sampler +
                             ",'target':{'node':0,'path':'scale'}}]}]");
        };
        addRow("animation sampler", animated("7"), upright, "warning: sampler index 7");
        addRow("animation times", animated("0"), upright, "warning: not in order");
        addRow("NaN positions", Gltf().with(floats({NAN}).repeated(9), 5126, "VEC3").glb("'attributes':{'POSITION':1}"),
               "", "refused: no position that is a number");
        addRow("huge node", Gltf().glb({}, "'nodes':[{'mesh':0,'scale':[1e300,1,1]}]"), "", "error: too large");
        addRow("huge tile", tileset("'transform':[" + repeated("1e300", 16) + "]"), "", "error: too large");
        addRow("terrain", pack<double>({4e6, 3e6, -4e6}) + QByteArray(68, 0), "", "unsupported: layer.json");
        addRow("empty file", "", "", "refused: empty");
        addRow("empty JSON chunk", "glTF" + words({2, 20, 0, 0}), "", "refused: JSON is empty");
        addRow("comma in an object", json("{'a':1, }"), "", "refused: remove the comma");
        addRow("comma in a list", json("{'a':[1,]}"), "", "refused: remove the comma");
        addRow("syntax", "{\n\n]", "", "refused: line 3");
    }
    void referencesAreChecked() { checkRow(); }

    void hugelyRepetitiveFilesEnd_data()
    {
        addColumns();
        addRow("unclosed string", json("{'" + QByteArray("\\'").repeated(1'000'000)), "", "refused: invalid JSON");
        const auto spliced = [](const QByteArray& members) { return json("{'asset':{}," + members + '}'); };
        addRow("lights",
               spliced("'nodes':[" + repeated("{'extensions':{'KHR_lights_punctual':{'light':#}}}", 100'000) +
                       "],'extensions':{'KHR_lights_punctual':{'lights':[" + repeated("{}", 100'000) + "]}}"),
               "");
        addRow("morph weights",
               spliced("'nodes':[" + repeated("{'mesh':0}", 30'000) + "],'meshes':[{'primitives':[],'weights':[" +
                       repeated("0", 100'000) + "]}]"),
               "", "refused: decoded size");
        addRow("enums",
               spliced("'root':" + child("'refine':'ADD'") + ",'schema':{'enums':{'e':{'values':[" +
                       repeated("{'value':#}", 30'000) + "]}},'classes':{'c':{'properties':{" +
                       repeated("'p#':{'type':'ENUM','enumType':'e'}", 30'000) + "}}}}"),
               "", "warning: no content");
        addRow("shared indices",
               Gltf()
                   .with(QByteArray(300'000, 0), 5121, "SCALAR")
                   .glb({}, "'meshes':[{'primitives':[" + repeated("{'attributes':{'POSITION':0},'indices':1}", 2000) +
                                "]}]"),
               "any", "error: decoded size");
    }
    void hugelyRepetitiveFilesEnd() { checkRow(); }

    void cutFilesNeverPassForWhole()
    {
        for (const QByteArray& file : samples()) {
            const QString whole = Opened(file).points();
            QVERIFY(!whole.isEmpty());
            for (qsizetype size = 0; size < file.size(); ++size) {
                const Opened cut(file.left(size));
                QVERIFY2(cut.points() == whole || cut.says("refused: ") || cut.says("error: "),
                         qPrintable(QString::number(size)));
            }
        }
    }

    void changedBytesKeepEveryPromise()
    {
        std::mt19937 random(5);
        int accepted = 0;
        for (const QByteArray& sample : samples()) {
            for (int round = 0; round < 1000; ++round) {
                QByteArray file = sample;
                char& byte = file[qsizetype(random() % size_t(file.size()))];
                byte = char(byte >= '0' && byte <= '9' ? '0' + random() % 10 : random());
                accepted += openAndVisit(file);
            }
        }
        QVERIFY(accepted > 500 && accepted < 4500);
    }
};

QTEST_GUILESS_MAIN(BrokenFilesTest)
#include "BrokenFilesTest.moc"
