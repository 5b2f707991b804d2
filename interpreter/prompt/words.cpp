#include "interpreter/prompt/words.hpp"

#include <algorithm>

namespace pano {
namespace {

constexpr TextView blanks = U" \t\n\u00A0";

std::size_t end_of_word(TextView code, std::size_t at) {
    while (at < code.size() && is_name_character(code[at])) {
        ++at;
    }
    return at < code.size() && (code[at] == U'%' || code[at] == U'$') ? at + 1 : at;
}

} // namespace

bool is_name_character(char32_t character) {
    const char32_t lower = to_lower(character);
    const bool is_punctuation = character >= 0x2000 && character <= 0x206F;
    return (lower >= U'a' && lower <= U'z') || (character >= U'0' && character <= U'9') ||
           character == U'_' || (character >= U'À' && !is_punctuation);
}

std::string name_of(TextView word) {
    Text name(word);
    std::ranges::transform(name, name.begin(), [](char32_t letter) { return to_lower(letter); });
    return to_utf8(name);
}

std::vector<Word> words_of(TextView code) {
    std::vector<Word> words;
    for (std::size_t at = 0; at < code.size();) {
        if (code[at] == U'"') {
            at = std::min(code.find_first_of(U"\"\n", at + 1), code.size()) + 1;
        } else if (code[at] == U'\'' || code[at] == U'’') {
            at = code.find(U'\n', at);
        } else if (is_name_character(code[at])) {
            const std::size_t end = end_of_word(code, at);
            const std::size_t next = std::min(code.find_first_not_of(U" \t", end), code.size());
            words.push_back(
                {at, end - at, name_of(code.substr(at, end - at)), code.substr(next).starts_with(U'(')});
            at = words.back().name == "rem" ? code.find(U'\n', at) : end;
        } else {
            ++at;
        }
    }
    return words;
}

NameSet names_among(TextView code) {
    NameSet names;
    for (const Word& word : words_of(code)) {
        names.insert(word.name);
    }
    return names;
}

TextView without_outer_blanks(TextView text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

} // namespace pano
