#include <set>

#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

// Every string literal in the product's source that is shaped like a key or a family of keys.
std::set<std::string> literals() {
    std::set<std::string> found;
    for (const char* folder : {"engine", "app"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder / folder)) {
            if (!entry.path().string().ends_with("pp")) continue;
            const std::string text = read_text_file(entry.path()).value();
            for (std::size_t at = text.find('"'); at != std::string::npos; at = text.find('"', at + 1)) {
                const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_", at + 1);
                if (end != std::string::npos && text[end] == '"') found.insert(text.substr(at + 1, end - at - 1));
            }
        }
    return found;
}

TEST_CASE("the source and the catalogue agree on the keys") {
    const auto used = literals();
    const auto keys = catalogue_keys();
    std::set<std::string> families, sections;
    for (const std::string& key : keys) {
        const std::string family = key.substr(0, key.rfind('.'));
        families.insert({family, family + "."});
        sections.insert(key.substr(0, key.find('.') + 1));
        CHECK_MESSAGE((used.contains(key) || used.contains(family)), "never said: ", key);
    }
    for (const std::string& literal : used)
        if (sections.contains(literal.substr(0, literal.find('.') + 1)) && !literal.ends_with(".json"))
            CHECK_MESSAGE((can_say(literal) || families.contains(literal)), "not in the catalogue: ", literal);
}

TEST_CASE("sentences take named arguments and choose their plural") {
    CHECK(say("library.length", {{"count", 1}}) == "1 move");
    CHECK(say("library.length", {{"count", 21}}) == "21 moves");
    CHECK(say("move.no-such-point", {{"text", "{text}"}}) == "There is no point {text} on the board.");
    CHECK(listed(points("g7 a7 d7"), Conjunction::either) == "a7, d7 or g7");
    CHECK_THROWS_AS(say("library.length"), std::logic_error);
}

}  // namespace
}  // namespace millwright::testing
