#include "tests/fuzz/line_mutator.hpp"

#include "tests/fuzz/trial.hpp"

#include <array>
#include <random>
#include <sstream>

// NOLINTNEXTLINE(readability-identifier-naming): this is libFuzzer's own mutator.
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

namespace pano {
namespace {

class LineMutator {
public:
    LineMutator(std::string_view program, unsigned seed) : lines_(lines_of(program)), random_(seed) {}

    std::string mutated(std::span<const char* const> more_lines) {
        const auto place = lines_.begin() + static_cast<std::ptrdiff_t>(below(lines_.size()));
        switch (below(8)) {
        case 0: lines_.erase(place); break;
        case 1: lines_.insert(place, std::string(one_of(lines_))); break;
        case 2: lines_.insert(place, one_of(lines_of(one_of(trial_keywords().all()).help.example))); break;
        case 3: lines_.insert(place, more_lines.empty() ? "" : one_of(more_lines)); break;
        case 4: replace_a_number(*place); break;
        default: lines_.insert(place + 1, call_of(one_of(trial_keywords().all()))); break;
        }
        std::string program;
        for (const std::string& line : lines_) {
            program += line + "\n";
        }
        return program;
    }

private:
    /// There is always one.
    static std::vector<std::string> lines_of(std::string_view text) {
        std::vector<std::string> lines;
        std::istringstream stream{std::string(text)};
        for (std::string line; std::getline(stream, line);) {
            lines.push_back(line);
        }
        lines.resize(std::max<std::size_t>(lines.size(), 1));
        return lines;
    }

    std::size_t below(std::size_t count) { return random_() % count; }
    template <typename Choices>
    typename Choices::value_type one_of(const Choices& choices) {
        return choices[below(choices.size())];
    }

    /// Mostly small, since those name the objects that exist.
    std::string number() {
        constexpr std::array edges{"-1",   "0.5", "17",         "100",        "255",
                                   "-300", "700", "2147483647", "-2147483648"};
        return below(4) == 0 ? one_of(edges) : std::to_string(below(5));
    }

    void replace_a_number(std::string& line) {
        constexpr const char* digits = "0123456789";
        const std::size_t start = line.find_first_of(digits, below(line.size() + 1));
        if (start != std::string::npos) {
            line.replace(start, line.find_first_not_of(digits, start) - start, number());
        }
    }

    std::string call_of(const Keyword& keyword) {
        constexpr std::array texts{R"("")", R"("a.txt")", R"("a.bmp")", R"("1,2")", R"("&a b"+chr$(10))"};
        std::string list;
        for (const ArgumentKind kind : keyword.body.arguments) {
            list += (list.empty() ? "" : ",") + (kind == ArgumentKind::number ? number() : one_of(texts));
        }
        const std::string name(keyword.name);
        switch (keyword.kind) {
        case KeywordKind::function: return "print " + name + "(" + list + ")";
        case KeywordKind::variable: return "print " + name;
        default: return name + " " + list;
        }
    }

    std::vector<std::string> lines_;
    std::mt19937 random_;
};

} // namespace

std::size_t mutate_program(std::span<char> room, std::size_t size, unsigned seed,
                           std::span<const char* const> more_lines) {
    if (seed % 4 == 0) {
        return LLVMFuzzerMutate(room.data(), size, room.size());
    }
    return LineMutator({room.data(), size}, seed).mutated(more_lines).copy(room.data(), room.size());
}

} // namespace pano
