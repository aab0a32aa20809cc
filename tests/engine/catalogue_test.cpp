#include <nlohmann/json.hpp>
#include <set>

#include "coach/story.hpp"
#include "commentary/fact_text.hpp"
#include "gui/navigation/page.hpp"
#include "helpers/testing.hpp"
#include "insights/insights.hpp"
#include "notation/corrections.hpp"
#include "opponents/draw_offer.hpp"
#include "path/mastery.hpp"
#include "search/terms.hpp"
#include "training/endings.hpp"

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

Members members_of(const auto& names, const auto& wanted) {
    Members members;
    for (const auto value : names.values())
        if (wanted(value)) members.emplace_back(names[value]);
    return members;
}

std::map<std::string, Members> families_of_the_path() {
    Members typed_words = action_names.strings();
    typed_words.append_range(Members{"board", "moves", "quit", "repeat"});
    return {
        {"craft", craft_names.strings()},
        {"rung", rung_names.strings()},
        {"view", view_names.strings()},
        {"typed", typed_words},
        {"group", {"puzzles", "progress"}},
        {"simple-lead", {"men", "mills", "room", "chances"}},
        {"roster-column", {"chapter", "lessons", "stars", "puzzles", "playing", "games"}},
        {"declines", members_of(draw_answer_names, [](DrawAnswer answer) { return answer != DrawAnswer::accepts; })},
    };
}

std::map<std::string, Members> families_of_reviews() {
    const Members decided{"win", "draw"}, draw_rules{"repetition", "no-capture"};
    return {
        {"allows-draw", draw_rules},
        {"draws-at-once", draw_rules},
        {"draws-later", draw_rules},
        {"rule-draws", draw_rules},
        {"rule-may-draw", draw_rules},
        {"harder", decided},
        {"grade.harder", decided},
        {"only-holds", trait_names.strings()},
        {"only-wins", trait_names.strings()},
        {"parry", parry_names.strings()},
        {"plan", means_names.strings()},
        {"proven-grade", {"blunder", "missed-win", "only-move"}},
        {"story", beat_names.strings()},
        {"takeaway", cause_names.strings()},
    };
}

