#include <nlohmann/json.hpp>
#include <ranges>
#include <set>

#include "helpers/testing.hpp"
#include "text/language.hpp"

namespace millwright::testing {
namespace {

using Members = std::vector<std::string>;

std::string source_in(std::initializer_list<const char*> folders) {
    std::string text;
    for (const char* folder : folders)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder / folder))
            if (entry.path().string().ends_with("pp")) text += read_text_file(entry.path()).value();
    return text;
}

// The string literals shaped like a key that follow `lead`, white space aside.
std::set<std::string> literals_after(std::string_view lead, std::string text) {
    std::erase_if(text, [](char letter) { return letter == '\n'; });
    std::set<std::string> found;
    for (std::size_t at = text.find('"'); at != std::string::npos; at = text.find('"', at + 1)) {
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_", at + 1);
        const std::string_view before = std::string_view(text).substr(0, text.find_last_not_of(' ', at - 1) + 1);
        if (end != std::string::npos && text[end] == '"' && before.ends_with(lead))
            found.insert(text.substr(at + 1, end - at - 1));
    }
    return found;
}

template <auto Name>
constexpr bool compiles_as_a_key = requires { typename std::bool_constant<(Key(Name.data()), true)>; };

TEST_CASE("only the catalogue's keys compile") {
    static_assert(compiles_as_a_key<std::to_array("page.home")>);
    static_assert(!compiles_as_a_key<std::to_array("page.hom")>);
    // The build lists them by their look, and the program by parsing the files.
    CHECK(std::ranges::equal(key_names, english()->sentences | std::views::keys));
}

TEST_CASE("every sentence is said somewhere") {
    std::set<std::string> said = literals_after("", source_in({"engine", "app"}));
    said.insert("page");  // pages.inc has their names
    const std::string scripts =
        bytes_of(source_folder / "web/page/shell.ts") + bytes_of(source_folder / "web/tools/build.ts");
    for (const std::string key : key_names)
        if (const std::string name = key.substr(key.find('.') + 1); key.starts_with("shell."))
            CHECK_MESSAGE((scripts.contains("'" + name + "'") || scripts.contains("en?." + name)), "never said: ", key);
        else
            CHECK_MESSAGE((said.contains(key) || said.contains(key.substr(0, key.rfind('.')))), "never said: ", key);
}

// The arguments of each call of the function, as they are written.
std::vector<Members> calls_of(const std::string& function, const std::string& source) {
    std::vector<Members> calls;
    for (std::size_t at = source.find(function); at != std::string::npos; at = source.find(function, at + 1)) {
        Members& arguments = calls.emplace_back(1);
        bool quoted = false;
        for (int depth = 0; const char letter : std::string_view(source).substr(at + function.size())) {
            quoted = quoted != (letter == '"');
            if (!quoted) depth += std::string_view("({[").contains(letter) - std::string_view(")}]").contains(letter);
            if (depth < 0) break;
            if (letter == ',' && depth == 0 && !quoted)
                arguments.emplace_back();
            else
                arguments.back() += letter;
        }
    }
    return calls;
}

TEST_CASE("every sentence is given the arguments that it names") {
    nlohmann::json sentences;
    for (const auto& file : std::filesystem::directory_iterator(source_folder / "engine/text/en"))
        sentences.update(nlohmann::json::parse(read_text_file(file.path()).value()));
    int checked = 0;
    const auto check = [&](const std::string& key, const std::string& given) {
        // Arguments that were put together elsewhere cannot be seen from here.
        if (!sentences.contains(key) || (!given.empty() && !given.ends_with("}}"))) return;
        for (const std::string text : sentences[key])
            for (std::size_t open = text.find('{'); open != std::string::npos;
                 open = text.find('{', open + 1), ++checked)
                CHECK_MESSAGE(given.contains("{\"" + text.substr(open + 1, text.find('}', open) - open - 1) + "\","),
                              key);
    };
    const std::string source = source_in({"engine", "app"});
    for (const char* function : {"say(", "fail("})
        for (Members& arguments : calls_of(function, source)) {
            if (arguments[0].contains("ErrorCode")) arguments.erase(arguments.begin());
            for (const std::string& key : literals_after("", arguments[0]))
                check(key, arguments.size() > 1 ? arguments[1] : "");
        }
    // A call that names one member, such as Beat::move, need not serve the others.
    for (const Members& arguments : calls_of("say_of(", source))
        for (const std::string& family :
             arguments[1].contains("::") ? std::set<std::string>() : literals_after("", arguments[0]))
            for (const std::string key : key_names)
                if (key.substr(0, key.rfind('.')) == family && !source.contains('"' + key + '"'))
                    check(key, arguments.size() > 2 ? arguments[2] : "");
    CHECK(checked > 500);
}

TEST_CASE("the coach itself says nothing, except where a concept has its own sentences") {
    std::string source = source_in({"engine/coach/evidence", "engine/coach/motifs"});
    for (const auto& entry : std::filesystem::directory_iterator(source_folder / "engine/coach"))
        if (entry.is_regular_file()) source += read_text_file(entry.path()).value();
    for (const char* wording : {"say(", "say_of(", "std::string "}) CHECK_MESSAGE(!source.contains(wording), wording);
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
