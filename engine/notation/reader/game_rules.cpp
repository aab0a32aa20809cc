#include "notation/reader/game_rules.hpp"

#include <ranges>

#include "notation/reader/variations.hpp"
#include "notation/record_words.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

// "no-flying,mills-safe", "No flying + mills safe", "Nine Men's Morris (no flying)". None if a part is unknown.
std::optional<Rules> rules_called(std::string_view value) {
    std::string text = folded(value);
    std::ranges::replace_if(text, [](char letter) { return std::string_view("+;/():&").contains(letter); }, ',');
    std::vector<std::string> house_rules;
    for (const auto piece : std::views::split(text, ',')) {
        std::string name(trimmed(std::string_view(piece)));
        if (names_our_game(name)) continue;
        std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
        house_rules.push_back(name);
    }
    return house_rules.empty() ? standard_rules : parse_rules(joined(house_rules, ","));
}

// None unless every move can be played.
std::optional<Game> played_under(Rules rules, const WrittenGame& written) {
    Game game(written.start.under(rules));
    for (const WrittenPly& ply : written.plies) {
        Note note = ply.note;
        const auto move = play_written(game.position(), ply.text, note);
        if (!move) return std::nullopt;
        game.play(*move);
    }
    return game;
}

// Not to fly proves nothing, but to lose with three men that are blocked does.
bool ends_for_want_of_flying(Rules rules, const WrittenGame& written) {
    const auto game = played_under(rules.with(HouseRule::no_flying), written);
    return game && is_blocked(game->position()) && !is_blocked(game->position().under(rules)) &&
           written.stated_result == result_text(game->outcome());
}

}  // namespace

bool take_rules(WrittenGame& game, const std::string& name, std::string_view value, int line) {
    const std::string plain = folded(value);
    const std::optional<Rules> rules = names_our_game(value) ? standard_rules : rules_called(value);
    if (!rules && name == "Variant") game.stop(RecordError::Cause::other_rules, quote_of(value), line);
    if (plain == "custom") game.custom_line = line;
    if (!rules || is_among(plain, "||?|custom|from position|")) return false;
    Rules all = game.names_its_rules ? game.start.rules() : standard_rules;
    for (const HouseRule rule : house_rules_of(*rules)) all = all.with(rule);
    game.start = game.start.under(all);
    game.names_its_rules = true;
    return !rules->is_standard();
}

void settle_custom_rules(WrittenGame& game, SetAsides& rest) {
    if (!game.custom_line || game.names_its_rules) return;
    Rules rules = game.start.rules();
    for (const HouseRule rule : {HouseRule::mills_open, HouseRule::mills_safe})
        if (!played_under(rules, game) && played_under(rules.with(rule), game)) rules = rules.with(rule);
    if (ends_for_want_of_flying(rules, game)) rules = rules.with(HouseRule::no_flying);
    game.start = game.start.under(rules);
    const std::string taken = rules.is_standard() ? game.tags.value("Variant") : to_text(rules);
    rest.add_once("Variant " + taken, taken, *game.custom_line,
                  rules.is_standard() ? SetAside::Kind::rules : SetAside::Kind::house_rules);
}

}  // namespace millwright