// Every member that say_of() can be asked for, by family.
std::map<std::string, Members> families() {
    const Members decided{"win", "draw"}, steps{"1", "2", "3"};
    const Members keys{"tab", "press", "scroll", "pages", "paste", "escape", "sheet"};
    const Members modes = members_of(mode_names, [](Mode mode) { return mode != Mode::theme; });
    const Members skills{"converted", "held", "punished"};
    Members endings = ending_names.strings();
    endings.emplace_back("awarded");
    Members pages, missable = move_goal_types();
    for (const gui::PageInfo& page : gui::all_pages) pages.emplace_back(page.name);
    std::erase(missable, "move");
    std::map<std::string, Members> all{
        {"action", action_names.strings()},
        {"attempt.not-now", aim_names.strings()},
        {"attempt.out-of-reach", aim_names.strings()},
        {"attempt.slower", aim_names.strings()},
        {"bench",
         {"nodes", "nodes_per_second", "opening_depth", "stop_ms", "positions", "solved", "percent",
          "test_nodes_per_second", "overrun_ms", "median_ms", "slow_ms", "longest_ms", "verdicts_ms", "one_move_ms",
          "review_ms", "hint_ms"}},
        {"brief", members_of(motif_names, [](Motif motif) { return std::ranges::contains(briefly_told, motif); })},
        {"brief-ending", endings},
        {"column", game_order_names.strings()},
        {"correction", correction_names.strings()},
        {"habit", habit_names.strings()},
        {"own-result", value_names.strings()},
        {"skill", skills},
        {"skill-note", skills},
        {"trend", trend_names.strings()},
        {"cause", cause_names.strings()},
        {"check.maxim", {"shares", "weak"}},
        {"cli.ending", decided},
        {"cli.opening", opening_kind_names.strings()},
        {"difficulty", difficulty_names.strings()},
        {"endings.goal", ending_goal_names.strings()},
        {"endings.start", ending_goal_names.strings()},
        {"puzzle.line", line_goal_names.strings()},
        {"puzzle.line-aim", line_goal_names.strings()},
        {"cli.family", {"games", "lessons", "profile", "puzzles"}},
        {"draws", lure_names.strings()},
        {"ending", ending_names.strings()},
        {"fact", motif_names.strings()},
        {"grade", grade_names.strings()},
        {"grade-sign", members_of(grade_names, is_notable)},
        {"guards", decided},
        {"held", decided},
        {"hint-step", steps},
        {"hint-step-note", steps},
        {"hint.all", decided},
        {"hint.keeps", value_names.strings()},
        {"idea", members_of(motif_names, [](Motif motif) { return !traits_of(motif).is_drawback(); })},
        {"keeper-title", keeper_state_names.strings()},
        {"key", keys},
        {"key-meaning", keys},
        {"lesson.mismarked", feature_names.strings()},
        {"lesson.missed", missable},
        {"level", level_names.strings()},
        {"level-note", level_names.strings()},
        {"look", scheme_names.strings()},
        {"loses", lure_names.strings()},
        {"mode", modes},
        {"mode-note",
         members_of(mode_names,
                    [](Mode mode) { return mode != Mode::theme && mode != Mode::daily && mode != Mode::due; })},
        {"page", pages},
        {"phase", phase_names.strings()},
        {"puzzle.aim", aim_names.strings()},
        {"puzzle.forced", aim_names.strings()},
        {"puzzle.goal", aim_names.strings()},
        {"puzzle.keep", decided},
        {"puzzle.keep-aim", decided},
        {"set-aside", set_aside_names.strings()},
        {"side", side_names.strings()},
        {"standing", value_names.strings()},
        {"term", term_names.strings()},
        {"term-entry", term_names.strings()},
        {"term-merit", members_of(term_names, [](Term term) { return term != Term::turn; })},
        {"term-note", term_names.strings()},
        {"theme", theme_names.strings()},
        {"value", value_names.strings()},
        {"value-letter", value_names.strings()},
    };
    all.merge(families_of_the_path());
    all.merge(families_of_reviews());
    return all;
}

TEST_CASE("the source and the catalogue agree on every key") {
    const std::string source = source_in({"engine", "app"});
    std::set<std::string> listed_families, said = literals_after("", source);
    for (const auto& [family, members] : families()) {
        listed_families.insert(family);
        for (const std::string& member : members) {
            const std::string key = std::string(family).append(".").append(member);
            CHECK_MESSAGE(can_say(key), "not in the catalogue: ", key);
            said.insert(key);
        }
    }
    const std::set<std::string> asked_for = literals_after("say_of(", source);
    CHECK(joined(Members(asked_for.begin(), asked_for.end())) ==
          joined(Members(listed_families.begin(), listed_families.end())));

    std::set<std::string> sections;
    for (const std::string& key : catalogue_keys()) {
        sections.insert(key.substr(0, key.find('.') + 1));
        CHECK_MESSAGE(said.contains(key), "never said: ", key);
    }
    // A literal that ends in a dot begins the name of a control.
    for (const std::string& literal : said)
        if (sections.contains(literal.substr(0, literal.find('.') + 1)) && !literal.ends_with('.'))
            CHECK_MESSAGE((can_say(literal) || listed_families.contains(literal)), "not in the catalogue: ", literal);
    for (const std::string& key : literals_after("say(", source))
        CHECK_MESSAGE(can_say(key), "not in the catalogue: ", key);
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
    auto members = families();
    // A call that names one member, such as Beat::move, need not serve the others.
    for (const Members& arguments : calls_of("say_of(", source))
        for (const std::string& family : literals_after("", arguments[0]))
            for (const std::string& member : arguments[1].contains("::") ? Members() : members[family])
                check(std::string(family).append(".").append(member), arguments.size() > 2 ? arguments[2] : "");
    CHECK(checked > 500);
}

TEST_CASE("the coach itself says nothing") {
    const std::string source = source_in({"engine/coach"});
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
