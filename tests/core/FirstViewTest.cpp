#include "core/geo/GroundField.h"
#include "tests/support/ScenesStage.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

struct OpenScene {
    explicit OpenScene(const QUrl& source, size_t budget = size_t(1) << 30) : sources({}, budget)
    {
        scene.setProject(projectOf(source));
    }

    Sources sources;
    Scene scene{sources};
    ViewQuery query{scene};
};

constexpr Streaming suiting{.suitsDetail = true};

/// The larger share of the picture's width or height. 0 when a place lies outside the picture.
double spanOf(const std::vector<dvec3>& places, const View& view)
{
    Box box;
    const dvec2 size(view.size.width(), view.size.height());
    for (const dvec3& place : places)
        box.add(dvec3(view.project(place).value_or(dvec2(-1)) / size, 0));
    const bool isInside = box.low.x >= 0 && box.low.y >= 0 && box.high.x <= 1 && box.high.y <= 1;
    return isInside ? std::max(box.size().x, box.size().y) : 0;
}

/// Levels of one square 100 m wide, each with twice the texels or points along a side. Their errors say that any will
/// do.
QUrl writeLevels(const Folder& folder, bool isPoints)
{
    QJsonArray finer;
    for (int level = 4; level >= 0; --level) {
        const int side = 32 << level;
        std::vector<vec3> points;
        for (int index = 0; isPoints && index < side * side; ++index)
            points.emplace_back(vec2(index % side, index / side) * 100.0F / float(side - 1) - 50.0F, 0);
        const QString name = QString::number(side);
        folder.write(name, isPoints
                               ? pntsOf(points)
                               : gltfOf(Mesh().square(vec3(0), 50), unlit(vec4(1)), pngOf(mosaic(side, 8))).finish());
        finer = {tileOf(dvec3(0), {50, 50, 1}, level == 4 ? 0 : 100.0 / side, name, finer)};
    }
    return folder.write("tileset.json", tilesetOf(finer.first().toObject()));
}

} // namespace

