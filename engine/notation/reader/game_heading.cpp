#include "notation/reader/game_heading.hpp"

#include "notation/dates.hpp"
#include "notation/notation.hpp"
#include "notation/reader/game_rules.hpp"
#include "notation/reader/heading.hpp"
#include "notation/record_words.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

// A tag or a column has room for spellings that would be unclear among moves.
std::optional<std::string_view> result_in_a_tag(const WrittenGame& game, std::string_view text) {
    const std::string plain = folded(text);
    Letters letters(text);
    if (const auto result = scan_result(letters).or_else([&] { return result_in(text); })) return result;
    if (side_called(plain) == Side::white || is_among(plain, "|+-|+/-|+--|") || text == game.tags.value("White"))
        return white_wins;
    if (side_called(plain) == Side::black || is_among(plain, "|-+|-/+|--+|") || text == game.tags.value("Black"))
        return black_wins;
    if (is_among(text, "|=|½|1/2|0.5|0,5|")) return drawn;
    return is_among(plain, "|*|?|-|–|unknown|unfinished|ongoing|offen|") ? std::optional("*") : std::nullopt;
}

// PGN's name for it. None if it holds a position, and its name does not say which.
std::string name_of_tag(const WrittenGame& game, const std::string& written, std::string_view value) {
    if (written == date_as_written) return "Date";
    if (folded(written) == "variant") return "Variant";
    const Heading heading = Heading::of(written);
    const std::string name(heading.tag_for(value));
    if (value.contains('/') && parse_position(value))
        return name == "FEN" ? name : heading.is(Heads::last_position) ? written : "";
    // In PGN's export form a tag is what it is called, so that it comes back as it went out.
    return name.empty() || name == "Variant" || game.is_flowed || !game.tags.value(name).empty() ? written : name;
}

}  // namespace

void take_result(WrittenGame& game, std::string_view result, std::string_view written, int line) {
    if (result == "*" || (result == mover_resigns && game.stated_result != "*")) return;
    // As in "+:-". A clock such as "5+3" may follow any result.
    const bool is_a_forfeit = written.find('+') < written.find_first_of("0123456789");
    if (is_a_forfeit && game.tags.value("Termination").empty()) game.tags.set("Termination", "forfeit");
    if (game.stated_result == "*" || game.stated_result == mover_resigns) game.stated_result = result;
    if (game.stated_result != result && !game.unclear_result)
        game.unclear_result = {
            RecordError::Cause::two_results, game.stated_result + ", " + std::string(result), {}, line};
}

void take_tag(WrittenGame& game, const Entry& tag, bool is_ours, SetAsides& rest) {
    const std::string_view value = trimmed(tag.text);
    const bool is_in_the_roster = std::ranges::contains(tag_roster, tag.name);
    const std::string name = is_in_the_roster || is_ours ? tag.name : name_of_tag(game, tag.name, value);
    if (name.empty()) return game.stop(RecordError::Cause::column, tag.name, tag.line);
    if ((name == "Result" || (!game.is_flowed && (name == "Winner" || name == "Score"))) && !value.empty()) {
        const auto result = result_in_a_tag(game, value);
        if (result) take_result(game, *result, value, tag.line);
        if (!result && name == "Result")
            game.unclear_result = {RecordError::Cause::result, quote_of(value), {}, tag.line};
        if (result || name == "Result") return;
    }
    if (name == "FEN") {
        const auto start = parse_position(tag.text, game.start.rules());
        if (!start) game.stop(RecordError::Cause::set_up, tag.text, tag.line);
        if (start && !game.start.is_the_start() && *start != game.start)
            game.stop(RecordError::Cause::column, tag.name, tag.line);
        game.start = start.value_or(Position::start(game.start.rules()));
        return;
    }
    // PGN's export form has its seven tags even where it knows nothing of them.
    if (name == "SetUp" || name == "Result" || (is_in_the_roster && (value == "?" || value == unknown_date))) return;
    if (!is_ours && (name == "Variant" || is_among(folded(name), "|rules|regeln|")) &&
        take_rules(game, name, value, tag.line))
        return;
    const std::string earlier = game.tags.value(name);
    game.tags.set(name, tag.text);
    if (name == "Date" && !value.empty() && !value.contains('?') && !iso_date(value))
        rest.add_once(name, value, tag.line, SetAside::Kind::date);
    if (!earlier.empty() && earlier != tag.text && tag.name != date_as_written)
        rest.add(name + ": " + earlier, tag.line);
}

void take_labels(WrittenGame& game, SetAsides& rest) {
    if (game.plies.empty() || game.plies[0].claims.player.empty()) return;
    const bool are_two = game.size() > 1 && !game.plies[1].claims.player.empty();
    for (int ply = 0; ply < (are_two ? 2 : 1); ++ply) {
        const std::string tag = (ply + index(game.start.to_move())) % 2 == 0 ? "White" : "Black";
        const std::string& label = game.plies[ply].claims.player;
        if (are_two && game.tags.value(tag).empty()) game.tags.set(tag, label);
        if (game.tags.value(tag) != label) rest.add(label, game.plies[ply].line);
    }
}

void check_the_header(WrittenGame& game, std::span<const Entry> remarks_above, int line) {
    std::vector<Heading> header;
    for (const Entry& each : remarks_above) {
        const std::vector<Heading> words = headings_in(each.text);
        if (!says_nothing(each.text)) header.clear();
        if (says_nothing(each.text) || (!words.empty() && words[0].is(Heads::number))) header.append_range(words);
    }
    std::vector<std::string> words;
    for (const Heading& each : header) words.push_back(each.text);
    if (change_the_order(header)) game.stop(RecordError::Cause::two_columns, quote_of(joined(words, ", ")), line);
}

}  // namespace millwright
