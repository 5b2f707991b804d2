// The standard streams of the process.
#pragma once

#include "runtime/host/terminal.hpp"

#include <array>

namespace pano {

class StandardStreams final : public Streams {
public:
    StandardStreams();

    void watch(const Inbox& inbox) override { inbox_ = &inbox; }
    bool write(Stream stream, std::string_view bytes) override;
    std::string read() override;
    int input_descriptor() const override { return 0; }
    bool is_terminal(Stream stream) const override {
        return is_terminal_.at(static_cast<std::size_t>(stream));
    }

private:
    bool wait_for_room(int descriptor);

    const Inbox* inbox_ = nullptr;
    std::array<bool, 3> is_terminal_{};
    bool reader_has_stalled_ = false;
};

} // namespace pano
