// Opening, showing, resizing and closing windows.
#include "tests/window/window_test.hpp"

namespace pano::harness {
namespace {

constexpr Rgb red{255, 0, 0};
constexpr Rgb blue{0, 0, 255};

/// How often the threads of a process have gone to sleep.
long sleeps_of(const Process& process) {
    constexpr std::string_view field = "voluntary_ctxt_switches:";
    long sleeps = 0;
    for (const auto& thread :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process.id()) + "/task")) {
        for (const std::string& line : lines_of(read_file(thread.path() / "status"))) {
            sleeps += line.starts_with(field) ? std::stol(line.substr(field.size())) : 0;
        }
    }
    return sleeps;
}

using Windows = WindowTest;

TEST_F(Windows, AProgramThatOnlyPrintsOpensNone) {
    pano = screen.start(pano_command({"-e", "print 1"}));
    expect_quiet_end();
}

TEST_F(Windows, ShowsTheDrawingWhereItWasPlacedUntilItIsClosed) {
    const WindowId window = run("canvas 200,100 : left 0,30 : top 0,40 : color 0,255,0,0\n"
                                "2d_pen_color 0,0,255 : 2d_point 199,99");
    EXPECT_TRUE(comes_to_show(window, 199, 99, blue));
    EXPECT_EQ(screen.pixel_of(window, 198, 99), red);
    EXPECT_EQ(screen.placement_of(window), (Placement{30, 40, 200, 100}));
    screen.ask_to_close(window);
    expect_quiet_end();
}

TEST_F(Windows, ABusyLoopShowsItsProgressAndCanBeClosed) {
    const WindowId window = run("color 0,255,0,0 : repeat : until 0=1");
    EXPECT_TRUE(comes_to_show(window, 5, 5, red));
    screen.ask_to_close(window);
    expect_quiet_end();
}

TEST_F(Windows, AnIdleProgramNeverWakes) {
    if (std::string_view(PANO_SANITIZE) == "thread") {
        GTEST_SKIP() << "the thread sanitizer has a thread of its own, which wakes ten times a second";
    }
    ASSERT_TRUE(comes_to_show(run("color 0,255,0,0"), 5, 5, red));
    // Busy or polling, it would not get through 30 looks in a row, asleep all along.
    long sleeps = 0;
    int quiet_looks = 0;
    EXPECT_TRUE(eventually([&] {
        const long earlier = std::exchange(sleeps, sleeps_of(*pano));
        const bool is_asleep =
            read_file("/proc/" + std::to_string(pano->id()) + "/stat").find(") S ") != std::string::npos;
        quiet_looks = sleeps == earlier && is_asleep ? quiet_looks + 1 : 0;
        return quiet_looks == 30;
    }));
}

TEST_F(Windows, AnAnimationNeverShowsAHalfDrawnFrame) {
    // Blue is there most of the time, and would be seen between any two of 50 looks.
    const WindowId window = run("dim i : canvas 50,50 : color 0,255,0,0 : display\n"
                                "repeat : color 0,0,0,255 : for i = 1 to 200000 : next i\n"
                                "color 0,255,0,0 : display : until 0=1");
    ASSERT_TRUE(comes_to_show(window, 5, 5, red));
    int looks = 0;
    EXPECT_TRUE(eventually([&] {
        looks = screen.pixel_of(window, 5, 5) == red ? looks + 1 : 0;
        return looks == 50;
    }));
}

TEST_F(Windows, EachFormHasItsOwnAndAnUncoveredOneIsRepainted) {
    pano = screen.start(
        pano_command({"-e", "caption 0,\"Terminé\" : color 0,255,0,0\n"
                            "form 1 : caption 1,\"二\" : color 1,0,0,255 : left 1,100 : top 1,100"}));
    const WindowId first = screen.await("Terminé");
    const WindowId second = screen.await("二");
    EXPECT_TRUE(comes_to_show(first, 150, 150, blue));
    screen.ask_to_close(second);
    EXPECT_TRUE(comes_to_show(first, 150, 150, red));
    EXPECT_TRUE(pano->is_running());
}

TEST_F(Windows, TheUserResizesAndMovesIt) {
    const WindowId window = run("color 0,255,0,0 : on_resize 0,resized : on_move 0,moved : end\n"
                                "sub resized() : print width_client(0);\"x\";height_client(0) : end_sub\n"
                                "sub moved() : print left(0);\",\";top(0) : end_sub");
    screen.xdotool("windowsize " + std::to_string(window) + " 700 500");
    expect_output("700x500\n");
    EXPECT_TRUE(comes_to_show(window, 699, 499, red));
    screen.xdotool("windowmove " + std::to_string(window) + " 70 50");
    expect_output("700x500\n70,50\n");
}

