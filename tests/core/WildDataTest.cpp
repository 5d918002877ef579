#include "core/gltf/Gltf.h"
#include "tests/support/Fixtures.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::fixtures;

namespace {

QByteArray textured(const QByteArray& picture, const QByteArray& texture)
{
    return Gltf().withView(picture).glb(
        "'material':0",
        "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],'images':[{'bufferView':1}],'textures':[{" +
            texture + "}]");
}

} // namespace

/// What real producers write. Rows that begin with the same number show the same kind of oddity.
class WildDataTest : public QObject {
    Q_OBJECT

private slots:
    void tilesets_data()
    {
        addColumns();
        const QByteArray glb = Gltf().glb();
        const Files one{{"a.glb", glb}};
        const QByteArray content = "'content':{'uri':'a.glb'}";
        const auto named = [](const QByteArray& uri) { return tileset("'content':{'uri':'" + uri + "'}"); };
        addRow("1 url for uri", tileset("'content':{'url':'a.glb'}", "'asset':{'version':'0.0'}"), upright,
               "warning: \"url\"", one);
        addRow("1 uri wins over url", tileset("'content':{'url':'no','uri':'a.glb'}"), upright, {}, one);
        addRow("2 up axis Z", tileset(content, "'asset':{'gltfUpAxis':'z'}"), "0 0 0, 1 0 0, 0 1 0", {}, one);
        addRow("2 up axis X", tileset(content, "'asset':{'gltfUpAxis':'X'}"), "0 0 0, 0 0 1, 0 1 0", {}, one);
        addRow("2 up axis in an i3dm", tileset(content, "'asset':{'gltfUpAxis':'Z'}"), "0 0 0, 1 0 0, 0 1 0", {},
               {{"a.glb", tile("i3dm", "'INSTANCES_LENGTH':1,'POSITION':[0,0,0]")}});
        addRow("2 up axis for each file", named("z.json"), "0 0 0, 1 0 0, 0 1 0", {},
               {{"a.glb", glb}, {"z.json", tileset(content, "'asset':{'gltfUpAxis':'Z'}")}});
        addRow("3 no refine", tileset(content + ",'refine':null"), upright, "warning: no refine", one);
        addRow("3 lower-case refine", tileset(content + ",'refine':'add'"), upright, "warning: capitals", one);
        addRow("3 unknown refine", tileset(content + ",'refine':'MERGE'"), upright, "warning: neither ADD nor", one);
        addRow("3 external root inherits ADD", tileset("'refine':'ADD','content':{'uri':'b.json'}"), "",
               "warning: inherits ADD", {{"b.json", tileset("'refine':null")}});
        addRow("4 no geometricError", tileset(content + ",'geometricError':null"), upright,
               "warning: no geometricError", one);
        addRow("7 tile without content", tileset("'children':[" + child("'children':[" + child(content) + "]") + "]"),
               upright, {}, one);
        addRow("8 null members",
               tileset("'transform':null,'content':null,'children':[" + child(content + ",'children':[]") + "]"),
               upright, {}, one);
        addRow("8 short transform", tileset(content + ",'transform':[2,0,0]"), upright, "warning: 16 numbers", one);
        addRow(
            "9 external transform and folder",
            tileset("'transform':[2,0,0,0,0,2,0,0,0,0,2,0,0,0,0,1],'content':{'uri':'sub/t.json'}"),
            "10 0 0, 12 0 0, 10 0 2", {},
            {{"sub/a.glb", glb}, {"sub/t.json", tileset(content + ",'transform':[1,0,0,0,0,1,0,0,0,0,1,0,5,0,0,1]")}});
        addRow("10 bounds that miss", tileset(content + ",'boundingVolume':{'sphere':[50,0,0,1]}"), upright,
               "warning: wholly outside", one);
        addRow("11 flat box", tileset(content + ",'boundingVolume':{'box':[0,0,0,5,0,0,0,5,0,0,0,0]}"), upright, {},
               one);
        addRow("11 short box", tileset(content + ",'boundingVolume':{'box':[0,0,0,1,1,1]}"), upright,
               "warning: \"box\" has 6 number", one);
        addRow("11 region in degrees", tileset(content + ",'boundingVolume':{'region':[8,47,9,48,0,1]}"), upright,
               "warning: degrees", one);
        addRow("11 request volume", tileset(content + ",'viewerRequestVolume':{'sphere':[1]}"), upright,
               "warning: request volume", one);
        addRow("12 projected coordinates",
               tileset(content + ",'transform':[1,0,0,0,0,1,0,0,0,0,1,0,1840000,5175000,200,1]"),
               "1840000 5175000 200, 1840001 5175000 200, 1840000 5175000 201", {}, one);
        addRow(
            "14 draft implicit tiling",
            tileset(
                "'content':{'uri':'{level}.glb'},'extensions':{'3DTILES_implicit_tiling':{'subdivisionScheme':'QUADTREE','subtreeLevels':2,'maximumLevel':1,'subtrees':{'uri':'s'}}}"),
            upright, {},
            {{"1.glb", glb},
             {"bits", octets({3, 2})},
             {"s",
              json(
                  "{'buffers':[{'uri':'bits'}],'bufferViews':[{'buffer':0,'byteLength':1},{'buffer':0,'byteOffset':1,'byteLength':1}],'tileAvailability':{'bufferView':0},'contentAvailability':{'bufferView':1}}")}});
        const QString twice = QString("%1, %1").arg(upright);
        addRow("15 contents", tileset("'contents':[{'uri':'a.glb'},{'uri':'a.glb'}]"), twice, {}, one);
        addRow("15 draft contents",
               tileset("'extensions':{'3DTILES_multiple_contents':{'content':[{'uri':'a.glb'},{'uri':'a.glb'}]}}"),
               twice, {}, one);
        addRow("16 byte order mark", "\xef\xbb\xbf" + tileset(content), upright, "warning: byte order mark", one);
        addRow("16 UTF-16", "\xff\xfe{", "", "refused: UTF-16");
        addRow("17 gzip", gzip(tileset(content)), upright, {}, {{"a.glb", gzip(gzip(glb))}});
        addRow("17 padded gzip", gzip(glb) + QByteArray(8, 0), upright);
        addRow("18 backslashes", named("t\\\\a.glb"), upright, "warning: backslashes", {{"t/a.glb", glb}});
        addRow("19 plus signs", named("./T_+0/T_+0.glb"), upright, {}, {{"T_+0/T_+0.glb", glb}});
        for (const char* name : {"3d x/楼", "3d x/\\u697c", "3d%20x/%E6%A5%BC"})
            addRow("20 " + QByteArray(name).toPercentEncoding(), named(name), upright, {}, {{"3d x/楼", glb}});
        addRow("22 query on a file", named("a.glb?id=7#x"), upright, "warning: query string", one);
        addRow("23 leading slash", named("/set/x/../a.glb"), upright, {}, one);
        addRow("24 no extension", named("t"), upright, {}, {{"t", named("g")}, {"g", legacyGltf()}});
        addRow("24 HTML", named("t"), "", "error: HTML page", {{"t", "\n<!DOCTYPE html>"}});
        addRow("37 geometry tile beside a mesh",
               tileset("'children':[" + child("'content':{'uri':'v'}") + ',' + child(content) + "]"), upright,
               "unsupported: geom", {{"a.glb", glb}, {"v", "geom"}});
    }
    void tilesets() { checkRow(); }

