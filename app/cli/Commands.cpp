#include "app/cli/Commands.h"

#include "app/cli/Console.h"

namespace tilescope::cli {

QList<Command> commands()
{
    return {renderCommand(), pickCommand(),     benchCommand(),   infoCommand(),   featuresCommand(),
            checkCommand(),  heightsCommand(),  profileCommand(), volumeCommand(), sightCommand(),
            rasterCommand(), contoursCommand(), copyCommand(),    extractCommand()};
}

bool isCommand(const QString& word)
{
    const QList<Command> all = commands();
    return std::any_of(all.begin(), all.end(), [&](const Command& command) { return command.name == word; });
}

int run(const Command& command, const QStringList& words)
{
    try {
        const Result<int> status = attempt([&] {
            const Arguments arguments(words, command.name, command.description, command.kind, command.options);
            return arguments.wantsHelp() ? Complete : command.run(arguments);
        });
        if (!status)
            sayError(status.failure().message);
        return status ? *status : NothingProduced;
    } catch (const UsageError& error) {
        say(error.message);
        say(Tr::tr("see \"%1 --help\"").arg(("tilescope " + command.name).trimmed()));
        return WrongUsage;
    }
}

} // namespace tilescope::cli
