#include "core/project/Measure.h"
#include "tests/support/Quarry.h"
#include "tests/support/ScenesStage.h"
#include "tests/ui/WindowFixture.h"
#include "ui/survey/ProfileChart.h"

#include <QDoubleSpinBox>

using namespace tilescope;
using namespace tilescope::scenes;

class AnalysisTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("AnalysisTest");
    }

private:
    std::unique_ptr<WindowFixture> f;
    std::unique_ptr<Folder> m_folder;

    const Project& project() const { return f->workspace.project(); }
    double figure(const char* key) const { return project().findings.last().figures[key].toDouble(); }
    QColor colorAt(const dvec3& local) const { return f->picture().pixelColor(pixelOf(local)); }

    QPoint pixelOf(const dvec3& local) const
    {
        const dvec2 pixel = *f->workspace.view().project(inQuarry(local));
        return {int(pixel.x), int(pixel.y)};
    }

    bool clickThrough(const QList<dvec3>& places) const
    {
        const bool hasRested =
            f->rests() && std::ranges::all_of(places, [this](const dvec3& local) { return f->click(pixelOf(local)); });
        QTest::keyClick(&f->viewport(), Qt::Key_Return);
        return hasRested && f->rests();
    }

    bool hasFindings(int count) const
    {
        return QTest::qWaitFor([&] { return project().findings.size() == count; }, WindowFixture::patienceMs) &&
               f->rests();
    }

    void addEarlierSurvey()
    {
        LayerSettings earlier = LayerSettings::forSource(writeQuarry(*m_folder, "earlier", pyramidOnGround(9)));
        earlier.style = R"-({"color": "color('blue')"})-";
        f->workspace.document().addLayer(earlier);
        QVERIFY(f->rests());
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<Folder>();
        f = std::make_unique<WindowFixture>();
        QVERIFY(f->open(writeQuarry(*m_folder, "heap", pyramidOnGround(6))));
        f->workspace.cameraControl().setCamera(moved(above({0, 0, 90}), onGlobe(quarryHeight)));
        QVERIFY(f->rests());
    }

    void cleanup() { f.reset(); }

    void aDrawnOutlineGivesAVolumeThatIsSavedAndAges()
    {
        f->trigger("volume");
        QVERIFY(clickThrough({{-15, -15, 0}, {15, -15, 0}, {15, 15, 0}, {-15, 15, 0}}));
        QVERIFY(hasFindings(1));
        VERIFY_AT_MOST(std::abs(figure("above") - 800), 0.8);
        QCOMPARE(project().findings[0].name, "Volume: Area 1");
        QCOMPARE(WindowFixture::valueIn(f->panel("survey"), "Coarsest tile"), "site.b3dm");

        const Finding before = project().findings[0];
        QVERIFY(f->workspace.saveAs(f->folder.filePath("site.tilescope")));
        QVERIFY(f->open(QUrl::fromLocalFile(f->folder.filePath("site.tilescope"))));
        QCOMPARE(project().findings[0].figures, before.figures);
        QCOMPARE(WindowFixture::valueIn(f->panel("survey"), "Outdated"), "");
        f->workspace.document().editLayer("", [](LayerSettings& layer) { layer.northShift = 1; });
        QVERIFY(!WindowFixture::valueIn(f->panel("survey"), "Outdated").isEmpty());
    }

    void aDrawnAreaIsExtractedAndCopied()
    {
        const auto says = [](const QDialog* dialog, const QString& text) {
            return QTest::qWaitFor([&] { return dialog->findChild<QLabel*>("outputStatus")->text().contains(text); },
                                   WindowFixture::patienceMs);
        };
        f->trigger("area");
        QVERIFY(clickThrough({{20, -15, 0}, {35, -15, 0}, {35, 5, 0}, {20, 5, 0}}));
        f->trigger("extract");
        QDialog* dialog = f->window.findChildren<QDialog*>().last();
        f->chooseFile("part.obj");
        WindowFixture::press(dialog, "Save as…");
        QVERIFY(says(dialog, "Triangles: 2."));
        QCOMPARE(f->read("part.obj").count("\nf "), 2);
        dialog->close();

        f->trigger("copyTileset");
        dialog = f->window.findChildren<QDialog*>().last();
        QVERIFY(says(dialog, "About"));
        WindowFixture::press(dialog, "Repair");
        f->chooseFile("site.3tz");
        WindowFixture::press(dialog, "Save as…");
        QVERIFY(says(dialog, "Errors: 0. Warnings: 0."));
        QVERIFY(f->read("site.3tz").contains(contentsOf(m_folder->filePath("heap/site.b3dm"))));
    }

    void controlPointsShiftTheLayer()
    {
        f->write("marks.csv", "name;lon;lat;height\r\nA;" + degreesInQuarry({20, 0}).replace(',', ';') +
                                  ";50,32\r\nB;" + degreesInQuarry({0, 5}).replace(',', ';') + ";53,28\r\n");
        f->trigger("control");
        f->chooseFile("marks.csv");
        WindowFixture::press(f->panel("survey"), "Run");
        QVERIFY(hasFindings(1));
        QCOMPARE(figure("mean"), 0.3);
        QCOMPARE(figure("rmse"), 0.301);
        WindowFixture::press(f->panel("survey"), "Apply the shift");
        QCOMPARE(project().layers[0].heightOffset, 0.3);
        QCOMPARE(figure("rmse"), 0.02);
        QCOMPARE(WindowFixture::valueIn(f->panel("survey"), "Outdated"), "");

        const QList<QVariantList> predicted = project().findings[0].rows;
        f->chooseFile("marks.csv");
        WindowFixture::press(f->panel("survey"), "Run");
        QVERIFY(hasFindings(2));
        QCOMPARE(project().findings[1].rows, predicted);
    }

    void aProfilesChartPointsIntoTheView()
    {
        addEarlierSurvey();
        f->trigger("profile");
        QVERIFY(clickThrough({{-20, 0, 0}, {20, 0, 0}}));
        QVERIFY(hasFindings(1));
        QCOMPARE(project().findings[0].columns.mid(4), QStringList({"heap", "earlier"}));
        auto* chart = f->window.findChild<ProfileChart*>();
        QVERIFY(chart->isVisible());
        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->width() - 5, 50});
        VERIFY_AT_MOST(glm::distance(*f->workspace.selection().marker(), inQuarry({20, 0, 0})), 0.4);
        f->chooseFile("profile.csv");
        WindowFixture::press(f->panel("survey"), "Export…");
        QVERIFY(f->read("profile.csv").contains("_surface,heap,earlier\r\n0.000,"));
    }

    void changeIsLaidOnTheSceneAndTwoSurveysSwipe()
    {
        addEarlierSurvey();
        const auto isBlue = [](const QColor& color) { return color.blue() > 3 * color.red(); };
        f->trigger("swipe");
        QVERIFY(f->rests());
        QVERIFY(!isBlue(colorAt({-5, 0, 3})) && isBlue(colorAt({5, 0, 3})));
        QVERIFY(f->click(pixelOf({-5, 1, 3})));
        QCOMPARE(f->workspace.selection().pick()->layer, project().layers[0].id);
        f->workspace.selection().setPick({});
        QVERIFY(f->drag(f->center(), pixelOf({8, 0, 0})));
        QVERIFY(!isBlue(colorAt({5, 0, 3})));

        f->workspace.document().edit("", [](Project& edited) { edited.layers[1].isVisible = false; });
        QVERIFY(!f->workspace.viewer().display.swipe);
        f->trigger("change");
        WindowFixture::choose(f->window.findChild<QComboBox*>("surveyBase"), "earlier");
        f->chooseFile("change.tif");
        WindowFixture::press(f->panel("survey"), "Run");
        QVERIFY(hasFindings(1));
        VERIFY_AT_MOST(std::abs(figure("below") - 400), 1);
        QVERIFY(!f->workspace.scene().layers().back()->facts()->legend.classes.isEmpty());
        const QColor loss = colorAt({0, 0, 6});
        QVERIFY2(loss.red() > loss.blue() * 3 / 2, qPrintable(loss.name()));
    }

    void aCancelledRunLeavesNothing()
    {
        f->trigger("sun");
        f->window.findChild<QDoubleSpinBox*>("surveyCell")->setValue(0.05);
        f->chooseFile("sun.tif");
        WindowFixture::press(f->panel("survey"), "Run");
        QVERIFY(f->drag(f->center(), f->center() + QPoint(30, 0)));
        QVERIFY(f->workspace.isExporting());
        WindowFixture::press(f->panel("survey"), "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(QDir(f->folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                                 WindowFixture::patienceMs);
        QVERIFY(project().findings.isEmpty() && f->message().isEmpty());
    }

    void aSectionIsDrawnTypedAndMarked()
    {
        WindowFixture::press(f->panel("section"), "Cut along a line");
        QVERIFY(clickThrough({{-20, -3, 0}, {20, -3, 0}}));
        QVERIFY(project().measurements.isEmpty());
        QVERIFY(!f->viewport().surfaceAt(pixelOf({0, -20, 0})) && f->viewport().surfaceAt(pixelOf({0, 20, 0})));

        auto* position = f->window.findChild<QLineEdit*>("sectionPosition");
        const Geodetic place = wgs84::toGeodetic(inQuarry({0, 15, 0}));
        position->selectAll();
        QTest::keyClicks(position, QString::asprintf("%.9f, %.9f", place.latitude, place.longitude));
        QTest::keyClick(position, Qt::Key_Return);
        f->window.findChild<QDoubleSpinBox*>("sectionThickness")->setValue(4);
        QVERIFY(f->rests());
        for (const double north : {13, 17, 21})
            QCOMPARE(bool(f->viewport().surfaceAt(pixelOf({0, north, 0}))), north == 17);
        const QColor line = f->picture().pixelColor(pixelOf({0, 15, 0}) - QPoint(0, 1));
        QVERIFY2(line.red() > line.blue() + 80, qPrintable(line.name()));
    }

    void measurementsSnapAndExport()
    {
        f->workspace.document().edit("", [](Project& edited) { edited.readoutCrs = "EPSG:32631"; });
        f->trigger("distance");
        QVERIFY(f->rests() && f->click(pixelOf({-10, -10, 0}) + QPoint(3, 2)) &&
                f->click(pixelOf({0, 0, 6}) + QPoint(-2, 2)));
        const Measurement ridge = project().measurements.value(0);
        VERIFY_AT_MOST(glm::distance(ridge.points.value(0), inQuarry({-10, -10, 0})), 1e-4);
        VERIFY_AT_MOST(glm::distance(ridge.points.value(1), inQuarry({0, 0, 6})), 1e-4);
        QCOMPARE(describe(ridge, Ground{true}, nullptr).mid(3), QStringList({"slope 42.4% (23.0°)", "bearing 45.00°"}));

        QVERIFY(f->click(pixelOf({20, 0, 0})) && f->click(pixelOf({20, 9, 0})));
        QVERIFY(f->click(pixelOf({20, 9, 0}) + QPoint(4, 0)) && f->click(pixelOf({-20, 9, 0})));
        QCOMPARE(project().measurements.value(2).points.value(0), project().measurements[1].points[1]);

        f->chooseFile("all.csv");
        WindowFixture::press(f->panel("measurements"), "Export…");
        const dvec3 start = *f->workspace.scene().readoutCrs()->fromWorld(ridge.points[0]);
        const QByteArray first =
            QString::asprintf("Distance 1,distance,1,%.3f,%.3f,50.000,15.362,14.142,6.000,42.426,43.", start.x, start.y)
                .toUtf8();
        QVERIFY2(f->read("all.csv").contains(first), f->read("all.csv"));
        f->chooseFile("all.dxf");
        WindowFixture::press(f->panel("measurements"), "Export…");
        QVERIFY(f->read("all.dxf").contains("Distance 3") &&
                f->read("all.dxf").contains(QByteArray::number(int(start.y))));
    }
};

QTEST_MAIN(AnalysisTest)
#include "AnalysisTest.moc"
