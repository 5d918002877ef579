#include "core/analysis/Phrases.h"
#include "core/project/ViewFile.h"
#include "tests/support/Program.h"
#include "tests/ui/WindowFixture.h"
#include "ui/docks/TileTreeModel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QJsonArray>
#include <QMessageBox>
#include <QMimeData>
#include <QSignalSpy>
#include <QTreeView>

using namespace tilescope;

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("WindowTest");
    }

private slots:
    void init() { QSettings().clear(); }

    void opensPicksAndExportsAsRenderDoes()
    {
        const TestServer server(townHandler());
        WindowFixture f;
        f.onDialog<QDialog>([&](QDialog& dialog) {
            WindowFixture::field<QLineEdit>(&dialog, "Address")
                ->setText(server.url("/tileset.json?key=SECRET").toString());
            WindowFixture::press(&dialog, "OK");
        });
        f.trigger("link");
        QVERIFY(f.rests());
        QVERIFY(f.viewport().surfaceAt(f.center()));
        QCOMPARE(QSettings().value("recent").toStringList(), {server.url("/tileset.json").toString()});

        QVERIFY(f.lookAtTownHall());
        const QColor plain = f.picture().pixelColor(f.center());
        QVERIFY(f.click(f.center()));
        QTRY_COMPARE(WindowFixture::valueIn(f.panel("properties"), "use"), "town hall");
        QCOMPARE(WindowFixture::valueIn(f.panel("properties"), "year"), "1784");
        QVERIFY(f.picture().pixelColor(f.center()).blue() > plain.blue() + 50);
        QTRY_COMPARE(f.panel("tiles")->findChild<QTreeView*>()->currentIndex().data().toString(), "3/3/3.glb");
        f.panel("properties")->findChild<QLineEdit*>()->setText("year");
        WindowFixture::press(f.panel("properties"), "Copy");
        QVERIFY(QApplication::clipboard()->text().contains("year\t1784\n"));
        QVERIFY(!QApplication::clipboard()->text().contains("town hall"));
        QTest::keyClick(&f.viewport(), Qt::Key_Escape);

        f.trigger("camera");
        const QString exported = f.chooseFile("window.png");
        WindowFixture::press(f.window.findChild<QDialog*>("exportDialog"), "Save");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(exported), WindowFixture::patienceMs);
        f.write("view.json", QJsonDocument(toJson(f.workspace.camera())).toJson());
        const QString size = QString("%1x%2").arg(f.viewport().width()).arg(f.viewport().height());
        COMPARE_STATUS(runShell(f.folder.path(), "tilescope render " + server.url("/tileset.json").toString() +
                                                     " --view view.json -o command.png --size " + size),
                       0);
        QCOMPARE(QImage(exported), QImage(f.folder.filePath("command.png")));
        QVERIFY(f.rests());
        QCOMPARE(f.picture().convertToFormat(QImage::Format_RGB32),
                 QImage(exported).convertToFormat(QImage::Format_RGB32));
    }

    void navigationHoldsThePointUnderTheCursor_data()
    {
        QTest::addColumn<bool>("isGeoreferenced");
        QTest::newRow("globe") << true;
        QTest::newRow("local") << false;
    }

    void navigationHoldsThePointUnderTheCursor()
    {
        QFETCH(bool, isGeoreferenced);
        WindowFixture f;
        QVERIFY(f.open(isGeoreferenced
                           ? QUrl("sample:town")
                           : QUrl::fromLocalFile(f.write("block.glb", sampleTown()->read("3/3/3.glb").toByteArray()))));
        QCOMPARE(f.workspace.scene().ground().isGlobe, isGeoreferenced);
        const Camera home = f.workspace.camera();
        QPoint at = f.center() + QPoint(20, 30);
        const dvec3 held = *f.viewport().surfaceAt(at);
        const auto slip = [&] { return glm::distance(*f.workspace.view().project(held), dvec2(at.x(), at.y())); };

        QVERIFY(f.drag(at, at + QPoint(-60, 25)));
        at += QPoint(-60, 25);
        QVERIFY(slip() < 0.01);
        QVERIFY(f.drag(at, at + QPoint(100, 30), Qt::RightButton));
        QVERIFY(slip() < 2);
        const dmat3 frame = f.workspace.scene().ground().frameAt(held);
        QVERIFY(std::abs(f.workspace.camera().orientation(frame).heading - 50) < 0.1);

        const double before = glm::distance(f.workspace.camera().position, held);
        QWheelEvent wheel(at, at, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&f.viewport(), &wheel);
        QVERIFY(f.rests());
        QVERIFY(slip() < 4);
        QVERIFY(std::abs(glm::distance(f.workspace.camera().position, held) / before - 0.64) < 0.05);

        f.trigger("north");
        QVERIFY(f.rests());
        QVERIFY(std::abs(f.workspace.camera().orientation(frame).heading) < 0.1);
        const Camera turned = f.workspace.camera();
        QTest::keyClick(&f.viewport(), Qt::Key_Up);
        QVERIFY(((f.workspace.camera().position - turned.position) * frame).y > 0);
        f.trigger("home");
        QVERIFY(f.rests());
        QVERIFY(f.workspace.camera() == home);
        const dvec3 target = f.viewport().anchorAt(at);
        QTest::mouseDClick(&f.viewport(), Qt::LeftButton, {}, at);
        QVERIFY(f.rests());
        QVERIFY(glm::distance(*f.workspace.view().project(target), dvec2(f.center().x(), f.center().y())) < 2);
    }

    void drawsNothingWhileNothingChanges()
    {
        WindowFixture f;
        QVERIFY(f.open(QUrl("sample:town")));
        QTest::qWait(500);
        QVERIFY(f.rests());
        const QSignalSpy frames(&f.viewport(), &Viewport::drawn);
        QTest::mouseMove(&f.viewport(), f.center());
        QTRY_VERIFY(f.window.findChild<QLabel*>("position")->text().contains("52.7"));
        QTest::qWait(400);
        QCOMPARE(frames.count(), 0);
        QVERIFY(WindowFixture::valueIn(f.panel("statistics"), "Draw calls").toInt() > 0);
    }

    void labelsFollowThePicture()
    {
        WindowFixture f;
        QVERIFY(f.open(QUrl("sample:town")) && f.lookAtTownHall());
        struct PaintCounter : QObject {
            int paints = 0;
            bool eventFilter(QObject*, QEvent* event) override
            {
                paints += event->type() == QEvent::Paint;
                return false;
            }
        } counter;
        QTest::qWait(600);
        f.viewport().findChild<QWidget*>()->installEventFilter(&counter);
        QVERIFY(f.lookAtTownHall(130));
        QVERIFY(counter.paints > 0);
    }

    void countsHaveSingularAndPlural()
    {
        QCOMPARE(filesRead(1), "1 file read");
        QCOMPARE(filesRead(0), "0 files read");
        QLocale::setDefault(QLocale("en_GB"));
        QCOMPARE(filesToLoad(12'345), "12,345 files to load");
        QLocale::setDefault(QLocale::system());
        QVERIFY(numerus((size_t(1) << 32) + 1) > 1);
    }

    void badInputGivesAMessage()
    {
        WindowFixture f;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(f.write("<b>page.json", "<html></html>"))});
        QDragEnterEvent enter(f.center(), Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop(f.center(), Qt::CopyAction, &dropped, {}, {});
        QApplication::sendEvent(&f.window, &enter);
        QApplication::sendEvent(&f.window, &drop);
        QTRY_VERIFY(f.message().contains("<b>page.json") && f.message().contains("HTML page"));
        QCOMPARE(f.window.findChild<QLabel*>("message")->textFormat(), Qt::PlainText);
    }

    void anOldOpenGlIsExplained()
    {
        const QTemporaryDir folder;
        const Shell program(
            folder.path(),
            QString("DISPLAY=%1 %2 exec tilescope 2>&1").arg(qEnvironmentVariable("DISPLAY"), oldOpenGl));
        QTRY_VERIFY_WITH_TIMEOUT(program.output().contains("needs OpenGL 3.3"), WindowFixture::patienceMs);
    }

    void anIncompleteViewSaysSo()
    {
        TestServer server(townHandler("1/0/0"));
        WindowFixture f;
        QVERIFY(f.open(server.url("/tileset.json")));
        QTRY_COMPARE(f.window.findChild<QLabel*>("notice")->text(), "Some tiles are missing");
        f.trigger("copyScreenshot");
        QTRY_VERIFY_WITH_TIMEOUT(f.message().contains("incomplete"), WindowFixture::patienceMs);
        QCOMPARE(QApplication::clipboard()->image().width(), f.picture().width());

        server.setHandler(townHandler());
        WindowFixture::press(f.panel("problems"), "Retry failed tiles");
        QTRY_VERIFY_WITH_TIMEOUT(f.workspace.viewer().isComplete(), WindowFixture::patienceMs);
        QTRY_COMPARE(f.panel("problems")->findChild<QTreeWidget*>()->topLevelItemCount(), 0);
    }

    void aTightBudgetSaysSo()
    {
        WindowFixture f(3 << 20);
        QVERIFY(f.open(QUrl("sample:town")));
        QTRY_COMPARE(f.window.findChild<QLabel*>("notice")->text(), "The memory budget limits detail");
    }

    void aServerThatComesBackIsPickedUp()
    {
        TestServer server(townHandler());
        server.stop();
        WindowFixture f;
        QVERIFY(f.open(server.url("/tileset.json")));
        QTRY_VERIFY(f.message().contains("cannot be opened"));
        server.start();
        QTRY_VERIFY_WITH_TIMEOUT(f.workspace.query().drawnTiles() > 0, WindowFixture::patienceMs);
        QVERIFY(f.rests());
        QVERIFY(f.viewport().surfaceAt(f.center()));
    }

    void anExportCanBeCancelledAndTheWindowClosedMidLoad()
    {
        TestServer server([town = townHandler()](const TestServer::Request& request) {
            TestServer::Response response = town(request);
            response.held = request.path().endsWith(".glb");
            return response;
        });
        WindowFixture f;
        f.window.openSource(LayerSettings::forSource(server.url("/tileset.json")));
        QTRY_VERIFY(server.requestCount() > 1);
        f.trigger("camera");
        f.chooseFile("never.png");
        WindowFixture::press(f.window.findChild<QDialog*>("exportDialog"), "Save");
        QTest::qWait(50);
        WindowFixture::press(f.window.findChild<QDialog*>("exportProgress"), "Cancel");
        QTRY_VERIFY(QDir(f.folder.path()).isEmpty());
        server.release();
    }

    void theTileTreeListsOnlyWhatIsOpened()
    {
        WindowFixture f;
        const QJsonObject leaf{{"boundingVolume", QJsonObject{{"sphere", QJsonArray{0, 0, 0, 1}}}},
                               {"geometricError", 1e-9},
                               {"refine", "ADD"}};
        QJsonArray many;
        while (many.size() < 3000)
            many.append(leaf);
        QJsonObject root = leaf;
        root["children"] = many;
        QVERIFY(
            f.open(QUrl::fromLocalFile(f.write("tileset.json", QJsonDocument(QJsonObject{{"root", root}}).toJson()))));
        TileTreeModel model(f.workspace);
        const quint64 layer = f.workspace.project().layers.first().id;
        const QModelIndex top = model.reach({layer, "0"});
        model.fetchMore(top);
        QVERIFY(model.rowCount(top) < 1000 && model.canFetchMore(top));
        QCOMPARE(model.reach({layer, "0/2500"}).row(), 2500);

        QVERIFY(f.open(QUrl("sample:town")));
        const QAbstractItemModelTester tester(&model);
        QTreeView* view = f.panel("tiles")->findChild<QTreeView*>();
        QTRY_VERIFY(view->model()->rowCount(view->model()->index(0, 0, view->model()->index(0, 0))) == 4);
        const QModelIndex quarter = view->model()->index(2, 0, view->model()->index(0, 0, view->model()->index(0, 0)));
        view->setCurrentIndex(quarter);
        QVERIFY(f.workspace.selection().showsSelectedBounds());
        emit view->doubleClicked(quarter);
        QVERIFY(f.rests());
        const dvec2 middle = *f.workspace.view().project(
            f.workspace.query().trees().front()->find(f.workspace.selection().selectedTile().path)->bounds.center);
        QVERIFY(glm::distance(middle, dvec2(f.center().x(), f.center().y())) < 2);
    }

    void projectsKeepEverythingAndChangesAreNotLost()
    {
        WindowFixture f;
        QVERIFY(f.open(QUrl("sample:town")));
        QVERIFY(f.lookAtTownHall());
        f.trigger("addBookmark");
        QVERIFY(!QImage::fromData(f.workspace.project().bookmarks.first().thumbnail).isNull());
        f.onDialog<QMessageBox>([](QMessageBox& box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!f.window.close());

        const QString path = f.chooseFile("town.tilescope");
        f.trigger("save");
        QVERIFY(!f.window.isWindowModified());
        const Camera camera = f.workspace.camera();
        const QList<Bookmark> bookmarks = f.workspace.project().bookmarks;
        f.trigger("new");
        QVERIFY(f.workspace.project().layers.isEmpty());
        QVERIFY(f.open(QUrl::fromLocalFile(path)));
        QVERIFY(f.workspace.camera() == camera && f.workspace.project().bookmarks == bookmarks);
        const QString size = QString("%1x%2").arg(f.viewport().width()).arg(f.viewport().height());
        COMPARE_STATUS(runShell(f.folder.path(), "tilescope render town.tilescope -o project.png --size " + size), 0);
        QCOMPARE(QImage(f.folder.filePath("project.png")).convertToFormat(QImage::Format_RGB32),
                 f.picture().convertToFormat(QImage::Format_RGB32));

        f.trigger("reload");
        QVERIFY(f.rests());
        QVERIFY(f.workspace.camera() == camera);
        QVERIFY(f.window.close());
        QVERIFY(WindowFixture().window.findChild<QDockWidget*>("bookmarks")->isVisible());
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
