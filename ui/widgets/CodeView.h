#pragma once

#include <QPlainTextEdit>

namespace tilescope {

/// GLSL or JSON, highlighted, in a fixed-width font.
class CodeView : public QPlainTextEdit {
public:
    explicit CodeView(const QString& accessibleName, bool isEditable = false);
};

} // namespace tilescope
