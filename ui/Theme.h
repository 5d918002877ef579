#pragma once

#include <QIcon>

namespace tilescope {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);
bool isDarkTheme();

/// From resources/icons, in the text colour of whatever theme is current.
QIcon icon(const QString& name);

} // namespace tilescope
