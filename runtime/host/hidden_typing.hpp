// Keeps what is typed on a terminal off the screen, for passwords.
#pragma once

namespace pano {

/// Acts for as long as it exists. A file descriptor that is not a terminal is left alone.
class HiddenTyping {
public:
    explicit HiddenTyping(int descriptor);
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
    ~HiddenTyping();

private:
    int descriptor_;
    bool was_shown_;
};

} // namespace pano
