#pragma once

class QWidget;

namespace tilescope {

/// Undo and redo reach the window's actions from any of its fields, unless the user is in the middle of typing there.
void passUndoKeysTo(QWidget* window);

} // namespace tilescope
