#include "tests/support/Quarry.h"
#include "tests/support/ScenesStage.h"
#include "tests/ui/WindowFixture.h"
#include "ui/Preferences.h"

#include <QCompleter>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QTableWidget>

using namespace tilescope;
using namespace tilescope::scenes;

/// A planner's job, on three houses in a row that are 10, 20 and 30 m high.
class AnalystTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowFixture::prepare();
        QCoreApplication::setApplicationName("AnalystTest");
    }

private:
    std::unique_ptr<WindowFixture> f;
    Folder m_folder;
    QUrl m_street;

    const Project& project() const { return f->workspace.project(); }
    const LayerSettings& street() const { return project().layers.first(); }
    QTableView* table() const { return f->panel("table")->findChild<QTableView*>(); }
    QString summary() const { return f->window.findChild<QLabel*>("tableSummary")->text(); }
    bool lists(int rows) const
    {
        return QTest::qWaitFor([&] { return table()->model()->rowCount() == rows; });
    }

    QPoint pixelOf(const dvec3& local) const
    {
        const dvec2 pixel = *f->workspace.view().project(inQuarry(local));
        return {int(pixel.x), int(pixel.y)};
    }

    QStringList shownColumns() const
    {
        const QTableView* view = table();
        QStringList names;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            if (!view->isColumnHidden(column))
                names.append(view->model()->headerData(column, Qt::Horizontal).toString());
        }
        return names;
    }

    void useHeaderMenu(const QString& column, const QString& entry) const
    {
        QHeaderView* header = table()->horizontalHeader();
        emit header->customContextMenuRequested(
            {header->sectionViewportPosition(int(shownColumns().indexOf(column))) + 9, 5});
        QMenu* menu = table()->findChildren<QMenu*>().last();
        menu->hide();
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(entry))
                return action->trigger();
        }
        QFAIL(qPrintable(entry));
    }

    bool reopens() const
    {
        return f->workspace.saveAs(f->folder.filePath("plan.tilescope")) &&
               f->open(QUrl::fromLocalFile(f->folder.filePath("plan.tilescope")));
    }

    /// Types into the search box, and takes the offer that has these words.
    bool takesOffer(const QString& typed, const QString& words) const
    {
        auto* box = f->window.findChild<QLineEdit*>("searchBox");
        if (!typed.isEmpty()) {
            box->setText(typed);
            emit box->textEdited(typed);
        }
        QAbstractItemView* popup = box->findChild<QCompleter*>()->popup();
        QModelIndexList found;
        const auto isOffered = [&] {
            found = popup->model()->match(popup->model()->index(0, 0), Qt::DisplayRole, words, 1, Qt::MatchContains);
            return !found.isEmpty() && popup->isVisible();
        };
        if (!QTest::qWaitFor(isOffered))
            return false;
        popup->setCurrentIndex(found.first());
        QTest::keyClick(popup, Qt::Key_Return);
        return f->rests();
    }

    void saveBeforeAndAfter()
    {
        f->trigger("addBookmark");
        WindowFixture::press(f->panel("bookmarks"), "Keep layers, styles, section and sun");
        f->workspace.document().edit({}, [](Project& edited) {
            edited.layers[0].style = R"-({"color": "color('red')"})-";
            edited.sun.zone = "Europe/Amsterdam";
        });
        f->trigger("addBookmark");
    }