TEST_F(Windows, TheProgramResizesItWithoutEcho) {
    const WindowId window =
        run("dim i : repeat : pause 5 : until scancode = 32\n"
            "for i = 1 to 30 : canvas 100+i,50+i : left 0,i : pause 10 : next i\n"
            "repeat : pause 5 : until scancode = 13 : print width_client(0);\" \";left(0)");
    screen.xdotool("key space");
    EXPECT_TRUE(eventually([&] {
        const Placement placement = screen.placement_of(window);
        return placement.x == 30 && placement.width == 130 && placement.height == 80;
    }));
    EXPECT_TRUE(eventually([&] {
        screen.xdotool("key Return");
        return !pano->out().empty();
    }));
    expect_output("130 30\n");
}

TEST_F(Windows, EmptyAndHugeFormsOpen) {
    const WindowId window =
        run("width 0,0 : height 0,0 : repeat : pause 5 : until scancode = 32 : width 0,16000");
    EXPECT_EQ(screen.placement_of(window).width, 1);
    screen.xdotool("key space");
    EXPECT_TRUE(eventually([&] { return screen.placement_of(window).width == 4096; }));
}

TEST_F(Windows, AWindowManagerFramesMaximizesAndCloses) {
    screen.start_window_manager();
    const WindowId window = run("left 0,60 : top 0,70 : color 0,255,0,0 : on_key_up 0,pressed : end\n"
                                "sub pressed()\n"
                                "  if key_up_code = 65 then print left(0);\",\";top(0)\n"
                                "  if key_up_code = 66 then maximize 0\n"
                                "  if key_up_code = 67 then normal 0\n"
                                "end_sub");
    const Placement first = screen.placement_of(window);
    EXPECT_GT(first.y, 70) << "the title bar lies above the inside";
    screen.xdotool("key a");
    expect_output("60,70\n");
    screen.xdotool("key b");
    EXPECT_TRUE(eventually([&] { return screen.placement_of(window).width > 1000; }));
    EXPECT_TRUE(comes_to_show(window, 990, 700, red));
    screen.xdotool("key c");
    EXPECT_TRUE(eventually([&] { return screen.placement_of(window) == first; }));
    screen.run({"wmctrl", "-c", "main"});
    expect_quiet_end();
}

TEST_F(Windows, AMessageBoxStaysAboveItsForm) {
    screen.start_window_manager();
    const WindowId form = run("color 0,255,0,0 : repeat : pause 5 : until scancode = 32 : message \"Hello\"");
    screen.xdotool("key space");
    const WindowId box = screen.await_focus("Pano BASIC");
    EXPECT_EQ(std::stoul(screen.run({"xprop", "-id", std::to_string(box), "WM_TRANSIENT_FOR"})
                             .substr(std::string_view("WM_TRANSIENT_FOR(WINDOW): window id # ").size()),
                         nullptr, 16),
              form);
}

TEST_F(Windows, LosingTheDisplayEndsTheProgramInGoodOrder) {
    const ScratchFolder folder;
    const WindowId window = run("repeat : color 0,255,0,0 : pause 1 : until 0=1",
                                {"--window", "--screenshot", folder / "last.png"});
    ASSERT_TRUE(comes_to_show(window, 5, 5, red));
    screen.switch_off();
    const Outcome outcome = pano->finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("display was lost"));
    EXPECT_EQ(Screenshot(folder / "last.png").at(5, 5), red);
}

TEST_F(Windows, AServerWithoutOpenGlCountsAsNoDisplay) {
    const VirtualScreen bare({"-extension", "GLX"});
    const Outcome outcome = bare.start(pano_command({"-e", "2d_point 1,1"}))->finish();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("no display"));
}

TEST_F(Windows, EventsAndRecordingWorkWithAWindow) {
    const ScratchFolder folder;
    const auto events = folder.write("events.txt", "100 click 20 30\n");
    const WindowId window =
        run("color 0,255,0,0 : repeat : pause 10 : until clicked(0) = 1 : color 0,0,0,255",
            {"--events", events, "--record", folder / "run.gif"});
    EXPECT_TRUE(comes_to_show(window, 5, 5, blue));
    screen.ask_to_close(window);
    expect_quiet_end();
    EXPECT_EQ(Screenshot(folder / "run.gif").width(), 624);
}

class ForumProgram : public WindowTest, public testing::WithParamInterface<const char*> {};

TEST_P(ForumProgram, DrawsInAWindowWhatItDrawsWithout) {
    const std::filesystem::path program = shared_folder() / "legacy" / (GetParam() + std::string(".bas"));
    if (!exists(program)) {
        GTEST_SKIP() << "../shared/legacy is absent";
    }
    const ScratchFolder folder;
    ASSERT_EQ(run_pano({program, "--screenshot", folder / "form.png"}).status, 0);
    const Screenshot expected(folder / "form.png");

    pano = screen.start(pano_command({program}));
    const WindowId window = screen.await("Terminé");
    EXPECT_TRUE(
        eventually([&] { return screen.pixels_in(screen.placement_of(window)) == expected.pixels(); }));
    screen.ask_to_close(window);
    expect_quiet_end();
}

INSTANTIATE_TEST_SUITE_P(Legacy, ForumProgram, testing::Values("perlin_clouds", "perlin_terrain"));

} // namespace
} // namespace pano::harness
