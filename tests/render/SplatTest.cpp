#include "core/model/Color.h"
#include "core/query/SurfaceQuery.h"
#include "tests/support/Grounds.h"
#include "tests/support/ScenesStage.h"
#include "tests/support/SplatFiles.h"

#include <QGuiApplication>
#include <QTest>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const vec3 red(1, 0, 0);
const vec3 blue(0, 0, 1);

/// From its definition, by the associated Legendre polynomials, which here lack the sign of Condon and Shortley.
double harmonicAt(unsigned degree, int order, const dvec3& unit)
{
    const auto size = unsigned(std::abs(order));
    const double norm =
        std::sqrt((2 * degree + 1) / (4 * pi) * std::tgamma(degree - size + 1) / std::tgamma(degree + size + 1));
    const double turn = size * std::atan2(unit.y, unit.x);
    const double around = order == 0 ? 1 : std::numbers::sqrt2 * (order < 0 ? std::sin(turn) : std::cos(turn));
    return (size % 2 ? -1 : 1) * norm * std::assoc_legendre(degree, size, unit.z) * around;
}

dvec3 colorSeenAlong(const PlainSplat& splat, const dvec3& unit)
{
    dvec3 color = 0.5 + dvec3(splat.color) * harmonicAt(0, 0, unit);
    const float* coefficients = splat.harmonics.data();
    for (int degree = 1; degree <= 3; ++degree) {
        for (int order = -degree; order <= degree; ++order, coefficients += 3)
            color += dvec3(loadUnaligned<vec3>(coefficients)) * harmonicAt(unsigned(degree), order, unit);
    }
    return glm::max(color, 0.0);
}

/// As the specification words it, pixel by pixel, with the projection's derivative taken numerically.
QImage referenceOf(SplatList splats, const View& view)
{
    const Camera& camera = view.camera;
    std::ranges::sort(splats, std::greater(), [&](const PlainSplat& splat) {
        return camera.isOrthographic() ? glm::dot(splat.position, camera.direction)
                                       : glm::distance(splat.position, camera.position);
    });
    const int width = view.size.width();
    std::vector<dvec3> pixels(size_t(width) * size_t(view.size.height()), dvec3(0));
    for (const PlainSplat& splat : splats) {
        const dvec4 unit = glm::normalize(splat.rotation);
        const dmat3 turn = glm::mat3_cast(dquat(unit.w, unit.x, unit.y, unit.z));
        const dvec2 center = *view.project(splat.position);
        glm::dmat2 covariance(0);
        for (int axis = 0; axis < 3; ++axis) {
            const dvec2 way = (*view.project(splat.position + turn[axis] * 1e-5) - center) * 1e5 *
                              std::exp(double(splat.logScale[axis]));
            covariance += glm::outerProduct(way, way);
        }
        const glm::dmat2 conic = glm::inverse(covariance);
        const dvec3 color = colorSeenAlong(
            splat, camera.isOrthographic() ? camera.direction : glm::normalize(splat.position - camera.position));
        for (size_t at = 0; at < pixels.size(); ++at) {
            const dvec2 offset = dvec2(int(at) % width, int(at) / width) + 0.5 - center;
            if (const double squared = glm::dot(offset, conic * offset); squared <= 9)
                pixels[at] = glm::mix(pixels[at], color, splat.opacity * std::exp(-squared / 2));
        }
    }
    QImage image(view.size, QImage::Format_RGB32);
    for (size_t at = 0; at < pixels.size(); ++at) {
        const vec3 color = glm::min(pixels[at], 1.0);
        image.setPixelColor(int(at) % width, int(at) / width, QColor::fromRgbF(color.r, color.g, color.b));
    }
    return image;
}

/// Flat splats on the plane z = slope × x, from -2 to 2.
SplatList sheet(float slope, const vec3& color)
{
    SplatList splats;
    const float half = -std::atan(slope) / 2;
    for (int index = 0; index < 81; ++index) {
        const dvec2 place = dvec2(index % 9 - 4, index / 9 - 4) / 2.0;
        PlainSplat& splat = splats.emplace_back(ball({place, slope * place.x}, 0.5F, color, 0.9F));
        splat.logScale.z = std::log(0.002F);
        splat.rotation = {0, std::sin(half), 0, std::cos(half)};
    }
    return splats;
}

} // namespace

class SplatTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void thePictureIsTheSpecifications()
    {
        for (unsigned seed = 0; seed < 4; ++seed) {
            const SplatList splats = randomSplats(50, 2, seed);
            Stage stage;
            stage.show(splatGlbOf(splats));
            Camera camera = lookAt({4.0 - 3 * seed, -6, 5.0 - 2 * seed}, dvec3(0));
            camera.orthoHeight = seed == 3 ? 6 : 0;
            const QImage picture = stage.shoot(camera);
            QVERIFY(litPixels(picture) > 4000);
            // Thin splats are filtered here, and sampled there.
            VERIFY_AT_MOST(differingPixels(picture, referenceOf(splats, stage.settle(camera)), 10), 150);
        }
    }

    void layersShareOneOrder()
    {
        const SplatList all = randomSplats(300, 2, 5);
        Stage stage;
        const Camera camera = lookAt({3, -7, 2}, dvec3(0));
        stage.show(splatGlbOf(all));
        const QImage together = stage.shoot(camera);
        stage.show(splatGlbOf({all.begin(), all.begin() + 150}));
        stage.add(splatGlbOf({all.begin() + 150, all.end()}));
        VERIFY_AT_MOST(differingPixels(stage.shoot(camera), together, 12), 20);
    }

    void theyAreExactOnTheGlobe()
    {
        const QByteArray glb = splatGlbOf(randomSplats(200, 0.2F, 6));
        const Camera camera = lookAt({0.3, -0.7, 0.2}, dvec3(0));
        Stage stage;
        stage.show(glb);
        const QImage local = stage.shoot(camera);
        stage.show(glb, onGlobe());
        QCOMPARE(differingPixels(stage.shoot(moved(camera, onGlobe())), local, 2), 0);
    }

    void piecesJoinWithoutSeams()
    {
        Stage stage;
        stage.show(splatGlbOf(randomSplats(300, 2, 7)));
        const Camera camera = lookAt({1, -4, 1}, dvec3(0));
        const QImage whole = stage.shoot(camera);
        View view = stage.settle(camera);
        for (const QRect& piece : {QRect(0, 0, 37, 120), QRect(37, 0, 123, 51), QRect(37, 51, 123, 69)}) {
            view.piece = piece;
            QCOMPARE(differingPixels(stage.viewer.pictureOf(view), whole.copy(piece), 2), 0);
        }
    }

    void theyMixRightlyWithMeshes()
    {
        Stage stage;
        stage.show(splatGlbOf(sheet(1, red)));
        stage.add(gltfOf(Mesh().square({0, 0, 0}, 4), unlit({0, 1, 0, 1})).finish());
        const Camera camera = above({0, 0, 10});
        // The sheet rises through the mesh, and their line cuts through single splats.
        COMPARE_COLOR(stage.colorAt(camera, {-0.15, 0, 0}), QColor(0, 255, 0));
        QVERIFY(stage.colorAt(camera, {0.15, 0, 0.15}).red() > 245);

        stage.show(splatGlbOf(sheet(0, red)));
        stage.add(gltfOf(Mesh().square({-1, 0, 1}, 0.5F).square({1, 0, -1}, 0.5F), unlit({0, 0, 1, 1})).finish())
            .opacity = 0.5;
        QVERIFY(isClose(stage.colorAt(camera, {-1, 0, 1}), QColor(127, 0, 128), 4));
        QVERIFY(isClose(stage.colorAt(camera, {1, 0, -1}), QColor(255, 0, 0), 4));
    }

    void aPickLandsWhereTheOpacityPassesAHalf()
    {
        Stage stage;
        stage.show(splatGlbOf({ball({0, 0, 3}, 0.3F, red, 0.25F), ball({0, 0, 1}, 0.3F, red, 0.25F)}));
        const Camera camera = above({0, 0, 10});
        QVERIFY(!stage.pickAt(camera, dvec3(0)));
        stage.add(splatGlbOf({ball({0, 0, -1}, 0.3F, red, 0.25F), ball({0, 0, -3}, 0.3F, red, 1)}));
        const std::optional<Pick> pick = stage.pickAt(camera, dvec3(0));
        VERIFY_AT_MOST(std::abs(pick->position.z + 1), 0.01);
        QCOMPARE(pick->layer, stage.project.layers[1].id);
        stage.shoot(camera);
        VERIFY_AT_MOST(std::abs(*stage.viewer.renderer().depthAt(stage.pixelOf(camera, dvec3(0))) - 11), 0.01);

        stage.add(gltfOf(Mesh().square({0, 0, 0}, 4)).finish());
        VERIFY_AT_MOST(std::abs(stage.pickAt(camera, dvec3(0))->position.z), 1e-3);
    }

    void aSlopeIsMeasuredOnItsSurface()
    {
        Stage stage;
        stage.size = {640, 480};
        stage.show(splatGlbOf(sheet(0.5F, red)), onGlobe(20));
        SurfaceQuery query;
        for (const double x : {-1.13, 0.2, 0.77}) {
            const dvec3 point = transformPoint(onGlobe(20), {x, 0.3, x / 2});
            for (const Camera& camera : {lookAt({-9, -12, 14}, dvec3(0)), above({0, 0, 50}, 6)}) {
                const dvec3 hit = transformPoint(glm::inverse(onGlobe(20)),
                                                 stage.pickAt(moved(camera, onGlobe(20)), point)->position);
                VERIFY_AT_MOST(std::abs(hit.z - hit.x / 2), 0.01);
            }
            query.places = {wgs84::toGeodetic(point)};
            VERIFY_AT_MOST(
                std::abs(query.run(stage.sources, {Target::of(stage.viewer.scene, *stage.viewer.scene.layers()[0])})
                             .heights[0] -
                         20 - x / 2),
                0.003);
        }
    }

    void opacityFadesTheWhole()
    {
        Stage stage;
        stage.show(splatGlbOf(sheet(0, red))).opacity = 0.5;
        COMPARE_COLOR(stage.colorAt(above({0, 0, 10}), dvec3(0)), QColor(127, 0, 0));
    }

    void aSectionCutsThem()
    {
        Stage stage;
        stage.show(splatGlbOf({ball({0, 0, 1}, 0.5F, red), ball({0, 0, -1}, 0.5F, blue)}));
        const Camera camera = above({0, 0, 10});
        QVERIFY(stage.colorAt(camera, dvec3(0)).red() > 240);
        stage.project.section.plane = Section::Cut{dvec3(0), dmat3(1), dvec3(1)};
        const QColor cut = stage.colorAt(camera, dvec3(0));
        QVERIFY(cut.red() < 3 && cut.blue() > 240);
        VERIFY_AT_MOST(std::abs(stage.pickAt(camera, dvec3(0))->position.z + 1), 0.01);
    }

    void aHoleTakesThemOut()
    {
        Stage stage;
        LayerSettings& layer =
            stage.show(splatGlbOf({ball({-2, 0, 0}, 0.4F, red), ball({2, 0, 0}, 0.4F, red)}), onGlobe());
        const auto at = [](double x, double y) { return transformPoint(onGlobe(), {x, y, 0}); };
        layer.holes = {{at(1, -1), at(3, -1), at(2, 2)}};
        const Camera camera = moved(above({0, 0, 10}), onGlobe());
        QVERIFY(stage.colorAt(camera, at(-2, 0)).red() > 240);
        COMPARE_COLOR(stage.colorAt(camera, at(2, 0)), QColor(Qt::black));
    }

    void linearColoursBlendBeforeTheyAreEncoded()
    {
        Stage stage;
        stage.show(splatGlbOf({ball({0, 0, 1}, 2, red, 0.5F), ball({0, 0, -1}, 2, blue)},
                              {{"colorSpace", "lin_rec709_display"}}));
        const QColor color = stage.colorAt(above({0, 0, 10}), dvec3(0));
        VERIFY_AT_MOST(std::abs(color.red() - 188) + std::abs(color.blue() - 188), 4);
    }

    void fromAfarAndInAHurryTheyStayAsBright()
    {
        SplatList splats = randomSplats(20'000, 2, 8);
        for (PlainSplat& splat : splats)
            splat = ball({splat.position.x, splat.position.y, 0}, 0.012F, vec3(1), 0.9F);
        Stage stage;
        stage.show(splatGlbOf(splats));
        const auto brightness = [&](double height, float share) {
            stage.viewer.draw(stage.settle(above({0, 0, 100}, height)), {.smallInstanceShare = share});
            const int side = int(120 * 3 / height);
            const QImage middle = stage.viewer.renderer().read().copy(80 - side / 2, 60 - side / 2, side, side);
            return middle.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).red();
        };
        const auto drawn = [&] { return stage.viewer.renderer().stats().primitivesDrawn; };
        const int near = brightness(5, 1);
        QCOMPARE(drawn(), splats.size());
        VERIFY_AT_MOST(std::abs(brightness(5, 0.15F) - near), 22);
        VERIFY_AT_MOST(drawn(), 5000);
        VERIFY_AT_MOST(std::abs(brightness(60, 1) - near), 22);
    }
};

QTEST_MAIN(SplatTest)
#include "SplatTest.moc"
