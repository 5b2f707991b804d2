// Any bytes are read as an events file, and played to a form that is full of widgets.
#include "tests/fuzz/trial.hpp"

namespace {

constexpr pano::TextView busy_form = UR"(
dim n%, typed$
width 0,320 : height 0,240
main_menu 20 : sub_menu 21 : parent 21,20 : caption 21,"&File" : sub_menu 22 : parent 22,21 : caption 22,"&Quit"
edit 1 : memo 2 : list 3 : combo 4 : button 5 : check 6 : option 7 : grid 8 : spin 9 : scroll_bar 10
track_bar 11 : picture 12
for n%=1 to 12
  left n%,mod(n%-1,4)*75 : top n%,int((n%-1)/4)*60 : width n%,70 : height n%,55
next n%
for n%=1 to 9 : item_add 2,"line "+str$(n%) : item_add 3,str$(n%) : item_add 4,str$(n%) : next n%
on_click 5,remove : on_click 22,remove : on_change 1,note : on_key_down 0,note : on_mouse_down 12,ask
set_focus 1
end
sub remove()
  n%=n%-1 : if object_exists(n%)=1 and n%>0 then delete n%
end_sub
sub note()
  typed$=typed$+inkey$ : caption 0,typed$
end_sub
sub ask()
  if message_input("Title","Question","")=1 then message message_text$
end_sub
)";

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace pano;
    const std::optional<Text> text = decode_or_refuse({bytes, size});
    TrialOptions options{.budget = std::chrono::seconds(2)};
    try {
        options.events = EventScript(text.value_or(Text()));
    } catch (const Fault&) {
        return 0;
    }
    if (options.events.has_events_to_come()) {
        Trial trial(std::move(options));
        trial.run(Text(busy_form));
        require(trial.last_error().empty() || trial.last_error().find("input") != std::string::npos,
                "only a box with no answer stops a correct program");
        trial.paint();
    }
    return 0;
}
