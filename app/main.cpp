#include "app/Window.h"
#include "app/cli/Console.h"
#include "core/base/Platform.h"
#include "ui/Preferences.h"
#include "ui/Viewport.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QSurfaceFormat>

using namespace tilescope;

namespace {

/// Qt sees none of the arguments: it would take --style for itself.
std::unique_ptr<QCoreApplication> createApplication(bool opensWindow, char* argv[])
{
    static int argc = 1;
    if (!opensWindow) {
        // Fonts for credits and legends need a platform, but no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "");
        qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
        // The offscreen platform warns about a missing runtime folder, which it does not use.
        const QtMessageHandler handler =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
                if (type != QtWarningMsg)
                    cli::say(text);
            });
        auto application = std::make_unique<QGuiApplication>(argc, argv);
        qInstallMessageHandler(handler);
        // Only the keychain needs glib's event loop, on this thread.
        qputenv("QT_NO_GLIB", "1");
        return application;
    }
    QSurfaceFormat::setDefaultFormat(viewportFormat());
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char* argv[])
{
    QStringList words(argv, argv + argc);
    QCoreApplication::setOrganizationName("Tilescope");
    QCoreApplication::setApplicationName("Tilescope");
    QCoreApplication::setApplicationVersion(TILESCOPE_VERSION);
    QGuiApplication::setDesktopFileName("org.tilescope.Tilescope");
    // Requests that Qt loses when a server retires a connection are recovered, so its complaints would only alarm.
    QLoggingCategory::setFilterRules("qt.network.http2=false");
    if (words.contains("--version"))
        return attempt([] { cli::print("tilescope " TILESCOPE_VERSION "\n"); }) ? cli::Complete : cli::NothingProduced;

    const QString name = cli::isCommand(words.value(1)) ? words.takeAt(1) : QString();
    const bool wantsWindow = name.isEmpty() && !words.contains("--help") && !words.contains("-h");
    const std::unique_ptr<QCoreApplication> application = createApplication(wantsWindow && hasDisplay(), argv);
    installTranslations(Preferences::load().language);
    for (const cli::Command& command : cli::commands()) {
        if (command.name == name)
            return cli::run(command, words);
    }

    return cli::run(windowCommand(), words);
}
