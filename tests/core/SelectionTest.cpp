#include "core/source/ContentRequest.h"
#include "core/source/OpenSource.h"
#include "tests/support/Scenes.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

/// A tile tree whose files arrive when the test says so. Those named "lost..." fail.
class Tree : public Resources {
public:
    explicit Tree(QHash<QString, QByteArray> tilesets) : m_tilesets(std::move(tilesets))
    {
        load({m_top.get(), &m_top->contents.front()});
    }
    explicit Tree(const QJsonObject& root) : Tree(QHash<QString, QByteArray>{{"", tilesetOf(root)}}) {}

    SelectionRules rules;
    Selection selection;
    QStringList loaded;

    void select(const Camera& camera) { selection = selectTiles(*m_top, {camera, {256, 256}}, {}, rules, ++m_frame); }

    void load(const Selection::Wanted& wanted)
    {
        const QString name = wanted.tile->parent ? wanted.tile->source->uriOf(*wanted.content) : "";
        Problems problems;
        if (name.startsWith("lost")) {
            wanted.content->state = TileContent::State::Failed;
        } else if (m_tilesets.contains(name)) {
            const Resource file{m_tilesets[name], QUrl("file:///" + name)};
            wanted.tile->attach(*wanted.content, ContentRequest(*wanted.tile, *wanted.content, 0).decode(file, *this),
                                problems);
        } else {
            wanted.tile->attach(*wanted.content,
                                std::make_shared<Loaded>(Loaded{.parts = {Part{std::make_shared<Model>()}}}), problems);
            loaded.append(name);
        }
    }

    void loadSome(std::mt19937& random)
    {
        std::shuffle(selection.wanted.begin(), selection.wanted.end(), random);
        for (size_t at = 0, count = 1 + random() % 6; at < std::min(count, selection.wanted.size()); ++at)
            load(selection.wanted[at]);
    }

    /// The sorted files of the finished view.
    QStringList finish(const Camera& camera, unsigned seed = 0)
    {
        std::mt19937 random(seed);
        for (select(camera); selection.missing; select(camera))
            loadSome(random);
        QStringList names;
        for (const Selection::Drawn& drawn : selection.drawn)
            names.append(drawn.tile->source->uriOf(*drawn.content));
        names.sort();
        return names;
    }

    /// The half width of the finest tile that is drawn at a point.
    double detailAt(const dvec3& point) const
    {
        double finest = infinity;
        for (const Selection::Drawn& drawn : selection.drawn) {
            if (drawn.tile->bounds.distanceTo(point) == 0)
                finest = std::min(finest, drawn.tile->bounds.reach({1, 0, 0}));
        }
        return finest;
    }

private:
    void expect(const std::vector<QUrl>&) override {}
    Result<Resource> get(const QUrl&, std::optional<size_t>) override { return Failure{"no linked files"}; }

    QHash<QString, QByteArray> m_tilesets;
    Dataset m_dataset{.describeTop = sourceAt({})};
    std::unique_ptr<Tile> m_top = Tile::top(m_dataset);
    uint64_t m_frame = 1;
};

/// A quadtree of uneven depth with empty tiles and external files. With hasFaults, also lost files and ADD tiles.
QHash<QString, QByteArray> randomTree(std::mt19937& random, bool hasFaults)
{
    QHash<QString, QByteArray> files;
    const std::function<QJsonObject(QString, dvec2, double)> branch = [&](const QString& name, const dvec2& center,
                                                                          double half) {
        QJsonArray children;
        const bool isLeaf = name.size() > 4 || (name.size() > 2 && random() % 4 == 0);
        for (int corner = 0; corner < 4 && !isLeaf; ++corner)
            children.append(branch(name + QString::number(corner),
                                   center + (dvec2(corner & 1, corner >> 1) - 0.5) * half, half / 2));
        const bool isEmpty = !isLeaf && name.size() > 1 && random() % 6 == 0;
        const QString uri = isEmpty ? "" : (hasFaults && random() % 10 == 0 ? "lost" : "") + name + ".glb";
        QJsonObject tile = tileOf({center, 0}, {half, half, 1}, isLeaf ? 0 : half / 6, uri, children);
        if (hasFaults)
            tile.insert("refine", random() % 6 == 0 ? "ADD" : "REPLACE");
        if (name.size() == 1 || random() % 8)
            return tile;
        files[name + ".json"] = tilesetOf(tile);
        return tileOf({center, 0}, {half, half, 1}, half / 6, name + ".json");
    };
    const QByteArray root = tilesetOf(branch("t", dvec2(0), 128));
    files[""] = root;
    return files;
}

