#include "core/gltf/Meshopt.h"
#include "core/image/ImageDecoder.h"
#include "core/model/TexelDensity.h"
#include "tests/support/Fixtures.h"

#include <QTest>

#include <meshoptimizer.h>

#include <random>

using namespace tilescope;
using namespace tilescope::fixtures;

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void geometry_data()
    {
        addColumns();
        const Gltf row = Gltf().with(floats({1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0}), 5126, "VEC3");
        const std::array<const char*, 7> orders{"1234", "1234", "12233441", "122334", "1234", "123324", "123134"};
        for (int mode = 0; mode < 7; ++mode) {
            QStringList corners;
            for (const char x : std::string_view(orders[size_t(mode)]))
                corners.append(x + QString(" 0 0"));
            addRow("mode " + QByteArray::number(mode),
                   row.glb("'attributes':{'POSITION':1},'mode':" + QByteArray::number(mode)), corners.join(", "));
        }
        const QString reversed = "0 0 1, 1 0 0, 0 0 0";
        addRow("8-bit indices", Gltf().with(octets({2, 1, 0}), 5121, "SCALAR").glb("'indices':1"), reversed);
        addRow("16-bit indices", Gltf().with(shorts({2, 1, 0}), 5123, "SCALAR").glb("'indices':1"), reversed);
        addRow("32-bit indices", Gltf().with(words({2, 1, 0}), 5125, "SCALAR").glb("'indices':1"), reversed);
        addRow(
            "interleaved",
            Gltf()
                .withView(floats({9, 0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0}))
                .glb(
                    {},
                    "'bufferViews':[{'buffer':0,'byteOffset':40,'byteLength':48,'byteStride':16}],'accessors':[{'bufferView':0,'byteOffset':4,'componentType':5126,'type':'VEC3','count':3.0}]"),
            upright);
        const Gltf patches = Gltf().withView(octets({1})).withView(floats({5, 0, 0}));
        const QByteArray sparse =
            "'componentType':5126,'type':'VEC3','count':3,'sparse':{'count':1,'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':2}}";
        addRow("sparse", patches.glb({}, "'accessors':[{'bufferView':0," + sparse + "}]"), "0 0 0, 5 0 0, 0 0 1");
        addRow("sparse over zeros", patches.glb({}, "'accessors':[{" + sparse + "}]"), "0 0 0, 5 0 0, 0 0 0");
        const QByteArray second = "'attributes':{'POSITION':1},'mode':0";
        addRow("quantised",
               Gltf()
                   .with(shorts({100, 0, 300}), 5123, "VEC3")
                   .glb(second,
                        "'nodes':[{'mesh':0,'scale':[0.01,0.01,0.01]}],'extensionsRequired':['KHR_mesh_quantization']"),
               "1 -3 0");
        addRow("normalised", Gltf().with(pack<int8_t>({-128, 127, 0}), 5120, "VEC3", "'normalized':true").glb(second),
               "-1 0 1");
        addRow(
            "node tree",
            Gltf().glb(
                {},
                "'nodes':[{'mesh':0,'translation':[1,0,0],'rotation':[0,0,0.70710678,0.70710678],'scale':[2,1,1]},{'children':[0],'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,0,0,7,1]}]"),
            "1 -7 0, 1 -7 2, 0 -7 0");
        addRow(
            "instances",
            Gltf()
                .with(floats({10, 0, 0}), 5126, "VEC3")
                .with(pack<int16_t>({0, 0, 32767, 0}), 5122, "VEC4", "'normalized':true")
                .with(floats({2, 2, 2}), 5126, "VEC3")
                .glb(
                    {},
                    "'nodes':[{'mesh':0,'scale':[3,1,1],'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':1,'ROTATION':2,'SCALE':3}}}}]"),
            "30 0 0, 24 0 0, 30 0 -2");
        addRow(
            "outline",
            Gltf().with(shorts({1, 2}), 5123, "SCALAR").glb("'extensions':{'CESIUM_primitive_outline':{'indices':1}}"),
            upright + QString(", 1 0 0, 0 0 1"));
        const Gltf morph = Gltf().with(floats({0, 0, 0, 4, 0, 0, 0, 0, 0}), 5126, "VEC3");
        const QByteArray meshes =
            "'meshes':[{'weights':[0.5],'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':1}]}]}]";
        addRow("morph by the mesh", morph.glb({}, meshes), "0 0 0, 3 0 0, 0 0 1");
        addRow("morph by the node", morph.glb({}, meshes + ",'nodes':[{'mesh':0,'weights':[1]}]"),
               "0 0 0, 5 0 0, 0 0 1");
        const QByteArray identity = floats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
        addRow(
            "skin",
            Gltf()
                .with(octets({0, 1, 0, 0}).repeated(3), 5121, "VEC4")
                .with(floats({1, 0, 0, 0, 0, 1, 0, 0, 0.5, 0.5, 0, 0}), 5126, "VEC4")
                .with(identity + identity.left(48) + floats({-2, 0, 0, 1}), 5126, "MAT4")
                .glb(
                    "'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}",
                    "'skins':[{'joints':[1,2],'inverseBindMatrices':3}],'nodes':[{'mesh':0,'skin':0,'translation':[99,0,0]},{'children':[2]},{'translation':[10,0,0]}]"),
            "0 0 0, 9 0 0, 4 0 1");
        addRow("surface finish", Gltf().glb({}, "'extensionsRequired':['KHR_materials_sheen']"), upright,
               "warning: KHR_materials_sheen");
        addRow("unknown extension", Gltf().glb({}, "'extensionsRequired':['ACME_x']"), "", "unsupported: ACME_x");
        addRow("voxels", Gltf().glb("'extensions':{'EXT_primitive_voxels':{}}"), "", "unsupported: voxels");
        addRow("3D Tiles 2.0", Gltf().glb({}, "'extensions':{'3DTILES_tileset':{}}"), "", "unsupported: 3D Tiles 2.0");
        addRow("I3S", json("{'layerType':'IntegratedMesh'}"), "", "unsupported: I3S");
        const QByteArray strip = "'attributes':{'POSITION':1},'indices':2,'mode':3";
        const QString twoLines = "1 0 0, 2 0 0, 3 0 0, 4 0 0";
        addRow("restart, 8 bits", Gltf(row).with(octets({0, 1, 255, 2, 3}), 5121, "SCALAR").glb(strip), twoLines);
        addRow("restart, 32 bits, declared",
               Gltf(row)
                   .with(words({UINT32_MAX, 0, 1, UINT32_MAX, UINT32_MAX, 2, 3}), 5125, "SCALAR")
                   .glb(strip, "'extensionsRequired':['KHR_mesh_primitive_restart']"),
               twoLines);
        addRow("a smaller type's restart", Gltf(row).with(shorts({0, 1, 255}), 5123, "SCALAR").glb(strip), "",
               "refused: out of range");
        const QByteArray edges = "'extensions':{'EXT_mesh_primitive_edge_visibility':{%}}";
        addRow("hard edges",
               Gltf().with(octets({0b11'10'01}), 5121, "SCALAR").glb(QByteArray(edges).replace('%', "'visibility':1")),
               upright + QString(", 1 0 0, 0 0 1"));
        addRow("edges as line strings",
               Gltf()
                   .with(shorts({0, 1, 65535, 2, 0}), 5123, "SCALAR")
                   .glb(QByteArray(edges).replace('%', "'lineStrings':[{'indices':1}]")),
               upright + QString(", 0 0 0, 1 0 0, 0 0 1, 0 0 0"));
        addRow("odd key", Gltf().glb("'a\\nb':1"), upright);
    }
    void geometry() { checkRow(); }

    void earthCentredMeshesKeepSmallNumbers()
    {
        const Opened opened(Gltf()
                                .with(floats({6378137, 0, 0, 6378139, 0, 0, 6378137, 2, 0}), 5126, "VEC3")
                                .glb("'attributes':{'POSITION':1}"));
        QCOMPARE(opened.points(), "6378137 0 0, 6378139 0 0, 6378137 0 2");
        QCOMPARE(opened.values(Slot::Position), "-1 -1 0, 1 -1 0, -1 1 0");
    }

    void dracoMeshesStayPacked()
    {
        const Opened opened(
            Gltf()
                .withView(dracoTriangle(false))
                .glb(
                    "'attributes':{'POSITION':0,'NORMAL':0},'extensions':{'KHR_draco_mesh_compression':{'bufferView':1,'attributes':{'POSITION':0,'NORMAL':1}}}"));
        QCOMPARE(opened.problems.join(u'\n'), QString());
        QVERIFY((opened.points() + ", " + opened.points()).contains(upright));
        QCOMPARE(opened.values(Slot::Normal), "0 0 1, 0 0 1, 0 0 1");
        QCOMPARE(opened.model().bytesSaved, 3U * (6 + 8));
    }

    void meshopt()
    {
        std::array<float, 9> filtered{};
        meshopt_encodeFilterExp(filtered.data(), 3, 12, 15, std::array<float, 9>{0, 0, 0, 1, 0, 0, 0, 1, 0}.data());
        std::vector<uint8_t> vertices(1000);
        vertices.resize(meshopt_encodeVertexBuffer(vertices.data(), vertices.size(), filtered.data(), 3, 12));
        for (const bool isTriangles : {true, false}) {
            const std::array<uint32_t, 3> order{0, 1, 2};
            std::vector<uint8_t> indices(1000);
            indices.resize(isTriangles ? meshopt_encodeIndexBuffer(indices.data(), indices.size(), order.data(), 3)
                                       : meshopt_encodeIndexSequence(indices.data(), indices.size(), order.data(), 3));
            const auto view = [](size_t offset, size_t length, const QString& more) {
                return QString(
                           "{'buffer':1,'byteLength':36,'extensions':{'EXT_meshopt_compression':{'buffer':0,'count':3,'byteOffset':%1,'byteLength':%2,%3}}}")
                    .arg(offset)
                    .arg(length)
                    .arg(more)
                    .toUtf8();
            };
            const QByteArray root =
                "'buffers':[{'byteLength':1},{'byteLength':99,'uri':'never','extensions':{'EXT_meshopt_compression':{'fallback':true}}}],'bufferViews':[" +
                view(48, vertices.size(), "'mode':'ATTRIBUTES','byteStride':12,'filter':'EXPONENTIAL'") + ',' +
                view(48 + vertices.size(), indices.size(),
                     QString("'byteStride':2,'mode':'%1'").arg(isTriangles ? "TRIANGLES" : "INDICES")) +
                "]";
            const auto open = [&](const QByteArray& stream) {
                return Opened(Gltf()
                                  .with(shorts({9, 9, 9}), 5123, "SCALAR")
                                  .withView(stream + pack(indices))
                                  .glb("'indices':1", root));
            };
            QCOMPARE(open(pack(vertices)).points(), upright);
            QVERIFY(open('\xa1' + pack(vertices).mid(1)).says("refused: damaged"));
            QVERIFY(open('\0' + pack(vertices).mid(1)).says("refused: damaged"));
        }
    }

    void meshoptVersionOne()
    {
        // Three channels of two elements. Their controls: literal bytes; groups of the narrow, then of the wide kind.
        const QByteArray controls = octets({0b10'10'11'11, 0b10'10'01'00, 0b11'10'10'10});
        const QByteArray bytewise = octets({2, 1}) + octets({3, 0});
        const QByteArray oneBit = octets({0b01, 0b10, 0, 5});
        const QByteArray twoBits = octets({0b01, 0b10'11'00'00, 0, 0, 0, 7});
        const QByteArray rotated = octets({0x10, 0x30});
        const QByteArray baseline = octets({10, 20, 30, 40}) + shorts({1000, 7}) + words({0xF0000000});
        const QByteArray stream = '\xa1' + controls + bytewise + oneBit + twoBits + rotated + QByteArray(9, 0) +
                                  baseline + octets({0, 1, 0x42});
        const auto decoded = [](const QByteArray& source, size_t count, size_t stride, const char* filter) {
            return attempt(
                [&] { return gltf::decodeMeshopt({source, count, stride, "ATTRIBUTES", filter}).toByteArray(); });
        };
        // The zigzags 0x0200 and 0x0705 are +256 and -899.
        QCOMPARE(decoded(stream, 2, 12, "NONE")->toHex(' '),
                 (octets({11, 18, 30, 40}) + shorts({1256, 7}) + words({0xF1000000}) + octets({10, 18, 30, 40}) +
                  shorts({357, 7}) + words({0xF2000000}))
                     .toHex(' '));
        for (qsizetype cut = 1; cut < 20; ++cut)
            QVERIFY(!decoded(QByteArray(stream).remove(1, cut), 2, 12, "NONE"));

        // Six bits: luma 32, chromas 8 and -4, and the highest alpha.
        const QByteArray color = '\xa1' + octets({0b10'10'10'10}) + QByteArray(19, 0) + octets({32, 8, 252, 63, 0});
        QCOMPARE(*decoded(color, 1, 4, "COLOR"), octets({178, 113, 113, 255}));
    }

    void materials()
    {
        const auto materialOf = [](const QByteArray& members) {
            return Opened(Gltf().glb("'material':0", "'materials':[{" + members + "}]")).material();
        };
        const Material plain = materialOf(
            "'pbrMetallicRoughness':{'baseColorFactor':[1,0.5,0,1],'metallicFactor':0.25},'alphaMode':'MASK','alphaCutoff':0.75,'doubleSided':true,'emissiveFactor':[1,0,0,1],'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':3}}");
        QCOMPARE(text(plain.baseColor), "1 0.5 0");
        QCOMPARE(text(plain.emissive), "3 0 0");
        QCOMPARE(text({plain.metallic, plain.roughness, plain.alphaCutoff}), "0.25 1 0.75");
        QVERIFY(plain.doubleSided && plain.alpha == Material::Alpha::Mask);
        const Material glossy = materialOf(
            "'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[0,1,0,1],'glossinessFactor':0.5}}");
        QVERIFY(glossy.shading == Material::Shading::SpecularGlossiness && glossy.shininess == 0.5F);
        QCOMPARE(text(glossy.baseColor), "0 1 0");
        QVERIFY(materialOf("'extensions':{'KHR_materials_unlit':{}}").shading == Material::Shading::Unlit);
    }

    void texturesHaveTransformsSamplersAndOneImage()
    {
        const QByteArray root =
            "'materials':[{'normalTexture':{'index':0},'emissiveTexture':{'index':1,'extensions':{'KHR_texture_transform':{'offset':[10,20],'rotation':1.57079633,'scale':[2,3],'texCoord':1}}}}],'textures':[{'source':0},{'source':1,'sampler':0}],'samplers':[{'magFilter':9728,'wrapS':33071,'wrapT':5}],'images':[{'uri':'i.png'},{'uri':'copy.png'}]";
        const QByteArray png = image("PNG", 2, 1, {0xff000000, 0xffff0000});
        const Opened opened(tileset("'contents':[{'uri':'a'},{'uri':'b'}]"),
                            {{"a", Gltf().glb("'material':0", root)},
                             {"b", Gltf().glb("'material':0,'mode':0", root)},
                             {"i.png", png},
                             {"copy.png", png}});
        const TextureRef& texture = opened.material().maps[Material::Emissive];
        QCOMPARE(text(texture.transform * vec3(1, 1, 1)), "13 18 1");
        QCOMPARE(texture.texCoord, 1);
        QVERIFY((texture.sampler == Sampler{.magFilter = Sampler::Nearest, .wrapS = Sampler::ClampToEdge}));
        QCOMPARE(texture.image->pixels.toByteArray().toHex(), "000000ffff0000ff800000ff");
        QVERIFY(opened.parts.at(0).model != opened.parts.at(1).model);
        QCOMPARE(opened.model().images().size(), 1U);
        QCOMPARE(opened.parts[1].model->images().at(0), texture.image);
    }

    void imagesOfAnySizeDecodeAtAnyLevel()
    {
        std::mt19937 random(1);
        const auto ledger = std::make_shared<MemoryLedger>();
        for (int round = 0; round < 120; ++round) {
            const ivec2 size{1 + random() % 70, 1 + random() % 70};
            const QByteArray file =
                image(std::array{"PNG", "JPEG", "WebP", "BMP"}[size_t(round % 4)], size.x, size.y, {0xff808080});
            const auto decoded = decodeImage(file, {.skippedLevels = int(random() % 6)}, ledger);
            QVERIFY(decoded->sourceSize == size && decoded->levelSize(decoded->levels - 1) == ivec2(1));
            QCOMPARE(decoded->pixels.toByteArray(),
                     words({0xff808080}).repeated(qsizetype(decoded->levelOffset(decoded->levels) / 4)));
            QVERIFY(!attempt([&] { decodeImage(file.left(round % 4 == 3 ? 10 : file.size() / 2), {}, ledger); }));
        }
        QCOMPARE(ledger->used.load(), 0U);
    }

    void densityIsTheSameInASharedArray()
    {
        Geometry geometry{.vertexCount = 100};
        std::vector<vec3> positions{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}};
        std::vector<vec2> uvs{{0, 0}, {1, 0}, {0, 1}};
        positions.insert(positions.begin(), 97, vec3(0));
        uvs.insert(uvs.begin(), 97, vec2(0));
        geometry.attributes = {Attribute::fromFloats(positions), Attribute::fromFloats(uvs).in(Slot::TexCoord0)};
        geometry.setIndices({97, 98, 99});
        QCOMPARE(texelDensity(geometry, {}, {256, 256}), 128);
    }

    void animationIsSampled()
    {
        const auto at = [](double seconds, const QByteArray& path, const QByteArray& interpolation,
                           const QByteArray& values) {
            const Opened opened(
                Gltf()
                    .with(floats({1, 3}), 5126, "SCALAR")
                    .with(values, 5126, path == "rotation" ? "VEC4" : "VEC3")
                    .glb({}, "'animations':[{'samplers':[{'input':1,'output':2,'interpolation':'" + interpolation +
                                 "'}],'channels':[{'sampler':0,'target':{'node':0,'path':'" + path + "'}}]}]"));
            return text(transformPoint(poseOf(opened.model().rig, {.seconds = seconds}).global.at(0), {1, 0, 0}));
        };
        const QByteArray line = floats({0, 2, 0, 0, 6, 0});
        QCOMPARE(at(0.5, "translation", "LINEAR", line), "1 2 0");
        QCOMPARE(at(1.5, "translation", "LINEAR", line), "1 3 0");
        QCOMPARE(at(4.5, "translation", "LINEAR", line), "1 3 0");
        QCOMPARE(at(2.9, "translation", "STEP", line), "1 2 0");
        QCOMPARE(at(2, "scale", "LINEAR", floats({1, 1, 1, 5, 1, 1})), "3 0 0");
        // The second key is a quarter turn, written the long way round.
        QCOMPARE(at(1.5, "rotation", "LINEAR", floats({0, 0, 0, 1, 0, 0, -0.70710678F, -0.70710678F})),
                 "0.924 0.383 0");
        QCOMPARE(at(2, "translation", "CUBICSPLINE", floats({9, 9, 9, 0, 2, 0, 0, 4, 0, 0, 0, 8, 0, 6, 0, 9, 9, 9})),
                 "1 5 -2");
    }

    void articulationStagesApplyInOrder()
    {
        const Opened opened(Gltf().glb(
            {},
            "'nodes':[{'mesh':0,'extensions':{'AGI_articulations':{'articulationName':'arm'}}}],'extensions':{'AGI_articulations':{'articulations':[{'name':'arm','stages':[{'name':'slide','type':'xTranslate','initialValue':5},{'name':'turn','type':'zRotate'},{'name':'grow','type':'uniformScale','initialValue':2}]}]}}"));
        QCOMPARE(opened.points(), "5 0 0, 7 0 0, 5 0 2");
        const Pose pose = poseOf(opened.model().rig, {.stages = {{"arm / turn", 90}}});
        QCOMPARE(text(transformPoint(pose.global.at(0), {1, 0, 0})), "5 2 0");
    }

    void punctualLights()
    {
        const Opened opened(Gltf().glb(
            {},
            "'nodes':[{'mesh':0,'translation':[1,2,3],'extensions':{'KHR_lights_punctual':{'light':0}}}],'extensions':{'KHR_lights_punctual':{'lights':[{'type':'spot','intensity':2,'spot':{}}]}}"));
        const Light& light = opened.model().lights.at(0);
        QCOMPARE(text(light.position) + ", " + text(light.direction), "1 2 3, 0 0 -1");
        QCOMPARE(text({light.intensity, light.range, light.outerCone}), "2 10 45");
    }

    void meshesThatStayApartKeepTheirRows()
    {
        const QByteArray glb = Gltf().glb("'material':0", "'materials':[{'alphaMode':'BLEND'}],'nodes':[" +
                                                              repeated("{'mesh':0}", 10) + "]");
        const Opened opened(tile("b3dm", "'BATCH_LENGTH':10", {}, "'n':[" + repeated("#", 10) + "]", {}, glb));
        QCOMPARE(opened.parts.at(0).featuresOf(opened.model().draws.at(9)).constantId, 9);
    }

    void mergingDoesNotMultiplyOverlappingArrays()
    {
        const Opened opened(
            Gltf()
                .withView(QByteArray(100'000, 0))
                .glb({},
                     "'accessors':[" +
                         repeated("{'bufferView':1,'byteOffset':#e1,'componentType':5126,'type':'VEC3','count':2046}",
                                  6000) +
                         "],'meshes':[{'primitives':[" + repeated("{'attributes':{'POSITION':#}}", 6000) + "]}]"));
        size_t triangles = 0;
        for (const Draw& draw : opened.model().draws)
            triangles += opened.model().geometries[draw.geometry].primitiveCount();
        QCOMPARE(triangles, 6000U * 682);
        QVERIFY(opened.model().charge.bytes() < 80'000'000);
    }

    void mergingKeepsEveryTriangle()
    {
        // The fourth index belongs to no triangle.
        const Opened opened(
            Gltf()
                .with(shorts({0, 1, 2, 0}), 5123, "SCALAR")
                .glb("'indices':1", "'nodes':[" + repeated("{'mesh':0,'translation':[0,0,-#]}", 10) + "]"));
        QCOMPARE(opened.model().draws.size(), 1U);
        QCOMPARE(opened.points(), QString(repeated("0 # 0,1 # 0,0 # 1", 10)).replace(",", ", "));
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "GltfTest.moc"
