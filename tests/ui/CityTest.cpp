#include "core/geo/JsonArray.h"
#include "core/project/Secrets.h"
#include "tests/support/ScenesStage.h"
#include "tests/ui/WindowFixture.h"
#include "ui/Recovery.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTableView>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

constexpr double groundHeight = 300;

dvec3 inCity(const dvec3& local)
{
    return transformPoint(onGlobe(groundHeight), local);
}

/// Two districts of towers, 4 km apart, with no ground between the towers. The root's box runs along the earth-centred
/// axes, so that its bottom is kilometres underground.
QUrl writeCity(const Folder& folder)
{
    QJsonArray districts;
    for (const char* name : {"west", "east"}) {
        const float east = districts.isEmpty() ? 0 : 4000;
        Mesh mesh;
        QJsonArray names;
        for (int row = -4; row <= 4; ++row) {
            for (int column = -4; column <= 4; ++column) {
                mesh.box({east + 100.0F * float(column), 100 * row, 40}, {10, 10, 40}, int(names.size()));
                names.append(name);
            }
        }
        folder.write(name, b3dmOf(gltfOf(mesh).finish(), {{"district", names}}));
        QJsonObject tile = tileOf({east, 0, 40}, {410, 410, 40}, 0, name);
        tile["transform"] = toJsonArray(onGlobe(groundHeight));
        districts.append(tile);
    }
    return folder.write("tileset.json", tilesetOf(tileOf(inCity({2000, 0, 0}), dvec3(2600), 9000, {}, districts)));
}

} // namespace

/// An analyst's work on a city as people really publish them.
class CityTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("CityTest");
    }

private:
    Folder m_folder;
    std::unique_ptr<WindowFixture> f;

    const Project& project() const { return f->workspace.project(); }
    const Layer& layer() const { return *f->workspace.currentLayer(); }
    QPoint pixelOf(const dvec3& local) const
    {
        const dvec2 at = *f->workspace.view().project(inCity(local));
        return {qRound(at.x), qRound(at.y)};
    }
    void answerWith(const QString& button)
    {
        f->onDialog<QMessageBox>([button](QMessageBox& box) { WindowFixture::press(&box, button); });
    }

