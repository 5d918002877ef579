#include "ui/Viewport.h"
#include "ui/docks/Panel.h"

#include <QBuffer>
#include <QListWidget>

namespace tilescope {
namespace {

constexpr QSize thumbnailSize(112, 70);

class BookmarksPanel : public Panel {
public:
    explicit BookmarksPanel(Viewport& viewport) : Panel(viewport.workspace())
    {
        m_list->setAccessibleName(Tr::tr("Bookmarks"));
        m_list->setIconSize(thumbnailSize);
        m_list->setSpacing(2);
        setEmptyHint(m_list, Tr::tr("Add a bookmark to come back to this view. Double-click one to rename it."));
        m_layout->addLayout(
            row({iconButton("add", Tr::tr("Add bookmark"), [&viewport] { addBookmark(viewport); }), nullptr,
                 removeButton(m_list, Tr::tr("Delete bookmark"), [this] { removeCurrent(); })}));
        m_layout->addWidget(m_list);
        for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
            connect(m_list, signal, this, [this](const QModelIndex& index) {
                m_workspace.cameraControl().flyTo(m_shown[index.row()].camera);
            });
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            m_workspace.document().edit(Tr::tr("Rename bookmark"), [&](Project& project) {
                project.bookmarks[m_list->row(item)].name = item->text();
            });
        });
        follow({&Workspace::projectChanged});
    }

private:
    void refresh() override
    {
        if (std::exchange(m_shown, m_workspace.project().bookmarks) == m_workspace.project().bookmarks)
            return;
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        for (const Bookmark& bookmark : m_shown) {
            auto* item = new QListWidgetItem(QPixmap::fromImage(QImage::fromData(bookmark.thumbnail, "JPEG")),
                                             bookmark.name, m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
    }

    void removeCurrent()
    {
        if (m_list->currentRow() >= 0)
            m_workspace.document().edit(Tr::tr("Delete bookmark"),
                                        [this](Project& project) { project.bookmarks.remove(m_list->currentRow()); });
    }

    QListWidget* m_list = new QListWidget;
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
    QBuffer thumbnail;
    viewport.grabFramebuffer()
        .scaled(thumbnailSize * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation)
        .save(&thumbnail, "JPEG");
    workspace.document().edit(Tr::tr("Add bookmark"), [&](Project& project) {
        project.bookmarks.append(
            {Tr::tr("View %1").arg(project.bookmarks.size() + 1), workspace.camera(), thumbnail.data()});
    });
}

} // namespace tilescope
