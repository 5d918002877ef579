#include "ui/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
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
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
}

QIcon icon(const QString& name)
{
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIcon(name));
}

} // namespace tilescope