    void containers_data()
    {
        addColumns();
        const QByteArray glb = Gltf().glb();
        const QByteArray table = json("{'BATCH_LENGTH':0}  ");
        const auto b3dm = [](const QByteArray& features, const QByteArray& payload) {
            return "b3dm" + words({1, 9700, uint32_t(features.size()), 0, 0, 0}) + features + payload;
        };
        addRow("27 header of 20 bytes", "b3dm" + words({1, 0, 0, 0}) + glb, upright, "warning: before 2017");
        addRow("27 header of 24 bytes", "b3dm" + words({1, 0, 0, 0, 0}) + glb, upright, "warning: before 2017");
        addRow("28 unpadded", b3dm(table.trimmed(), glb), upright, "warning: not aligned");
        addRow("28 unpadded points",
               "pnts" + words({1, 0, 47, 12, 0, 0}) + json("{'POINTS_LENGTH':1,'POSITION':{'byteOffset':0}}") +
                   floats({1, 2, 3}),
               "1 2 3", "warning: not aligned");
        addRow("28 uncounted zeros", b3dm(table, QByteArray(4, 0) + glb), upright, "warning: does not start where");
        QByteArray odd = b3dm(table, glb + ' ');
        odd.replace(8, 4, words({uint32_t(odd.size())}));
        addRow("28 odd offset in a composite", composite({odd, odd}), QString("%1, %1").arg(upright));
        addRow("29 surplus bytes", glb + QByteArray(4, 0), upright);
        addRow("29 stale total", QByteArray(glb).replace(8, 4, words({100})), upright, "warning: length disagrees");
        addRow("29 long chunk", Gltf().glb({}, "'buffers':[{'byteLength':4}]"), upright);
        addRow("29 stride 0", Gltf().glb({}, "'bufferViews':[{'buffer':0,'byteLength':36,'byteStride':0}]"), upright,
               "warning: byteStride");
        addRow("29 long view", Gltf().glb({}, "'bufferViews':[{'buffer':0,'byteLength':400}]"), upright,
               "warning: past the end");
        addRow("30 NUL padding", b3dm(table.trimmed() + QByteArray(2, 0), glb), upright, "warning: NUL");
        addRow("31 no tables", b3dm({}, glb), upright, "warning: no BATCH_LENGTH");
        addRow("31 no batch ids", tile("b3dm", "'BATCH_LENGTH':2"), upright, "warning: no batch ids");
        addRow("31 ids past the table",
               tile("b3dm", "'BATCH_LENGTH':1", {}, {}, {},
                    Gltf().with(floats({0, 1, 5}), 5126, "SCALAR").glb("'attributes':{'POSITION':0,'_BATCHID':1}")),
               upright, "warning: ids: 6, rows: 1");
        const QString far = "1215013 -4736316 4081608, 1215014 -4736316 4081608, 1215013 -4736316 4081609";
        addRow("32 centre in JSON", tile("b3dm", "'BATCH_LENGTH':0,'RTC_CENTER':[1215013,-4736316,4081608]"), far);
        addRow("32 centre in the body",
               tile("b3dm", "'BATCH_LENGTH':0,'RTC_CENTER':{'byteOffset':0}", floats({1215013, -4736316, 4081608})),
               far);
        addRow("32 CESIUM_RTC", Gltf().glb({}, "'extensions':{'CESIUM_RTC':{'center':[1215013,-4736316,4081608]}}"),
               far);
        addRow("33 external model",
               tile("i3dm", "'INSTANCES_LENGTH':1,'POSITION':[0,0,0]", {}, {}, {}, QByteArray("m/t.gltf \0\0", 11)),
               upright, {},
               {{"m/t.gltf", legacyGltf("'buffers':{'b':{'uri':'t.bin'}}")}, {"m/t.bin", triangleBytes()}});
        addRow("34 node, up axis, instance",
               tile("i3dm", "'INSTANCES_LENGTH':1,'POSITION':[6378137,0,0],'EAST_NORTH_UP':true", {}, {}, {},
                    Gltf().glb({}, "'nodes':[{'mesh':0,'translation':[0,10,0]}]")),
               "6378147 0 0, 6378147 1 0, 6378148 0 0");
        addRow("35 broken table", tile("b3dm", "'BATCH_LENGTH':1", {}, "'h':[1]").replace("[1]", "[1,"), upright,
               "error: invalid JSON");
        addRow("37 geometry tile in a composite",
               composite({"geom" + words({1, 12}), tile("b3dm", "'BATCH_LENGTH':0")}), upright, "unsupported: geom");
    }
    void containers() { checkRow(); }

