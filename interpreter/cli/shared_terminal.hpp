// The terminal, which a program and the prompt's line editor must take turns to use.
#pragma once

#include "interpreter/prompt/line_source.hpp"
#include "runtime/host/terminal.hpp"

#include <memory>

namespace pano {

class LineEditor;

/// Until the prompt first reads from it, it only passes the streams through.
class SharedTerminal final : public Streams, public LineSource {
public:
    explicit SharedTerminal(Streams& streams);
    ~SharedTerminal() override;

    /// Whether a person can see the lines that they type.
    static bool is_possible(const Streams& streams);
    /// Puts the terminal back as it was. Call it while the Host is still there.
    void stop_editing();

    void watch(const Inbox& inbox) override { streams_.watch(inbox); }
    bool write(Stream stream, std::string_view bytes) override;
    std::string read() override;
    int input_descriptor() const override;
    bool is_terminal(Stream stream) const override { return streams_.is_terminal(stream); }

    bool has_person() const override { return true; }
    std::optional<Text> read_entry(const LineRequest& request, Scheduler& scheduler, Inbox& inbox) override;
    bool drop_line() override;

private:
    Streams& streams_;
    std::unique_ptr<LineEditor> editor_;
    /// The stream that wrote last, if it did not end its line.
    std::optional<Stream> open_line_;
};

} // namespace pano
