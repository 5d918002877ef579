#include "core/project/Tour.h"
#include "ui/Viewport.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/docks/Panel.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QListWidget>

namespace tilescope {
namespace {

constexpr QSize thumbnailSize(112, 70);

void showScenarioOf(Workspace& workspace, const Bookmark& bookmark)
{
    if (bookmark.scenario)
        workspace.document().edit(Tr::tr("Show bookmark"), [&](Project& project) { project.show(*bookmark.scenario); });
}

QByteArray thumbnailOf(Viewport& viewport)
{
    QBuffer file;
    viewport.grabFramebuffer()
        .scaled(thumbnailSize * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation)
        .save(&file, "JPEG");
    return file.data();
}

class BookmarksPanel : public Panel {
public:
    explicit BookmarksPanel(Viewport& viewport) : Panel(viewport.workspace()), m_viewport(viewport)
    {
        m_list->setAccessibleName(Tr::tr("Bookmarks"));
        m_list->setIconSize(thumbnailSize);
        m_list->setSpacing(2);
        setEmptyHint(m_list, Tr::tr("Add a bookmark to come back to this view. Double-click one to rename it."));
        m_layout->addLayout(
            row({iconButton("add", Tr::tr("Add bookmark"), [&viewport] { addBookmark(viewport); }), m_update, m_play,
                 m_video, nullptr, removeButton(m_list, Tr::tr("Delete bookmark"), [this] { removeCurrent(); })}));
        m_layout->addWidget(m_list);
        m_layout->addWidget(m_keeps);
        m_play->setCheckable(true);
        m_tourTimer.setInterval(10);
        connect(&m_tourTimer, &QTimer::timeout, this, [this] { continueTour(); });
        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showControls(); });
        for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
            connect(m_list, signal, this, [this](const QModelIndex& index) {
                playTour(false);
                showScenarioOf(m_workspace, m_shown.value(index.row()));
                m_workspace.cameraControl().flyTo(m_shown[index.row()].camera);
            });
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            m_workspace.document().edit(Tr::tr("Rename bookmark"), [&](Project& project) {
                project.bookmarks[m_list->row(item)].name = item->text();
            });
        });
        showControls();
        follow({&Workspace::projectChanged});
    }

private:
    void refresh() override
    {
        if (std::exchange(m_shown, m_workspace.project().bookmarks) == m_workspace.project().bookmarks)
            return;
        const int current = m_list->count() < m_shown.size() ? int(m_shown.size()) - 1 : m_list->currentRow();
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        for (const Bookmark& bookmark : m_shown) {
            auto* item = new QListWidgetItem(QPixmap::fromImage(QImage::fromData(bookmark.thumbnail, "JPEG")),
                                             bookmark.name, m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
        m_list->setCurrentRow(current);
        playTour(false);
        showControls();
    }

    void showControls()
    {
        m_keeps->setChecked(bool(m_shown.value(m_list->currentRow()).scenario));
        for (QWidget* control : QWidgetList{m_keeps, m_update})
            control->setEnabled(m_list->currentRow() >= 0);
        for (QWidget* control : QWidgetList{m_play, m_video})
            control->setEnabled(m_shown.size() > 1);
    }

    /// The camera is taken too where the user asks to replace the bookmark.
    void updateCurrent(bool takesCamera)
    {
        const int index = m_list->currentRow();
        m_workspace.document().edit(Tr::tr("Change bookmark"), [&](Project& project) {
            Bookmark& bookmark = project.bookmarks[index];
            bookmark.scenario = m_keeps->isChecked() ? std::optional(project.scenario()) : std::nullopt;
            if (takesCamera)
                std::tie(bookmark.camera, bookmark.thumbnail) =
                    std::pair(m_workspace.camera(), thumbnailOf(m_viewport));
        });
    }

    void playTour(bool plays)
    {
        m_play->setChecked(plays);
        m_moment.bookmark = -1;
        m_tourClock.start();
        plays ? m_tourTimer.start() : m_tourTimer.stop();
    }

    void continueTour()
    {
        const Tour tour{m_shown, m_workspace.scene().ground()};
        const double second = double(m_tourClock.elapsed()) / 1000;
        // Whoever moves the camera has taken over.
        if (second > tour.seconds() || (m_moment.bookmark >= 0 && m_workspace.camera() != m_moment.camera))
            return playTour(false);
        const Tour::Moment moment = tour.at(second);
        if (moment.bookmark != m_moment.bookmark) {
            showScenarioOf(m_workspace, m_shown[moment.bookmark]);
            m_list->setCurrentRow(int(moment.bookmark));
        }
        m_workspace.cameraControl().setCamera(moment.camera);
        m_moment = {m_workspace.camera(), moment.bookmark};
    }

    void removeCurrent()
    {
        if (m_list->currentRow() >= 0)
            m_workspace.document().edit(Tr::tr("Delete bookmark"),
                                        [this](Project& project) { project.bookmarks.remove(m_list->currentRow()); });
    }

    Viewport& m_viewport;
    QListWidget* m_list = new QListWidget;
    QToolButton* m_update =
        iconButton("reload", Tr::tr("Replace with the present view"), [this] { updateCurrent(true); });
    QToolButton* m_play = iconButton("play", Tr::tr("Play as a tour"), [this] { playTour(m_play->isChecked()); });
    QToolButton* m_video = iconButton("motion", Tr::tr("Export the tour as a video…"), [this] {
        playTour(false);
        exportTour(m_viewport);
    });
    QAbstractButton* m_keeps =
        checkBox(Tr::tr("Keep layers, styles, section and sun"), [this](bool) { updateCurrent(false); });
    QTimer m_tourTimer;
    QElapsedTimer m_tourClock;
    Tour::Moment m_moment{};
    QList<Bookmark> m_shown;
};

} // namespace

Panel* createBookmarksPanel(Viewport& viewport)
{
    return new BookmarksPanel(viewport);
}

void addBookmark(Viewport& viewport)
{
    Workspace& workspace = viewport.workspace();
    workspace.document().edit(Tr::tr("Add bookmark"), [&](Project& project) {
        // An "after" follows its "before".
        const bool keepsScenario = !project.bookmarks.isEmpty() && project.bookmarks.last().scenario;
        project.bookmarks.append({Tr::tr("View %1").arg(project.bookmarks.size() + 1), workspace.camera(),
                                  thumbnailOf(viewport),
                                  keepsScenario ? std::optional(project.scenario()) : std::nullopt});
    });
}

} // namespace tilescope
