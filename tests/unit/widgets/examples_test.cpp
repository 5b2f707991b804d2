// Plays each program of examples/forms with an events file.
#include "tests/harness/process.hpp"
#include "tests/harness/screenshot.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace pano::harness {
namespace {

/// Runs the example in the folder, with `report` as the body of a sub that runs when the events close it.
std::string play_form(const ScratchFolder& folder, const std::string& name, const std::string& events,
                      const std::string& report) {
    folder.write("form.bas", "on_close 0,report\n" + read_file(project_folder() / "examples/forms" / name) +
                                 "sub report()\n" + report + "\nend_sub\n");
    folder.write("events.txt", events + "\n20000 close\n");
    const Outcome outcome =
        run_pano({"form.bas", "--events", "events.txt", "--duration", "30", "--screenshot", "shot.png"},
                 {.folder = folder.path()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    return outcome.out;
}

std::string calculator_display(const std::string& events) {
    return play_form(ScratchFolder(), "calculator.bas", events, "print caption$(3)");
}

TEST(Calculator, AnswersToTheMouse) {
    // 7 × 8 - 2 =
    EXPECT_EQ(calculator_display("100 click 30 115\n200 click 190 115\n300 click 85 115\n"
                                 "400 click 190 155\n500 click 85 195\n600 click 190 235"),
              "54\n");
}

TEST(Calculator, AnswersToTheKeyboard) {
    EXPECT_EQ(calculator_display("100 type 1.5+27\n200 key 8\n300 key 13"), "3.5\n");
    EXPECT_EQ(calculator_display("100 type 1/0\n200 key 13"), "Cannot divide by 0\n");
}

TEST(AddressBook, KeepsItsCardsFromRunToRun) {
    const ScratchFolder folder;
    play_form(folder, "address_book.bas",
              "100 type Zoo\n200 key 9\n300 type 555\n400 click 270 268\n500 click 350 268\n"
              "600 type Bakery\n700 click 300 170\n800 type Main Street\n900 click 270 268",
              "");
    EXPECT_EQ(folder.read("addresses.txt"), "Bakery\t\t\tMain Street\r\nZoo\t555\t\r\n");

    EXPECT_EQ(play_form(folder, "address_book.bas", "100 click 50 52", "print text$(21)"), "555\n");
    EXPECT_EQ(play_form(folder, "address_book.bas", "100 click 50 38\n200 click 430 268\n300 key 13",
                        "print count(2)"),
              "Delete the card of Bakery?\n1\n");
    EXPECT_EQ(folder.read("addresses.txt"), "Zoo\t555\t\r\n");
}

std::size_t sea_pixels(const std::string& events) {
    const ScratchFolder folder;
    play_form(folder, "noise_explorer.bas", events, "file_save 1,\"land.png\"");
    const Screenshot land(folder / "land.png");
    return static_cast<std::size_t>(
        std::ranges::count_if(land.pixels(), [](Rgb pixel) { return pixel.blue > pixel.green + 20; }));
}

TEST(NoiseExplorer, ItsSliderRaisesTheSea) {
    const std::size_t at_first = sea_pixels("");
    EXPECT_GT(at_first, 10'000U);
    EXPECT_GT(sea_pixels("100 down 511 182\n200 move 560 182\n300 up 560 182"), at_first + 20'000);
}

TEST(WidgetGallery, ItsBoxesChangeTheName) {
    EXPECT_EQ(play_form(ScratchFolder(), "widget_gallery.bas",
                        "100 click 220 155\n200 key 13\n300 type pier\n400 key 13", "print text$(11)"),
              "Change the name?\nNew name:\npier\n");
}

} // namespace
} // namespace pano::harness
