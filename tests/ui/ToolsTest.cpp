#include "core/gltf/GlbWriter.h"
#include "core/project/Measure.h"
#include "tests/support/ScenesStage.h"
#include "tests/ui/WindowFixture.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QJsonDocument>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>

using namespace tilescope;

namespace {

template <typename Widget>
Widget* named(QWidget* parent, const QString& accessibleName)
{
    const QList<Widget*> all = parent->findChildren<Widget*>();
    return *std::find_if(all.begin(), all.end(),
                         [&](const Widget* widget) { return widget->accessibleName().startsWith(accessibleName); });
}

/// A triangle with its own shader, which slides along x by an animation and by an articulation.
QByteArray movingTriangle()
{
    GlbWriter glb;
    const int positions = glb.addFloats(std::vector<vec3>{{-1, 0, 1}, {1, 0, 1}, {0, 0, -1}});
    const int times = glb.addFloats(std::vector<float>{0, 2});
    const int shifts = glb.addFloats(std::vector<vec3>{{0, 0, 0}, {1, 0, 0}});
    const int vertex =
        glb.addView("attribute vec3 a_p; uniform mat4 u_m; void main() { gl_Position = u_m * vec4(a_p, 1.0); }");
    const int fragment = glb.addView("uniform vec4 u_c; void main() { gl_FragColor = u_c; }");
    const QJsonObject rest = QJsonDocument::fromJson(QString(R"({
        "meshes": [{"primitives": [{"attributes": {"POSITION": %1}, "material": 0}]}],
        "nodes": [{"mesh": 0, "extensions": {"AGI_articulations": {"articulationName": "arm"}}}],
        "materials": [{"extensions": {"KHR_techniques_webgl": {"technique": 0, "values": {"u_c": [1, 0, 0.5, 1]}}}}],
        "animations": [{"samplers": [{"input": %2, "output": %3}], "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
        "extensions": {
            "AGI_articulations": {"articulations": [{"name": "arm", "stages": [{"name": "slide", "type": "xTranslate", "minimumValue": 0, "maximumValue": 9}]}]},
            "KHR_techniques_webgl": {"shaders": [{"bufferView": %4}, {"bufferView": %5}], "programs": [{"vertexShader": 0, "fragmentShader": 1}],
                "techniques": [{"program": 0, "attributes": {"a_p": {"semantic": "POSITION"}},
                                "uniforms": {"u_m": {"semantic": "MODELVIEWPROJECTION", "type": 35676}, "u_c": {"type": 35666}}}]}}})")
                                                         .arg(positions)
                                                         .arg(times)
                                                         .arg(shifts)
                                                         .arg(vertex)
                                                         .arg(fragment)
                                                         .toUtf8())
                                 .object();
    for (const QString& key : rest.keys())
        glb.json[key] = rest[key];
    return glb.finish();
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("ToolsTest");
    }

private:
    std::unique_ptr<WindowFixture> f;

    const Project& project() const { return f->workspace.project(); }
    double heightAt(const QPoint& pixel) const { return wgs84::toGeodetic(*f->viewport().surfaceAt(pixel)).height; }
    QColor colorInMiddle() const { return f->rests() ? f->picture().pixelColor(f->center() + QPoint(0, 5)) : QColor(); }
    QPoint pixelOf(const dvec3& point) const
    {
        const dvec2 at = *f->workspace.view().project(point);
        return {qRound(at.x), qRound(at.y)};
    }

private slots:
    void init()
    {
        QSettings().clear();
        f = std::make_unique<WindowFixture>();
        QVERIFY(f->open(QUrl("sample:town")));
        QVERIFY(f->lookAtTownHall());
    }

    void cleanup() { f.reset(); }

    void measures()
    {
        const QPoint a = f->center() + QPoint(-40, 8);
        const QPoint b = f->center() + QPoint(40, 8);
        const QPoint c = f->center() + QPoint(40, 90);
        const double expected = glm::distance(*f->viewport().surfaceAt(a), *f->viewport().surfaceAt(b));
        f->trigger("distance");
        QVERIFY(f->click(a) && f->click(b));
        QCOMPARE(project().measurements.size(), 1);
        QVERIFY(std::abs(measure(project().measurements[0], {true}).slope - expected) < 0.01);
        QVERIFY(f->drag(b, c));
        QVERIFY(std::abs(wgs84::toGeodetic(project().measurements[0].points[1]).height) < 0.01);
        f->workspace.document().history().undo();
        QVERIFY(std::abs(measure(project().measurements[0], {true}).slope - expected) < 0.01);

        for (const char* tool : {"pin", "polyline", "area"}) {
            f->trigger(tool);
            const QPoint shift(0, 25 * int(project().measurements.size()));
            QVERIFY(f->click(a - shift));
            QVERIFY(tool == QByteArray("pin") || (f->click(b - shift) && f->click(c + shift)));
            QTest::keyClick(&f->viewport(), Qt::Key_Return);
            QVERIFY(f->rests());
        }
        QTRY_VERIFY(WindowFixture::valueIn(f->panel("measurements"), "Area 1").contains("m²"));
        f->chooseFile("measured.geojson");
        WindowFixture::press(f->panel("measurements"), "Export…");
        QStringList types;
        for (const auto& feature : QJsonDocument::fromJson(f->read("measured.geojson"))["features"].toArray())
            types.append(feature.toObject()["geometry"].toObject()["type"].toString());
        QCOMPARE(types, QStringList({"LineString", "Point", "LineString", "Polygon"}));
    }

    void sectionsCutAndTheirHandlesMove()
    {
        f->trigger("box");
        QVERIFY(f->rests());
        QVERIFY(f->viewport().surfaceAt(f->center()));
        const Section::Cut before = *project().section.box;
        const QPoint east = pixelOf(before.center + before.axes[0] * before.half.x);
        QVERIFY(!f->viewport().surfaceAt(east + QPoint(20, 0)));
        QVERIFY(f->drag(east, east + QPoint(60, 0)));
        QVERIFY(f->viewport().surfaceAt(east + QPoint(20, 0)));
        f->trigger("box");

        f->trigger("plane");
        QVERIFY(f->rests());
        QVERIFY(f->viewport().surfaceAt(f->center() - QPoint(0, 60)) &&
                !f->viewport().surfaceAt(f->center() + QPoint(0, 60)));
        QVERIFY(f->drag(f->center(), f->center() + QPoint(0, 100)));
        QVERIFY(f->viewport().surfaceAt(f->center() + QPoint(0, 60)));
    }

    void lightsArePlacedEditedAndImported()
    {
        QWidget* panel = f->panel("lights");
        const QColor day = colorInMiddle();
        WindowFixture::choose(WindowFixture::field<QComboBox>(panel, "Sun"), "Night");
        const QColor night = colorInMiddle();
        QVERIFY(night.lightness() < day.lightness() - 30);
        f->trigger("light");
        QVERIFY(f->click(f->center() + QPoint(15, 0)));
        QVERIFY(colorInMiddle().lightness() > night.lightness() + 20);
        QTRY_VERIFY(WindowFixture::field<QDoubleSpinBox>(panel, "Intensity")->isVisible());
        WindowFixture::field<QDoubleSpinBox>(panel, "Intensity")->setValue(5);
        QCOMPARE(project().lights[0].intensity, 5.0F);
        QVERIFY(f->drag(pixelOf(project().lights[0].position), QPoint(50, 50)));
        QVERIFY((pixelOf(project().lights[0].position) - QPoint(50, 50)).manhattanLength() <= 1);

        f->write("bad.csv", "lon;lat;height\n5,35;52,75;9\n5,35;;9\n");
        f->chooseFile("bad.csv");
        WindowFixture::press(panel, "Import lights…");
        QTRY_VERIFY2(f->message().contains("row 3") && f->message().contains("latitude"), qPrintable(f->message()));
        QCOMPARE(project().lights.size(), 1);
        WindowFixture::press(panel, "Delete lights");
        QVERIFY(project().lights.isEmpty());
        named<QSlider>(panel, "Time of day")->setValue(12 * 60);
        QVERIFY(colorInMiddle().lightness() > night.lightness() + 20);
    }

    void layersAreMovedHiddenAndPlaced()
    {
        QWidget* panel = f->panel("layers");
        QVERIFY(f->rests());
        const double ridge = heightAt(f->center());
        WindowFixture::field<QDoubleSpinBox>(panel, "Height offset")->setValue(45);
        QVERIFY(f->rests());
        QVERIFY(std::abs(heightAt(f->center()) - ridge - 45) < 0.2);
        f->workspace.document().history().undo();
        QVERIFY(f->rests());
        QVERIFY(std::abs(heightAt(f->center()) - ridge) < 0.01);

        f->write("model.glb", movingTriangle());
        f->chooseFile("model.glb");
        WindowFixture::press(f->panel("layerList"), "Add layer from file…");
        QTRY_VERIFY(f->message().contains("not georeferenced"));
        QVERIFY(f->rests());
        WindowFixture::press(panel, "Place by clicking");
        QVERIFY(f->click(f->center()));
        QTRY_VERIFY(WindowFixture::field<QDoubleSpinBox>(panel, "Scale")->isVisible());
        WindowFixture::field<QDoubleSpinBox>(panel, "Scale")->setValue(10);
        f->panel("layerList")->findChild<QTreeWidget*>()->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        COMPARE_COLOR(colorInMiddle(), QColor(255, 0, 128));
        QVERIFY(!f->viewport().surfaceAt({20, 20}));
    }

    void coordinatesAreReadAndTyped()
    {
        f->onDialog<QDialog>([](QDialog& dialog) {
            auto* definition = dialog.findChild<QLineEdit*>("definition");
            definition->setText("no such system");
            WindowFixture::press(&dialog, "OK");
            QVERIFY(dialog.isVisible() && dialog.findChild<QLabel*>("error")->text().contains("no such system"));
            dialog.findChild<QLineEdit*>()->setText("utm 31n wgs 84");
            auto* found = dialog.findChild<QTreeWidget*>();
            found->setCurrentItem(found->findItems("EPSG:32631", Qt::MatchExactly).value(0));
            WindowFixture::press(&dialog, "OK");
        });
        WindowFixture::press(&f->window, "Coordinate system");
        f->onDialog<QDialog>([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("658700 5847000 0");
            WindowFixture::press(&dialog, "OK");
        });
        f->trigger("goTo");
        QVERIFY(f->rests());
        QVERIFY((pixelOf(*f->workspace.scene().readoutCrs()->toWorld({658700, 5847000, 0})) - f->center())
                    .manhattanLength() <= 2);
        QVERIFY(f->click(f->center()));
        QTRY_VERIFY(WindowFixture::valueIn(f->panel("properties"), "Position").contains("EPSG:32631"));

        f->trigger("map");
        f->trigger("camera");
        f->chooseFile("map.png");
        WindowFixture::press(f->window.findChild<QDialog*>("exportDialog"), "Save");
        QTRY_VERIFY_WITH_TIMEOUT(f->read("map.png.aux.xml").contains("32631"), WindowFixture::patienceMs);
        QVERIFY(std::abs(f->read("map.pgw").split('\n')[4].toDouble() - 658700) < 200);
    }

    void stylesNeedNoProgramming()
    {
        QWidget* panel = f->panel("style");
        auto* attribute = WindowFixture::field<QComboBox>(panel, "Attribute");
        QTRY_VERIFY(attribute->findText("year") >= 0);
        WindowFixture::choose(attribute, "year");
        WindowFixture::choose(WindowFixture::field<QComboBox>(panel, "Colour by"), "Graduated classes");
        QTRY_VERIFY(!project().layers[0].legend.classes.isEmpty());
        QCOMPARE(project().layers[0].legend.classes.last().second, "≥ 1974");
        // The oldest building has the lowest class.
        QVERIFY(std::abs(colorInMiddle().hue() - project().layers[0].legend.classes.first().first.hue()) < 12);

        WindowFixture::press(panel, "Add rule");
        WindowFixture::choose(named<QComboBox>(panel, "Attribute"), "use");
        WindowFixture::choose(named<QComboBox>(panel, "Comparison"), "≠");
        named<QLineEdit>(panel, "Value")->setText("town hall");
        emit named<QLineEdit>(panel, "Value")->editingFinished();
        QVERIFY(f->rests());
        QVERIFY(heightAt(f->center()) < 1);

        const QString good = project().layers[0].style;
        panel->findChild<QPlainTextEdit*>()->setPlainText(R"({"show": "${year} >"})");
        WindowFixture::press(panel, "Apply");
        QVERIFY(panel->findChild<QLabel*>("styleError")->text().contains("show"));
        QCOMPARE(project().layers[0].style, good);
        WindowFixture::choose(WindowFixture::field<QComboBox>(panel, "Colour by"), "Height");
        QVERIFY(project().layers[0].heightRamp && project().layers[0].heightRamp->high > 30);
    }

    void theTableStopsAtTheBudgetAndSaysSo()
    {
        f->workspace.sources().store.ledger()->budget = 80'000;
        const auto* status = f->panel("table")->findChild<QLabel*>("tableStatus");
        QTRY_VERIFY_WITH_TIMEOUT(status->text().contains("has reached the memory budget"), WindowFixture::patienceMs);
        VERIFY_AT_MOST(f->panel("table")->findChild<QTableView*>()->model()->rowCount(), 2000);
    }

    void theTableFindsSelectsAndExports()
    {
        QWidget* panel = f->panel("table");
        auto* table = panel->findChild<QTableView*>();
        const auto cell = [&](int row, int column) { return table->model()->index(row, column).data().toString(); };
        QTRY_VERIFY_WITH_TIMEOUT(panel->findChild<QLabel*>("tableStatus")->text().endsWith("features.") &&
                                     table->model()->rowCount() > 2000,
                                 WindowFixture::patienceMs);
        QVERIFY(f->rests() && f->click(f->center()));
        QCOMPARE(cell(table->currentIndex().row(), 4), "town hall");
        f->trigger("hide");
        QVERIFY(f->rests());
        QVERIFY(heightAt(f->center()) < 1);
        f->trigger("showAll");

        table->horizontalHeader()->setSortIndicator(5, Qt::AscendingOrder);
        QTRY_COMPARE(cell(0, 5), "1784");
        named<QLineEdit>(panel, "Search")->setText("b000-01");
        QTRY_COMPARE(table->model()->rowCount(), 1);
        const Camera before = f->workspace.camera();
        table->selectRow(0);
        QTRY_VERIFY(f->workspace.camera() != before);
        QVERIFY(f->rests() && f->click(f->center()));
        QTRY_COMPARE(WindowFixture::valueIn(f->panel("properties"), "id"), "B000-01");
        named<QLineEdit>(panel, "Search")->clear();

        QVERIFY(f->lookAtTownHall(150));
        f->trigger("polygon");
        for (const QPoint& corner : {QPoint(-80, -40), QPoint(60, -40), QPoint(60, 40), QPoint(-80, 40)})
            QVERIFY(f->click(f->center() + corner));
        QTest::keyClick(&f->viewport(), Qt::Key_Return);
        QTRY_COMPARE(f->workspace.selection().highlight().size(), 2);
        named<QLineEdit>(panel, "Filter")->setText("${floors} > 5");
        QTest::qWait(300);
        QTRY_COMPARE(table->model()->rowCount(), 1);
        f->chooseFile("tower.csv");
        WindowFixture::press(panel, "Export…");
        QTRY_COMPARE(f->read("tower.csv").count('\n'), 2);
        QVERIFY(f->read("tower.csv").contains(",town hall,1784,3/3/3.glb,"));
    }

    void problemsAreFoundAndFlownTo()
    {
        const TestServer server(townHandler("3/7/7"));
        QVERIFY(f->open(server.url("/tileset.json")));
        QWidget* panel = f->panel("problems");
        WindowFixture::press(panel, "Check whole tileset");
        auto* tree = panel->findChild<QTreeWidget*>();
        QTRY_COMPARE_WITH_TIMEOUT(tree->topLevelItemCount(), 1, WindowFixture::patienceMs);
        QCOMPARE(tree->topLevelItem(0)->text(0), "1 × missing file");
        tree->setCurrentItem(tree->topLevelItem(0)->child(0));
        QVERIFY(f->rests());
        QCOMPARE(f->workspace.selection().selectedTile().path, "0/3/3/3");
        QVERIFY(!f->viewport().surfaceAt(f->center()));
        QTRY_VERIFY(f->panel("inspector")->findChild<QLabel*>()->text().contains("404"));
    }

    void tilesAreInspectedFrozenIsolatedAndPinned()
    {
        QVERIFY(f->click(f->center()));
        QWidget* inspector = f->panel("inspector");
        QTRY_COMPARE(WindowFixture::valueIn(inspector, "format"), "glb");
        inspector->findChild<QTabWidget*>()->setCurrentIndex(1);
        QVERIFY(inspector->findChild<QPlainTextEdit*>()->toPlainText().contains("EXT_mesh_features"));

        const size_t tiles = f->workspace.query().drawnTiles();
        f->trigger("freeze");
        QVERIFY(f->lookAtTownHall(900));
        QCOMPARE(f->workspace.query().drawnTiles(), tiles);
        f->trigger("isolateTile");
        QVERIFY(f->rests());
        QCOMPARE(f->viewport().stats().drawCalls, 2U);
        f->trigger("isolateTile");
        f->trigger("freeze");
        f->onDialog<QDialog>([](QDialog& dialog) { dialog.accept(); });
        f->trigger("pinLevel");
        QVERIFY(f->rests());
        QCOMPARE(f->workspace.query().drawnTiles(), 1U);
        for (const char* view : {"wireframe", "coloring1", "coloring3", "coloring4"}) {
            const QImage before = f->picture();
            f->trigger(view);
            QVERIFY(f->rests());
            QVERIFY2(f->picture() != before, view);
        }
    }

    void shadersAreShownAndModelsMove()
    {
        QVERIFY(f->open(QUrl::fromLocalFile(f->write("model.glb", movingTriangle()))));
        QWidget* shader = f->panel("shader");
        QVERIFY(f->rests() && f->click(f->center()));
        QTRY_VERIFY(named<QPlainTextEdit>(shader, "Original")->toPlainText().startsWith("attribute vec3 a_p;"));
        QVERIFY(named<QPlainTextEdit>(shader, "Patched")->toPlainText().contains("void ts_authorMain()"));
        QCOMPARE(WindowFixture::valueIn(shader, "u_c"), "1, 0, 0.5, 1");

        QWidget* motion = f->panel("motion");
        QTRY_COMPARE(motion->findChildren<QSlider*>().size(), 2);
        named<QSlider>(motion, "arm / slide")->setValue(1000);
        QVERIFY(f->rests());
        QVERIFY(!f->viewport().surfaceAt(f->center()));
        WindowFixture::press(motion, "Back to the rest pose");
        QVERIFY(f->rests());
        const QImage atRest = f->picture();
        QTRY_VERIFY(named<QSlider>(motion, "Animation time")->isEnabled());
        WindowFixture::press(motion, "Play or pause");
        QTRY_VERIFY(f->picture() != atRest);
    }
};

QTEST_MAIN(ToolsTest)
#include "ToolsTest.moc"
