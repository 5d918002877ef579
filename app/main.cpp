#include "app/cli/Commands.h"
#include "core/base/Platform.h"

#include <QGuiApplication>

using namespace tilescope;

int main(int argc, char* argv[])
{
    tuneAllocator();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QStringList words = QCoreApplication::arguments();
    const QString name = words.takeAt(1);
    for (const cli::Command& command : cli::commands()) {
        if (command.name == name)
            return cli::run(command, words);
    }
}
