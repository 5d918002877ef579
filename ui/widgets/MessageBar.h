#pragma once

#include <QFrame>

class QLabel;

namespace tilescope {

/// A strip above the view for errors and advice. It stays until it is closed or replaced, and blocks nothing.
class MessageBar : public QFrame {
public:
    MessageBar();

    void showMessage(const QString& text, bool isError);

private:
    QLabel* m_text;
};

} // namespace tilescope
