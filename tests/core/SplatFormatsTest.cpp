#include "core/io/Inflate.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SplatFiles.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::fixtures;
using namespace tilescope::scenes;

namespace {

const SplatList sample = randomSplats(60, 3, 1);

QByteArray inGlb(const QByteArray& spz, const QByteArray& extensions, size_t count = sample.size())
{
    return Gltf().withView(gzip(spz)).glb(
        "'mode':0,'extensions':" + extensions,
        "'accessors':[{'componentType':5126,'type':'VEC3','count':" + QByteArray::number(count) + "}]");
}

const QByteArray present =
    "{'KHR_gaussian_splatting':{'extensions':{'KHR_gaussian_splatting_compression_spz_2':{'bufferView':1}}}}";

QByteArray withCount(QByteArray spz, uint32_t count)
{
    return spz.replace(8, 4, words({count}));
}

Opened openedRecords(const QByteArray& records)
{
    return Opened(tileset("'content':{'uri':'a.SPLAT'}"), {{"a.SPLAT", records}});
}

} // namespace

class SplatFormatsTest : public QObject {
    Q_OBJECT

    static void compareWithSample(const Opened& opened, int degree, float turnTolerance)
    {
        QVERIFY2(!opened.parts.empty(), qPrintable(opened.problems.join(u'\n')));
        const Splats& splats = *opened.geometry().splats;
        QCOMPARE(splats.count(), sample.size());
        QCOMPARE(splats.degree, degree);
        for (size_t index = 0; index < sample.size(); ++index) {
            const PlainSplat& expected = sample[index];
            QVERIFY(glm::distance(dvec3(opened.geometry().find(Slot::Position)->at(index)), expected.position) < 0.002);
            const vec4 unit = glm::normalize(expected.rotation);
            const mat3 turn = glm::mat3_cast(glm::quat(unit.w, unit.x, unit.y, unit.z));
            for (int axis = 0; axis < 3; ++axis) {
                const vec3 found = splats.axesOf(index)[axis];
                QVERIFY(std::abs(std::log(glm::length(found)) - expected.logScale[axis]) < 0.032);
                QVERIFY(glm::distance(glm::normalize(found), turn[axis]) < turnTolerance);
                QVERIFY(std::abs((splats.colors.data()[3 * index + size_t(axis)] / 255.0 - 0.5) / 0.15 -
                                 expected.color[axis]) < 0.025);
            }
            QVERIFY(std::abs(splats.opacities.data()[index] / 255.0 - expected.opacity) < 0.003);
            const size_t terms = Splats::harmonicsOfDegree(degree);
            for (size_t term = 0; term < terms; ++term)
                QVERIFY(std::abs(splats.harmonics.data()[index * terms + term] / 128.0 - 1 - expected.harmonics[term]) <
                        0.005);
        }
    }

private slots:
    void everyFormatHoldsTheSameSplats_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<int>("degree");
        for (uint32_t version = 1; version <= 4; ++version) {
            for (const int degree : {0, 2, 3})
                QTest::addRow("SPZ %u, degree %d", version, degree) << spzOf(sample, version, degree) << degree;
        }
        QTest::newRow("PLY") << splatPlyOf(sample) << 3;
        QTest::newRow("PLY as text, from Windows") << splatPlyOf(sample, true).replace("\n", "\r\n") << 3;
        QTest::newRow("glTF") << splatGlbOf(sample) << 3;
        QTest::newRow("glTF with SPZ") << inGlb(spzOf(sample), present) << 3;
        QTest::newRow("the withdrawn extension")
            << inGlb(spzOf(sample, 2), "{'KHR_spz_gaussian_splats_compression':{'bufferView':1}}") << 3;
    }
    void everyFormatHoldsTheSameSplats()
    {
        QFETCH(QByteArray, file);
        QFETCH(int, degree);
        const Opened opened(file);
        QCOMPARE(opened.problems.join(u'\n'), QString());
        // Before format 3, w follows from the other three, badly where it is small.
        compareWithSample(opened, degree, QByteArray(QTest::currentDataTag()).contains("PLY") ? 0.01F : 0.25F);
    }

    void recordsAreKnownByTheirName() { compareWithSample(openedRecords(splatRecordsOf(sample)), 0, 0.03F); }

    void aFourthDegreeIsNamed()
    {
        const Opened opened(spzOf(sample, 4, 4));
        QVERIFY(opened.says("warning: degree 4"));
        compareWithSample(opened, 3, 0.01F);
    }

    void loneFilesStandUpright()
    {
        const SplatList one{ball({1, 2, 3}, 0.1F, vec3(1), 0.9F)};
        QCOMPARE(Opened(spzOf(one)).points(), "1 -3 2");
        QCOMPARE(Opened(splatPlyOf(one)).points(), "1 3 -2");
        QCOMPARE(openedRecords(splatRecordsOf(one)).points(), "1 3 -2");
        QCOMPARE(Opened(splatPlyOf(one).replace("element", "comment Vertical Axis: z\nelement")).points(), "1 2 3");
        const auto inSystem = [&](uint32_t system) {
            return Opened(spzOf(one).replace(14, 1, "\2") + words({0xADBE0002, 4, 0, 0xADBE0003, 4, system})).points();
        };
        QCOMPARE(inSystem(6), "1 3 -2");
        QCOMPARE(inSystem(12), "1 2 3");
        QCOMPARE(inSystem(13), "-1 -2 -3");
        QCOMPARE(Opened(splatPlyOf({ball({628000.123, 5804000.456, 7}, 0.1F, vec3(1), 0.9F)})).points(),
                 "628000.123 5804000.456 7");
    }

    void aBufferOfSplatsIsNotUnpacked()
    {
        const QByteArray buffer = gzip(spzOf(sample));
        QCOMPARE(gunzipped(buffer, size_t(buffer.size())).toByteArray(), buffer);
        QCOMPARE(gunzipped(gzip(buffer), size_t(buffer.size())).toByteArray(), buffer);
    }

    void faults_data()
    {
        addColumns();
        for (const uint32_t version : {2U, 4U}) {
            const QByteArray spz = spzOf(sample, version);
            const QByteArray name = QByteArray::number(version);
            addRow("cut " + name, spz.chopped(9), "", "refused: cut short");
            addRow("count too high " + name, withCount(spz, 61), "", "refused: fewer than stated");
            addRow("count too low " + name, withCount(spz, 59), "", "refused: more splats than stated");
            addRow("count past the limit " + name, withCount(spz, UINT32_MAX), "", "refused: number of splats");
        }
        addRow("a later format", spzOf(sample).replace(4, 1, "\5"), "", "unsupported: SPZ format 5");
        addRow("accessor's count", inGlb(spzOf(sample), present, 7), "any", "warning: disagrees with its SPZ");
        addRow("cut PLY", splatPlyOf(sample).chopped(1), "", "refused: cut short");
        addRow("cut text", splatPlyOf(sample, true).chopped(100), "", "refused: cut short");
        addRow("a plain PLY", splatPlyOf(sample).replace("f_dc_0", "red"), "", "unsupported: lacks f_dc_0");
        addRow("another kernel", splatGlbOf(sample, {{"kernel", "beta"}}), "", "unsupported: beta");
        for (int field = 0; field < 5; ++field) {
            SplatList two{ball({1, 2, 3}, 1, vec3(1), 0.5F), ball({4, 5, 6}, 1, vec3(1), 0.5F)};
            two[0].position.y = field == 0 ? INFINITY : 2;
            std::array<float*, 5> values{nullptr, &two[0].logScale.z, &two[0].opacity, &two[0].rotation.x,
                                         &two[0].harmonics[44]};
            if (field)
                *values[size_t(field)] = NAN;
            addRow("not a number " + QByteArray::number(field), splatGlbOf(two), "4 5 6", "error: not a number");
        }
        addRow("beside a mesh",
               tileset("'children':[" + child("'content':{'uri':'s'}") + ',' + child("'content':{'uri':'m'}") + "]"),
               upright, "error: cut short", {{"s", inGlb(spzOf(sample).chopped(1), present)}, {"m", Gltf().glb()}});
    }
    void faults() { checkRow(); }

    void negativeScalesAreLogarithms()
    {
        const Opened opened(
            Gltf()
                .with(floats({-1, 0, 1}).repeated(3), 5126, "VEC3")
                .with(floats({0, 0, 0, 1}).repeated(3), 5126, "VEC4")
                .with(octets({255, 0, 0, 51}).repeated(3), 5121, "VEC4")
                .glb(
                    "'attributes':{'POSITION':0,'_SCALE':1,'_ROTATION':2,'COLOR_0':3},'extensions':{'KHR_gaussian_splatting':{}}"));
        QVERIFY(opened.says("warning: logarithms"));
        const Splats& splats = *opened.geometry().splats;
        QCOMPARE(text(splats.axesOf(0) * vec3(1)), "0.368 1 2.718");
        QCOMPARE(splats.opacities.data()[0], 51);
    }

    void theyStayPackedAndAreCounted()
    {
        const SplatList many = randomSplats(5000, 3, 2);
        const size_t each = Opened(splatPlyOf(many)).model().charge.bytes() / many.size();
        QVERIFY2(each >= 68 + Splats::bytesToDraw && each < 75 + Splats::bytesToDraw, QByteArray::number(each));
    }
};

QTEST_GUILESS_MAIN(SplatFormatsTest)
#include "SplatFormatsTest.moc"
