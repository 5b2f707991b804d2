#include "runtime/builtins/keyword_list.hpp"

namespace pano {

void KeywordList::control_word(KeywordKind kind, const char* name, const char* signature, const Help& help) {
    keywords_.push_back({.name = name, .signature = signature, .kind = kind, .area = area_, .help = help});
}

void KeywordList::add(KeywordKind kind, std::string_view signature, const Help& help,
                      const KeywordBody& body) {
    const std::string_view name = signature.substr(0, signature.find_first_of(" (["));
    keywords_.push_back(
        {.name = name, .signature = signature, .kind = kind, .area = area_, .help = help, .body = body});
}

} // namespace pano
