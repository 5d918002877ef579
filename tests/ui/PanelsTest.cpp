#include "tests/support/Scenes.h"
#include "tests/ui/WindowFixture.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>

using namespace tilescope;

/// What the panels show and do while layers come and go.
class PanelsTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("PanelsTest");
    }

private:
    std::unique_ptr<WindowFixture> f;

    bool addSecondTown() const
    {
        f->workspace.addLayer(LayerSettings::forSource(QUrl("sample:town")));
        return f->rests();
    }
    QUrl tilesetWith(const QString& name, const QJsonObject& root) const
    {
        return QUrl::fromLocalFile(f->write(name, scenes::tilesetOf(root)));
    }

private slots:
    void init()
    {
        QSettings().clear();
        f = std::make_unique<WindowFixture>();
        QVERIFY(f->open(QUrl("sample:town")) && f->lookAtTownHall());
    }

    void cleanup() { f.reset(); }

    void aClosedProjectLeavesNothingBehind()
    {
        const QAbstractItemModel* table = f->panel("table")->findChild<QTableView*>()->model();
        const QTabWidget* tabs = f->panel("inspector")->findChild<QTabWidget*>();
        QVERIFY(f->rests() && f->click(f->center()));
        QTRY_VERIFY_WITH_TIMEOUT(table->rowCount() > 0 && tabs->count() > 1, WindowFixture::patienceMs);
        f->trigger("new");
        QTRY_COMPARE(table->rowCount(), 0);
        QTRY_COMPARE(tabs->count(), 1);
    }

    void theSelectionStaysWithItsLayer()
    {
        QVERIFY(f->click(f->center()));
        QVERIFY(addSecondTown());
        f->trigger("hide");
        QVERIFY(f->workspace.project().layers.last().hidden.isEmpty());

        f->workspace.selection().setHighlight({FeatureMark{.tile = "0"}});
        f->workspace.document().history().undo();
        QVERIFY(f->workspace.selection().highlight().isEmpty());
    }

    void aDoubleClickFliesToAnyLayer()
    {
        QVERIFY(addSecondTown() && f->lookAtTownHall());
        const QTreeWidget* list = f->panel("layerList")->findChild<QTreeWidget*>();
        const QPoint first = list->visualItemRect(list->topLevelItem(0)).center();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, first);
        QVERIFY(f->rests());
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, first);
        QVERIFY(f->workspace.cameraControl().isFlying());
    }

    void classesGoOnlyToTheLayerTheyAreFrom()
    {
        QVERIFY(addSecondTown());
        QWidget* panel = f->panel("style");
        QTRY_VERIFY(WindowFixture::field<QComboBox>(panel, "Attribute")->count() > 0);
        WindowFixture::choose(WindowFixture::field<QComboBox>(panel, "Colour by"), "Categories");
        f->window.findChild<QDockWidget*>("style")->hide();
        f->workspace.document().setCurrentLayer(f->workspace.project().layers.first().id);
        QTest::qWait(300);
        QCOMPARE(f->workspace.project().layers.first().style, "");
    }

    void problemsNameEveryFileOfThisTileset()
    {
        QJsonObject root = scenes::tileOf({}, dvec3(1), 0, {});
        root["contents"] = QJsonArray{QJsonObject{{"uri", "a.glb"}}, QJsonObject{{"uri", "b.glb"}}};
        QVERIFY(f->open(tilesetWith("two.json", root)));
        const QTreeWidget* tree = f->panel("problems")->findChild<QTreeWidget*>();
        const auto missingFiles = [tree] {
            QStringList names;
            for (const QTreeWidgetItem* item : tree->findItems(".glb", Qt::MatchContains | Qt::MatchRecursive))
                names.append(item->text(0).section(' ', 0, 0));
            names.sort();
            return names.join(' ');
        };
        QTRY_COMPARE(missingFiles(), "a.glb b.glb");

        WindowFixture::press(f->panel("problems"), "Check whole tileset");
        QTRY_VERIFY(f->panel("problems")->findChild<QLabel*>()->text().contains("Errors: 2"));
        f->window.findChild<QDockWidget*>("problems")->hide();
        root["contents"] = QJsonArray{QJsonObject{{"uri", "c.glb"}}, QJsonObject{{"uri", "d.glb"}}};
        QVERIFY(f->open(tilesetWith("other.json", root)));
        f->panel("problems");
        QTRY_COMPARE(missingFiles(), "c.glb d.glb");
    }

    void aRunningExportIsCancelledNotReplaced()
    {
        TestServer server(townHandler());
        QVERIFY(f->open(server.url("/tileset.json")));
        server.setHandler([town = townHandler()](const TestServer::Request& request) {
            TestServer::Response response = town(request);
            response.held = true;
            return response;
        });
        QWidget* panel = f->panel("table");
        f->chooseFile("never.csv");
        WindowFixture::press(panel, "Export…");
        WindowFixture::press(panel, "Cancel export");
        server.setHandler(townHandler());
        server.release();
        f->chooseFile("all.csv");
        WindowFixture::press(panel, "Export…");
        QTRY_VERIFY_WITH_TIMEOUT(f->message().contains("features to"), WindowFixture::patienceMs);
        QCOMPARE(QDir(f->folder.path()).entryList(QDir::Files), {"all.csv"});
    }

    void aFileNameIsNoPlaceholder()
    {
        QVERIFY(f->open(QUrl::fromLocalFile(f->write("50%1.glb", sampleTown()->read("3/3/3.glb").toByteArray()))));
        const QSignalSpy notes(&f->workspace, &Workspace::noted);
        f->trigger("pin");
        QVERIFY(f->click(f->center() + QPoint(20, 30)));
        QVERIFY2(notes.last()[0].toString().contains("50%1.glb"), qPrintable(notes.last()[0].toString()));
    }

    void deleteRemovesWhatIsSelected()
    {
        f->trigger("addBookmark");
        auto* list = f->panel("bookmarks")->findChild<QListWidget*>();
        QTRY_COMPARE(list->count(), 1);
        list->clearSelection();
        QTest::keyClick(list, Qt::Key_Delete);
        QCOMPARE(f->workspace.project().bookmarks.size(), 1);
        list->item(0)->setSelected(true);
        QTest::keyClick(list, Qt::Key_Delete);
        QVERIFY(f->workspace.project().bookmarks.isEmpty());
    }

    void anEmptyViewSaysSo()
    {
        Camera camera = f->workspace.camera();
        camera.position -= camera.direction * 1000.0;
        camera.direction = -camera.direction;
        f->workspace.cameraControl().setCamera(camera);
        const QLabel* notice = f->window.findChild<QLabel*>("notice");
        QTRY_VERIFY(notice->text().startsWith("No tiles in view"));
        f->trigger("home");
        QVERIFY(f->rests());
        QTRY_COMPARE(notice->text(), "");
    }

    void homeInAListStaysInTheList()
    {
        auto* tree = f->panel("tiles")->findChild<QTreeView*>();
        tree->setCurrentIndex(tree->model()->index(0, 0, tree->model()->index(0, 0)));
        f->window.activateWindow();
        tree->setFocus();
        QTRY_VERIFY(tree->hasFocus());
        const Camera before = f->workspace.camera();
        QTest::keyClick(tree, Qt::Key_Home);
        QVERIFY(f->rests());
        QCOMPARE(tree->currentIndex(), tree->model()->index(0, 0));
        QVERIFY(f->workspace.camera() == before);
    }

    void shortcutsAreDistinct()
    {
        QSet<QKeySequence> taken;
        for (const QAction* action : f->window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(action->text()));
                taken.insert(keys);
            }
        }
        QVERIFY(taken.size() > 30);
    }
};

QTEST_MAIN(PanelsTest)
#include "PanelsTest.moc"
