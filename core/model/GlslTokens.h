#pragma once

#include <string_view>
#include <vector>

namespace tilescope {

struct GlslToken {
    enum class Kind { Blank, Newline, Comment, Word, Number, Symbol };

    Kind kind = Kind::Blank;
    std::string_view text;
    bool inDirective = false; ///< On a line that starts with #.

    bool isCode() const { return kind >= Kind::Word; }
};

/// Splits any text; joined again, the tokens are that text. Every symbol is one character.
std::vector<GlslToken> tokenizeGlsl(std::string_view source);

} // namespace tilescope
