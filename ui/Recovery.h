#pragma once

#include "ui/Workspace.h"

#include <QLockFile>
#include <QThreadPool>

namespace tilescope {

class MainWindow;

/// Keeps a copy of unsaved work, which outlasts a kill, a crash or a logout. The copy is a project file, so it holds no
/// secret. It goes when the work is saved or given up.
class Recovery : public QObject {
public:
    explicit Recovery(Workspace& workspace);
    /// Leaves the copy, unless the work is saved or given up.
    ~Recovery() override;

    /// Asks about the latest copy that no running Tilescope owns, if there is one.
    void offer(MainWindow& window);

private:
    void update();
    void restore(MainWindow& window, const QString& stem, std::unique_ptr<QLockFile> lock);

    Workspace& m_workspace;
    QString m_stem;                    ///< The path of its files, without their endings.
    std::unique_ptr<QLockFile> m_lock; ///< Held from the first copy on.
    QTimer m_timer;
    QThreadPool m_writer; ///< One thread, so that writing and removing keep their order.
};

} // namespace tilescope