private slots:
    void init()
    {
        QSettings().clear();
        f = std::make_unique<WindowFixture>();
        QVERIFY(f->open(writeCity(m_folder)));
        f->workspace.cameraControl().setCamera(moved(lookAt({50, -350, 350}, {50, 50, 0}), onGlobe(groundHeight)));
        QVERIFY(f->rests());
    }

    void cleanup() { f.reset(); }

    void openGroundIsWhereTheBuildingsStand()
    {
        QVERIFY(!f->viewport().surfaceAt(f->center()));
        VERIFY_AT_MOST(glm::distance(*f->viewport().groundAt(f->center()), inCity({50, 50, 0})), 3);
        VERIFY_AT_MOST(std::abs(f->workspace.viewer().distanceAhead(f->workspace.camera()) - std::hypot(400, 350)),
                       0.1);

        f->trigger("polygon");
        for (const dvec3& corner : {dvec3(-50, -50, 0), dvec3(150, -50, 0), dvec3(150, 50, 0), dvec3(-50, 50, 0)})
            QVERIFY(f->click(pixelOf(corner)));
        QTest::keyClick(&f->viewport(), Qt::Key_Return);
        QTRY_COMPARE(f->workspace.selection().highlight().size(), 2);
        QCOMPARE(f->workspace.selection().highlight().first().id, 40);

        for (int step = 0; step < 60; ++step)
            QTest::keyClick(&f->viewport(), Qt::Key_Plus);
        QVERIFY(wgs84::toGeodetic(f->workspace.camera().position).height > groundHeight - 0.01);
    }

    void theMapKeepsThePlace()
    {
        f->trigger("map");
        QVERIFY(f->rests());
        VERIFY_AT_MOST((pixelOf({50, 50, 0}) - f->center()).manhattanLength(), 3);
        QVERIFY(f->viewport().surfaceAt(pixelOf({0, 0, 80})));
    }

    void classesComeFromTheWholeLayer()
    {
        QCOMPARE(f->workspace.query().drawnTiles(), 1U);
        QWidget* panel = f->panel("style");
        QTRY_COMPARE(WindowFixture::field<QComboBox>(panel, "Attribute")->currentText(), "district");
        WindowFixture::choose(WindowFixture::field<QComboBox>(panel, "Colour by"), "Categories");
        QTRY_COMPARE(project().layers[0].legend.classes.size(), 2);
        QCOMPARE(project().layers[0].legend.classes.first().second, "east");
    }

    void anyNumberOfFeaturesIsHidden()
    {
        constexpr int count = 120'000;
        QJsonArray ids;
        for (int index = 0; index < count; ++index)
            ids.append(index + 1);
        const QByteArray square = gltfOf(Mesh().square(vec3(0), 1)).finish();
        std::vector<vec3> places(count);
        for (int index = 0; index < count; ++index)
            places[size_t(index)] = vec3(ivec2(index % 400, index / 400), 0);
        places.back() = {200, 150, 0.5};
        QVERIFY(f->open(m_folder.write("many.i3dm", i3dmOf(square, places, {{"id", ids}}))));
        auto* table = f->panel("table")->findChild<QTableView*>();
        QTRY_COMPARE_WITH_TIMEOUT(table->model()->rowCount(), count, WindowFixture::patienceMs);
        table->selectAll();
        QTRY_COMPARE_WITH_TIMEOUT(f->workspace.selection().highlight().size(), count, WindowFixture::patienceMs);
        f->trigger("hide");
        QCOMPARE(project().layers[0].hidden.size(), count);
        QVERIFY(f->rests());
        const dvec2 last = *f->workspace.view().project(places.back());
        QVERIFY(!f->viewport().surfaceAt({last.x, last.y}));
        f->trigger("showAll");
        QVERIFY(f->rests() && f->viewport().surfaceAt({last.x, last.y}));
    }

    void placingStartsWhereTheLayerIsAndCarriesItsMeasurements()
    {
        f->trigger("pin");
        QVERIFY(f->click(pixelOf({0, 0, 80})));
        const dvec3 roof = project().measurements.at(0).points.at(0);
        QWidget* panel = f->panel("layers");
        WindowFixture::press(panel, "Place on the globe");
        VERIFY_AT_MOST(glm::distance(*layer().georeference().toWorld(roof), roof), 1e-6);
        VERIFY_AT_MOST(std::abs(project().layers[0].site->height - groundHeight), 3);

        WindowFixture::field<QDoubleSpinBox>(panel, "Height offset")->setValue(-45);
        VERIFY_AT_MOST(std::abs(wgs84::toGeodetic(project().measurements[0].points[0]).height - groundHeight - 35),
                       0.01);
        f->workspace.document().history().undo();
        VERIFY_AT_MOST(glm::distance(project().measurements[0].points[0], roof), 1e-6);

        QTest::qWait(400); // for its rows to be laid out
        WindowFixture::press(panel, "Place on the globe");
        f->workspace.addLayer(
            LayerSettings::forSource(m_folder.write("a.glb", gltfOf(Mesh().box(vec3(0), vec3(1))).finish())));
        QVERIFY(f->rests());
        QTest::qWait(400);
        const QList<QCheckBox*> boxes = panel->findChildren<QCheckBox*>();
        const QCheckBox* placed = *std::ranges::find(boxes, "Place on the globe", &QCheckBox::text);
        QVERIFY(placed->isVisible() && !placed->visibleRegion().isEmpty());
        const QRect row(placed->mapTo(panel, QPoint()), placed->size());
        for (const QWidget* other : placed->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            QVERIFY2(other == placed || !other->isVisible() ||
                         !row.intersects({other->mapTo(panel, QPoint()), other->size()}),
                     other->metaObject()->className());
    }

    void misleadingVolumesAreNotFramed()
    {
        const QJsonObject tile = tileOf({0, 0, 40}, {410, 410, 40}, 0, "west");
        QVERIFY(f->open(m_folder.write(
            "astray.json", tilesetOf(tileOf({50'000, 0, 0}, dvec3(9), 99, {}, {tile}), onGlobe(groundHeight)))));
        QTRY_VERIFY(f->viewport().stats().primitivesDrawn > 100);
    }

    void unsavedWorkOutlastsTheProgram()
    {
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        QDir(copies).removeRecursively();
        const auto copyCount = [&] { return copies.entryList({"*.tilescope"}).size(); };
        {
            const Recovery recovery(f->workspace);
            QVERIFY(f->workspace.saveAs(m_folder.filePath("city.tilescope")));
            f->workspace.document().editLayer("rename", [](LayerSettings& settings) { settings.name = "Unsaved"; });
            QTRY_COMPARE(copyCount(), 1);
            Recovery second(f->workspace);
            second.offer(f->window);
            QVERIFY2(!f->window.findChild<QMessageBox*>(), "its owner is still running");
        }
        f = std::make_unique<WindowFixture>();
        Recovery recovery(f->workspace);
        answerWith("Restore");
        recovery.offer(f->window);
        QTRY_COMPARE(project().layers.value(0).name, "Unsaved");
        QCOMPARE(f->workspace.document().path(), m_folder.filePath("city.tilescope"));
        QVERIFY(f->window.isWindowModified() && copyCount() == 1);
        answerWith("Discard");
        QVERIFY(f->window.close());
        QTRY_COMPARE(copyCount(), 0);
    }

    void quittingAsksAboutARunningExport()
    {
        const TestServer server(
            [files = TestServer::folderHandler(m_folder.path())](const TestServer::Request& request) {
                TestServer::Response response = files(request);
                response.held = request.path() == "/east";
                return response;
            });
        f->workspace.open({.project = projectOf(server.url("/tileset.json")), .camera = f->workspace.camera()});
        QVERIFY(f->rests());
        f->chooseFile("rows.csv");
        WindowFixture::press(f->panel("table"), "Export…");
        answerWith("Cancel");
        QVERIFY(!f->window.close());
        WindowFixture::press(f->panel("table"), "Cancel export");
        QVERIFY(f->window.close());
    }

    void tooManyLightsAreRefusedWhenTheyAreAdded()
    {
        const auto addHalf = [](Project& edited) { edited.lights += QList<Light>(500'001, {.duskToDawn = true}); };
        f->workspace.document().edit("add", addHalf);
        f->workspace.document().edit("add", addHalf);
        QCOMPARE(project().lights.size(), 500'001);
        QTRY_VERIFY(f->message().contains("the number of lights"));
    }

    void aColleagueIsAskedForWhatTheProjectLeavesOut()
    {
        const TestServer server(
            [files = TestServer::folderHandler(m_folder.path())](const TestServer::Request& request) {
                return request.header("X-Key") == "k" ? files(request) : TestServer::Response{401};
            });
        Project shared = projectOf(server.url("/tileset.json"));
        shared.layers[0].headers = {{"X-Key", "k"}};
        QVERIFY(writeProjectFile(m_folder.filePath("shared.tilescope"), {shared}));
        f->onDialog<QDialog>([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("X-Key: k");
            WindowFixture::press(&dialog, "OK");
        });
        QVERIFY(f->open(m_folder.url("shared.tilescope")));
        QCOMPARE(f->workspace.query().drawnTiles(), 2U);
    }
};

QTEST_MAIN(CityTest)
#include "CityTest.moc"
