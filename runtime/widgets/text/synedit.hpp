// A memo for BASIC source, with line numbers and colours.
#pragma once

#include "runtime/widgets/text/memo.hpp"
#include "runtime/widgets/widget_modes.hpp"

namespace pano {

class Synedit final : public Memo {
public:
    /// Is given a word in lower case.
    using KeywordTest = bool (*)(std::string_view word);

    Synedit(Desktop& desktop, const WidgetModes& modes, KeywordTest is_keyword);

    Control& addressed_part() override;
    void paint(const Painter& painter) override;
    bool key_down(const KeyAction& action) override;

private:
    /// Receives the colour, font and visibility that a program gives to one part. It is never painted.
    class Part final : public Control {
    public:
        Part(Synedit& owner, const FontStyle& font);

        void paint(const Painter&) override {}

    private:
        void changed(Property) override { owner_.invalidate(); }

        Synedit& owner_;
    };

    Rectangle inside() const override;
    void lay_out() override;
    std::vector<const FontStyle*> fonts_of(TextView line) const override;
    int gutter_width() const;
    void paint_gutter(const Painter& painter);

    const WidgetModes& modes_;
    KeywordTest is_keyword_;
    Part gutter_;
    Part keywords_;
    Part strings_;
    Part comments_;
    /// The styles of those parts, in the face and size of the text.
    FontStyle keyword_font_;
    FontStyle string_font_;
    FontStyle comment_font_;
};

} // namespace pano
