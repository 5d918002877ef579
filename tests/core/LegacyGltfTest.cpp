#include "render/shader/Patcher.h"
#include "tests/support/Fixtures.h"

#include <QTest>

#include <set>

using namespace tilescope;
using namespace tilescope::fixtures;

namespace {

const QByteArray positions = "'p':{'bufferView':'v','componentType':5126,'count':3,'type':'VEC3'}";
const QByteArray vertexShader = "attribute vec3 a; uniform mat4 m; void main() { gl_Position = m * vec4(a, 1.); }";
const QByteArray fragmentShader = "uniform vec4 u_diffuse; void main() { gl_FragColor = u_diffuse; }";

} // namespace

class LegacyGltfTest : public QObject {
    Q_OBJECT

private slots:
    void structure_data()
    {
        addColumns();
        addRow("text", legacyGltf(), upright);
        addRow("wrong version", legacyGltf("'asset':{'version':'2.0'}"), upright);
        const QByteArray text =
            legacyGltf("'buffers':{'binary_glTF':{'uri':'data:,'}},'bufferViews':{'v':{'buffer':'binary_glTF'}}");
        addRow("binary",
               "glTF" + words({1, uint32_t(56 + text.size()), uint32_t(text.size()), 0}) + text + triangleBytes(),
               upright);
        addRow(
            "two meshes in a child",
            legacyGltf(
                "'nodes':{'n':{'children':['c'],'translation':[1,0,0]},'c':{'meshes':['m','m']},'unused':{'meshes':['m']}}"),
            "1 0 0, 2 0 0, 1 0 1, 1 0 0, 2 0 0, 1 0 1");
        addRow("identity beside a translation",
               legacyGltf(
                   "'nodes':{'n':{'meshes':['m'],'translation':[1,0,0],'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]}}"),
               "1 0 0, 2 0 0, 1 0 1");
        for (const QByteArray version : {"'asset':{'version':'0.8'}", "'asset':{'version':0.8}", "'version':'0.8'"})
            addRow("axis and angle with " + version,
                   legacyGltf(version + ",'nodes':{'n':{'meshes':['m'],'rotation':[0,0,1,1.57079633]}}"),
                   "0 0 0, 0 0 1, -1 0 0");
        addRow("CESIUM_RTC", legacyGltf("'extensions':{'CESIUM_RTC':{'center':[0,5,0]}}"), "0 5 0, 1 5 0, 0 5 1");
        addRow(
            "skin with a bind shape",
            legacyGltf(
                "'accessors':{" + positions +
                    ",'j':{'bufferView':'v','byteOffset':36,'componentType':5121,'type':'VEC4','count':3},'w':{'bufferView':'v','byteOffset':48,'componentType':5126,'type':'VEC4','count':3}},'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p','JOINT':'j','WEIGHT':'w'}}]}},'skins':{'k':{'jointNames':['bone'],'bindShapeMatrix':[2,0,0,0,0,2,0,0,0,0,2,0,0,0,0,1]}},'nodes':{'n':{'meshes':['m'],'skin':'k','skeletons':['r']},'other':{'jointName':'bone'},'r':{'jointName':'bone','translation':[5,0,0]}}",
                QByteArray(12, 0) + floats({0.5, 0, 0, 0}).repeated(3)),
            "5 0 0, 7 0 0, 5 0 2");
        addRow("broken animation", legacyGltf("'animations':{'a':{'channels':[{'sampler':'none'}]}}"), upright,
               "warning: broken animation");
        addRow("unknown id", legacyGltf("'nodes':{'n':{'meshes':['gone']}}"), "", "refused: no mesh \"gone\"");
        addRow("cycle", legacyGltf("'nodes':{'n':{'children':['n']}}"), "", "refused: cycle");
    }
    void structure() { checkRow(); }

    void oldAttributeNames()
    {
        const Opened opened(legacyGltf(
            "'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p','TEXCOORD':'p','COLOR':'p','BATCHID':'p'}}]}}"));
        for (const Slot slot : {Slot::TexCoord0, Slot::Color, Slot::FeatureId})
            QCOMPARE(opened.values(slot), "0 0 0, 1 0 0, 0 1 0");
        QCOMPARE(text(opened.material().emissive), "0.5 0.5 0.5");
    }

    void animationsGoThroughParameters()
    {
        const Opened opened(legacyGltf(
            "'accessors':{" + positions +
                ",'t':{'bufferView':'v','byteOffset':36,'componentType':5126,'type':'SCALAR','count':3}},'animations':{'a':{'parameters':{'TIME':'t','shift':'p'},'samplers':{'s':{'input':'TIME','output':'shift'}},'channels':[{'sampler':'s','target':{'id':'n','path':'translation'}}]}}",
            floats({0, 1, 2})));
        QCOMPARE(text(poseOf(opened.model().rig, {.seconds = 1.5}).global.at(0)[3]), "0.5 0.5 0");
    }

