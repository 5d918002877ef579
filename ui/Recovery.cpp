#include "ui/Recovery.h"

#include "core/io/LocalFiles.h"
#include "core/io/OutputFile.h"
#include "ui/MainWindow.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace tilescope {
namespace {

/// The most work that a kill can cost. A drag makes many edits in this time.
constexpr int delayMs = 500;

constexpr const char* copyEnding = ".tilescope";
/// Holds the path of the project's own file, if it has one.
constexpr const char* originEnding = ".origin";

QString copyFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// Null while another program that is running holds it.
std::unique_ptr<QLockFile> lockOf(const QString& stem)
{
    auto lock = std::make_unique<QLockFile>(stem + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

void removeCopy(const QString& stem)
{
    QFile::remove(stem + copyEnding);
    QFile::remove(stem + originEnding);
}

QString originOfCopy(const QString& stem)
{
    const auto bytes = attempt([&] { return readWholeFile(stem + originEnding); });
    return bytes ? QString::fromUtf8(bytes->toByteArray()) : QString();
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : m_workspace(workspace), m_stem(copyFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128))
{
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::update);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
    connect(&workspace.document().history(), &QUndoStack::cleanChanged, this, &Recovery::update);
}

Recovery::~Recovery()
{
    if (m_timer.isActive())
        update();
    m_writer.waitForDone();
}

void Recovery::update()
{
    m_timer.stop();
    m_writer.clear();
    if (m_workspace.document().history().isClean()) {
        if (m_lock)
            m_writer.start([stem = m_stem] { removeCopy(stem); });
        return;
    }
    if (!m_lock) {
        QDir().mkpath(copyFolder());
        QFile::setPermissions(copyFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock = lockOf(m_stem);
    }
    m_writer.start([this, stem = m_stem, saved = m_workspace.snapshot(), origin = m_workspace.document().path()] {
        const Result<Done> noted = writeAtomically(stem + originEnding, origin.toUtf8());
        const Result<Done> written = noted ? writeProjectFile(stem + copyEnding, saved) : noted;
        if (!written)
            emit m_workspace.noted(Tr::tr("No recovery copy is kept: %1").arg(written.failure().message));
    });
}

void Recovery::offer(MainWindow& window)
{
    for (const QFileInfo& copy :
         QDir(copyFolder()).entryInfoList({QString('*') + copyEnding}, QDir::Files, QDir::Time)) {
        const QString stem = copy.filePath().chopped(qstrlen(copyEnding));
        const auto lock = std::make_shared<std::unique_ptr<QLockFile>>(lockOf(stem));
        if (!*lock)
            continue;
        const QString origin = originOfCopy(stem);
        const QString text = Tr::tr("Tilescope ended with unsaved changes to %1, last made on %2. Restore them?")
                                 .arg(origin.isEmpty() ? Tr::tr("Untitled") : QFileInfo(origin).fileName(),
                                      QLocale().toString(copy.lastModified(), QLocale::ShortFormat));
        auto* question = new QMessageBox(QMessageBox::Question, "Tilescope", text, QMessageBox::Discard, &window);
        question->setTextFormat(Qt::PlainText);
        question->setAttribute(Qt::WA_DeleteOnClose);
        QPushButton* restores = question->addButton(Tr::tr("Restore"), QMessageBox::AcceptRole);
        question->setDefaultButton(restores);
        question->setEscapeButton(question->addButton(Tr::tr("Ask next time"), QMessageBox::RejectRole));
        connect(question, &QDialog::finished, this, [=, this, &window] {
            if (question->clickedButton() == restores) {
                restore(window, stem, std::move(*lock));
            } else if (question->clickedButton() == question->button(QMessageBox::Discard)) {
                removeCopy(stem);
                offer(window);
            }
        });
        return question->open();
    }
}

void Recovery::restore(MainWindow& window, const QString& stem, std::unique_ptr<QLockFile> lock)
{
    const Result<SavedProject> saved = readProjectFile(stem + copyEnding);
    if (!saved)
        return emit m_workspace.failed(saved.failure().message);
    if (!window.openProject(*saved, originOfCopy(stem)))
        return;
    // The copy goes on as this program's own, so there is no moment without one.
    m_stem = stem;
    m_lock = std::move(lock);
    m_workspace.document().history().resetClean();
}

} // namespace tilescope
