// One `pano` on one virtual screen.
#pragma once

#include "tests/window/virtual_screen.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace pano::harness {

class WindowTest : public testing::Test {
protected:
    /// Gives the window of form 0, once it is ready for input. Its title is "main".
    WindowId run(const std::string& program, std::vector<std::string> options = {}) {
        options.insert(options.end(), {"-e", "caption 0,\"main\" : " + program});
        pano = screen.start(pano_command(options));
        return screen.await_focus("main");
    }

    /// Waits until the program has printed as much as that, and compares.
    void expect_output(const std::string& expected) const {
        eventually([&] { return pano->out().size() >= expected.size() || !pano->is_running(); });
        EXPECT_EQ(pano->out(), expected) << pano->err();
    }

    bool comes_to_show(WindowId window, int x, int y, Rgb colour) const {
        return eventually([&] { return screen.pixel_of(window, x, y) == colour; });
    }

    void expect_quiet_end(int status = 0) const {
        const Outcome outcome = pano->finish();
        EXPECT_EQ(outcome.status, status);
        EXPECT_EQ(outcome.err, "");
    }

    /// The sanitizers report when the program ends, so it must not just be killed.
    void TearDown() override {
        if (pano && pano->is_running()) {
            pano->send_signal(SIGINT);
            expect_quiet_end(130);
        }
    }

    VirtualScreen screen;
    std::unique_ptr<Process> pano;
};

} // namespace pano::harness
