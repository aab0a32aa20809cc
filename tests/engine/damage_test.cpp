// One slip in a numbered record, whatever its form, gives the true game or an error.
#include <format>

#include "helpers/testing.hpp"
#include "notation/record.hpp"
#include "support/random.hpp"

namespace millwright::testing {
namespace {

using Texts = std::vector<std::string>;

// A record before it is laid out. A move's place may be empty, or hold it twice.
struct Sheet {
    Texts numbers, places;
};

struct Form {
    std::string_view head, row, foot;  // a row takes its number, White's move and Black's
    std::size_t width = 0;             // if rows run on in lines this long
    std::string_view dash = "-", cross = "x";
    bool has_numbered_points = false, has_a_row_for_each_ply = false;
};

const auto forms = std::to_array<Form>({
    {"", "{}. {} {}"},
    {"[Event \"Club\"]\n\n", "{}. {} {}", "1-0", 78},
    {"[Site \"PlayOK\"]\n\n", "{}. {} {}", "0-1", 30, "-", "x", true},
    {"Hello, here is my game: ", "{}. {} {}", "\nThanks", 40},
    {"", "{}) {} {};", "", 60},
    {"", "> {}. **{}** {}", "", 0, " to ", " takes "},
    {"", "{}. Weiß: {} Schwarz: {}", "Remis", 0, "", ":"},
    {"", "{0}. {1} {{fine}} {0}... {2}"},
    {"", "{} {} {}", "", 0, " – ", " × "},
    {"Zug;Weiß;Schwarz;Notiz\n", "{};{};{};gut, auch b4"},
    {"", "{},\"{}\",\"{}\""},
    {"Turn\tAnna\tBen\n", "{}\t{}\t{}", "Quick Jump", 0, " -> ", ", take "},
    {"| No | White | Black |\n|---|---|---|\n", "| {} | {} | {} |"},
    {"Ply,Move\n", "{},{}", "", 0, "-", "x", false, true},
    {"", "{}. {}", "", 0, "-", "x", false, true},
});

std::string spelt(Move move, const Form& form) {
    const auto point = [&](Point each) {
        return form.has_numbered_points
                   ? std::to_string(std::ranges::find(reading_order, each) - reading_order.begin() + 1)
                   : name(each);
    };
    return (move.places() ? "" : point(move.from).append(form.dash)) + point(move.to) +
           (move.captures() ? std::string(form.cross) + point(move.capture) : "");
}

Texts lines_of(const Sheet& sheet, const Form& form) {
    const std::size_t in_a_row = form.has_a_row_for_each_ply ? 1 : 2;
    Texts lines;
    for (std::size_t row = 0; row < sheet.numbers.size(); ++row) {
        const std::string text =
            std::vformat(form.row, std::make_format_args(sheet.numbers[row], sheet.places[row * in_a_row],
                                                         sheet.places[row * in_a_row + in_a_row - 1]));
        if (form.width == 0) lines.push_back(text);
        for (const std::string_view word : form.width > 0 ? words_of(text) : std::vector<std::string_view>()) {
            if (lines.empty() || lines.back().size() + word.size() > form.width) lines.emplace_back();
            lines.back().append(word).append(" ");
        }
    }
    return lines;
}

Game game_to_damage(Random& random) {
    for (;;) {
        Game game;
        const int plies = 2 * (12 + static_cast<int>(random.below(20)));
        while (game.plies() < plies && !game.outcome()) {
            const auto moves = legal_moves(game.position());
            game.play(moves[random.below(moves.size())]);
        }
        if (game.plies() == plies) return game;
    }
}

std::string mistyped(std::string text, Random& random) {
    constexpr std::string_view keys = "abcdefghx0123456789-";
    std::size_t at = 0;
    do at = random.below(text.size());
    while (static_cast<unsigned char>(text[at]) > 127);
    const char key = keys[random.below(keys.size())];
    const auto kind = random.below(4);
    return kind == 0 ? text.erase(at, 1) : kind == 1 ? text.insert(at, 1, key) : text.replace(at, 1, 1, key);
}

// The other move is legal there too, and is spelt just so: no reader could know.
bool is_another_record(const Game& read, const Sheet& sheet, const Form& form) {
    return std::ranges::equal(read.moves(), sheet.places, [&](Move move, const std::string& place) {
        return spelt(move, form) == place || (!form.has_numbered_points && parse_move_form(place) == move) ||
               (form.has_numbered_points && "0" + spelt(move, form) == place);
    });
}

TEST_CASE("a numbered record with one move or line deleted, doubled or mistyped is never misread") {
    Random random(2026);
    int errors = 0;
    const int trials = 30'000 / thinning;
    for (int trial = 0; trial < trials; ++trial) {
        const Form& form = forms[trial % forms.size()];
        const Game game = game_to_damage(random);
        Sheet sheet;
        for (const Move move : game.moves()) sheet.places.push_back(spelt(move, form));
        while (std::ssize(sheet.numbers) < game.plies() / (form.has_a_row_for_each_ply ? 1 : 2))
            sheet.numbers.push_back(std::to_string(sheet.numbers.size() + 1));

        const auto damage = random.below(7);
        std::string& place = sheet.places[random.below(sheet.places.size() - 2)];
        std::string& number = sheet.numbers[random.below(sheet.numbers.size() - 1)];
        if (damage == 1) place.clear();
        if (damage == 2) place += " " + place;
        if (damage == 3) place = mistyped(place, random);
        if (damage == 4) number = mistyped(number, random);
        Texts lines = lines_of(sheet, form);
        const auto line = static_cast<std::ptrdiff_t>(random.below(std::max<std::size_t>(lines.size() - 2, 1)));
        if (damage == 5) lines.erase(lines.begin() + line);
        if (damage == 6) lines.insert(lines.begin() + line, lines[line]);

        const std::string text = std::string(form.head) + joined(lines, "\n") + "\n" + std::string(form.foot);
        CAPTURE(text);
        const auto records = read_records(text).value_or(std::vector<Record>());
        REQUIRE(!records.empty());
        const bool has_an_error = records[0].error.has_value();
        errors += has_an_error;
        if (damage == 0) REQUIRE_MESSAGE(!has_an_error, records[0].error_text());
        // A first line of several rows, doubled, is a short game and then the whole one.
        const bool begins_twice = damage == 6 && line == 0 && form.width > 0;
        for (const Record& record : std::span(records).subspan(begins_twice && records.size() > 1))
            if (const Game read = record.tree.played(); !record.error)
                REQUIRE((read.moves() == game.moves() || is_another_record(read, sheet, form)));
    }
    CHECK(errors > trials / 2);
}

}  // namespace
}  // namespace millwright::testing
