// A plot of its items, each of which is a point written "x,y". The axes fit the points.
#pragma once

#include "runtime/widgets/lists/item_holder.hpp"

namespace pano {

class Chart final : public Control, public StoredItems {
public:
    static constexpr const Phrase& wanted = messages::a_chart;

    enum class Style : std::uint8_t { line, bar, point };

    explicit Chart(Desktop& desktop);

    void set_style(Style style);
    void paint(const Painter& painter) override;

private:
    void check_item(TextView text) const override;

    Style style_ = Style::line;
};

} // namespace pano
