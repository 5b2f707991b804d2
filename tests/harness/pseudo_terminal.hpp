// `pano` in a real terminal, with the test at the keyboard.
#pragma once

#include "tests/harness/process.hpp"

#include <optional>

namespace pano::harness {

class PseudoTerminal {
public:
    /// The terminal has 80 columns.
    explicit PseudoTerminal(std::vector<std::string> arguments, Launch launch = {});
    ~PseudoTerminal();
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;

    /// Enter is `\r`.
    void type(std::string_view keys);
    /// Waits for that text, and gives all that came up to its end. Lines end in `\n`, and escape sequences
    /// are left out. Throws, with what did come, if the text never does.
    std::string read_until(std::string_view text);
    /// Every byte so far.
    const std::string& transcript() const { return transcript_; }
    /// Whether the terminal echoes and edits lines by itself, as a shell expects to find it.
    bool is_in_normal_mode() const;

    /// Waits for the exit status.
    int finish();

private:
    void receive();

    int keyboard_ = -1;
    /// Held open, so that the terminal keeps its settings and its output once `pano` has gone.
    int device_ = -1;
    std::optional<Process> process_;
    std::string transcript_;
    std::size_t characters_read_ = 0;
};

} // namespace pano::harness