private slots:
    void initTestCase()
    {
        Mesh mesh;
        for (int index = 0; index < 3; ++index)
            mesh.box({30 * (index - 1), 0, 5 * (index + 1)}, {8, 8, 5 * (index + 1)}, index);
        const QJsonObject values = json("{'a_empty': [null, '', null], 'b_rare': [null, 'listed', null], "
                                        "'height': [10, 20, 30], 'id': ['A1', 'A2', 'A3']}");
        m_folder.write("houses.b3dm", b3dmOf(gltfOf(mesh).finish(), values));
        m_street = m_folder.write("tileset.json",
                                  tilesetOf(tileOf({0, 0, 15}, {40, 10, 15}, 0, "houses.b3dm"), onGlobe(quarryHeight)));
    }

    void init()
    {
        QSettings().clear();
        f = std::make_unique<WindowFixture>();
        QVERIFY(f->open(m_street));
        f->workspace.cameraControl().setCamera(moved(lookAt({0, -110, 130}, dvec3(0)), onGlobe(quarryHeight)));
        QVERIFY(f->rests());
    }

    void cleanup() { f.reset(); }

    void openingAddsALayerUnlessItCannotBeRead()
    {
        f->window.openSource(LayerSettings::forSource(QUrl::fromLocalFile(f->write("notes.json", "no tileset"))));
        QTRY_VERIFY(f->message().contains("notes.json cannot be opened"));
        QCOMPARE(project().layers.size(), 1);
        QVERIFY(f->workspace.document().history().isClean());

        f->window.openSource(LayerSettings::forSource(writeQuarry(m_folder, "heap", pyramidOnGround(6))));
        QVERIFY(f->rests());
        QVERIFY(f->window.findChild<QDockWidget*>("layerList")->isVisible());
        WindowFixture::press(f->panel("layerList"), "Move earlier: later layers lie on top");
        QCOMPARE(project().layers.size(), 2);
        QCOMPARE(project().layers[0].name, "heap");
        for (const QTabBar* tabs : f->window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            QVERIFY(!tabs->isVisible() || tabs->elideMode() == Qt::ElideNone);
    }

    void filledAttributesComeFirst()
    {
        QVERIFY(lists(3));
        QCOMPARE(shownColumns(), QStringList({"height", "id", "b_rare", "Tile"}));
        useHeaderMenu("id", "Show all columns");
        QCOMPARE(shownColumns().value(3), "a_empty");
        QVERIFY(f->click(pixelOf({0, 0, 20})));
        const QTreeWidget* tree = f->panel("properties")->findChild<QTreeWidget*>();
        QCOMPARE(tree->topLevelItem(0)->childCount(), 3);
        QCOMPARE(tree->topLevelItem(1)->child(0)->text(0), "a_empty");
        QVERIFY(!tree->topLevelItem(1)->isExpanded());
    }

    void longNamesShowWhatDiffers()
    {
        const QJsonObject values = json("{'allplanAttributes_FireRating': [1], 'allplanAttributes_Material': [2]}");
        QVERIFY(f->open(m_folder.write("wall.b3dm", b3dmOf(gltfOf(Mesh().box(vec3(0), vec3(1))).finish(), values))));
        QVERIFY(lists(1));
        QCOMPARE(shownColumns(), QStringList({"…FireRating", "…Material", "Tile"}));
        table()->selectRow(0);
        QCOMPARE(WindowFixture::valueIn(f->panel("properties"), "Material"), "2");
    }

    void aFailedTileAndAFrozenSelectionShow()
    {
        const QImage before = f->viewport().findChild<QWidget*>()->grab().toImage();
        f->trigger("freeze");
        const QRect notice(before.width() / 2 - 40, 10, 80, 20);
        QVERIFY(f->viewport().findChild<QWidget*>()->grab().toImage().copy(notice) != before.copy(notice));

        const QJsonArray children{tileOf(dvec3(0), dvec3(50), 0, "houses.b3dm"),
                                  tileOf(dvec3(0), dvec3(50), 0, "lost.b3dm")};
        QVERIFY(f->open(m_folder.write("holed.json", tilesetOf(tileOf(dvec3(0), dvec3(50), 99, {}, children)))));
        const QAbstractItemModel* tiles = f->panel("tiles")->findChild<QTreeView*>()->model();
        const auto root = [tiles] { return tiles->index(0, 0, tiles->index(0, 0)); };
        QTRY_VERIFY(tiles->rowCount(root()) == 2 && root().data(Qt::DecorationRole).isValid());
        QVERIFY(!tiles->index(0, 0, root()).data(Qt::DecorationRole).isValid());
        QVERIFY(tiles->index(1, 0, root()).data(Qt::DecorationRole).isValid());
    }

    void aJoinedColumnIsSummedFilteredAndSaved()
    {
        QVERIFY(lists(3));
        f->write("areas.csv", "Nr;floor area\r\nA1;100,5\r\nA3;300\r\nA3;999\r\nZ9;1\r\n");
        f->chooseFile("areas.csv");
        useHeaderMenu("id", "Join a CSV");
        QTRY_VERIFY2(summary().contains("with a row: 2. Without: 1. Unmatched rows: 1. Repeated keys, left out: 1."),
                     qPrintable(summary()));
        useHeaderMenu("floor area", "Total");
        QTRY_VERIFY2(summary().contains("Sum: 400.5. Mean: 200.25."), qPrintable(summary()));

        QLineEdit* filter = f->panel("table")->findChildren<QLineEdit*>().at(1);
        filter->setText("${feature['floor area']} !== 300");
        QTRY_VERIFY2(summary().contains("Sum: 100.5."), qPrintable(summary()));
        QVERIFY(reopens());
        QVERIFY(lists(2));
        QVERIFY(f->rests());
        QVERIFY(!f->viewport().surfaceAt(pixelOf({30, 0, 30})));
        QVERIFY(f->click(pixelOf({-30, 0, 10})));
        QCOMPARE(WindowFixture::valueIn(f->panel("properties"), "floor area"), "100.5");

        QVERIFY(QFile::remove(f->folder.filePath("areas.csv")));
        QVERIFY(reopens());
        QVERIFY(problemsOf(f->workspace.scene()).contains("areas.csv"));
    }

    void editedClassesOutliveTheProject()
    {
        QVERIFY(lists(3));
        useHeaderMenu("height", "Colour by");
        QWidget* panel = f->panel("style");
        WindowFixture::field<QDoubleSpinBox>(panel, "Classes")->setValue(2);
        auto* classes = panel->findChild<QTableWidget*>();
        QTRY_COMPARE(classes->rowCount(), 2);
        classes->item(1, 1)->setText("25");
        QTRY_COMPARE(street().legend.classes.value(0).second, "< 25");
        classes->item(1, 2)->setText("Tower");
        QTRY_COMPARE(street().legend.classes.value(1).second, "Tower");
        QCOMPARE(f->panel("layerList")->findChild<QTreeWidget*>()->topLevelItem(0)->child(2)->text(0), "Tower");

        const ColorScheme before = street().scheme;
        QVERIFY(f->workspace.saveAs(f->folder.filePath("plan.tilescope")));
        QVERIFY(f->open(m_street));
        QTRY_COMPARE(classes->rowCount(), 0);
        QVERIFY(f->open(QUrl::fromLocalFile(f->folder.filePath("plan.tilescope"))));
        QVERIFY(street().scheme == before);
        QCOMPARE(WindowFixture::field<QComboBox>(panel, "Colour by")->currentText(), "Graduated classes");
        auto* units = WindowFixture::field<QLineEdit>(panel, "Units");
        units->setText("m");
        emit units->editingFinished();
        QTRY_COMPARE(street().legend.classes.value(0).second, "< 25 m");
        QCOMPARE(street().legend.classes.value(1).second, "Tower");
    }

    void aModelLandsOnOthersAndIsTurnedAndLifted()
    {
        f->write("kiosk.glb", gltfOf(Mesh().box(vec3(0), {6, 6, 3})).finish());
        f->workspace.document().addLayer(
            LayerSettings::forSource(QUrl::fromLocalFile(f->folder.filePath("kiosk.glb"))));
        QVERIFY(f->rests());
        f->trigger("place");
        const auto site = [this] { return project().layers[1].site.value(); };
        for (int round = 0; round < 2; ++round) {
            QVERIFY(f->click(pixelOf({5.0 * round, 0, 20})));
            VERIFY_AT_MOST(std::abs(site().height - quarryHeight - 23), 0.1);
        }
        QVERIFY(f->drag(pixelOf({5, 0, 20}), pixelOf({-30, 0, 10})));
        VERIFY_AT_MOST(std::abs(site().height - quarryHeight - 13), 0.1);

        const dvec3 origin(-30, 0, 10);
        const double reach =
            70 * f->workspace.view().pixelSize(glm::distance(inQuarry(origin), f->workspace.camera().position));
        QVERIFY(f->drag(pixelOf(origin + dvec3(0, reach, 0)), pixelOf(origin + dvec3(reach, 0, 0))));
        VERIFY_AT_MOST(std::abs(site().heading - 90), 2);
        QVERIFY(f->drag(pixelOf(origin + dvec3(0, 0, reach)), pixelOf(origin + dvec3(0, 0, reach + 10))));
        VERIFY_AT_MOST(std::abs(site().height - quarryHeight - 23), 0.6);

        auto* field = WindowFixture::field<QDoubleSpinBox>(f->panel("layers"), "Heading");
        f->window.activateWindow();
        field->setFocus();
        QTRY_VERIFY(field->hasFocus());
        QTest::keyClick(field, Qt::Key_Z, Qt::ControlModifier);
        VERIFY_AT_MOST(std::abs(site().height - quarryHeight - 13), 0.1);
    }

    void beforeAndAfterAreTwoClicks()
    {
        saveBeforeAndAfter();
        QVERIFY(reopens());
        auto* list = f->panel("bookmarks")->findChild<QListWidget*>();
        emit list->clicked(list->model()->index(0, 0));
        QVERIFY(street().style.isEmpty() && project().sun.zone.isEmpty());
        WindowFixture::press(f->panel("bookmarks"), "Play as a tour");
        QVERIFY(street().style.isEmpty());
        QTRY_VERIFY(street().style.contains("red"));
    }

    void aTourGoesToTheEncoderFrameByFrame()
    {
        saveBeforeAndAfter();

        const QSize size = f->viewport().size();
        const qsizetype frameBytes = qsizetype(4) * size.width() * size.height();
        const QString encoder = f->write("ffmpeg", "#!/bin/sh\nfor last; do :; done\ncat > \"$last\"\n");
        QFile::setPermissions(encoder, QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", f->folder.path().toUtf8() + ':' + path);
        const Project before = project();
        const QString video = f->chooseFile("tour.mp4");
        WindowFixture::press(f->panel("bookmarks"), "Export the tour as a video…");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(video), WindowFixture::patienceMs);
        qputenv("PATH", path);

        const QByteArray frames = f->read("tour.mp4");
        QCOMPARE(frames.size(), 4 * 25 * frameBytes);
        const QPoint roof = pixelOf({0, 0, 20});
        const auto greenIn = [&](int frame) {
            return uchar(frames[frame * frameBytes + qsizetype(4) * (roof.y() * size.width() + roof.x()) + 1]);
        };
        QVERIFY(greenIn(49) > 150 && greenIn(50) < 60);
        QVERIFY(f->rests() && project() == before);
    }

    void aPageHasItsPaperAndItsFurniture()
    {
        for (const QString name : {"page.pdf", "page.png"}) {
            f->trigger("camera");
            QDialog* dialog = f->window.findChildren<QDialog*>("exportDialog").last();
            WindowFixture::choose(WindowFixture::field<QComboBox>(dialog, "Size"), "A3");
            WindowFixture::field<QDoubleSpinBox>(dialog, "Resolution")->setValue(96);
            WindowFixture::field<QLineEdit>(dialog, "Title")->setText("Three houses");
            const QString path = f->chooseFile(name);
            WindowFixture::press(dialog, "Save");
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), WindowFixture::patienceMs);
        }
        const QRegularExpressionMatch box =
            QRegularExpression(R"(MediaBox \[0 0 (\d+)\S* (\d+))").match(QString::fromLatin1(f->read("page.pdf")));
        QCOMPARE(box.captured(1) + " x " + box.captured(2), "1191 x 842");
        const QImage page(f->folder.filePath("page.png"));
        QCOMPARE(page.size(), QSize(1512, 1047));
        // The plates of the title, the legend, the scale and the north arrow.
        for (const QPoint& plate : {QPoint(14, 30), QPoint(14, 70), QPoint(13, 1020), QPoint(1460, 34)})
            QCOMPARE(page.pixelColor(plate), QColor(Qt::white));
    }

    void oneBoxFindsCommandsCoordinatesValuesAndPlaces()
    {
        TestServer geocoder([](const TestServer::Request&) {
            return TestServer::Response{.body = R"([{"display_name": "<b>Dam</b>", "lat": "52.373", "lon": "4.893"}])"};
        });
        Preferences preferences;
        preferences.geocoder = geocoder.url("/search?format=json").toString();
        preferences.save();
        const auto latitude = [this] { return wgs84::toGeodetic(f->workspace.camera().position).latitude; };

        QVERIFY(takesOffer("wire", "Wireframe"));
        QVERIFY(f->workspace.viewer().display.wireframe);
        QVERIFY(takesOffer("48.1, 11.5", "Go to"));
        VERIFY_AT_MOST(std::abs(latitude() - 48.1), 0.01);
        QVERIFY(takesOffer("a3", "Find"));
        QTRY_COMPARE(WindowFixture::valueIn(f->panel("properties"), "height"), "30");
        QCOMPARE(geocoder.requestCount(), 0);
        QVERIFY(takesOffer("Dam & square", "Ask 127.0.0.1"));
        QVERIFY(takesOffer({}, "<b>Dam</b>"));
        QCOMPARE(geocoder.requests().at(0).query(), "format=json&q=Dam%20%26%20square");
        VERIFY_AT_MOST(std::abs(latitude() - 52.373), 0.002);
    }
};

QTEST_MAIN(AnalystTest)
#include "AnalystTest.moc"
