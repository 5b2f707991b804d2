#include "interpreter/syntax/source.hpp"

#include <algorithm>

namespace pano {
namespace {

int character_count(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

} // namespace

Location locate(Span span) {
    const std::string_view line = span.line->text;
    return {.file = *span.line->file,
            .line = span.line->number,
            .column = character_count(line.substr(0, span.begin)) + 1,
            .length = std::max(character_count(span.text()), 1),
            .source_line = from_utf8(line)};
}

void fail_at(Span span, const Message& message, std::initializer_list<Detail> details) {
    throw LocatedFault(span, Fault(message, details));
}

std::string lower_case_name(std::string_view name) {
    if (std::ranges::all_of(name, [](char byte) { return (byte & 0x80) == 0; })) {
        std::string lower(name);
        std::ranges::transform(lower, lower.begin(), [](char letter) {
            return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        });
        return lower;
    }
    Text lower = from_utf8(name);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return to_utf8(lower);
}

} // namespace pano
