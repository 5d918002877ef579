#include "core/style/Scanner.h"

#include "core/style/Style.h"

#include <algorithm>
#include <cmath>

namespace tilescope::style {
namespace {

bool isWordCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_';
}

bool isHexDigit(QChar c)
{
    return QStringView(u"0123456789abcdefABCDEF").contains(c);
}

} // namespace

void failAt(const Place& place, const QString& cause)
{
    fail(place.failure(cause).message);
}

template <typename Predicate>
QStringView Scanner::takeWhile(Predicate predicate)
{
    const QStringView text = rest();
    const QStringView taken(text.begin(), std::find_if_not(text.begin(), text.end(), predicate));
    m_place.position += taken.size();
    return taken;
}

bool Scanner::atEnd()
{
    takeWhile([](QChar c) { return c.isSpace(); });
    return rest().isEmpty();
}

QChar Scanner::peek()
{
    return atEnd() ? QChar() : rest().front();
}

Place Scanner::place()
{
    atEnd();
    return m_place;
}

bool Scanner::accept(QStringView token)
{
    if (atEnd() || !rest().startsWith(token))
        return false;
    m_place.position += token.size();
    return true;
}

void Scanner::expect(QStringView token)
{
    if (!accept(token))
        unexpected('"' + token.toString() + '"');
}

void Scanner::unexpected(const QString& wanted)
{
    if (atEnd())
        failAt(m_place, Tr::tr("expected %1 but the expression ends").arg(wanted));
    if (rest().startsWith(u'=') || rest().startsWith(u"!="))
        failAt(m_place, Tr::tr("equality is written === or !=="));
    failAt(m_place, Tr::tr("expected %1 but found \"%2\"").arg(wanted, rest().left(12)));
}

QString Scanner::identifier()
{
    if (!isWordCharacter(peek()))
        unexpected(Tr::tr("a name"));
    return takeWhile(isWordCharacter).toString();
}

double Scanner::number()
{
    const Place start = place();
    QChar previous;
    const QStringView digits = takeWhile([&](QChar c) {
        const bool inExponent = std::exchange(previous, c).toLower() == u'e' && (c == u'+' || c == u'-');
        return isWordCharacter(c) || c == u'.' || inExponent;
    });
    const double value = digits.isEmpty() ? qQNaN() : toNumber(digits.toString());
    if (std::isnan(value))
        failAt(start, Tr::tr("\"%1\" is not a number").arg(digits.left(30)));
    return value;
}

QString Scanner::bareName()
{
    const QStringView name = takeWhile([](QChar c) { return !QStringView(u".[]{}").contains(c); }).trimmed();
    if (name.isEmpty())
        unexpected(Tr::tr("a property name"));
    return name.toString();
}

QChar Scanner::acceptQuote()
{
    const QChar quote = peek();
    if (quote != u'\'' && quote != u'"' && quote != u'`')
        return {};
    ++m_place.position;
    return quote;
}

bool Scanner::readString(QChar quote, bool stopAtVariable, QString& out)
{
    while (!stopAtVariable || !rest().startsWith(u"${")) {
        if (rest().isEmpty())
            failAt(m_place, Tr::tr("the string has no closing %1").arg(quote));
        const QChar c = m_text[m_place.position++];
        if (c == quote)
            return true;
        if (c == u'\\' && !rest().isEmpty())
            readEscape(out);
        else
            out += c;
    }
    return false;
}

void Scanner::readEscape(QString& out)
{
    const QStringView text = rest();
    if (const qsizetype known = QStringView(u"\\'\"`nrt").indexOf(text[0]); known >= 0) {
        out += QStringView(u"\\'\"`\n\r\t")[known];
        m_place.position += 1;
    } else if (text.startsWith(u"${")) {
        out += u"${";
        m_place.position += 2;
    } else if (text[0] == u'u' && text.size() > 4 && std::all_of(text.begin() + 1, text.begin() + 5, isHexDigit)) {
        out += QChar(text.sliced(1, 4).toUShort(nullptr, 16));
        m_place.position += 5;
    } else {
        // JavaScript would drop it, but the specification writes regExp('Building\s(\d)').
        out += u'\\';
    }
}

} // namespace tilescope::style

namespace tilescope {

QString stringLiteral(const QString& text)
{
    // A lone surrogate would not survive the UTF-8 of a style file.
    const bool escapeSurrogates = !text.isValidUtf16();
    QString out;
    for (const QChar c : text) {
        if (c.unicode() < 0x20 || (escapeSurrogates && c.isSurrogate()))
            out += QString("\\u%1").arg(uint(c.unicode()), 4, 16, QChar('0'));
        else if (c == u'\\' || c == u'\'')
            out.append(u'\\').append(c);
        else
            out += c;
    }
    return '\'' + out.replace("${", "\\${") + '\'';
}

QString propertyReference(const QString& name)
{
    const bool isPlain = !name.isEmpty() && std::all_of(name.begin(), name.end(), style::isWordCharacter);
    return isPlain && name != style::tilesetTime ? "${" + name + '}' : "${feature[" + stringLiteral(name) + "]}";
}

} // namespace tilescope
