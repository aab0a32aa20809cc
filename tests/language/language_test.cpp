// How a language is read, checked and kept up, tried on a small made-up one.
#include <nlohmann/json.hpp>

#include "helpers/speaking.hpp"
#include "language/upkeep.hpp"

namespace millwright::testing {
namespace {

using nlohmann::json;

struct MadeUp {
    TemporaryFolder home;
    Path folder = home.path() / "languages" / "pl";
    Content course = Content::load(std::array{source_folder / "lessons/03-forks/1-two-lines-one-man.json"});
    Path lesson_file = folder / "lessons/03-forks/1-two-lines-one-man.json";
    const std::string second_step = "lesson/two-lines-one-man/2";

    MadeUp() {
        home.write("languages/pl/language.json",
                   R"({"format": 1, "name": "Polski", "words": {"White": {"of": "białych"}},
            "plurals": {"one": ["1"], "few": ["*2", "*3", "*4"], "other": ["*12", "*13", "*14"]}})");
        update();
    }

    std::vector<Original> originals() const { return originals_of(course, source_folder); }
    void update() const { REQUIRE(update_translation(folder, originals())); }
    static json passages_in(const Path& file) { return json::parse(bytes_of(file))["passages"]; }

    static void translate(const Path& file, const std::string& id, const json& texts) {
        json passages = passages_in(file);
        passages.at(id) = {{"from", passages.at(id).at("from")}};
        passages[id].update(texts);
        REQUIRE(write_file(file, json{{"format", 1}, {"passages", passages}}.dump()));
    }
    void translate(const std::string& key, const json& texts) const {
        translate(folder / "sentences.json", key, texts);
    }

    void translate_step(const json& changes = json::object()) const {
        json texts{{"text", "T"}, {"task", "Z"}, {"hint", "H"}, {"success", "f2, b6!"}, {"wrong.1", "Nie: b2."}};
        texts.merge_patch(changes);
        translate(lesson_file, second_step, texts);
    }

    std::string fault_of(const std::string& id) const {
        const Faults faults = check_translation(folder, originals());
        const auto found = std::ranges::find(faults, id, &Fault::item);
        return found == faults.end() ? "" : found->cause;
    }

