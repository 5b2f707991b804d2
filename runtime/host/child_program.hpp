// Another program, started with a list of arguments. No shell ever reads them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pano {

class ChildProgram {
public:
    enum class Tie : std::uint8_t {
        awaited,     ///< It shares our standard input, and Ctrl+C reaches it.
        independent, ///< It has neither, and may outlive us.
    };

    /// A first word without a slash is looked up in PATH. Throws a std::system_error if it cannot start.
    ChildProgram(std::vector<std::string> words, const std::filesystem::path& folder, Tie tie);
    ChildProgram(const ChildProgram&) = delete;
    ChildProgram& operator=(const ChildProgram&) = delete;
    /// Leaves it running.
    ~ChildProgram();

    /// A file descriptor that becomes readable when the program has ended.
    int end_signal() const { return end_signal_; }

private:
    int end_signal_ = -1;
};

} // namespace pano
