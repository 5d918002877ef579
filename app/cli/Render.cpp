#include "app/cli/Commands.h"
#include "app/cli/Headless.h"
#include "core/geo/MapGrid.h"
#include "render/export/Shots.h"

namespace tilescope::cli {
namespace {

int render(const Arguments& arguments)
{
    const QString path = arguments.value("output");
    if (path.isEmpty())
        throw UsageError{Tr::tr("-o FILE is needed")};
    if (!isImageFileName(path) && !isPdfFileName(path))
        arguments.reject("output", Tr::tr("a name that ends in .png, .jpg, .webp, .tif or .pdf"));
    if (isPdfFileName(path) && arguments.isSet("world-file"))
        arguments.reject("output", Tr::tr("a name that ends in .png, .jpg, .webp or .tif"));
    if (arguments.isSet("view") + arguments.isSet("top-down") + arguments.isSet("bookmarks") > 1)
        throw UsageError{Tr::tr("only one of --view, --top-down and --bookmarks can place the camera")};
    CaptureOptions options{.size = arguments.size(),
                           .supersampling = arguments.integer("supersample", 1, 4, 0),
                           .dotsPerInch = double(arguments.integer("dpi", 50, 1200, 0)),
                           .overlay = {.legend = arguments.isSet("legend"),
                                       .scaleBar = arguments.isSet("scale-bar"),
                                       .allCredits = arguments.isSet("credits"),
                                       .title = arguments.value("title"),
                                       .northArrow = arguments.isSet("north-arrow")},
                           .worldFile = arguments.isSet("world-file")};
    // --point-size is in the picture's own pixels.
    options.pixelRatio = arguments.isSet("point-size") ? 1 : 0;

    Headless headless(arguments);
    Viewer& viewer = headless.viewer();
    options.overlay.measurements = !viewer.display.quality.background;
    QList<Shot> shots{{headless.camera(), path}};
    if (arguments.isSet("top-down")) {
        const dvec3 middle = viewer.topDown(options.size).position;
        const Ground ground = viewer.scene.ground();
        const double north = options.worldFile && ground.isGlobe ? gridNorthAt(middle, viewer.scene.readoutCrs()) : 0;
        shots.first().camera = viewer.topDown(options.size, north);
    }
    if (arguments.isSet("bookmarks"))
        shots = shotsOf(viewer.scene.project().bookmarks, path);
    if (shots.isEmpty())
        fail(Tr::tr("--bookmarks needs a project that has bookmarks"));
    for (const Shot& shot : shots) {
        const ShownScenario shown(viewer.scene, shot.scenario);
        Capture capture(viewer, shot.camera, options, shot.path);
        headless.run(capture);
    }
    return headless.conclude();
}

} // namespace

Command renderCommand()
{
    return {"render",
            Tr::tr("Loads until the view is finished, and writes its picture."),
            Arguments::Kind::Viewing,
            {{{"o", "output"}, Tr::tr("The PNG, JPEG, WebP, TIFF or PDF file to write."), "FILE"},
             {"supersample", Tr::tr("Draw N × N times the pixels and average them, from 1 to 4."), "N"},
             {"legend", Tr::tr("Add the legends of the project's layers.")},
             {"scale-bar", Tr::tr("Add a scale bar, which holds at the centre of the picture.")},
             {"credits", Tr::tr("Add the copyright notices of the data. Required credits are always added.")},
             {"title", Tr::tr("Add a title."), "TEXT"},
             {"north-arrow", Tr::tr("Add a north arrow.")},
             {"dpi", Tr::tr("Make it a page for print, with so many dots to the inch."), "N"},
             {"bookmarks", Tr::tr("Write one file for each bookmark of the project, named after FILE.")},
             {"top-down", Tr::tr("Frame the content orthographically from above, with north up.")},
             {"world-file", Tr::tr("Georeference a top-down orthographic picture with a world file.")}},
            render};
}

} // namespace tilescope::cli
