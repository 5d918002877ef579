#include "tests/support/ScenesStage.h"

#include <QTest>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const Camera overhead = above({0, 0, 30});
const Camera oblique = lookAt({14, -20, 12}, dvec3(0));

QString dataUri(const QByteArray& bytes)
{
    return "data:application/octet-stream;base64," + bytes.toBase64();
}

/// glTF 1.0 with one technique. Unless changed, it shows its texture on a square.
struct Legacy {
    Mesh mesh = Mesh().square(vec3(0), 10);
    QImage image = mosaic(8, 8);
    QByteArray vertex = R"(precision highp float;
        attribute vec3 a_position; attribute vec2 a_uv; uniform mat4 u_modelView, u_projection; varying vec2 v_uv;
        void main() { v_uv = a_uv; gl_Position = u_projection * u_modelView * vec4(a_position, 1.0); })";
    QByteArray fragment = R"(precision mediump float; uniform sampler2D u_diffuse; varying vec2 v_uv;
        void main() { gl_FragColor = texture2D(u_diffuse, v_uv); })";
    QByteArray extra = "{'type': 35666, 'value': [0, 1, 0, 1]}"; ///< The parameter behind u_extra.
    QByteArray node = "";                                        ///< More members of the mesh's node.
    bool isQuantized = false;                                    ///< To whole metres from -100.

    QByteArray file() const
    {
        QByteArray buffer;
        QJsonObject accessors;
        const auto add = [&](const char* name, const QByteArray& bytes, int componentType, const char* type,
                             size_t count, QJsonObject more = {}) {
            more.insert("bufferView", "all");
            more.insert("byteOffset", buffer.size());
            more.insert("componentType", componentType);
            more.insert("type", type);
            more.insert("count", int(count));
            accessors.insert(name, more);
            buffer += bytes;
        };
        std::vector<glm::u16vec3> packed;
        for (const vec3& position : mesh.positions)
            packed.emplace_back(position + 100.0F);
        if (isQuantized) {
            add("position", GlbWriter::bytesOf(packed), 5123, "VEC3", packed.size(),
                json(R"({'extensions': {'WEB3D_quantized_attributes':
                {'decodeMatrix': [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -100, -100, -100, 1]}}})"));
        } else {
            add("position", GlbWriter::bytesOf(mesh.positions), 5126, "VEC3", packed.size());
        }
        add("uv", GlbWriter::bytesOf(mesh.uvs), 5126, "VEC2", packed.size());
        add("id", GlbWriter::bytesOf(mesh.ids), 5126, "SCALAR", packed.size());
        add("indices", GlbWriter::bytesOf(std::vector<uint16_t>(mesh.indices.begin(), mesh.indices.end())), 5123,
            "SCALAR", mesh.indices.size());
        QJsonObject gltf =
            json(R"({'asset': {'version': '1.0'}, 'scene': 's', 'scenes': {'s': {'nodes': ['n', 'marker']}},
            'nodes': {'n': {)" +
                 node + R"('meshes': ['m']}, 'marker': {'translation': [0, 0, 7]}},
            'meshes': {'m': {'primitives': [{'indices': 'indices', 'material': 'a',
                'attributes': {'POSITION': 'position', 'TEXCOORD_0': 'uv', 'BATCHID': 'id'}}]}},
            'materials': {'a': {'technique': 't', 'values': {'diffuse': 'x'}}},
            'textures': {'x': {'source': 'i', 'sampler': 'p'}}, 'samplers': {'p': {'minFilter': 9987}},
            'programs': {'p': {'vertexShader': 'v', 'fragmentShader': 'f'}},
            'techniques': {'t': {'program': 'p', 'states': {'enable': [2929, 2884]},
                'attributes': {'a_position': 'position', 'a_uv': 'uv'},
                'uniforms': {'u_modelView': 'modelView', 'u_projection': 'projection', 'u_diffuse': 'diffuse',
                             'texture': 'diffuse', 'u_extra': 'extra'},
                'parameters': {'position': {'type': 35665, 'semantic': 'POSITION'}, 'diffuse': {'type': 35678},
                    'uv': {'type': 35664, 'semantic': 'TEXCOORD_0'}, 'extra': )" +
                 extra + R"(,
                    'modelView': {'type': 35676, 'semantic': 'MODELVIEW'},
                    'projection': {'type': 35676, 'semantic': 'PROJECTION'}}}}})");
        const auto linked = [](const QByteArray& bytes) { return QJsonObject{{"uri", dataUri(bytes)}}; };
        gltf.insert("accessors", accessors);
        gltf.insert("bufferViews", QJsonObject{{"all", QJsonObject{{"buffer", "b"}, {"byteLength", buffer.size()}}}});
        gltf.insert("buffers", QJsonObject{{"b", linked(buffer)}});
        gltf.insert("images", QJsonObject{{"i", linked(pngOf(image))}});
        gltf.insert("shaders", QJsonObject{{"v", linked(vertex)}, {"f", linked(fragment)}});
        QByteArray text = textOf(gltf);
        text.append((8 - (20 + text.size()) % 8) % 8, ' ');
        return "glTF" +
               GlbWriter::bytesOf(std::vector<uint32_t>{1, uint32_t(20 + text.size()), uint32_t(text.size()), 0}) +
               text;
    }
};