Camera randomCamera(std::mt19937& random)
{
    std::uniform_real_distribution<double> place(-110, 110);
    const dvec3 target{place(random), place(random), 0};
    const dvec3 offset{place(random), place(random), 60};
    return lookAt(target + offset * std::exp2(place(random) / 45 - 0.5), target);
}

QJsonObject parentOf(const QJsonArray& children, double error = 10, const QString& uri = "parent.glb")
{
    return tileOf(dvec3(0), {20, 10, 1}, error, uri, children);
}

const QJsonObject west = tileOf({-10, 0, 0}, {10, 10, 1}, 0, "west.glb");
const QJsonObject east = tileOf({10, 0, 0}, {10, 10, 1}, 0, "east.glb");
const QStringList both{"east.glb", "west.glb"};

} // namespace

class SelectionTest : public QObject {
    Q_OBJECT

private slots:
    void refinesAtTheScreenSpaceError()
    {
        // 10 m × 256 px / (2 tan 22.5° × 16 px) is 193.1 m from the top of the box.
        Tree tree(parentOf({west, east}));
        QCOMPARE(tree.finish(above({0, 0, 194.5})), QStringList{"parent.glb"});
        QCOMPARE(tree.finish(above({0, 0, 193.5})), both);
        QCOMPARE(tree.finish(above({0, 0, 50}, 161)), QStringList{"parent.glb"});
        QCOMPARE(tree.finish(above({0, 0, 5000}, 159)), both);
        QCOMPARE(tree.finish(above({12, 0, 10})), QStringList{"east.glb"});
    }

    void addsChildrenToAnAdditiveParent()
    {
        QJsonObject root = parentOf({west, east});
        root.insert("refine", "ADD");
        QCOMPARE(Tree(root).finish(above({0, 0, 100})), (QStringList{"east.glb", "parent.glb", "west.glb"}));
    }

    void passesThroughEmptyAndInvertedTiles()
    {
        QCOMPARE(Tree(parentOf({parentOf({west, east}, 0.01, "")})).finish(above({0, 0, 150})), both);
        QCOMPARE(Tree(parentOf({west, east}, 0, "")).finish(above({0, 0, 5000})), both);
        // The small tile alone is too far away to be refined.
        const QJsonObject leaf = tileOf({0, 0, -400}, dvec3(1), 0, "leaf.glb");
        const QJsonObject inverted = tileOf({0, 0, -400}, dvec3(1), 11, "inverted.glb", {leaf});
        QCOMPARE(Tree(tileOf(dvec3(0), dvec3(500), 10, "parent.glb", {inverted})).finish(above({0, 0, 150})),
                 QStringList{"leaf.glb"});
    }

    void obeysRequestVolumes()
    {
        QJsonObject indoors = east;
        indoors.insert("viewerRequestVolume", boxVolume(dvec3(0), dvec3(50)));
        Tree tree(parentOf({west, indoors}));
        QCOMPARE(tree.finish(above({0, 0, 60})), QStringList{"parent.glb"});
        QCOMPARE(tree.loaded, QStringList{"parent.glb"});
        QCOMPARE(tree.finish(above({0, 0, 40})), both);
    }

