#include "core/geo/MapGrid.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScenesStage.h"
#include "tests/ui/WindowFixture.h"

#include <QDateEdit>
#include <QDoubleSpinBox>
#include <QListWidget>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

/// Three stripes from west to east: ground, trees and houses. Intensity rises from south to north.
QByteArray classifiedScan()
{
    constexpr int side = 150;
    std::vector<vec3> positions;
    QJsonArray classes;
    QJsonArray intensities;
    for (int index = 0; index < side * side; ++index) {
        positions.emplace_back(vec2(index % side, index / side) - side / 2.0F, 0);
        classes.append(std::array{2, 5, 6}[size_t(index % side * 3 / side)]);
        intensities.append(index / side * 400);
    }
    const QJsonObject table{{"POINTS_LENGTH", side * side}, {"POSITION", scenes::json("{'byteOffset': 0}")}};
    return fixtures::tileFile("pnts", table, GlbWriter::bytesOf(positions),
                              {{"Intensity", intensities}, {"Classification", classes}}, {}, {});
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("LooksTest");
    }

private slots:
    void theFirstViewAndHomeFrameTheContent()
    {
        const Folder folder;
        folder.write("a.glb", gltfOf(Mesh().box({900, 500, 0}, {30, 20, 5})).finish());
        WindowFixture f;
        QVERIFY(f.open(folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(1000), 0, "a.glb"), onGlobe()))));
        const auto span = [&] {
            const View view = f.workspace.view();
            Box box;
            for (const dvec3& corner : Volume::fromBox({{870, 480, -5}, {930, 520, 5}}, onGlobe()).corners())
                box.add(dvec3(view.project(corner).value() / dvec2(view.size.width(), view.size.height()), 0));
            return std::max(box.size().x, box.size().y);
        };
        VERIFY_AT_MOST(std::abs(span() - 0.9), 0.05);

        f.trigger("map");
        QTest::keyClick(&f.viewport(), Qt::Key_Minus);
        QTest::keyClick(&f.viewport(), Qt::Key_Left);
        f.trigger("home");
        QVERIFY(f.rests());
        QVERIFY(isTopDown(f.workspace.camera(), {true}));
        VERIFY_AT_MOST(std::abs(span() - 0.9), 0.05);
    }

    void theSunTakesATypedTimeAndZone()
    {
        WindowFixture f;
        QWidget* panel = f.panel("lights");
        auto* zone = WindowFixture::field<QComboBox>(panel, "Time zone");
        const auto typeZone = [&](const QString& name) {
            zone->lineEdit()->selectAll();
            QTest::keyClicks(zone, name);
            QTest::keyClick(zone, Qt::Key_Return);
            QTest::qWait(20);
        };
        WindowFixture::field<QDateEdit>(panel, "Date")->setDate({2026, 7, 1});
        WindowFixture::field<QTimeEdit>(panel, "Time")->setTime({9, 41});
        typeZone("utc-05:00");
        QCOMPARE(f.workspace.project().sun.time, QDateTime::fromString("2026-07-01T14:41Z", Qt::ISODate));
        typeZone("Nowhere");
        QVERIFY(f.message().contains("not a time zone"));
        QCOMPARE(zone->currentText(), "UTC-05:00");
    }

    void aScanIsColouredByClassAndIntensity()
    {
        WindowFixture f;
        QVERIFY(f.open(QUrl::fromLocalFile(f.write("scan.pnts", classifiedScan()))));
        f.workspace.cameraControl().setCamera(above({0, 0, 100}, 160));
        QWidget* panel = f.panel("style");
        const auto colorAt = [&](double x, double y) {
            const dvec2 pixel = f.workspace.view().project({x, y, 0}).value();
            return f.rests() ? f.picture().pixelColor(int(pixel.x), int(pixel.y)) : QColor();
        };
        const QColor empty = colorAt(0, 79);
        QTRY_COMPARE(WindowFixture::field<QComboBox>(panel, "Attribute")->count(), 2);
        WindowFixture::field<QDoubleSpinBox>(panel, "Point size")->setValue(9);
        QVERIFY(f.workspace.project().layers[0].style.contains("\"pointSize\": 9"));

        WindowFixture::choose(WindowFixture::field<QComboBox>(panel, "Colour by"), "Point classes");
        auto* classes = panel->findChild<QListWidget*>();
        QTRY_COMPARE(classes->count(), 3);
        QCOMPARE(classes->item(1)->text(), "5  High vegetation");
        COMPARE_COLOR(colorAt(50, 0), QColor(0xe6553c));
        classes->item(2)->setCheckState(Qt::Unchecked);
        QTRY_COMPARE(f.workspace.project().layers[0].legend.classes.size(), 2);
        COMPARE_COLOR(colorAt(50, 0), empty);
        COMPARE_COLOR(colorAt(0, 0), QColor(0x1e7832));

        WindowFixture::choose(WindowFixture::field<QComboBox>(panel, "Colour by"), "Intensity");
        QTRY_COMPARE(f.workspace.project().layers[0].legend.title, "Intensity");
        QVERIFY(!f.workspace.query().hasGaps());
        for (int y = -60; y < 60; y += 20)
            VERIFY_AT_MOST(std::abs(colorAt(50, y + 10).red() - colorAt(50, y).red() - 16), 5);
    }

    void effectsAndGhostingAreInTheViewMenu()
    {
        WindowFixture f;
        QVERIFY(f.open(QUrl("sample:town")) && f.lookAtTownHall() && f.click(f.center()));
        for (const char* action : {"shadows", "occlusion", "edges", "ghost"}) {
            const QImage before = f.picture();
            f.trigger(action);
            QVERIFY(f.rests());
            QVERIFY2(differingPixels(f.picture(), before, 4) > 1000, action);
        }
    }
};

QTEST_MAIN(LooksTest)
#include "LooksTest.moc"
