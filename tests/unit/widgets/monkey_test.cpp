// A user who clicks and types at random, while the program changes and deletes the widgets under the pointer.
#include "tests/harness/process.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace pano::harness {
namespace {

constexpr int monkey_events = 1500;

/// Object n is always of the nth kind, and comes back some time after it is deleted.
constexpr std::array monkey_kinds{
    "edit",          "combo",    "spin",     "memo",          "synedit", "list",      "grid",
    "button",        "check",    "option",   "option",        "switch1", "track_bar", "scroll_bar",
    "chart",         "digit1",   "panel",    "container_tab", "tab",     "tab",       "main_menu",
    "main_menu_pop", "sub_menu", "sub_menu", "sub_menu",      "sub_menu"};

constexpr const char* monkey_meddling = R"(
if n <= 18 and what = 0 then width n,size() : height n,size()
if n <= 18 and what <= 2 then left n,rnd(200) : top n,rnd(150)
if n <= 18 and what = 3 then width n,150 : height n,80 : font_size n,1+rnd(20) : set_focus n
if n <> 22 and what = 4 then hide n
if n <> 22 and what = 5 then inactive n
if n <> 22 and what > 5 then show n : active n
if what = 6 then delete n : exit_sub
if n <= 5 and what = 7 then text n,left$(text$(n),200)+string$(1+rnd(40),"w")+" word"+chr$(9+rnd(5))+"end"
if n <= 5 and what = 8 then select_text n,1+rnd(20),1+rnd(20) : text_delete n,1+rnd(20),3
if n = 2 and what = 9 then drop_down n
if n = 2 or n = 4 or n = 5 or n = 6 or n = 15
  if what = 10 then clear n
  if what = 11 then item_delete n,rnd(5) : sort n
  while what > 11 : item_insert n,rnd(9),str$(what)+","+str$(size()) : what = what-1 : end_while
end_if
if n = 7 and what > 10 then grid_row n,1+rnd(20) : grid_column_fixed n,rnd(3) : grid_column_sizing_on n
if n = 7 and what = 10 then grid_column_delete n,1 : grid_row_height n,1+rnd(60)
if n = 7 and what = 9 then grid_column n,6 : grid_row_fixed n,rnd(3)
if (n = 3 or n = 13 or n = 14) and what > 12 then min n,0-size() : max n,size() : position n,size()
if (n = 13 or n = 14) and what = 12 then vertical n
if n <= 16 and what = 15 then adopt(n,19+int(rnd(2)))
if n = 19 or n = 20 then adopt(n,18) : mark_on n
if n >= 23 then caption n,"&Entry" : adopt(n,21+int(rnd(n-21)))
)";

std::string monkey_program() {
    std::string program =
        "image 99 : timer 98 : timer_interval 98,10 : on_timer 98,meddle\n"
        "canvas 320,240 : on_close 0,report\nend\n"
        "sub report()\nprint \"alive\"\nend_sub\n"
        "sub adopt(child,owner)\nif object_exists(owner) = 1 then parent child,owner\nend_sub\n"
        "fnc size()\nresult power(2,rnd(1)*rnd(1)*50)-1\nend_fnc\n"
        "sub meddle()\ndim_local n, what\n2d_image_copy 99,0,0,1,1\n"
        "n = 1+int(rnd(26)) : what = int(rnd(16))\n";
    int number = 0;
    for (const char* kind : monkey_kinds) {
        program += "if n = " + std::to_string(++number) + " and object_exists(n) = 0 then " + kind + " n\n";
    }
    return program + monkey_meddling + "end_sub\n";
}

std::string monkey_script(unsigned seed) {
    constexpr std::array keys{8,  9,  13, 27, 32, 33, 34, 35, 36,  37,  38, 39,
                              40, 46, 65, 69, 86, 88, 89, 90, 113, 115, 121};
    constexpr std::array gestures{" click ", " click ",       " down ", " up ",
                                  " move ",  " right_click ", " wheel "};
    std::mt19937 random(seed);
    std::string script;
    std::string place = "0 0";
    for (int turn = 0; turn < monkey_events; ++turn) {
        script += std::to_string(turn * 10);
        if (const auto choice = random() % 12; choice < gestures.size()) {
            if (random() % 3 != 0) {
                place = std::to_string(random() % 320) + " ";
                place += std::to_string(random() % 240);
            }
            script += gestures.at(choice) + place + (choice + 1 == gestures.size() ? " -1\n" : "\n");
        } else {
            script += " key " +
                      std::to_string(choice == 7 ? 16 + random() % 3
                                                 : static_cast<unsigned>(keys.at(random() % keys.size()))) +
                      " 25\n";
        }
    }
    return script + std::to_string(monkey_events * 10) + " close\n";
}

TEST(Widgets, SurviveAnyInputWhileTheProgramChangesThem) {
    const ScratchFolder folder;
    folder.write("form.bas", monkey_program());
    for (unsigned seed = 1; seed <= 4; ++seed) {
        folder.write("events.txt", monkey_script(seed));
        const Outcome outcome = run_pano(
            {"form.bas", "--events", "events.txt", "--duration", "20", "--seed", std::to_string(seed)},
            {.folder = folder.path()});
        EXPECT_EQ(outcome.status, 0) << "seed " << seed << ": " << outcome.err;
        EXPECT_EQ(outcome.out, "alive\n") << "seed " << seed;
    }
}

} // namespace
} // namespace pano::harness