Legacy white(const Mesh& mesh)
{
    Legacy legacy{mesh};
    legacy.image.fill(Qt::white);
    return legacy;
}

QByteArray dracoOf(const Mesh& mesh, const QByteArray& png)
{
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(int(mesh.indices.size() / 3));
    const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    const int uv = builder.AddAttribute(draco::GeometryAttribute::TEX_COORD, 2, draco::DT_FLOAT32);
    const int id = builder.AddAttribute(draco::GeometryAttribute::GENERIC, 1, draco::DT_FLOAT32);
    for (uint32_t face = 0; face < mesh.indices.size() / 3; ++face) {
        const uint32_t* corners = &mesh.indices[size_t(3) * face];
        const auto set = [&](int attribute, const auto& values) {
            builder.SetAttributeValuesForFace(attribute, draco::FaceIndex(face), &values[corners[0]],
                                              &values[corners[1]], &values[corners[2]]);
        };
        set(position, mesh.positions);
        set(uv, mesh.uvs);
        set(id, mesh.ids);
    }
    draco::Encoder encoder;
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 16);
    encoder.SetAttributeQuantization(draco::GeometryAttribute::TEX_COORD, 12);
    draco::EncoderBuffer stream;
    if (!encoder.EncodeMeshToBuffer(*builder.Finalize(), &stream).ok())
        return {};
    GlbWriter glb = gltfOf(mesh, unlit(vec4(1)), png);
    QJsonArray accessors;
    for (const QJsonValue& accessor : glb.json["accessors"].toArray())
        accessors.append(QJsonObject{
            {"type", accessor[u"type"]}, {"componentType", accessor[u"componentType"]}, {"count", accessor[u"count"]}});
    glb.json.insert("accessors", accessors);
    const QByteArray view = QByteArray::number(glb.addView({stream.data(), qsizetype(stream.size())}));
    glb.json.insert("meshes", QJsonArray{json(R"({'primitives': [{'material': 0, 'indices': 4,
        'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, '_BATCHID': 2}, 'extensions': {'KHR_draco_mesh_compression':
        {'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, '_BATCHID': 2}, 'bufferView': )" +
                                              view + "}}}]}")});
    return glb.finish();
}

} // namespace

class EmbeddedShaderTest : public QObject {
    Q_OBJECT

private slots:
    void castsAndTakesShadows()
    {
        Stage stage;
        stage.viewer.display.quality.effects = Effects{.occlusion = false, .edges = false};
        stage.project.sun = {Sun::Mode::AtTime, QDateTime::fromString("2026-03-20T12:00Z", Qt::ISODate)};
        stage.show(Legacy{.mesh = Mesh().square(vec3(0), 40).square({0, -12.5, 10}, 3)}.file());
        const Camera camera = above({0, 0, 50}, 16);
        QVERIFY(stage.colorAt(camera, dvec3(0)).value() < 0.8 * stage.colorAt(camera, {7, 0, 0}).value());
    }
    void drawsAndPicksTwinsAlike()
    {
        const Mesh mesh = Mesh().box({-4, 0, 0}, vec3(3), 0).box({4, 0, 0}, {3, 3, 5}, 1);
        const QImage image = mosaic(32, 8);
        const QByteArray modern = gltfOf(mesh, unlit(vec4(1)), pngOf(image)).finish();
        const Camera camera = moved(oblique, onGlobe());
        const dvec3 roof = transformPoint(onGlobe(), {4, 0, 5});
        Stage stage;
        stage.show(modern, onGlobe());
        const QImage expected = stage.shoot(camera);
        const dvec3 position = stage.pickAt(camera, roof).value().position;
        for (const QByteArray& twin :
             {modern, Legacy{mesh, image}.file(), Legacy{.mesh = mesh, .image = image, .isQuantized = true}.file(),
              dracoOf(mesh, pngOf(image))}) {
            stage.show(b3dmOf(twin, json("{'name': ['low', 'high']}")), onGlobe());
            VERIFY_AT_MOST(differingPixels(stage.shoot(camera), expected, 3), 10);
            QCOMPARE(problemsOf(stage.viewer.scene).count("shader"), 0);
            const Pick pick = stage.pickAt(camera, roof).value();
            QCOMPARE(toMap(pick.properties)["name"], "high");
            VERIFY_AT_MOST(glm::distance(pick.position, position), 1e-3);
        }
    }

