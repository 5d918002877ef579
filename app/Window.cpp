#include "app/Window.h"

#include "app/cli/Console.h"
#include "core/base/Platform.h"
#include "core/project/Keychain.h"
#include "core/sample/SampleTown.h"
#include "ui/MainWindow.h"
#include "ui/Preferences.h"
#include "ui/Recovery.h"
#include "ui/dialogs/Dialogs.h"

#include <QApplication>
#include <QMessageBox>
#include <QOpenGLContext>

namespace tilescope {
namespace {

/// Without it, Qt's OpenGL widget would only show black, or crash.
bool hasOpenGl()
{
    QOpenGLContext probe;
    return probe.create() && probe.format().version() >= qMakePair(3, 3);
}

void explainMissingOpenGl()
{
    const QString explanation = Tr::tr(
        "Tilescope needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver. "
        "Without a graphics card, install Mesa (libgl1-mesa-dri) and start Tilescope with LIBGL_ALWAYS_SOFTWARE=1.");
    cli::sayError(explanation);
    QMessageBox::critical(nullptr, "Tilescope", explanation);
}

/// Those of the environment come first.
void useCredentials(Workspace& workspace, const Preferences& preferences)
{
    Credentials credentials = cli::Arguments::credentials();
    if (credentials.ionServer == Credentials().ionServer && !preferences.ionServer.isEmpty())
        credentials.ionServer = preferences.ionServer;
    credentials.awaitsKeychain = preferences.hasSavedKeys;
    workspace.document().setCredentials(credentials);
    if (!preferences.hasSavedKeys)
        return;
    readSavedKeys(&workspace, [&workspace](const QString& ionToken, const QString& googleKey) {
        Credentials current = workspace.scene().credentials();
        current.awaitsKeychain = false;
        current.ionToken = current.ionToken.isEmpty() ? ionToken : current.ionToken;
        current.googleKey = current.googleKey.isEmpty() ? googleKey : current.googleKey;
        workspace.document().setCredentials(current);
    });
}

/// The preferences fill in what neither a project nor an option says.
void openSources(Workspace& workspace, SavedProject saved, const cli::Arguments& arguments, const Quality& preferred)
{
    QString projectPath;
    for (const QString& source : arguments.sources()) {
        const QUrl url = sourceUrl(source);
        if (isProjectFile(url))
            projectPath = url.toLocalFile();
        Preferences::remember(url);
    }
    if (projectPath.isEmpty()) {
        chooseSampleView(saved);
        if (!arguments.isSet("sse")) {
            saved.quality.screenSpaceError = preferred.screenSpaceError;
            saved.quality.suitsDetail = preferred.suitsDetail;
        }
        if (!arguments.isSet("effects"))
            saved.quality.effects = preferred.effects;
        if (!arguments.isSet("point-size"))
            saved.quality.pointSize = preferred.pointSize;
    }
    workspace.viewer().display = arguments.display(saved.quality);
    workspace.open(saved, projectPath);
}

int runWindow(const cli::Arguments& arguments)
{
    SavedProject saved = arguments.project();
    const QSize viewSize = arguments.size();
    if (!hasDisplay())
        throw cli::UsageError{Tr::tr("there is no display for the window; the commands work without one")};
    const Preferences preferences = Preferences::load();
    const size_t wantedBudget =
        arguments.isSet("memory") ? arguments.budget() : size_t(preferences.memoryMegabytes) << 20;
    Workspace workspace(arguments.network(), adoptMemoryBudget(wantedBudget));
    useCredentials(workspace, preferences);
    askForSecrets(nullptr, workspace, saved.project);
    openSources(workspace, saved, arguments, preferences.quality);
    // The first request leaves before the window is built.
    workspace.viewer().query.update({}, {});

    applyTheme(preferences.theme);
    QApplication::setWindowIcon(QIcon(":/icons/tilescope.svg"));
    if (!hasOpenGl()) {
        explainMissingOpenGl();
        return cli::NothingProduced;
    }
    MainWindow window(workspace);
    QObject::connect(&workspace, &Workspace::failed, &window, cli::sayError);
    window.show();
    if (arguments.isSet("size"))
        window.resize(window.size() + viewSize / window.devicePixelRatio() - window.viewport().size());
    Recovery recovery(workspace);
    recovery.offer(window);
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
