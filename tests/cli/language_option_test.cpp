#include <set>

#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the command line speaks English whatever the system does, unless --language says otherwise") {
    const TemporaryFolder home;
    const Finished german_system = run({program("millwright-cli"), "learn"}, {"MILLWRIGHT_HOME=" + home.path().string(),
                                                                              "LANGUAGE=de", "LC_ALL=de_DE.UTF-8"});
    CHECK(mentions(german_system.output, "Step 1 of"));
    CHECK(mentions(cli({"--language=DE", "--help"}).output, "Mühle"));
    const Finished unknown = cli({"learn", "--language", "xx"});
    CHECK(unknown.status == 2);
    CHECK(mentions(unknown.errors, "en,de"));
}

TEST_CASE("the text mode takes German commands, also without their umlauts, and the English ones") {
    for (const char* typed : {"ZÜGE\n", "zuge\n", "Zuege\n", "moves\n"}) {
        const std::string output = cli({"learn", "--language", "de"}, typed).output;
        CHECK(mentions(output, "Schritt 1 von"));
        CHECK(mentions(output, "d7, g7, g4"));
    }
}

TEST_CASE("another language changes sentences, but no key, kind, move or number") {
    const auto flattened = [](const char* language) {
        const std::string record = "1. d6 f4 2. b6 a1 3. d2 f6 4. b4 f2xb6";
        return nlohmann::json(cli({"review", "-", "--json", "--language", language}, record).objects()).flatten();
    };
    const nlohmann::json in_english = flattened("en"), in_german = flattened("de");
    REQUIRE(in_german.size() == in_english.size());
    std::set<std::string> differing;
    for (const auto& [path, value] : in_english.items())
        if (in_german.at(path) != value) differing.insert(path.substr(path.rfind('/') + 1));
    CHECK(joined(Strings(differing.begin(), differing.end())) == "comment name summary takeaway text");
}

TEST_CASE("translation begins a new language, and says what is left to do") {
    const TemporaryFolder home;
    const std::string folder = (home.path() / "languages/nl").string();
    CHECK(mentions(cli({"translation", folder}).output, "language.json: The file cannot be read"));
    const Finished begun = cli({"translation", folder, "--update"});
    CHECK(begun.status == 1);
    CHECK(mentions(begun.output, "lesson/placing-and-mills/1: It is not translated yet."));
    CHECK(mentions(cli({"learn", "--language", "nl"}, "", home.path()).output, "Step 1 of"));
}

}  // namespace
}  // namespace millwright::testing
