// Every language that comes with the program is whole, and German says what it should.
#include <ranges>

#include "commentary/review_text.hpp"
#include "content/glossary.hpp"
#include "helpers/coached.hpp"
#include "helpers/speaking.hpp"
#include "language/upkeep.hpp"
#include "opponents/match.hpp"
#include "profile/review_codec.hpp"
#include "search/terms.hpp"
#include "session/content_keeper.hpp"
#include "support/unicode.hpp"

namespace millwright::testing {
namespace {

std::vector<LanguageOnOffer> shipped_translations() {
    std::vector<LanguageOnOffer> languages = languages_on_offer(source_folder, source_folder);
    languages.erase(languages.begin());
    REQUIRE_FALSE(languages.empty());
    return languages;
}

TEST_CASE("no sentence, step or placeholder is missing from a translation, left over in it, or out of date") {
    const std::vector<Original> originals = originals_of(shipped_content(), source_folder);
    CHECK(originals.size() > 2500);
    for (const LanguageOnOffer& language : shipped_translations())
        for (const Fault& fault : check_translation(language.folder, originals)) FAIL_CHECK(fault.text());
}

TEST_CASE("in each language, chapters and typed words stay apart, and each term leads to its entry in the glossary") {
    for (const LanguageOnOffer& language : shipped_translations()) {
        const Speaking speaking(language.code);
        const Content content = ContentKeeper::load_unchecked(source_folder, source_folder / "tests", Extent::lessons);
        CHECK(content.chapters().size() == shipped_content().chapters().size());
        const auto& entries = std::ranges::find(content.references, LessonKind::glossary, &Lesson::kind)->steps;
        for (const Term term : all_terms)
            CHECK_MESSAGE(std::ranges::count(entries, entry_for(term), &Step::id) == 1, term_names[term]);
        CHECK(std::ranges::is_sorted(entries, {}, [](const Step& entry) { return without_accents(entry.title); }));
        // The English words are accepted too, so none may mean something else.
        ByName<std::string> meanings;
        for (const std::string key : key_names)
            if (key.starts_with("typed."))
                for (const std::string& word : {without_accents(say(*Key::find(key))), key.substr(key.find('.') + 1)})
                    CHECK(meanings.emplace(word, key).first->second == key);
    }
}

TEST_CASE("German has its own cases, plurals and word order") {
    const Speaking german("de");
    const auto fact = say("fact.shuts-in", {{"other", name(Side::black)}, {"points", "a7 und g1"}, {"count", 2}});
    CHECK(say("reason.further", {{"clause", fact}}) ==
          "Außerdem setzt der Zug die schwarzen Steine auf a7 und g1 fest.");
    CHECK(say("held.draw", {{"number", 1}, {"all", 9}}) == "Einer von 9 Zügen hielt das Remis.");
    CHECK(with_decimal_mark("+0.5") == "+0,5");
}

TEST_CASE("a review that was stored in English is read in German, and gives the same reasons") {
    const Game played = play_game(Level::easy, Level::beginner, 2).up_to(thinning > 1 ? 8 : 30);
    const auto kinds_in = [](const MoveReview& review) {
        std::vector<std::string> kinds;
        for (const Reason& reason : within_a_comment(review.explanation.reasons)) kinds.push_back(kind_of(reason));
        return joined(kinds);
    };
    for (int ply = 0; const auto& review : review_game(played, Tables::none())) {
        const std::string stored = encoded(*review), kinds = kinds_in(*review);
        const Speaking german("de");
        const MoveReview read = decoded(stored, played.positions()[ply], played.moves()[ply]).value();
        CHECK(encoded(read) == stored);
        CHECK(kinds_in(read) == kinds);
        const std::string text = plain_text_of(read);
        for (const char* unwanted : {"White", "Black", " the ", "move", "{", "Weiße", "Schwarze"})
            CHECK_MESSAGE(!text.contains(unwanted), text);
        ++ply;
    }
}

}  // namespace
}  // namespace millwright::testing
