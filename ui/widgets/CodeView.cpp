#include "ui/widgets/CodeView.h"

#include "ui/Theme.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace tilescope {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        // One group for each colour: comments, strings, what the patcher adds, keywords, numbers.
        static const QRegularExpression token(
            R"((//.*|/\*.*?\*/)|("(?:[^"\\]|\\.)*+")|\b((?:ts|TS)_\w+)|(#\s*\w+|\b(?:gl_\w+|attribute|varying|uniform|in|out|flat|const|)"
            R"(precision|[hml]\w{2,5}p|layout|void|bool|u?int|float|[biu]?vec[234]|mat[234](?:x[234])?|u?sampler\w+|struct|if|else|for|)"
            R"(return|discard|true|false|null)\b)|\b(\d[\d.]*(?:e[-+]?\d+)?))");
        constexpr std::array<QRgb, 5> light{0x6d737c, 0x1b7a3d, 0xb4500c, 0x1a5fb0, 0x8a3fb0};
        constexpr std::array<QRgb, 5> dark{0x9398a1, 0x8fd19e, 0xf5b070, 0x7db7f5, 0xd0a0f0};
        const bool isDark = isDarkTheme();
        for (auto matches = token.globalMatch(text.left(2000)); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            setFormat(int(match.capturedStart()), int(match.capturedLength()),
                      QColor((isDark ? dark : light)[size_t(match.lastCapturedIndex() - 1)]));
        }
    }
};

} // namespace

CodeView::CodeView(const QString& accessibleName, bool isEditable)
{
    setAccessibleName(accessibleName);
    setReadOnly(!isEditable);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    QFont fixed("monospace", font().pointSize());
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    new Highlighter(document());
}

} // namespace tilescope