    void web3dQuantisationOfEveryWidth()
    {
        for (int width = 1; width <= 4; ++width) {
            QByteArrayList matrix(qsizetype(width + 1) * (width + 1), "0");
            for (int c = 0; c < width; ++c) {
                matrix[c * (width + 2)] = "0.5";
                matrix[width * (width + 1) + c] = QByteArray::number(100 * (c + 1));
            }
            const char* type = std::array{"SCALAR", "VEC2", "VEC3", "VEC4"}[size_t(width - 1)];
            const Opened opened(
                Gltf()
                    .with(shorts({8}).repeated(3 * width), 5123, type,
                          "'extensions':{'WEB3D_quantized_attributes':{'decodeMatrix':[" + matrix.join(',') + "]}}")
                    .glb("'attributes':{'POSITION':0,'COLOR_0':1}"));
            const Attribute& values = *opened.geometry().find(Slot::Color);
            QVERIFY(values.type == NumberType::UInt16);
            for (int c = 0; c < width; ++c)
                QCOMPARE(values.at(2)[c], float(104 + 100 * c));
        }
    }

    void customAttributesKeepTheirValues()
    {
        const auto fileWith = [](int customs) {
            return Gltf()
                .with(floats({7, 8, 9}), 5126, "SCALAR")
                .with(QByteArray(24, 0), 5126, "VEC2")
                .glb(
                    "'material':0,'attributes':{'POSITION':0,'TEXCOORD_2':2,'TEXCOORD_3':2," +
                        repeated("'_C#':1", customs) + '}',
                    "'extensions':{'KHR_techniques_webgl':{'programs':[{'vertexShader':0,'fragmentShader':1}],'shaders':[{'uri':'" +
                        dataUri(vertexShader) + "'},{'uri':'" + dataUri(fragmentShader) +
                        "'}],'techniques':[{'program':0,'attributes':{'a':{'semantic':'POSITION'}," +
                        repeated("'c#':{'semantic':'_C#'}", customs) +
                        "}}]}},'materials':[{'extensions':{'KHR_techniques_webgl':{'technique':0}}}]");
        };
        const Opened opened(fileWith(5));
        QCOMPARE(opened.material().technique->inputs.size(), 6);
        for (const auto& input : opened.material().technique->inputs)
            QVERIFY(input.slot == Slot::Position || opened.geometry().find(input.slot)->at(1).x == 8);
        const Opened tooMany(fileWith(6));
        QVERIFY2(tooMany.problems.join(' ').contains("custom attributes"), qPrintable(tooMany.problems.join(' ')));
        QCOMPARE(tooMany.points(), upright);
    }

    void everySpellingGivesTheSameTechnique()
    {
        const QByteArray parameters =
            "'parameters':{'pos':{'semantic':'POSITION'},'mvp':{'semantic':'MODELVIEWPROJECTION'},'color':{'type':35666,'value':[1,1,1,1]}},";
        const QByteArray bindings = "'attributes':{'a':'pos'},'uniforms':{'m':'mvp','u_diffuse':'color'}";
        const QByteArray values = "'values':{'color':[1,0.5,0]}";
        const QByteArray vertex = "{'uri':'data:text/plain," + vertexShader.toPercentEncoding() + "'}";
        const QByteArray old =
            "'programs':{'g':{'vertexShader':'v','fragmentShader':'f'}},'shaders':{'v':" + vertex +
            ",'f':{'uri':'f.glsl'}},'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p'},'material':'x'}]}},";
        const QByteArray lists = "'programs':[{'vertexShader':0,'fragmentShader':1}],'shaders':[{'uri':'" +
                                 dataUri(vertexShader) + "'},{'bufferView':1}],";
        const Gltf modern = Gltf().withView(fragmentShader);
        const QByteArrayList files{
            legacyGltf(old + "'techniques':{'t':{" + parameters + bindings +
                       ",'program':'g'}},'materials':{'x':{'technique':'t'," + values + "}}"),
            legacyGltf(old + "'techniques':{'t':{" + parameters + "'pass':'d','passes':{'d':{'instanceProgram':{" +
                       bindings + ",'program':'g'}}}}},'materials':{'x':{'instanceTechnique':{'technique':'t'," +
                       values + "}}}"),
            modern.glb("'material':0", lists + "'techniques':[{" + parameters + bindings +
                                           ",'program':0}],'materials':[{'technique':0," + values +
                                           "}],'extensionsRequired':['KHR_technique_webgl']"),
            modern.glb("'material':0",
                       lists + "'techniques':[{" + parameters + bindings +
                           ",'program':0}],'materials':[{'extensions':{'KHR_technique_webgl':{'technique':0," + values +
                           "}}}]"),
            modern.glb(
                "'material':0",
                "'extensions':{'KHR_techniques_webgl':{" + lists +
                    "'techniques':[{'program':0,'attributes':{'a':{'semantic':'POSITION'}},'uniforms':{'m':{'semantic':'MODELVIEWPROJECTION'},'u_diffuse':{'type':35666}}}]}},'materials':[{'extensions':{'KHR_techniques_webgl':{'technique':0,'values':{'u_diffuse':[1,0.5,0,1]}}}}]")};
        std::set<Digest> programs;
        for (const QByteArray& file : files) {
            const Opened opened(file, {{"f.glsl", fragmentShader}});
            QCOMPARE(opened.problems.join(u'\n'), QString());
            const Material& material = opened.material();
            QVERIFY(material.technique);
            QCOMPARE(material.technique->vertexSource, vertexShader.toStdString());
            QCOMPARE(material.technique->fragmentSource, fragmentShader.toStdString());
            QVERIFY(material.technique->placesPlainly && !material.technique->mayDiscard);
            QCOMPARE(material.values.at(1).numbers, (std::vector<float>{1, 0.5, 0, 1}));
            QCOMPARE(text(material.baseColor), "1 0.5 0");
            programs.insert(material.technique->digest);
        }
        QCOMPARE(programs.size(), 1U);
    }

