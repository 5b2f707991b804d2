#include "runtime/host/hidden_typing.hpp"

#include <termios.h>

namespace pano {
namespace {

/// Says whether that changed anything. The end of the line is shown either way.
bool set_echo(int descriptor, bool is_on) {
    termios modes{};
    if (tcgetattr(descriptor, &modes) != 0 || ((modes.c_lflag & ECHO) != 0) == is_on) {
        return false;
    }
    modes.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
    modes.c_lflag |= is_on ? ECHO : ECHONL;
    return tcsetattr(descriptor, TCSANOW, &modes) == 0;
}

} // namespace

HiddenTyping::HiddenTyping(int descriptor)
    : descriptor_(descriptor), was_shown_(set_echo(descriptor, false)) {}

HiddenTyping::~HiddenTyping() {
    if (was_shown_) {
        set_echo(descriptor_, true);
    }
}

} // namespace pano
