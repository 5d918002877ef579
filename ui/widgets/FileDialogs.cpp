#include "ui/widgets/FileDialogs.h"

#include "core/base/Tr.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace tilescope {
namespace {

QString run(QFileDialog& dialog)
{
    if (!dialog.exec())
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("window/folder", QFileInfo(path).path());
    return path;
}

QString lastFolder()
{
    return QSettings().value("window/folder").toString();
}

} // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters)
{
    QFileDialog dialog(parent, title, lastFolder(), filters + ";;" + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

QString askFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return run(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion)
{
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useEnding = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useEnding);
    useEnding(filters);
    dialog.selectFile(suggestion);
    return run(dialog);
}

} // namespace tilescope
