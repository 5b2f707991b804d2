// The executable form of an expression. Types follow from suffixes, so there are two kinds of tree and no
// variant value. A node holds no temporary, since a call may re-enter it.
#pragma once

#include "runtime/support/text.hpp"

#include <functional>

namespace pano {

class NumberNode {
public:
    /// It may be infinite or not a number: that is checked once, where the value leaves the expression.
    virtual double value() const = 0;

protected:
    ~NumberNode() = default;
};

class TextNode {
public:
    /// The view may show a variable, and so lasts until BASIC code next runs. A node that has to build its
    /// string does so in `scratch`.
    virtual TextView view(Text& scratch) const = 0;

protected:
    ~TextNode() = default;
};

template <class Formula>
class NumberNodeOf final : public NumberNode {
public:
    explicit NumberNodeOf(const Formula& formula) : formula_(formula) {}
    double value() const override { return formula_(); }

private:
    Formula formula_;
};

template <class Formula>
class TextNodeOf final : public TextNode {
public:
    explicit TextNodeOf(const Formula& formula) : formula_(formula) {}
    TextView view(Text& scratch) const override { return formula_(scratch); }

private:
    Formula formula_;
};

inline bool is_whole_of(TextView view, const Text& text) {
    return view.data() == text.data() && view.size() == text.size();
}

inline bool shows_part_of(TextView view, const Text& text) {
    return std::less_equal()(text.data(), view.data()) && std::less()(view.data(), text.data() + text.size());
}

/// Makes `scratch` hold the viewed text, which BASIC code can then no longer change.
inline Text& hold(TextView view, Text& scratch) {
    if (shows_part_of(view, scratch)) {
        return is_whole_of(view, scratch) ? scratch : scratch.assign(view);
    }
    scratch.clear(); // With no overlap to fear, this is quicker than `assign`.
    return scratch.append(view);
}

} // namespace pano
