#include "core/style/Functions.h"

#include <algorithm>

namespace tilescope::style {
namespace {

/// Rewrites the JavaScript forms that PCRE reads differently, and bounds backtracking to about a millisecond.
QString toPcre(QStringView pattern, bool multiline)
{
    QString out = "(*LIMIT_MATCH=200000)";
    bool inClass = false;
    while (!pattern.isEmpty()) {
        qsizetype length = 1;
        if (pattern.startsWith(u"\\u") && pattern.size() >= 6) {
            length = pattern[2] == u'{' ? 2 : 6;
            out += length == 2 ? "\\x" : "\\x{" + pattern.sliced(2, 4).toString() + '}';
        } else if (!inClass && pattern.startsWith(u"[^]")) {
            length = 3;
            out += u"[\\s\\S]";
        } else if (!inClass && pattern.startsWith(u"[]")) {
            length = 2;
            out += u"[^\\s\\S]";
        } else if (!inClass && !multiline && pattern[0] == u'$') {
            out += u"\\z";
        } else {
            length = pattern[0] == u'\\' && pattern.size() > 1 ? 2 : 1;
            inClass = pattern[0] == u'[' || (inClass && pattern[0] != u']');
            out += pattern.first(length);
        }
        pattern = pattern.sliced(length);
    }
    return out;
}

Value makeRegExp(const Arguments& arguments)
{
    std::array<QString, 2> texts;
    for (size_t i = 0; i < arguments.count; ++i) {
        const auto* text = arguments.as<QString>(i);
        if (!text)
            return Fault::Types;
        texts[i] = *text;
    }
    const QString pattern = texts[0].isEmpty() ? "(?:)" : texts[0];
    QString flags;
    for (const QChar flag : QStringView(u"gimuy")) {
        if (texts[1].contains(flag))
            flags += flag;
    }
    if (flags.size() != texts[1].size())
        return Fault::Flags;

    QRegularExpression::PatternOptions options;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, flags.contains('i'));
    options.setFlag(QRegularExpression::MultilineOption, flags.contains('m'));
    const QRegularExpression compiled(toPcre(pattern, flags.contains('m')), options);
    if (!compiled.isValid())
        return Fault::Pattern;
    return std::make_shared<const RegExp>(RegExp{compiled, '/' + pattern + '/' + flags, flags.contains('y')});
}

/// Gives what report makes of the match. A missing subject matches nothing.
template <typename Report>
Value search(const Value& pattern, const Value& subject, Report report)
{
    const auto* regExp = std::get_if<RegExpPointer>(&pattern);
    const auto* text = std::get_if<QString>(&subject);
    if (regExp && isMissing(subject))
        return report(QRegularExpressionMatch());
    if (!regExp || !text)
        return Fault::Types;
    const QRegularExpressionMatch match = (*regExp)->compiled.match(
        *text, 0, QRegularExpression::NormalMatch,
        (*regExp)->sticky ? QRegularExpression::AnchorAtOffsetMatchOption : QRegularExpression::NoMatchOption);
    // Text with a lone surrogate is invalid too, and matches nothing.
    if (!match.isValid() && text->isValidUtf16())
        return Fault::Backtracking;
    return report(match);
}

template <bool Wanted>
Value matches(const Arguments& arguments)
{
    const size_t pattern = arguments.as<RegExpPointer>(0) ? 0 : 1;
    return search(arguments[pattern], arguments[1 - pattern],
                  [](const QRegularExpressionMatch& match) { return Value(match.hasMatch() == Wanted); });
}

Value test(const Arguments& arguments)
{
    return arguments.as<RegExpPointer>(0) ? matches<true>(arguments) : Fault::Types;
}

Value exec(const Arguments& arguments)
{
    return search(arguments[0], arguments[1], [](const QRegularExpressionMatch& match) {
        if (!match.hasMatch())
            return Value(std::in_place_type<std::nullptr_t>);
        return match.hasCaptured(1) ? Value(match.captured(1)) : Value();
    });
}

constexpr Function regExpTable[] = {
    {u"regExp", 0, 2, makeRegExp}, {u".test", 2, 2, test},        {u".exec", 2, 2, exec},
    {u"=~", 2, 2, matches<true>},  {u"!~", 2, 2, matches<false>},
};

} // namespace

std::span<const Function> regExpFunctions()
{
    return regExpTable;
}

} // namespace tilescope::style
