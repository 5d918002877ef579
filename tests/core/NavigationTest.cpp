#include "core/geo/Navigation.h"
#include "core/project/Classify.h"
#include "core/style/Style.h"

#include <QJsonDocument>
#include <QTest>

#include <random>

using namespace tilescope;

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void gesturesKeepTheAnchorInPlace()
    {
        std::mt19937 random(7);
        const auto within = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        for (int round = 0; round < 400; ++round) {
            const Ground ground{round % 2 == 0};
            const double height = std::pow(10, within(0, 5));
            View view{{.position = ground.isGlobe ? wgs84::toCartesian({within(-180, 180), within(-85, 85), height})
                                                  : dvec3(5, 9, height)}};
            view.camera.orient(ground.frameAt(view.camera.position), {within(0, 360), within(-90, -45)});
            view.camera = navigation::withProjection(view.camera, round % 3 == 0, height / 2);
            const dvec2 from(within(300, 900), within(300, 600));
            const dvec2 to(within(300, 900), within(300, 600));
            const dvec3 anchor = *ground.intersect(view.rayThrough(from), 0);
            const auto pixelFor = [&](const Camera& camera) { return *View{camera}.project(anchor); };
            QVERIFY(glm::distance(pixelFor(navigation::pan(view, ground, anchor, to)), to) < 0.1);
            QVERIFY(glm::distance(pixelFor(navigation::zoom(view, anchor, within(0.2, 3))), from) < 0.01);
            const Camera orbited = navigation::orbit(view.camera, ground, anchor, within(-180, 180), within(-60, 30));
            QVERIFY(glm::distance(pixelFor(orbited), from) < 0.01);
        }
    }

    void aFlightStaysAboveTheGround()
    {
        const Ground globe{true};
        Camera from{.position = wgs84::toCartesian({-74, 40, 300})};
        Camera to{.position = wgs84::toCartesian({139, 35, 300})};
        from.orient(globe.frameAt(from.position), {10, -30});
        to.orient(globe.frameAt(to.position), {200, -60});
        for (int step = 0; step <= 100; ++step)
            QVERIFY(globe.heightOf(navigation::between(from, to, globe, step / 100.0).position) > 299);
        QVERIFY(navigation::between(from, to, globe, 1) == to);
    }
};

QTEST_GUILESS_MAIN(NavigationTest)
#include "NavigationTest.moc"
