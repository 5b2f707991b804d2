#include "runtime/builtins/keyword_list.hpp"
#include "runtime/support/modes.hpp"

#include <gmock/gmock.h>

namespace pano {
namespace {

TEST(KeywordList, ReadsTheArgumentsFromTheLambda) {
    std::vector<Keyword> keywords;
    KeywordList(keywords, Area::string)
        .function("cut$(text$[,length])", {}, [](Modes&, TextView text, std::optional<int> length) {
            return text.substr(0, static_cast<std::size_t>(length.value_or(1)));
        });

    const Keyword& cut = keywords.front();
    EXPECT_EQ(cut.name, "cut$");
    EXPECT_EQ(std::vector(cut.body.arguments.begin(), cut.body.arguments.end()),
              (std::vector{ArgumentKind::text, ArgumentKind::number}));
    EXPECT_EQ(cut.body.required_arguments, 1U);

    Modes modes;
    Services services;
    services.provide(modes);
    const TextView word = U"lighthouse";
    const std::array arguments{Argument{.text = &word}, Argument{.number = 5.9}};
    Text result;
    cut.body({services, arguments, &result});
    EXPECT_EQ(to_utf8(result), "light");
    cut.body({services, std::span(arguments).first(1), &result});
    EXPECT_EQ(to_utf8(result), "l");
}

} // namespace
} // namespace pano
