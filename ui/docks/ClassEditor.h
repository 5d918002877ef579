#pragma once

#include "core/project/StyleForm.h"

#include <QTableWidget>

namespace tilescope {

/// A scheme's classes, each with a colour, a value and a label to edit.
class ClassEditor : public QTableWidget {
public:
    explicit ClassEditor(std::function<void()> onChange);

    const QList<ColorClass>& classes() const { return m_scheme.classes; }
    /// These do not call back.
    void setScheme(const ColorScheme& scheme);
    void spread(const QList<QColor>& ramp);

private:
    void chooseColor(int row);
    void take(const QTableWidgetItem& edited);

    const std::function<void()> m_onChange;
    ColorScheme m_scheme;
};

} // namespace tilescope