    void semanticsStatesAndWrongValues()
    {
        const Opened opened(legacyGltf(
            "'programs':{'g':{'vertexShader':'v','fragmentShader':'v'}},'shaders':{'v':{'uri':'data:,x'}},'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p','_HEAT':'p'},'material':'x'}]}},'materials':{'x':{'technique':'t','values':{'c':'red'}}},'techniques':{'t':{'program':'g','attributes':{'h':'h'},'uniforms':{'a':'a','b':'b','c':'c'},'parameters':{'h':{'semantic':'_HEAT'},'a':{'semantic':'MODELVIEWINVERSETRANSPOSE'},'b':{'node':'n'},'c':{'type':35665}},'states':{'enable':[3042],'functions':{'depthMask':[false],'blendFuncSeparate':[770,771,1,0]}}}}"));
        const Material& material = opened.material();
        const std::vector<Technique::Uniform>& uniforms = material.technique->uniforms;
        QVERIFY(uniforms.at(0).semantic == Technique::Semantic::ModelView && uniforms[0].inverse &&
                uniforms[0].transpose);
        QCOMPARE(uniforms.at(1).node, 0);
        QVERIFY(opened.says("warning: wrong type"));
        QVERIFY(material.state.blend && !material.state.depthWrite && material.doubleSided);
        QCOMPARE(material.state.blendFunction[0], 770);
        QCOMPARE(opened.values(material.technique->inputs.at(0).slot), "0 0 0, 1 0 0, 0 1 0");
    }

    void commonMaterialsAndLights()
    {
        const Opened opened(legacyGltf(
            "'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p'},'material':'x'}]}},'materials':{'x':{'extensions':{'KHR_materials_common':{'technique':'BLINN','doubleSided':true,'values':{'diffuse':[1,0,0,1],'shininess':[20],'transparency':0.5,'transparent':true}}}}},'nodes':{'n':{'meshes':['m'],'extensions':{'KHR_materials_common':{'light':'p'}}}},'extensions':{'KHR_materials_common':{'lights':{'a':{'type':'ambient','ambient':{'color':[0,0,1]}},'p':{'type':'point','point':{'linearAttenuation':2}}}}}"));
        const Material& material = opened.material();
        QVERIFY(material.shading == Material::Shading::Blinn && material.doubleSided &&
                material.alpha == Material::Alpha::Blend);
        QVERIFY(material.baseColor == vec4(1, 0, 0, 0.5) && material.shininess == 20);
        QCOMPARE(text(opened.model().ownLights.at(0).attenuation), "1 2 0");
        QCOMPARE(text(opened.model().ownLights.at(1).color), "0 0 1");
    }

    void patchedTextIsLinearInTheOriginal()
    {
        const QByteArray source = "attribute " + QByteArray(20'000, 't') + ' ' + repeated("a", 10'000) + ';';
        QVERIFY(patchShader({.vertexSource = source.toStdString()}, Stage::Vertex, false).size() < 100'000);
    }
};

QTEST_GUILESS_MAIN(LegacyGltfTest)
#include "LegacyGltfTest.moc"
