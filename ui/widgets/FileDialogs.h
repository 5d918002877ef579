#pragma once

#include <QString>

class QWidget;

/// File dialogs that start where the last one ended. They give an empty path when cancelled.
namespace tilescope {

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters);
QString askFolder(QWidget* parent, const QString& title);
/// A name typed without an ending gets that of the chosen filter.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion);

} // namespace tilescope
