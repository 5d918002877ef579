#include "core/project/Measure.h"
#include "tests/support/Grounds.h"
#include "tests/support/ScenesStage.h"
#include "tests/ui/WindowFixture.h"

#include <QMenu>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

double levelLand(const dvec2&)
{
    return 300;
}

/// Two houses of 10 m, whose middles lie 20 m west and east of the origin.
QByteArray twoHouses()
{
    const Mesh mesh = Mesh().box({-20, 0, 5}, {5, 5, 5}, 0).box({20, 0, 5}, {5, 5, 5}, 1);
    return b3dmOf(gltfOf(mesh).finish(), json("{'name': ['west', 'east']}"));
}

/// Ten steps that rise northwards from the origin to a landing at 2 m, under a roof at 6 m.
QByteArray staircase()
{
    Mesh mesh;
    for (int step = 0; step < 10; ++step)
        mesh.square({0, 0.3F * float(step) + 2, 0.2F * float(step + 1)}, 2);
    return gltfOf(mesh.square({0, 12, 2}, 8).square({0, 10, 6}, 9)).finish();
}

} // namespace

class GroundTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("GroundTest");
    }

private:
    std::unique_ptr<WindowFixture> f;
    std::unique_ptr<Folder> m_folder;

    const Project& project() const { return f->workspace.project(); }
    /// East, north and up from the site, where up is the height above the ellipsoid.
    static dvec3 fromSite(const dvec3& point)
    {
        const dvec3 local = transformPoint(glm::inverse(onGlobe()), point);
        return {local.x, local.y, wgs84::toGeodetic(point).height};
    }
    dvec3 eye() const { return fromSite(f->workspace.camera().position); }
    QPoint pixelOf(const dvec3& place) const
    {
        const dvec2 at = *f->workspace.view().project(wgs84::toCartesian(nearSite(place.x, place.y, place.z)));
        return {qRound(at.x), qRound(at.y)};
    }
    bool look(const dvec3& from, const dvec3& to) const
    {
        f->workspace.cameraControl().setCamera(lookNearSite(from, to));
        return f->rests();
    }
    bool add(const QUrl& source) const
    {
        f->workspace.addLayer(LayerSettings::forSource(source));
        return f->rests();
    }
    QUrl tileset(const QByteArray& content, double height) const
    {
        m_folder->write("model/content", content);
        return m_folder->write("model/tileset.json",
                               tilesetOf(tileOf({0, 0, 5}, {30, 30, 5}, 0, "content"), onGlobe(height)));
    }
    void turnWheel(const QPoint& at, int notches) const
    {
        for (int notch = 0; notch < std::abs(notches); ++notch) {
            QWheelEvent event(at, f->viewport().mapToGlobal(at), {}, {0, notches > 0 ? 120 : -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(&f->viewport(), &event);
            QVERIFY(f->rests());
        }
    }
    void usePolygon(const char* action, const QString& layer) const
    {
        const QAction* opener = f->window.findChild<QAction*>(action);
        QVERIFY(opener->isEnabled());
        QMenu* menu = opener->menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, layer, &QAction::text);
        QVERIFY(found != actions.end());
        (*found)->trigger();
        QVERIFY(f->rests());
    }

private slots:
    void init()
    {
        QSettings().clear();
        f = std::make_unique<WindowFixture>();
        f->window.resize(900, 500);
        m_folder = std::make_unique<Folder>();
    }

    void cleanup() { f.reset(); }

    void aCityIsDroppedOntoTheGround()
    {
        QVERIFY(f->open(TerrainFolder{.land = levelLand}.writeTo(*m_folder)));
        QVERIFY(add(tileset(twoHouses(), 257)));
        WindowFixture::press(f->panel("layers"), "Drop onto the ground");
        QTRY_VERIFY_WITH_TIMEOUT(project().layers[1].heightOffset != 0, WindowFixture::patienceMs);
        VERIFY_AT_MOST(std::abs(project().layers[1].heightOffset - 43), 0.05);
    }

    void aPolygonSelectsAndCuts()
    {
        QVERIFY(f->open(TerrainFolder{.land = levelLand}.writeTo(*m_folder)));
        QVERIFY(add(tileset(twoHouses(), 300)));
        QVERIFY(add(m_folder->write("zones.geojson", geoJsonOf({parcel({5, -20}, {40, 20}, {{"zone", "B"}})}))));
        QVERIFY(look({0, -60, 400}, {0, 0, 300}));
        QVERIFY(f->click(pixelOf({30, -15, 300})));
        QTRY_COMPARE(WindowFixture::valueIn(f->panel("properties"), "zone"), "B");

        usePolygon("cutHole", "model");
        VERIFY_AT_MOST(std::abs(fromSite(*f->viewport().surfaceAt(pixelOf({20, 0, 310}))).z - 300), 0.1);
        VERIFY_AT_MOST(std::abs(fromSite(*f->viewport().surfaceAt(pixelOf({-20, 0, 310}))).z - 310), 0.1);
        f->workspace.document().history().undo();
        QVERIFY(f->rests());

        usePolygon("selectInside", "model");
        QTRY_VERIFY_WITH_TIMEOUT(f->window.findChild<QAction*>("hide")->isEnabled(), WindowFixture::patienceMs);
        QTest::qWait(300);
        f->trigger("hide");
        QVERIFY(f->rests());
        VERIFY_AT_MOST(std::abs(fromSite(*f->viewport().surfaceAt(pixelOf({20, 0, 310}))).z - 300), 0.1);
        VERIFY_AT_MOST(std::abs(fromSite(*f->viewport().surfaceAt(pixelOf({-20, 0, 310}))).z - 310), 0.1);
    }

    void aFileWithoutASystemAsksForOne()
    {
        f->onDialog<QDialog>([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("definition")->setText("32631");
            WindowFixture::press(&dialog, "OK");
        });
        QVERIFY(f->open(m_folder->write("wells.csv", "x,y,name\n628000,5804000,a\n628100,5804050,b\n")));
        QTRY_COMPARE(project().layers[0].crs, "EPSG:32631");
        QTRY_VERIFY(f->rests() && f->workspace.scene().bounds());
        VERIFY_AT_MOST(std::abs(wgs84::toGeodetic(f->workspace.scene().bounds()->center).longitude - 4.88), 0.01);
    }

    void terrainIsMeasured()
    {
        QVERIFY(f->open(TerrainFolder().writeTo(*m_folder)));
        QVERIFY(look({0, -150, 500}, {0, 0, 300}));
        f->trigger("distance");
        QVERIFY(f->click(pixelOf({-50, 0, 295})) && f->click(pixelOf({50, 0, 305})));
        QTRY_COMPARE(project().measurements.size(), 1);
        for (const dvec3& point : project().measurements[0].points) {
            const Geodetic place = wgs84::toGeodetic(point);
            VERIFY_AT_MOST(std::abs(place.height - slopingLand({place.longitude, place.latitude})), 0.05);
        }
        VERIFY_AT_MOST(std::abs(measure(project().measurements[0], {true}).slope - std::hypot(100, 10)), 1);
    }

    void bareGroundIsMeasured()
    {
        QVERIFY(f->open(tileset(twoHouses(), 40)));
        QVERIFY(look({0, -60, 120}, {0, 0, 40}));
        f->trigger("distance");
        QVERIFY(f->click(pixelOf({-10, -10, 40})) && f->click(pixelOf({10, -10, 40})));
        QTRY_COMPARE(project().measurements.size(), 1);
        VERIFY_AT_MOST(std::abs(measure(project().measurements[0], {true}).slope - 20), 0.5);
    }

    void theCameraStaysAboveGroundAndNearby()
    {
        QVERIFY(f->open(TerrainFolder{.land = levelLand}.writeTo(*m_folder)));
        QVERIFY(look({0, -30, 310}, {0, 0, 300}));
        QVERIFY(f->drag(f->center(), f->center() - QPoint(0, 160), Qt::RightButton));
        QVERIFY2(eye().z > 300.3 && eye().z < 301, QByteArray::number(eye().z));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up}) {
            for (int press = 0; press < 15; ++press)
                QTest::keyClick(&f->viewport(), key, Qt::ShiftModifier);
        }
        VERIFY_AT_MOST(glm::length(dvec2(eye())), 100);

        QVERIFY(look({0, -2, 302}, {0, 0, 300}));
        turnWheel(f->center(), 12);
        QVERIFY(eye().z > 300.3);

        // Just below the horizon, the ground is hundreds of metres away.
        QVERIFY(look({0, 0, 301.7}, {0, 100, 301.7}));
        QVERIFY(f->drag(f->center() + QPoint(0, 3), f->center() + QPoint(100, 60)));
        const double moved = glm::length(dvec2(eye()));
        QVERIFY2(moved > 1 && moved < 20, QByteArray::number(moved));
    }

    void theWheelPassesThroughAWallAndBacksOut()
    {
        QVERIFY(f->open(tileset(twoHouses(), 40)));
        QVERIFY(look({20, -5.5, 45}, {20, 0, 45}));
        turnWheel(f->center(), 7);
        QVERIFY2(eye().y > -5, QByteArray::number(eye().y));
        QVERIFY(look({20, -5.05, 45}, {20, 0, 45}));
        turnWheel(f->center(), -5);
        QVERIFY2(eye().y < -7.5, QByteArray::number(eye().y));
    }

    void aWalkerClimbsStairsUnderARoof()
    {
        QVERIFY(f->open(TerrainFolder{.land = levelLand}.writeTo(*m_folder)));
        QVERIFY(add(tileset(staircase(), 300)));
        QVERIFY(look({0, -20, 310}, {0, -3, 300}));
        f->trigger("walk");
        QVERIFY(f->rests());
        VERIFY_AT_MOST(glm::distance(eye(), dvec3(0, -3, 301.7)), 0.2);

        turnWheel(f->center(), 12);
        VERIFY_AT_MOST(glm::distance(eye(), dvec3(0, 6.6, 303.7)), 0.2);
        const dvec3 before = eye();
        const dvec3 ahead = f->workspace.camera().direction;
        QVERIFY(f->drag(f->center(), f->center() + QPoint(150, 0)));
        VERIFY_AT_MOST(glm::distance(eye(), before), 1e-3);
        QVERIFY(glm::dot(ahead, f->workspace.camera().direction) < 0.95);
        QVERIFY(f->drag(f->center() + QPoint(150, 0), f->center()));

        QTest::keyPress(&f->viewport(), Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(eye().y < -1, WindowFixture::patienceMs);
        QTest::keyRelease(&f->viewport(), Qt::Key_S);
        VERIFY_AT_MOST(std::abs(eye().z - 301.7), 0.05);
        QTest::keyClick(&f->viewport(), Qt::Key_Escape);
        QVERIFY(!f->window.findChild<QAction*>("walk")->isChecked());
    }
};

QTEST_MAIN(GroundTest)
#include "GroundTest.moc"