    void runsWhatWebGlAccepted_data()
    {
        QTest::addColumn<QByteArray>("fragment");
        const auto row = [](const char* name, const QByteArray& head,
                            const QByteArray& body = "gl_FragColor = u_extra;") {
            QTest::newRow(name) << head + "\nuniform vec4 u_extra; varying vec2 v_uv;\nvoid main(void) {" + body + '}';
        };
        row("no precision", "");
        row("version and extension",
            "#version 100\n#extension GL_OES_standard_derivatives : enable\n#pragma optimize(on)",
            "gl_FragColor = u_extra + vec4(fwidth(1.0));");
        row("integer for a float", "", "float x = 0; gl_FragColor = u_extra + x;");
        row("uniform named texture", "uniform lowp sampler2D texture;",
            "gl_FragColor = u_extra * texture2D(texture, v_uv).a;");
        row("reserved words", "float flat, smooth, sample, layout, buffer, uint, mat2x2, common;",
            "flat = 1.0; sample = flat; gl_FragColor = u_extra * sample;");
        row("own inverse and round", "float inverse(float x) { return 1.0 / x; } float round(float x) { return x; }",
            "gl_FragColor = u_extra * round(inverse(1.0));");
        row("gl_FragData", "", "gl_FragData[0] = u_extra;");
        row("level of detail", "#extension GL_EXT_shader_texture_lod : require\nuniform sampler2D u_diffuse;",
            "gl_FragColor = u_extra * texture2DLodEXT(u_diffuse, v_uv, 0.0).a;");
        row("fragment depth", "#extension GL_EXT_frag_depth : enable",
            "gl_FragDepthEXT = 0.5; gl_FragColor = u_extra;");
        row("GL_ES", "#ifdef GL_ES\nprecision highp float;\n#define ON 1.0\n#else\n#error desktop\n#endif",
            "gl_FragColor = u_extra * ON;");
        row("main in comments and names",
            "// void main() {\n/* } main() */ float domain(float main_) { return main_; }",
            "gl_FragColor = u_extra * domain(1.0);");
        row("prototype and early return", "void main();",
            "gl_FragColor = u_extra; if (v_uv.x > -1.0) return; gl_FragColor = vec4(1.0);");
        row("macros", "#define OUT gl_FragColor\n#define LONG \\\n 1.0", "OUT = u_extra * LONG;");
        row("Windows text", "\xef\xbb\xbf// \xe4\xb8\xad\r\nprecision highp float;\r\n");
        row("Cesium built-ins", "",
            "gl_FragColor = u_extra * step(-1.0, czm_getLambertDiffuse(czm_sunDirectionEC, czm_moonDirectionEC) + czm_getSpecular(vec3(1.0), vec3(1.0), vec3(1.0), 1.0));");
        row("own built-in", "const float czm_pi = 1.0;", "gl_FragColor = u_extra * czm_pi;");
        row("names of the skeleton", "uniform float ts_tint; float ts_relight() { return 1.0; }",
            "gl_FragColor = u_extra * (ts_relight() + ts_tint);");
    }
    void runsWhatWebGlAccepted()
    {
        QFETCH(QByteArray, fragment);
        Stage stage;
        stage.show(Legacy{.fragment = fragment}.file());
        const QColor color = stage.colorAt(overhead, dvec3(0));
        QCOMPARE(problemsOf(stage.viewer.scene), "");
        COMPARE_COLOR(color, Qt::green);
    }

