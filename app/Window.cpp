#include "app/Window.h"

#include "app/cli/Console.h"
#include "core/base/Platform.h"
#include "core/sample/SampleTown.h"
#include "ui/MainWindow.h"
#include "ui/Preferences.h"

#include <QApplication>
#include <QMessageBox>
#include <QOpenGLContext>

namespace tilescope {
namespace {

/// Qt's OpenGL widget would only show black, or crash.
void requireOpenGl()
{
    QOpenGLContext probe;
    if (probe.create() && probe.format().version() >= qMakePair(3, 3))
        return;
    const QString explanation = Tr::tr(
        "Tilescope needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver. "
        "Without a graphics card, install Mesa (libgl1-mesa-dri) and start Tilescope with LIBGL_ALWAYS_SOFTWARE=1.");
    qWarning().noquote() << explanation;
    QMessageBox::critical(nullptr, "Tilescope", explanation);
    fail(Tr::tr("there is no OpenGL 3.3"));
}

int runWindow(const cli::Arguments& arguments)
{
    const Preferences preferences = Preferences::load();
    SavedProject saved = arguments.project();
    QString projectPath;
    for (const QString& source : arguments.sources()) {
        const QUrl url = sourceUrl(source);
        projectPath = isProjectFile(url) ? url.toLocalFile() : projectPath;
        if (url.scheme() != "sample")
            Preferences::remember(url);
    }
    if (!saved.camera && saved.project.layers.size() == 1 && saved.project.layers[0].source.scheme() == "sample" &&
        projectPath.isEmpty())
        saved.camera = sampleTownView();
    if (!hasDisplay())
        throw cli::UsageError{Tr::tr("there is no display for the window; the commands work without one")};
    if (projectPath.isEmpty() && !arguments.isSet("sse"))
        saved.quality.screenSpaceError = preferences.quality.screenSpaceError;
    if (projectPath.isEmpty() && !arguments.isSet("point-size"))
        saved.quality.pointSize = preferences.quality.pointSize;
    Workspace workspace(arguments.network(),
                        arguments.isSet("memory") ? arguments.budget() : size_t(preferences.memoryMegabytes) << 20);
    workspace.viewer().display = arguments.display(saved.quality);
    const QSize viewSize = arguments.size();
    Credentials credentials = cli::Arguments::credentials();
    if (credentials.ionServer == Credentials().ionServer && !preferences.ionServer.isEmpty())
        credentials.ionServer = preferences.ionServer;
    workspace.setCredentials(credentials);
    // The first request leaves before the window is built.
    workspace.open(saved, projectPath);
    workspace.scene().update({}, {});
    if (preferences.hasSavedKeys) {
        readSavedKeys(&workspace, [&](const QString& ionToken, const QString& googleKey) {
            credentials.ionToken = credentials.ionToken.isEmpty() ? ionToken : credentials.ionToken;
            credentials.googleKey = credentials.googleKey.isEmpty() ? googleKey : credentials.googleKey;
            workspace.setCredentials(credentials);
        });
    }

    applyTheme(preferences.theme);
    requireOpenGl();
    MainWindow window(workspace);
    QObject::connect(&workspace, &Workspace::failed, &window,
                     [](const QString& message) { cli::say(Tr::tr("error: %1").arg(message)); });
    window.show();
    if (arguments.isSet("size"))
        window.resize(window.size() + viewSize / window.devicePixelRatio() - window.viewport().size());
    return QApplication::exec();
}

QString overview()
{
    QString text = Tr::tr("A desktop GIS workbench for OGC 3D Tiles.") + ' ' +
                   Tr::tr("Without a command it opens the window.") + "\n\n" +
                   Tr::tr("Commands, which need no display (see \"tilescope COMMAND --help\"):");
    for (const cli::Command& command : cli::commands())
        text += "\n  " + command.name.leftJustified(10) + command.description;
    return text;
}

} // namespace

cli::Command windowCommand()
{
    return {{}, overview(), cli::Arguments::Kind::Viewing, {{"version", Tr::tr("Show the version.")}}, runWindow};
}

} // namespace tilescope
