// Text fields of one line.
#pragma once

#include "runtime/widgets/text/text_field.hpp"

namespace pano {

/// What an edit, a combo and a spin share.
class LineField : public TextField, public PrintTarget, public InputSource {
public:
    LineField(Desktop& desktop, const Kind& kind) : TextField(desktop, kind, LineMode::single) {}

    void print(TextView text, bool end_line) override;
    Text input_text(std::size_t) override { return text(); }
    /// Selects the text, which a click then undoes, so that tabbing in and typing replaces it.
    void focus_changed(bool has_focus) override;

protected:
    /// Grows to fit a larger font.
    void changed(Property property) override;

private:
    bool line_is_open_ = false;
};

class Edit final : public LineField {
public:
    static constexpr const Phrase& wanted = messages::an_edit;

    explicit Edit(Desktop& desktop);
};

} // namespace pano
