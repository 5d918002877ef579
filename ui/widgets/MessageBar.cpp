#include "ui/widgets/MessageBar.h"

#include "core/base/Tr.h"
#include "ui/Theme.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QBoxLayout>

namespace tilescope {

MessageBar::MessageBar() : m_text(plainLabel())
{
    m_text->setObjectName("message");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* layout = row({m_text, iconButton("close", Tr::tr("Dismiss"), [this] { hide(); })});
    layout->setContentsMargins(10, 4, 4, 4);
    layout->setStretch(0, 1);
    setLayout(layout);
    setAutoFillBackground(true);
    hide();
}

void MessageBar::showMessage(const QString& text, bool isError)
{
    QPalette colors = QApplication::palette();
    const bool isDark = isDarkTheme();
    colors.setColor(QPalette::Window, QColor::fromHsl(isError ? 5 : 210, isDark ? 110 : 200, isDark ? 60 : 228));
    setPalette(colors);
    m_text->setText(text.left(600));
    show();
}

} // namespace tilescope