    void rewritesUnusualAttributeDeclarations()
    {
        Legacy legacy = white(Mesh().square(vec3(0), 10));
        legacy.vertex =
            "invariant gl_Position;\n#if 0\nattribute vec2 a_position;\n#else\nattribute highp\nvec4 a_position /* ; */, a_unbound;\n#endif\n"
            "uniform mat4 u_modelView, u_projection; invariant varying vec2 v_uv;\n"
            "void main() { v_uv = a_unbound.xy; gl_Position = u_projection * u_modelView * a_position; }";
        Stage stage;
        stage.show(i3dmOf(legacy.file(), {{15, 0, 0}}));
        COMPARE_COLOR(stage.colorAt(overhead, {10, 0, 0}), Qt::white);
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), Qt::black);
        QCOMPARE(problemsOf(stage.viewer.scene), "");
    }

    void suppliesUniformSemantics_data()
    {
        QTest::addColumn<QByteArray>("parameter");
        QTest::addColumn<QByteArray>("test");
        const auto row = [](const char* name, const QByteArray& test, const QByteArray& more = "") {
            QTest::newRow(name + more) << "{'type': 35676, " + more + "'semantic': '" + name + "'}" << test;
        };
        // The node is scaled by 2 and raised by 3, under a camera at 30.
        row("LOCAL", "distance(u_extra * vec4(1, 0, 0, 1), vec4(2, 3, 0, 1))");
        row("MODEL", "distance(u_extra * vec4(0, 1, 0, 0), vec4(0, 0, 2, 0))");
        row("VIEW", "distance(u_extra * vec4(0, 1, 0, 0), vec4(0, 1, 0, 0))");
        row("CESIUM_RTC_MODELVIEW", "distance(u_extra[3], vec4(0, 0, -27, 1))");
        row("MODELVIEW", "distance(u_extra[3], vec4(0, -7, -30, 1))", "'node': 'marker', ");
        row("MODELVIEWINVERSE", "distance(u_extra[3], vec4(0, 13.5, 0, 1))");
        row("MODELVIEWINVERSETRANSPOSE", "distance(mat3(u_extra) * vec3(0, 1, 0), vec3(0, 0, 0.5))");
        row("MODELVIEWPROJECTION", "distance(u_extra[3].xyw, vec3(0, 0, 27))");
        row("PROJECTIONINVERSE", "abs(u_extra[1][1] - tan(radians(22.5)))");
    }
    void suppliesUniformSemantics()
    {
        QFETCH(QByteArray, parameter);
        QFETCH(QByteArray, test);
        Stage stage;
        stage.show(Legacy{.fragment = "uniform mat4 u_extra; void main() { gl_FragColor = vec4(" + test +
                                      " * 100.0, 1, 0, 1); }",
                          .extra = parameter,
                          .node = "'translation': [0, 3, 0], 'scale': [2, 2, 2], "}
                       .file());
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), Qt::green);
    }

    void instancesStylesHighlightsClipsAndLights()
    {
        Legacy legacy = white(Mesh().square(vec3(0), 3));
        legacy.isQuantized = true;
        Stage stage;
        stage.show(i3dmOf(legacy.file(), {{-8, 0, 0}, {0, 0, 0}, {8, 0, 0}}, json("{'n': [0, 1, 2]}")), onGlobe());
        const Camera camera = moved(overhead, onGlobe());
        const auto at = [](double x, double z = 0) { return transformPoint(onGlobe(), {x, 0, z}); };
        const Pick pick = stage.pickAt(camera, at(8)).value();
        QCOMPARE(pick.mark.id, 2);
        QVERIFY(stage.viewer.inspect(stage.settle(camera), pick).original[0].contains("attribute vec3 a_position"));
        stage.viewer.scene.layers().front()->styler().setHighlight({pick.mark});
        stage.project.layers.first().style = R"-({"color": "${n} === 0 ? color('red') : color()"})-";
        COMPARE_COLOR(stage.colorAt(camera, at(-8)), Qt::red);
        COMPARE_COLOR(stage.colorAt(camera, at(0)), Qt::white);
        QVERIFY(stage.colorAt(camera, at(8)).red() < 150);

        stage.project.section.box = {at(-5), dmat3(onGlobe()), dvec3(6)};
        COMPARE_COLOR(stage.colorAt(camera, at(2)), Qt::black);
        QVERIFY(stage.pickAt(camera, at(0)) && !stage.pickAt(camera, at(2)));

        stage.project.sun.mode = Sun::Mode::Off;
        const QColor dark = stage.colorAt(camera, at(0));
        stage.project.lights = {{at(0, 2), {0, 1, 0}, 200, 5}};
        QVERIFY(dark.green() < 100 && stage.colorAt(camera, at(0)).green() > 180);
    }

    void makesOneProgramForAThousandTiles()
    {
        Stage stage;
        QJsonArray children;
        Legacy legacy;
        for (int index = 0; index < 1000; ++index) {
            const vec3 center(index % 40 - 20, index / 40 - 12, 0);
            legacy.mesh = Mesh().square(center, 0.4F);
            stage.folder.write(QString::number(index), legacy.file());
            children.append(tileOf(center, dvec3(0.5), 0, QString::number(index)));
        }
        stage.project =
            projectOf(stage.folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(30), 1000, "", children))));
        stage.shoot(above({0, 0, 60}));
        QCOMPARE(stage.viewer.query.drawnTiles(), 1000U);
        QCOMPARE(stage.viewer.renderer().info().programs, 1U);
    }

    void fallsBackWithTheCompilersMessage()
    {
        Stage stage;
        Legacy legacy{.fragment = "varying vec2 v_uv;\n\nvoid main() { gl_FragColor = misspelt; }"};
        stage.show(legacy.file());
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), legacy.image.pixelColor(0, 0));
        const QString problems = problemsOf(stage.viewer.scene);
        QVERIFY2(problems.startsWith("content1: ") && problems.contains("misspelt") &&
                     problems.contains(QRegularExpression("0[:(]3")),
                 qPrintable(problems));
        QVERIFY(stage.viewer.isComplete());
        QVERIFY(stage.pickAt(overhead, dvec3(0)));
    }

    void shadesCommonMaterialsWithTheirOwnLights()
    {
        Stage stage;
        const auto colorOf = [&](const QByteArray& material, const QByteArray& light, const dvec3& point = dvec3(0)) {
            GlbWriter glb = gltfOf(Mesh().square(vec3(0), 10),
                                   json("{'extensions': {'KHR_materials_common': {" + material + "}}}"));
            glb.json.insert(
                "extensions",
                json("{'KHR_materials_common': {'lights': [{'type': 'ambient', 'ambient': {'color': [0, 0, 0]}}, {" +
                     light + "}]}}"));
            glb.add("nodes", json("{'extensions': {'KHR_materials_common': {'light': 0}}}"));
            // 10 m up, shining down.
            glb.add(
                "nodes",
                json(
                    "{'translation': [0, 10, 0], 'rotation': [-0.7071068, 0, 0, 0.7071068], 'extensions': {'KHR_materials_common': {'light': 1}}}"));
            stage.show(glb.finish());
            return stage.colorAt(overhead, point);
        };
        const QByteArray lambert = "'technique': 'LAMBERT', 'values': {'diffuse': [1, 0.5, 0, 1]}";
        const QByteArray sun = "'type': 'directional', 'directional': {'color': [1, 1, 1]}";
        const QByteArray spot =
            "'type': 'spot', 'spot': {'color': [1, 1, 1], 'constantAttenuation': 1, 'falloffAngle': 0.6}";
        COMPARE_COLOR(colorOf("'technique': 'CONSTANT', 'values': {'emission': [0, 0.5, 1, 1]}", sun),
                      QColor(0, 128, 255));
        COMPARE_COLOR(colorOf(lambert, sun), QColor(255, 128, 0));
        COMPARE_COLOR(
            colorOf(
                lambert,
                "'type': 'point', 'point': {'color': [1, 1, 1], 'constantAttenuation': 1, 'linearAttenuation': 0.1}"),
            QColor(128, 64, 0));
        COMPARE_COLOR(colorOf(lambert, spot), QColor(255, 128, 0));
        COMPARE_COLOR(colorOf(lambert, spot, {8, 0, 0}), Qt::black);
        const QByteArray shiny = "', 'values': {'specular': [1, 1, 1, 1], 'shininess': 40}";
        COMPARE_COLOR(colorOf("'technique': 'PHONG" + shiny, sun), Qt::white);
        // 14.9° off the mirror direction: cos(14.9°)^40 and cos(7.5°)^40.
        QVERIFY(isClose(colorOf("'technique': 'PHONG" + shiny, sun, {8, 0, 0}), QColor(64, 64, 64), 6));
        QVERIFY(isClose(colorOf("'technique': 'BLINN" + shiny, sun, {8, 0, 0}), QColor(181, 181, 181), 6));
        COMPARE_COLOR(
            colorOf(
                "'technique': 'LAMBERT', 'transparent': true, 'values': {'diffuse': [1, 1, 1, 1], 'transparency': 0.5}",
                sun),
            QColor(128, 128, 128));
    }
};

QTEST_GUILESS_MAIN(EmbeddedShaderTest)
#include "EmbeddedShaderTest.moc"
