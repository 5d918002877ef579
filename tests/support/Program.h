#pragma once

#include <QJsonDocument>
#include <QStringList>
#include <QTemporaryFile>

namespace tilescope {

/// Variables that choose Mesa, also beside another driver, and make it offer only OpenGL 2.1.
constexpr const char* oldOpenGl =
    "LIBGL_ALWAYS_SOFTWARE=1 __GLX_VENDOR_LIBRARY_NAME=mesa "
    "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLSL_VERSION_OVERRIDE=120";

struct ProgramRun {
    int status = -1; ///< -1 when it did not start, or a signal ended it.
    QByteArray out;
    QByteArray err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

/// A line of sh that runs in a folder, with tilescope on the path, no display, and a home below that folder.
/// It is killed with this object, so a server should be started with exec.
class Shell {
public:
    Shell(const QString& folder, const QString& line);
    ~Shell();

    ProgramRun wait();
    /// Its standard output so far.
    QByteArray output() const;

private:
    QTemporaryFile m_out;
    QTemporaryFile m_err;
    int m_process = 0;
};

inline ProgramRun runShell(const QString& folder, const QString& line)
{
    return Shell(folder, line).wait();
}

} // namespace tilescope

/// Shows what the program said when its status is another.
#define COMPARE_STATUS(run, expected)                                                                                  \
    do {                                                                                                               \
        const tilescope::ProgramRun& checkedRun = (run);                                                               \
        QVERIFY2(checkedRun.status == (expected), QByteArray::number(checkedRun.status) + ": " + checkedRun.err);      \
    } while (false)
