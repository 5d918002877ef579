#include "tests/support/ScenesStage.h"
#include "tests/ui/WindowFixture.h"

#include <QOpenGLContext>
#include <QSignalSpy>
#include <QTableView>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

/// A square whose finest tile the view never needs, from a server that holds that tile back.
struct StalledSite {
    StalledSite()
    {
        folder.write("coarse.glb", gltfOf(Mesh().square(vec3(0), 50)).finish());
        folder.write("fine.glb", gltfOf(Mesh().square({0, 0, 0.5}, 50)).finish());
        const QJsonObject fine = tileOf(dvec3(0), {50, 50, 1}, 0, "fine.glb");
        folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), {50, 50, 1}, 0.5, "coarse.glb", {fine})));
    }

    Folder folder;
    TestServer server{[serve = TestServer::folderHandler(folder.path())](const TestServer::Request& request) {
        TestServer::Response response = serve(request);
        response.held = request.path() == "/fine.glb";
        return response;
    }};
};

} // namespace

/// The window's view beside its other queries.
class SideBySideTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("SideBySideTest");
    }

private slots:
    void theCameraMovesAndEscapeCancelsWhileATileHangs()
    {
        StalledSite site;
        WindowFixture f;
        QVERIFY(f.open(site.server.url("/tileset.json")));
        f.trigger("pin");
        QSignalSpy notes(&f.workspace, &Workspace::noted);
        QTest::mouseClick(&f.viewport(), Qt::LeftButton, {}, f.center());
        QTRY_COMPARE(site.server.requestCount("/fine.glb"), 1);
        QTRY_VERIFY(!notes.isEmpty() && notes.last().first().toString().contains("Escape"));

        const QImage before = f.picture();
        QSignalSpy frames(&f.viewport(), &Viewport::presented);
        QTest::keyClick(&f.viewport(), Qt::Key_Left);
        QTRY_VERIFY(!frames.isEmpty());
        QVERIFY(differingPixels(f.picture(), before) > 100);
        QVERIFY(!f.viewport().isAtRest());

        QTest::keyClick(&f.viewport(), Qt::Key_Escape);
        QVERIFY(f.rests());
        site.server.release();
        QVERIFY(f.rests());
        QVERIFY(f.workspace.project().measurements.isEmpty());
    }

    void aPointThatWaitedLandsWhereItWasClicked()
    {
        StalledSite site;
        WindowFixture f;
        QVERIFY(f.open(site.server.url("/tileset.json")));
        f.trigger("pin");
        QVERIFY(f.rests());
        const View clicked = f.workspace.view();
        QTest::mouseClick(&f.viewport(), Qt::LeftButton, {}, f.center());
        QTRY_COMPARE(site.server.requestCount("/fine.glb"), 1);
        QTest::keyClick(&f.viewport(), Qt::Key_Left);
        site.server.release();
        QVERIFY(f.rests());
        const dvec3 point = f.workspace.project().measurements.value(0).points.value(0);
        VERIFY_AT_MOST(std::abs(point.z - 0.5), 0.001);
        VERIFY_AT_MOST(glm::distance(clicked.project(point).value(), dvec2(f.center().x(), f.center().y())), 1);
    }

    void theViewGoesOnWhileAnExportWaits()
    {
        StalledSite site;
        WindowFixture f;
        QVERIFY(f.open(site.server.url("/tileset.json")));
        const Camera far = f.workspace.camera();
        f.workspace.cameraControl().setCamera(above({0, 0, 5}));
        f.trigger("copyScreenshot");
        QTRY_VERIFY(site.server.requestCount("/fine.glb") > 0);

        QSignalSpy frames(&f.viewport(), &Viewport::presented);
        f.workspace.cameraControl().setCamera(far);
        QTRY_VERIFY(!frames.isEmpty());
        QVERIFY(f.workspace.isExporting());
        f.window.findChild<QDialog*>("exportProgress")->reject();
        QVERIFY(f.rests());
        QVERIFY(!f.workspace.isExporting());
    }

    void theTableFollowsALayersOverrides()
    {
        const Folder folder;
        WindowFixture f;
        QVERIFY(f.open(writeFaultyTileset(folder)));
        const QAbstractItemModel* rows = f.panel("table")->findChild<QTableView*>()->model();
        QTRY_COMPARE(rows->rowCount(), 3);
        WindowFixture::press(f.panel("layers"), "Refine external tilesets by REPLACE");
        QTRY_COMPARE(rows->rowCount(), 2);

        f.workspace.selection().setArea({{-12, -12, 0}, {12, -12, 0}, {12, 12, 0}, {-12, 12, 0}});
        QTRY_COMPARE(f.workspace.selection().highlight().size(), 1);
        WindowFixture::press(f.panel("layers"), "Do not cull by bounding volumes");
        QTRY_COMPARE(f.workspace.selection().highlight().size(), 2);
    }

    void anAreaThatCannotBeReadInFullSelectsNothing()
    {
        const Folder folder;
        const QUrl source = writeFaultyTileset(folder);
        QVERIFY(QFile::remove(folder.filePath("fine.b3dm")));
        WindowFixture f;
        QVERIFY(f.open(source));
        f.workspace.selection().setArea({{-12, -12, 0}, {12, -12, 0}, {12, 12, 0}, {-12, 12, 0}});
        QTRY_VERIFY(f.message().contains("Nothing was selected"));
        QVERIFY(f.workspace.selection().highlight().isEmpty());
    }

    void aNewContextShowsTheSamePicture()
    {
        QWidget otherWindow;
        WindowFixture f;
        QVERIFY(f.open(QUrl("sample:town")));
        const QImage before = f.picture();
        const QSize size = f.window.size();
        QSignalSpy losses(f.viewport().context(), &QOpenGLContext::aboutToBeDestroyed);
        // A widget loses its context when it moves to another window.
        otherWindow.resize(size);
        f.window.setParent(&otherWindow, Qt::Widget);
        f.window.setGeometry(QRect({}, size));
        otherWindow.show();
        f.window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&otherWindow));
        QVERIFY(f.rests());
        QCOMPARE(losses.size(), 1);
        VERIFY_AT_MOST(differingPixels(f.picture(), before), 0);
    }
};

QTEST_MAIN(SideBySideTest)
#include "SideBySideTest.moc"