    void models_data()
    {
        addColumns();
        const QByteArray folded =
            "'accessors':{'p':{'bufferView':'v','componentType':5126,'count':3,'type':'VEC3'},'n':{'bufferView':'v','componentType':5120,'count':3,'type':'VEC2'}},'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p','NORMAL':'n'}}]}}";
        addRow("39 folded normals without their shader", legacyGltf(folded), upright, "warning: fewer than three");
        addRow(
            "40 missing shader",
            Gltf().glb(
                "'material':0",
                "'materials':[{'extensions':{'KHR_techniques_webgl':{'technique':0}}}],'extensions':{'KHR_techniques_webgl':{'techniques':[{'program':0}],'programs':[{'vertexShader':0,'fragmentShader':0}],'shaders':[{'uri':'v.glsl'}]}}"),
            upright, "error: v.glsl: no such file");
        addRow(
            "41 Draco against its accessors",
            Gltf()
                .withView(dracoTriangle(false, true))
                .glb(
                    "'indices':1,'extensions':{'KHR_draco_mesh_compression':{'bufferView':1,'attributes':{'POSITION':0}}}",
                    "'accessors':[{'componentType':5126,'type':'VEC3','count':2},{'componentType':5121,'type':'SCALAR','count':900}]"),
            upright, "warning: disagrees with its Draco");
        addRow("42 only an asset", GlbWriter().finish(), "", "warning: nothing to draw");
        addRow("42 no nodes", Gltf().glb({}, "'nodes':null"), "", "warning: nothing to draw");
        addRow("42 no default scene",
               Gltf().glb({}, "'nodes':[{'mesh':0},{'mesh':0}],'scenes':[{'nodes':[1]},{'nodes':[]}]"), upright);
        addRow("43 NaN normals",
               Gltf().with(floats({NAN}).repeated(9), 5126, "VEC3").glb("'attributes':{'POSITION':0,'NORMAL':1}"),
               upright, "warning: normals are NaN");
        addRow("43 mirrored", Gltf().glb({}, "'nodes':[{'mesh':0,'scale':[-1,1,1]}]"), "0 0 0, -1 0 0, 0 0 1");
        addRow("44 image only in an extension",
               textured(image("WebP", 1, 1, {0xff102030}), "'extensions':{'EXT_texture_webp':{'source':0}}"), upright);
        addRow("44 broken image", textured("RIFF1234", "'source':0"), upright, "error: image 0");
        addRow("44 KTX1 image", textured("\xabKTX 11", "'source':0"), upright, "unsupported: KTX1");
    }
    void models() { checkRow(); }

