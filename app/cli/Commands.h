#pragma once

#include "app/cli/Arguments.h"

namespace tilescope::cli {

struct Command {
    QString name;
    QString description;
    Arguments::Kind kind;
    QList<QCommandLineOption> options;
    std::function<int(const Arguments&)> run;
};

Command renderCommand();
Command pickCommand();
Command benchCommand();
Command infoCommand();
Command featuresCommand();
Command checkCommand();
Command heightsCommand();
Command profileCommand();
Command volumeCommand();
Command sightCommand();
Command rasterCommand();
Command contoursCommand();
Command copyCommand();
Command extractCommand();

/// All that run without a window.
QList<Command> commands();
bool isCommand(const QString& word);

/// Parses the words, of which the first is the program, runs the command and turns what it throws into a message.
int run(const Command& command, const QStringList& words);

} // namespace tilescope::cli
