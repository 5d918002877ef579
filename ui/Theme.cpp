#include "ui/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace tilescope {
namespace {

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString key = m_name + color.name() + QString::number(size.width());
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;
        QFile file(":/icons/" + m_name + ".svg");
        file.open(QIODevice::ReadOnly);
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
};

/// Fusion, with icons that follow the theme and check boxes that show on a dark background.
class ThemedStyle : public QProxyStyle {
public:
    ThemedStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool hasFocusRing = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        if (element != PE_IndicatorCheckBox || !isDarkTheme() || hasFocusRing)
            return;
        painter->save();
        painter->setPen(option->palette.placeholderText().color().darker(option->state & State_Enabled ? 100 : 170));
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }

    QIcon standardIcon(StandardPixmap name, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (name) {
        case SP_TitleBarCloseButton:
        case SP_LineEditClearButton: return icon("close");
        case SP_TitleBarNormalButton: return icon("float");
        default: return QProxyStyle::standardIcon(name, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame ||
            hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette paletteOf(bool isDark)
{
    const QColor window = isDark ? QColor(0x2b, 0x2e, 0x33) : QColor(0xf2, 0xf3, 0xf5);
    const QColor text = isDark ? QColor(0xe4, 0xe6, 0xea) : QColor(0x24, 0x28, 0x2e);
    const QColor faint = isDark ? QColor(0x93, 0x98, 0xa1) : QColor(0x6d, 0x73, 0x7c);
    QPalette palette(isDark ? window.lighter(125) : window.lighter(102), window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, isDark ? faint.darker(125) : faint.lighter(140));
    }
    palette.setColor(QPalette::Base, isDark ? window.darker(130) : Qt::white);
    palette.setColor(QPalette::AlternateBase, isDark ? window.darker(112) : window.lighter(102));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(0x2a, 0x76, 0xc9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, isDark ? QColor(0x7d, 0xb7, 0xf5) : QColor(0x1a, 0x5f, 0xb0));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = isDarkTheme();
    QApplication::setStyle(new ThemedStyle);
    QApplication::setPalette(paletteOf(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
}

bool isDarkTheme()
{
    return QApplication::palette().window().color().lightness() < 128;
}

QIcon icon(const QString& name)
{
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIcon(name));
}

} // namespace tilescope