    Step step(int index) const {
        Faults ignored;
        return translated(course, read_language(folder, ignored)).lessons.at(0).steps.at(index);
    }
};

TEST_CASE_FIXTURE(MadeUp, "a third language brings its own plurals, cases and word order, and the rest is English") {
    translate("library.length", {{"one", "1 ruch"}, {"few", "{count} ruchy"}, {"other", "{count} ruchów"}});
    translate("sheet.more", {{"by", "number"}, {"one", "jeden"}, {"other", "{number} jeszcze"}});
    translate("play.side-to-move", {{"text", "Ruch {side:of}"}});
    translate("reason.further", {{"text", "Do tego {clause:first} on {clause:rest}."}});
    const Speaking polish("pl", home.path());
    std::vector<std::string> lengths;
    for (const int count : {1, 2, 5, 12, 21, 22, 112}) lengths.push_back(say("library.length", {{"count", count}}));
    CHECK(joined(lengths, ",") == "1 ruch,2 ruchy,5 ruchów,12 ruchów,21 ruchów,22 ruchy,112 ruchów");
    CHECK(say("sheet.more", {{"number", 1}}) == "jeden");
    CHECK(say("play.side-to-move", {{"side", "White"}}) == "Ruch białych");
    CHECK(say("play.side-to-move", {{"side", "{Ada}"}}) == "Ruch {Ada}");
    CHECK(say("reason.further", {{"clause", "blokuje ten młyn"}}) == "Do tego blokuje on ten młyn.");
    CHECK(say("learn.stars", {{"count", 22}}) == "22 stars");
    const InEnglish meanwhile;
    CHECK(say("library.length", {{"count", 2}}) == "2 moves");
}

TEST_CASE_FIXTURE(MadeUp, "a sentence that is missing or unfit is a fault, and is said in English") {
    const std::string key = "play.hint";
    CHECK(mentions(fault_of(key), "not translated yet"));
    translate(key, {{"text", "Rada: {move}"}});
    CHECK(fault_of(key) == "");
    for (const auto& [texts, cause] : std::vector<std::pair<json, std::string>>{
             {{{"text", "Rada"}}, "placeholders none, and the English has {move}"},
             {{{"text", "{move} {ruch}"}}, "{move} and {ruch}"},
             {{{"text", "Rada: {move"}}, "placeholders {{move}"},
             {{{"one", "{move}"}}, "with \"other\""},
             {{{"many", "{move}"}, {"other", "{move}"}}, "called \"many\""},
             {{{"by", "n"}, {"other", "{move}"}}, "no placeholder"},
             {{{"text", "{move}"}, {"from", "00000000"}}, "English has changed"}}) {
        translate(key, texts);
        CHECK(mentions(fault_of(key), cause));
        const Speaking polish("pl", home.path());
        CHECK(say(*Key::find(key), {{"move", "d6"}}) == "Hint: d6");
    }
}

TEST_CASE_FIXTURE(MadeUp, "a step is overlaid whole or not at all, and must name the points that are proven") {
    translate_step();
    CHECK(fault_of(second_step) == "");
    CHECK(step(1).wrong.at(0).text == "Nie: b2.");
    CHECK(step(1).position() == course.lessons[0].steps[1].position());
    CHECK(step(0).text == course.lessons[0].steps[0].text);
    translate_step({{"success", "f2, b4!"}});
    CHECK(mentions(fault_of(second_step), "names b4 and f2, and the English names b6 and f2"));
    translate_step({{"hint", nullptr}});
    CHECK(mentions(fault_of(second_step), "\"hint\" is missing"));
    CHECK(step(1).task == "Place a man to make a fork.");
}

TEST_CASE_FIXTURE(MadeUp, "an overlay that is older than its English is not shown, and an update loses none of it") {
    translate_step();
    std::vector<Step>& steps = course.lessons[0].steps;
    SUBCASE("reworded") {
        steps[1].hint = "Look again.";
        CHECK(mentions(fault_of(second_step), "English has changed"));
        CHECK(step(1).text == steps[1].text);
        update();
        CHECK(step(1).text == steps[1].text);
        CHECK(passages_in(lesson_file)[second_step]["hint"] == "H");
        CHECK(passages_in(lesson_file)[second_step]["todo"]["hint"] == "Look again.");
    }
    SUBCASE("moved") {
        std::swap(steps[1], steps[4]);
        update();
        CHECK(step(4).text == "T");
        CHECK(step(1).text == steps[1].text);
    }
    SUBCASE("deleted") {
        steps.erase(steps.begin() + 1);
        update();
        CHECK(passages_in(lesson_file)[second_step + "~"]["hint"] == "H");
        CHECK(mentions(fault_of(second_step + "~"), "Nothing in English"));
    }
}

TEST_CASE_FIXTURE(MadeUp, "a broken file is named, costs only its own passages, and is not written over") {
    translate("play.hint", {{"text", "Rada: {move}"}});
    REQUIRE(write_file(lesson_file, "{\"format\": 1, \"passages\": {"));
    const Speaking polish("pl", home.path());
    CHECK(mentions(polish.notice, "1-two-lines-one-man.json: This is not valid JSON"));
    CHECK(say("play.hint", {{"move", "d6"}}) == "Rada: d6");
    CHECK_FALSE(update_translation(folder, originals()));
    CHECK(bytes_of(lesson_file) == "{\"format\": 1, \"passages\": {");
}

TEST_CASE_FIXTURE(MadeUp, "a country's language is served by the plain one, and an unknown one by English") {
    const auto languages = languages_on_offer(source_folder, home.path());
    CHECK(nearest_to("de_AT", languages).name == "Deutsch");
    CHECK(nearest_to("pl", languages).name == "Polski");
    for (const char* code : {"fr_FR", "", "../languages/de"}) CHECK(nearest_to(code, languages).code == "en");
}

}  // namespace
}  // namespace millwright::testing
