#include "interpreter/syntax/typography.hpp"

#include <algorithm>

namespace pano {
namespace {

constexpr TextView invisible_characters = U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
constexpr TextView odd_blanks =
    U"\f\v\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000";
constexpr TextView curly_quotes = U"“”„";

bool is_among(char32_t character, TextView set) {
    return set.find(character) != TextView::npos;
}

char32_t plain_form(char32_t character) {
    if (is_among(character, odd_blanks)) {
        return U' ';
    }
    if (is_among(character, U"‘’´")) {
        return U'\'';
    }
    return is_among(character, U"–−") ? U'-' : character;
}

/// A string closes with the kind of quote that opened it, and failing that with any kind.
std::size_t closing_quote(TextView rest, char32_t opening) {
    std::size_t found = rest.find(opening == U'«' ? U'»' : U'"');
    if (is_among(opening, curly_quotes)) {
        found = rest.find_first_of(curly_quotes);
        // A pair that opens inside the string is part of it.
        while (opening == U'“' && found != TextView::npos && rest[found] == U'“') {
            const std::size_t inner_end = rest.find(U'”', found);
            const std::size_t later =
                inner_end == TextView::npos ? inner_end : rest.find_first_of(curly_quotes, inner_end + 1);
            if (later == TextView::npos) {
                break;
            }
            found = later;
        }
    }
    return found != TextView::npos ? found : rest.find_first_of(U"\"“”");
}

/// French typing puts a space inside each guillemet.
TextView without_guillemet_spaces(TextView content) {
    if (!content.empty() && plain_form(content.front()) == U' ') {
        content.remove_prefix(1);
    }
    if (!content.empty() && plain_form(content.back()) == U' ') {
        content.remove_suffix(1);
    }
    return content;
}

} // namespace

std::string straighten(TextView line) {
    if (std::ranges::all_of(line, [](char32_t character) { return character >= U' ' && character < 0x80; })) {
        return to_utf8(line);
    }
    Text plain;
    while (!line.empty() && !plain.ends_with(U'\'')) {
        const char32_t character = line.front();
        line.remove_prefix(1);
        if (character == U'"' || character == U'«' || is_among(character, curly_quotes)) {
            plain += U'"';
            const std::size_t close = closing_quote(line, character);
            if (close == TextView::npos) {
                break;
            }
            plain +=
                character == U'«' ? without_guillemet_spaces(line.substr(0, close)) : line.substr(0, close);
            plain += U'"';
            line.remove_prefix(close + 1);
        } else if (!is_among(character, invisible_characters)) {
            plain += plain_form(character);
        }
    }
    return to_utf8(plain.append(line));
}

} // namespace pano
