#pragma once

#include "core/project/ProjectFile.h"
#include "core/query/Target.h"
#include "core/style/Style.h"
#include "render/export/Capture.h"

#include <QCommandLineParser>

namespace tilescope::cli {

enum ExitStatus { Complete = 0, NothingProduced = 1, WrongUsage = 2, Incomplete = 3 };

/// Thrown for a mistake in the arguments. Anything else that stops a command is a Failure.
struct UsageError {
    QString message;
};

/// One command's parsed arguments. The options that several commands have are declared and read here, once.
class Arguments {
public:
    /// Reading takes one source, and Measuring any number. Mapping takes a KIND before them.
    enum class Kind { Viewing, Reading, Measuring, Mapping };

    /// Throws a UsageError. With --help it prints the help instead, and wantsHelp() is true.
    Arguments(const QStringList& words, const QString& command, const QString& description, Kind kind,
              const QList<QCommandLineOption>& own);

    /// How to read the sources. Every viewing command has them; another may add them to its own.
    static QList<QCommandLineOption> sourceOptions();

    bool wantsHelp() const { return m_parser.isSet("help"); }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    /// Only the window may have none, and then gets the sample.
    QStringList sources() const;
    /// The KIND of a Mapping.
    QString subject() const { return m_parser.positionalArguments().value(0); }
    double number(const QString& option, double least, double most, double fallback) const;
    int integer(const QString& option, int least, int most, int fallback) const;
    [[noreturn]] void reject(const QString& option, const QString& expected) const;
    /// For an option that may repeat.
    [[noreturn]] static void reject(const QString& option, const QString& given, const QString& expected);

    /// Of --where.
    std::optional<Filter> filter() const;
    NetworkSettings network() const;
    /// From the environment.
    static Credentials credentials();
    QSize size() const;
    /// 0 when it is not given.
    size_t budget() const;
    /// The sources as layers, or the project that one of them is, with the options applied over it.
    SavedProject project() const { return projectOf(sources()); }
    SavedProject projectOf(const QStringList& typedSources) const;
    /// Throws a UsageError when it is not given.
    QString required(const QString& option) const;

    Display display(const Quality& quality) const;

private:
    /// A word that is no file is more likely a command than a source.
    void refuseMistypedCommand() const;
    void applySourceOptions(LayerSettings& layer) const;
    /// Gives them to the layers whose origins the user has named.
    void addHeaders(QList<LayerSettings>& layers) const;

    QCommandLineParser m_parser;
    Kind m_kind;
};

} // namespace tilescope::cli
