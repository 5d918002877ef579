#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/base/Platform.h"

#include <QGuiApplication>
#include <QLoggingCategory>

using namespace tilescope;

int main(int argc, char* argv[])
{
    tuneAllocator();
    QStringList words;
    for (int index = 0; index < argc; ++index)
        words.append(QString::fromUtf8(argv[index]));
    // Qt sees none of the arguments: it would take --style for itself.
    int qtArgc = 1;
    QCoreApplication::setOrganizationName("Tilescope");
    QCoreApplication::setApplicationName("Tilescope");
    QCoreApplication::setApplicationVersion(TILESCOPE_VERSION);
    // Requests that Qt loses when a server retires a connection are recovered, so its complaints would only alarm.
    QLoggingCategory::setFilterRules("qt.network.http2=false");

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    qputenv("QT_NO_GLIB", "1");
    const QGuiApplication application(qtArgc, argv);
    const QString name = words.takeAt(1);
    for (const cli::Command& command : cli::commands()) {
        if (command.name == name)
            return cli::run(command, words);
    }
}