    void pinsALevelAndSkipsWhatIsCutAway()
    {
        Tree tree(parentOf({west, east}));
        tree.rules.pinnedLevel = 0;
        QCOMPARE(tree.finish(above({0, 0, 50})), QStringList{"parent.glb"});
        tree.rules.pinnedLevel = 1;
        tree.rules.clipPlanes = {{1, 0, 0, -2}};
        QCOMPARE(tree.finish(above({0, 0, 5000})), QStringList{"east.glb"});
        QVERIFY(!tree.loaded.contains("west.glb"));
    }

    void cullsOnlyTheFarSideOfTheEarth()
    {
        const auto at = [](double longitude, const char* uri) {
            return tileOf(wgs84::toCartesian({longitude, 0}), dvec3(100), 0, uri);
        };
        Tree tree(
            tileOf(dvec3(0), dvec3(7e6), 1e9, "", {at(0, "below.glb"), at(60, "aside.glb"), at(180, "behind.glb")}));
        tree.rules.cullsByHorizon = true;
        Camera camera = lookAt({3e7, 0, 0}, dvec3(0));
        QCOMPARE(tree.finish(camera), (QStringList{"aside.glb", "below.glb"}));
        camera.position.x = wgs84::equatorialRadius + 1000;
        camera.orthoHeight = 1.5e7;
        QCOMPARE(tree.finish(camera), (QStringList{"aside.glb", "below.glb"}));
    }

    void loadsOnlyTheFinishedViewWhenDirect()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            Tree tree(randomTree(random, true));
            const QStringList drawn = tree.finish(randomCamera(random), seed);
            tree.loaded.sort();
            QCOMPARE(tree.loaded, drawn);
        }
    }

    void endsInTheSameTilesWhateverTheOrder()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            const auto files = randomTree(random, true);
            Tree progressive(files);
            progressive.rules.progressive = true;
            for (unsigned stop = 0; stop < 3; ++stop) {
                const Camera camera = randomCamera(random);
                QCOMPARE(progressive.finish(camera, seed), Tree(files).finish(camera, seed + 1));
            }
        }
    }

    void showsNoHolesAndLosesNoDetailInFlight()
    {
        int checks = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const auto files = randomTree(random, false);
            Tree tree(files);
            Tree finished(files);
            tree.rules.progressive = true;
            Camera camera = randomCamera(random);
            for (tree.select(camera); !tree.selection.wanted.empty(); tree.select(camera))
                tree.loadSome(random);
            std::array<double, 144> before;
            before.fill(infinity);
            Camera goal = camera;
            for (int frame = 0; frame < 80; ++frame) {
                goal = frame % 16 ? goal : randomCamera(random);
                camera = lookAt(
                    glm::mix(camera.position, goal.position, 0.3),
                    glm::mix(camera.position + camera.direction * 50.0, goal.position + goal.direction * 50.0, 0.3));
                tree.select(camera);
                finished.finish(camera);
                const std::vector<Plane> frustum = View{camera, {256, 256}}.frustum();
                for (size_t index = 0; index < before.size(); ++index) {
                    const dvec3 point(dvec2(index % 12, index / 12) * 21.0 - 117.3, 0);
                    const bool isSeen = !Volume::sphere(point, 0).isOutside(frustum);
                    const double now = isSeen ? tree.detailAt(point) : infinity;
                    const QByteArray where =
                        QString("seed %1, frame %2, point %3").arg(seed).arg(frame).arg(index).toUtf8();
                    QVERIFY2(!isSeen || now < infinity, "a hole at " + where);
                    QVERIFY2(!isSeen || now <= std::max(before[index], finished.detailAt(point)),
                             "detail lost at " + where);
                    before[index] = now;
                    checks += isSeen;
                }
                tree.loadSome(random);
            }
        }
        QVERIFY(checks > 20'000);
    }
};

QTEST_GUILESS_MAIN(SelectionTest)
#include "SelectionTest.moc"
