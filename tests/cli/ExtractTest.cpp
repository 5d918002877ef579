#include "core/geo/Crs.h"
#include "tests/support/Program.h"
#include "tests/support/Quarry.h"

#include <QTest>
#include <QtEndian>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

/// Of the faces of an OBJ file, seen from above. Those that face down count against it.
double planAreaOfObj(const QByteArray& text)
{
    std::vector<dvec2> places;
    double area = 0;
    for (const QByteArray& line : text.split('\n')) {
        const QByteArrayList words = line.split(' ');
        const auto corner = [&](int index) { return places.at(words[index].split('/')[0].toUInt() - 1); };
        if (words[0] == "v")
            places.emplace_back(words[1].toDouble(), words[2].toDouble());
        if (words[0] == "f")
            area += glm::determinant(glm::dmat2(corner(2) - corner(1), corner(3) - corner(1))) / 2;
    }
    return area;
}

template <typename T>
T numberAt(const QByteArray& bytes, qsizetype offset)
{
    return qFromLittleEndian<T>(bytes.sliced(offset, sizeof(T)).constData());
}

} // namespace

class ExtractTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    const QByteArray m_image = pngOf(mosaic(16, 4));

    ProgramRun run(const QString& line) const { return runShell(m_folder.path(), "tilescope " + line); }
    QByteArray file(const QString& name) const { return contentsOf(m_folder.filePath(name)); }

private slots:
    void initTestCase()
    {
        writeQuarry(m_folder, "heap", pyramidOnGround(6), m_image);
        m_folder.write("east.geojson", squareInQuarry({20, 0}, 20));
    }

    void theCutFollowsAnyOutline()
    {
        std::mt19937 random(20);
        std::uniform_real_distribution<double> reach(4, 60);
        for (int round = 0; round < 5; ++round) {
            QList<dvec2> star;
            for (int corner = 0; corner < 9; ++corner)
                star.append(reach(random) * dvec2(std::cos(corner * 0.69), std::sin(corner * 0.69)));
            double area = 0;
            for (int corner = 0; corner < 9; ++corner)
                area += glm::determinant(glm::dmat2(star[corner], star[(corner + 1) % 9])) / 2;
            m_folder.write("star.geojson", shapeInQuarry("Polygon", star));
            COMPARE_STATUS(run("extract heap --area star.geojson --where \"\\${name} === 'ground'\" -o star.obj"), 0);
            QVERIFY2(std::abs(planAreaOfObj(file("star.obj")) - area) < 0.05, qPrintable(QString::number(area)));
        }
        QVERIFY(file("star.mtl").contains("map_Kd star_1.png"));
        QCOMPARE(file("star_1.png"), m_image);
    }

    void aGlbKeepsTexturesAndFeatures()
    {
        const ProgramRun result = run("extract heap --area east.geojson -o half.glb");
        COMPARE_STATUS(result, 0);
        QVERIFY2(result.err.contains("metres east, north and up from longitude"), result.err);
        QCOMPARE(file("half.glb").count(m_image), 1);
        const QByteArray rows = run("features half.glb").out;
        QVERIFY2(rows.contains("ground") && rows.contains("thing"), rows);
    }

    void aPlyIsInTheChosenSystem()
    {
        COMPARE_STATUS(run("extract heap --where \"\\${name} === 'thing'\" --crs EPSG:32631 -o thing.ply"), 0);
        const QByteArray ply = file("thing.ply");
        QVERIFY(ply.contains("element vertex 5\n") && ply.contains("element face 4\n"));
        QVERIFY(file("thing.prj").contains("UTM"));
        const qsizetype first = ply.indexOf("end_header\n") + 11;
        const dvec3 apex(numberAt<double>(ply, first), numberAt<double>(ply, first + 8),
                         numberAt<double>(ply, first + 16));
        QVERIFY(glm::distance(*(*Crs::create("EPSG:32631"))->toWorld(apex), inQuarry({0, 0, 6})) < 0.001);
    }

    void aLasHoldsThePointsInside()
    {
        m_folder.write("cloud/points.pnts", pntsOf({{-5, 0, 1}, {5, 3, 2}, {50, 0, 3}}));
        m_folder.write("cloud/tileset.json",
                       tilesetOf(tileOf(dvec3(0), dvec3(60), 0, "points.pnts"), onGlobe(quarryHeight)));
        COMPARE_STATUS(run("extract cloud --area east.geojson -o points.las"), 0);
        const QByteArray las = file("points.las");
        QCOMPARE(numberAt<quint64>(las, 247), 1U);
        QVERIFY(las.contains("UTM zone 31N"));
        dvec3 point(0);
        for (qsizetype axis = 0; axis < 3; ++axis)
            point[int(axis)] =
                numberAt<qint32>(las, numberAt<quint32>(las, 96) + 4 * axis) * numberAt<double>(las, 131 + 8 * axis) +
                numberAt<double>(las, 155 + 8 * axis);
        QVERIFY(glm::distance(*(*Crs::create("EPSG:32631"))->toWorld(point), inQuarry({5, 3, 2})) < 0.001);
    }

    void aFailureLeavesTheOldFile()
    {
        m_folder.write("old.las", "old");
        COMPARE_STATUS(run("extract heap -o old.las"), 1);
        QCOMPARE(file("old.las"), "old");
        COMPARE_STATUS(run("extract heap -o heap.stl"), 2);
    }

    void footprintsAreOutlinesFromAbove()
    {
        COMPARE_STATUS(run("features heap --footprints --where \"\\${name} === 'thing'\" -o thing.geojson"), 0);
        COMPARE_STATUS(run("features heap --footprints --where \"\\${name} === 'thing'\" -o thing.gpkg"), 0);
        for (const QString name : {"thing.geojson", "thing.gpkg"}) {
            const QJsonValue figures = run("volume heap --base 50 --area " + name).json()[0];
            QVERIFY2(std::abs(figures["area"].toDouble() - 400) < 0.2, textOf(figures.toObject()));
            QVERIFY2(std::abs(figures["above"].toDouble() - 800) < 0.8, textOf(figures.toObject()));
        }
    }
};

QTEST_GUILESS_MAIN(ExtractTest)
#include "ExtractTest.moc"