    void kind3RefinementIsInherited()
    {
        const Opened opened(
            tileset("'refine':'add','children':[" + child("'refine':'?'") + ',' + child("'refine':'Replace'") + "]"));
        QVERIFY(opened.tileAt({0}).isAdditive);
        QVERIFY(!opened.tileAt({1}).isAdditive);
        QVERIFY(!Opened(tileset("'refine':null")).tileAt().isAdditive);
    }

    void kinds4To6ErrorsAreScaledAndOtherwiseKept()
    {
        const QByteArray scaled = "'transform':[1,0,0,0,0,1000,0,0,0,0,1,0,0,0,0,1],";
        const Opened opened(
            tileset(scaled + "'children':[" + child("'geometricError':null") + ',' + child("'geometricError':20") + "]",
                    "'geometricError':0"));
        QCOMPARE(opened.tileAt().geometricError, 16'000);
        QCOMPARE(opened.tileAt({0}).geometricError, 8000);
        QCOMPARE(opened.tileAt({1}).geometricError, 20'000);
        QCOMPARE(Opened(tileset(scaled + "'geometricError':null")).tileAt().geometricError, 64'000);
    }

    void kinds10To13NothingIsMovedToFitItsBounds()
    {
        const Opened opened(
            tileset(
                "'boundingVolume':{'region':[-1e-6,-1e-6,1e-6,1e-6,-50,-40]},'transform':[1,0,0,0,0,1,0,0,0,0,1,0,50,0,0,1],'content':{'uri':'a'},'children':[" +
                child("'boundingVolume':{}") + "]"),
            {{"a", Gltf().glb()}});
        QCOMPARE(opened.points(), "50 0 0, 51 0 0, 50 0 1");
        QCOMPARE(text(opened.tileAt().bounds.center), "6378092 0 0");
        QCOMPARE(text(opened.tileAt({0}).bounds.center), "6378092 0 0");
    }

    void kind31OneFeatureNeedsNoIds() { QCOMPARE(Opened(tile("b3dm", "'BATCH_LENGTH':1")).features().constantId, 0); }

    void kind35ValuesKeepTheirTypes()
    {
        const Opened opened(tile("b3dm", "'BATCH_LENGTH':4", {}, "'h':[12.5,null,'NaN',777]").replace("777", "NaN"));
        QCOMPARE(opened.properties(0) + opened.properties(1) + opened.properties(2) + opened.properties(3),
                 "{'h': 12.5}{'h': null}{'h': 'NaN'}{'h': null}");
        QVERIFY(opened.says("warning: NaN"));
    }

    void kind36TextSurvives()
    {
        const auto b3dm = [](const QByteArray& table, qsizetype length) {
            return "b3dm" + words({1, 0, 20, 0, uint32_t(length), 0}) + json("{'BATCH_LENGTH':1}  " + table) +
                   Gltf().glb();
        };
        const QByteArray table = "{'n':['Москва']}";
        const Opened shortCount(b3dm(table, QString(table).size()));
        QCOMPARE(shortCount.properties(0), "{'n': 'Москва'}");
        QVERIFY(shortCount.says("warning: does not start where"));
        const Opened gbk(b3dm("{'n':['\xd6\xd0']}", 12));
        QCOMPARE(gbk.properties(0), "{'n': '\ufffd\ufffd'}");
        QVERIFY(gbk.says("warning: not UTF-8"));
    }

    void kind38PointColoursAreSrgb()
    {
        const Opened opened(
            tile("pnts", "'POINTS_LENGTH':1,'POSITION':[0,0,0],'RGB':{'byteOffset':0}", octets({128, 128, 128})));
        QCOMPARE(opened.values(Slot::Color), "0.502 0.502 0.502");
        QVERIFY(opened.geometry().find(Slot::Color)->packing == Attribute::Packing::Srgb);
        const Opened linear(Gltf().glb("'attributes':{'POSITION':0,'COLOR_0':0}"));
        QVERIFY(linear.geometry().find(Slot::Color)->packing == Attribute::Packing::None);
    }

    void kind45LargeTexturesShrinkToTheBudget()
    {
        MemoryFiles files;
        Assets assets;
        Problems problems;
        assets.ledger->budget = 1 << 20;
        const Part part = decodeGltf(textured(image("PNG", 1024, 1024, {0xff102030}), "'source':0"),
                                     {files.urlOf("a"), files, assets, problems, UpAxis::Y, 0, Need::GpuCopy});
        QCOMPARE(part.model->images().at(0)->sourceSize.x, 1024);
        const Texels decoded = part.model->images().at(0)->feed.take().value();
        QCOMPARE(decoded.size.x, 128);
        QCOMPARE(decoded.pixels.read<uint32_t>(0), 0xff302010);
        QVERIFY(assets.ledger->used > decoded.pixels.size() && !assets.ledger->isFull());
    }
};

QTEST_GUILESS_MAIN(WildDataTest)
#include "WildDataTest.moc"
