#include "core/model/GlslTokens.h"

#include <algorithm>

namespace tilescope {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

GlslToken firstToken(std::string_view rest)
{
    using Kind = GlslToken::Kind;
    const auto lengthWhile = [&](auto&& accepts) {
        size_t length = 1;
        while (length < rest.size() && accepts(rest[length], rest[length - 1]))
            ++length;
        return length;
    };
    const char first = rest.front();
    if (first == '\n' || first == '\r')
        return {Kind::Newline, rest.substr(0, rest.starts_with("\r\n") ? 2 : 1)};
    if (rest.starts_with("//"))
        return {Kind::Comment, rest.substr(0, rest.find_first_of("\r\n"))};
    if (rest.starts_with("/*"))
        return {Kind::Comment, rest.substr(0, std::min(rest.find("*/", 2), rest.size()) + 2)};
    if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n"))
        return {Kind::Blank, rest.substr(0, rest.find('\n') + 1)};
    // Control characters, padding and byte order marks count as white space.
    if (const auto isBlank = [](char c, char = 0) { return (c <= ' ' || c > '~') && c != '\n' && c != '\r'; };
        isBlank(first))
        return {Kind::Blank, rest.substr(0, lengthWhile(isBlank))};
    if (isDigit(first) || (first == '.' && rest.size() > 1 && isDigit(rest[1]))) {
        return {Kind::Number, rest.substr(0, lengthWhile([](char c, char before) {
                                              return isWordCharacter(c) || c == '.' ||
                                                     ((c == '+' || c == '-') && (before | 32) == 'e');
                                          }))};
    }
    if (isWordCharacter(first))
        return {Kind::Word, rest.substr(0, lengthWhile([](char c, char) { return isWordCharacter(c); }))};
    return {Kind::Symbol, rest.substr(0, 1)};
}

} // namespace

std::vector<GlslToken> tokenizeGlsl(std::string_view source)
{
    std::vector<GlslToken> tokens;
    bool inDirective = false;
    bool atLineStart = true;
    while (!source.empty()) {
        GlslToken token = firstToken(source);
        if (token.kind == GlslToken::Kind::Newline) {
            inDirective = false;
            atLineStart = true;
        } else if (token.isCode()) {
            inDirective |= atLineStart && token.text == "#";
            atLineStart = false;
        }
        token.inDirective = inDirective;
        source.remove_prefix(token.text.size());
        tokens.push_back(token);
    }
    return tokens;
}

} // namespace tilescope
