#include "tests/support/Program.h"

#include "core/io/LocalFiles.h"

#include <QFileInfo>

#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tilescope {

Shell::Shell(const QString& folder, const QString& line)
{
    if (!m_out.open() || !m_err.open())
        return;
    // The driver's shader cache stays shared, since compiling is most of a small run's time.
    const QString script = R"(cd "$1" || exit 99
        export MESA_SHADER_CACHE_DIR="${XDG_CACHE_HOME:-$1}" XDG_CACHE_HOME="$1/.cache" XDG_CONFIG_HOME="$1/.config"
        export XDG_DATA_HOME="$1/.data" XDG_RUNTIME_DIR="$1" PATH="$2:$PATH" LANGUAGE=en
        unset DISPLAY WAYLAND_DISPLAY CESIUM_ION_TOKEN CESIUM_ION_SERVER GOOGLE_MAPS_API_KEY
        exec >"$3" 2>"$4"
        )" + line;
    QByteArrayList words;
    for (const QString& word : QStringList{"/bin/sh", "-c", script, "sh", folder, QFileInfo(TILESCOPE_PROGRAM).path(),
                                           m_out.fileName(), m_err.fileName()})
        words.append(word.toUtf8());
    std::vector<char*> arguments;
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    // Not QProcess: ThreadSanitizer refuses to start threads after the way it forks.
    posix_spawn(&m_process, arguments[0], nullptr, nullptr, arguments.data(), environ);
}

Shell::~Shell()
{
    if (m_process)
        kill(m_process, SIGKILL);
    wait();
}

ProgramRun Shell::wait()
{
    int status = 0;
    if (!m_process || waitpid(std::exchange(m_process, 0), &status, 0) < 0)
        return {};
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output(), m_err.readAll()};
}

QByteArray Shell::output() const
{
    return readWholeFile(m_out.fileName()).toByteArray();
}

} // namespace tilescope
