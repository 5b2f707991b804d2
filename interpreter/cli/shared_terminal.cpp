#include "interpreter/cli/shared_terminal.hpp"

#include "interpreter/cli/line_editor.hpp"

namespace pano {

SharedTerminal::SharedTerminal(Streams& streams) : streams_(streams) {}

SharedTerminal::~SharedTerminal() = default;

bool SharedTerminal::is_possible(const Streams& streams) {
    return streams.is_terminal(Stream::input) &&
           (streams.is_terminal(Stream::output) || streams.is_terminal(Stream::error));
}

void SharedTerminal::stop_editing() {
    editor_.reset();
}

bool SharedTerminal::write(Stream stream, std::string_view bytes) {
    if (bytes.empty() || !is_terminal(stream)) {
        return streams_.write(stream, bytes);
    }
    // A diagnostic starts a line of its own, even after a `print` that ended in `;`.
    if (stream == Stream::error && open_line_ == Stream::output && !bytes.starts_with('\n')) {
        write(stream, "\n");
    }
    open_line_ = bytes.ends_with('\n') ? std::nullopt : std::optional(stream);
    if (!editor_) {
        return streams_.write(stream, bytes);
    }
    bool is_read = true;
    editor_->print_above(bytes, [&] { is_read = streams_.write(stream, bytes); });
    return is_read;
}

std::string SharedTerminal::read() {
    open_line_.reset();
    return editor_ && editor_->has_line_ahead() ? editor_->take_line_ahead() : streams_.read();
}

/// It is asked when a program is about to wait for a line.
int SharedTerminal::input_descriptor() const {
    if (editor_) {
        editor_->lend_terminal();
    }
    return editor_ && editor_->has_line_ahead() ? -1 : streams_.input_descriptor();
}

std::optional<Text> SharedTerminal::read_entry(const LineRequest& request, Scheduler& scheduler,
                                               Inbox& inbox) {
    if (!editor_) {
        write(is_terminal(Stream::output) ? Stream::output : Stream::error, open_line_ ? "\n" : "");
        editor_ = std::make_unique<LineEditor>(is_terminal(Stream::output) ? stdout : stderr, inbox);
    }
    scheduler.wait_for_thread([&] { return editor_->edit(request); }, request.handlers);
    open_line_.reset();
    return editor_->take_entry();
}

bool SharedTerminal::drop_line() {
    return editor_ && editor_->drop_line();
}

} // namespace pano