class FirstViewTest : public QObject {
    Q_OBJECT

private slots:
    void framingSpansThePictureAndLeavesNothingOut()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> unit(-1, 1);
        for (int round = 0; round < 200; ++round) {
            const Ground ground{round % 2 == 1};
            const dvec3 half =
                glm::exp2(3.0 * dvec3(unit(random), unit(random), unit(random))) * std::exp2(8 * unit(random));
            const dmat4 placed = glm::rotate(ground.isGlobe ? onGlobe() : dmat4(1), pi * unit(random), {0, 0, 1});
            std::vector<dvec3> places(50);
            for (dvec3& place : places)
                place = transformPoint(placed, half * dvec3(unit(random), unit(random), unit(random)));
            const QSize size(int(900 + 600 * unit(random)), 700);
            const double aspect = double(size.width()) / size.height();
            QVERIFY2(spanOf(places, {framing(places, ground, aspect), size}) > 0.8, QByteArray::number(round));
            QVERIFY2(spanOf(places, {topDownOf(places, ground, aspect), size}) > 0.8, QByteArray::number(round));
        }
    }

    void theOutlineIsTheContentWithoutItsStrays()
    {
        std::mt19937 random(2);
        std::uniform_real_distribution<float> place(-100, 100);
        Mesh town;
        std::vector<dvec3> houses;
        for (int house = 0; house < 300; ++house)
            town.box(houses.emplace_back(place(random), place(random), 5), vec3(2));
        const Folder folder;
        folder.write("town.glb", gltfOf(town).finish());
        folder.write("stray.glb", gltfOf(Mesh().box({3000, 0, -900}, vec3(2))).finish());
        const dvec3 loose(4000);
        const QJsonArray tiles{tileOf(dvec3(0), loose, 0, "town.glb"), tileOf(dvec3(0), loose, 0, "stray.glb")};
        OpenScene opened(folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), loose, 1e4, {}, tiles))));
        opened.query.open();
        const auto home = [&] { return View{framing(opened.scene.placesToShow(), {}, 1280.0 / 720)}; };
        VERIFY_AT_MOST(spanOf(houses, home()), 0.1);
        do
            QVERIFY(settle(opened.query, home()));
        while (opened.query.reviewBounds() || opened.query.outlineLayers());
        QVERIFY(spanOf(houses, home()) > 0.8);
    }

    void detailGoesOnUntilTexelsAndPointsAreAPixelApart()
    {
        for (const bool isPoints : {false, true}) {
            const Folder folder;
            const QUrl source = writeLevels(folder, isPoints);
            for (const auto& [pixels, expected] : {std::pair(40, "32"), std::pair(130, "128"), std::pair(250, "256")}) {
                const View view{above({0, 0, 100}, 100), {pixels, pixels}};
                for (const bool progressive : {false, true}) {
                    OpenScene opened(source);
                    QVERIFY(settle(opened.query, view));
                    QCOMPARE(drawnFiles(opened.query), QStringList{"32"});
                    QVERIFY(settle(opened.query, view, {.progressive = progressive, .suitsDetail = true}));
                    QCOMPARE(drawnFiles(opened.query), QStringList{expected});
                }
            }
        }
    }

    void thatDetailGivesWayToTheBudgetWithoutAComplaint()
    {
        const Folder folder;
        OpenScene opened(Quadtree{.levels = 5, .cells = 10}.writeTo(folder), 1'500'000);
        const View view{above({0, 0, 600}), {256, 256}};
        QVERIFY(settle(opened.query, view));
        const qsizetype byTheFormula = drawnFiles(opened.query).size();
        QVERIFY(settle(opened.query, {view.camera, {256, 256}}, suiting));
        QVERIFY(drawnFiles(opened.query).size() > byTheFormula);
        opened.sources.store.ledger()->budget = 400'000;
        QVERIFY(settle(opened.query, {above({0, 0, 300}), {256, 256}}, suiting));
        QVERIFY(!opened.query.isLimitedByBudget() && drawnFiles(opened.query).size() < 64);
    }

    void noDistrictIsMissingBelowATileThatAdds()
    {
        const Folder folder;
        folder.write("centre.glb", gltfOf(Mesh().box(vec3(0), vec3(50))).finish());
        folder.write("suburb.glb", gltfOf(Mesh().box({800, 0, 0}, vec3(50))).finish());
        QJsonObject root =
            tileOf(dvec3(0), {1000, 1000, 50}, 1, "centre.glb", {tileOf({800, 0, 0}, dvec3(50), 0, "suburb.glb")});
        root["refine"] = "ADD";
        OpenScene opened(folder.write("tileset.json", tilesetOf(root)));
        QVERIFY(settle(opened.query, {above({0, 0, 3000})}));
        QCOMPARE(drawnFiles(opened.query).size(), 1);
        QVERIFY(settle(opened.query, {above({0, 0, 3000})}, suiting));
        QCOMPARE(drawnFiles(opened.query).size(), 2);
    }

    void theGroundFollowsTheFeetOfHousesUpAHill()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<double> unit(-1, 1);
            const dvec2 slope = seed == 0 ? dvec2(0) : 0.06 * dvec2(unit(random), unit(random));
            std::vector<dvec3> places;
            for (int house = 0; house < 3000; ++house) {
                const dvec2 at = 300.0 * dvec2(unit(random), unit(random));
                const double foot = 40 + glm::dot(slope, at);
                for (const double height : {foot, foot + 15 + 10 * unit(random)})
                    places.push_back(transformPoint(onGlobe(), dvec3(at, height)));
            }
            const GroundField field(places, {true}, onGlobe()[3]);
            for (int y = 3; y + 3 < field.size().y; ++y) {
                for (int x = 3; x + 3 < field.size().x; ++x) {
                    const dvec3 local = transformPoint(glm::inverse(onGlobe()), field.vertex({x, y}));
                    VERIFY_AT_MOST(std::abs(local.z - 40 - glm::dot(slope, dvec2(local))),
                                   0.01 + 24 * glm::length(slope));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(FirstViewTest)
#include "FirstViewTest.moc"
