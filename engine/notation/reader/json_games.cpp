#include "notation/reader/json_games.hpp"

#include <nlohmann/json.hpp>

#include "notation/reader/lexer.hpp"
#include "notation/reader/running_text.hpp"
#include "notation/record.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

using nlohmann::json;
constexpr std::string_view json_spaces = " \t\r\n";
constexpr int deepest_json = 32;

// The list or object that begins there. One that is cut short ends where the next line begins another.
std::string_view json_value_at(std::string_view text, std::size_t first) {
    int depth = 0;
    bool is_quoted = false;
    char last = 0;
    std::size_t at = first;
    for (; at < text.size() && (depth > 0 || at == first); ++at) {
        const char letter = text[at];
        if (letter == '\n' && text.substr(at + 1).starts_with(text[first]) &&
            (is_quoted || (last != ',' && last != '[') ||
             text.substr(at, text.find('\n', at + 1) - at).contains("\"moves\"")))
            break;
        if (is_quoted && letter == '\\') ++at;
        is_quoted = (is_quoted && letter != '\n') != (letter == '"');
        if (!is_quoted) depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        if (!json_spaces.contains(letter)) last = letter;
    }
    return text.substr(first, at - first);
}

json parsed(std::string_view text) {
    bool is_too_deep = false;
    const auto watch = [&](int depth, json::parse_event_t, json&) {
        is_too_deep = is_too_deep || depth > deepest_json;
        return !is_too_deep;
    };
    json value = json::parse(text, watch, false);
    return is_too_deep ? json(json::value_t::discarded) : std::move(value);
}

// Under the first of these names that the object has.
const json& member(const json& object, std::initializer_list<const char*> names) {
    static const json none;
    for (const char* name : names)
        if (const auto found = object.find(name); found != object.end()) return *found;
    return none;
}

std::string text_in(const json& value) { return value.is_string() ? value.get<std::string>() : std::string(); }

// Returns how many moves it added. What is no move stands as one that cannot be played.
int add_json_moves(const json& item, int line, Entries& entries) {
    int moves = 0;
    if (item.is_array()) {
        for (const json& each : item) moves += add_json_moves(each, line, entries);
        return moves;
    }
    const json& written = item.is_object() ? member(item, {"notation", "move"}) : item;
    const std::string text = text_in(written);
    const std::size_t first = entries.size();
    for (RunningText reader(text, false); reader.read(entries);) {
    }
    const json& number = member(item, {"turn", "ply", "number"});
    for (std::size_t at = first; at < entries.size(); ++at) {
        Entry& entry = entries[at];
        entry.line = line;
        entry.gap = Entry::Gap::none;
        if (!entry.is(Entry::Kind::move)) continue;
        ++moves;
        if (moves > 1 || !item.is_object()) continue;
        if (number.is_number_unsigned() && number < longest_record) entry.claims.number = number.get<int>();
        entry.claims.side = side_called(folded(text_in(member(item, {"color", "colour", "side", "player"}))));
    }
    const bool is_result = entries.size() > first &&
                           (entries.back().is(Entry::Kind::result) || entries.back().is(Entry::Kind::said_result));
    if (moves > 0 || is_result) return moves;
    const Token word = Lexer(text).next();
    entries.push_back({Entry::Kind::move, word.text.empty() ? std::string(blank_move) : word.text, {}, line});
    return 1;
}

void add_json_game(const json& game, int line, Entries& entries) {
    // A list of two moves may be one row of a game.
    const bool may_be_a_row = game.is_array() && game.size() <= 2;
    if (!may_be_a_row) entries.push_back({Entry::Kind::new_game});
    const auto add_tag = [&](const char* name, std::initializer_list<const char*> keys) {
        if (std::string value = text_in(member(game, keys)); !value.empty())
            entries.push_back({Entry::Kind::tag, std::move(value), name, line});
    };
    add_tag("White", {"white", "White"});
    add_tag("Black", {"black", "Black"});
    add_tag("Date", {"date", "Date"});
    add_tag("Result", {"result", "Result"});
    add_tag("Variant", {"variant", "Variant"});
    add_tag("FEN", {"start", "fen", "FEN"});
    const std::size_t first = entries.size();
    add_json_moves(game.is_object() ? game.at("moves") : game, line, entries);
    if (!may_be_a_row)
        entries.push_back({Entry::Kind::result, "*", {}, line});
    else if (first < entries.size())
        entries[first].gap = Entry::Gap::blank_line;
}

// Past comment lines, and the fences of a block in Markdown.
std::size_t first_of_json(std::string_view text, std::size_t at, std::string_view skipped = json_spaces) {
    while ((at = text.find_first_not_of(skipped, at)) != text.npos && std::string_view("`#/").contains(text[at]))
        at = text.find('\n', at);
    return at;
}

// The place of the first game, if the text is a list of games.
std::optional<std::size_t> first_of_many(std::string_view text, std::size_t open) {
    const std::size_t first = text.find_first_not_of(json_spaces, open + 1);
    if (text[open] != '[' || first == text.npos) return std::nullopt;
    const bool is_a_game =
        text[first] == '[' || (text[first] == '{' && json_value_at(text, first).contains("\"moves\""));
    return is_a_game ? std::optional(first) : std::nullopt;
}

}  // namespace

bool JsonGames::is_json(std::string_view text) {
    const std::size_t open = first_of_json(text, 0);
    const std::size_t first = open == text.npos ? open : text.find_first_not_of(json_spaces, open + 1);
    if (first == text.npos) return false;
    if (text[open] == '{') {
        const std::size_t after_key =
            text.find_first_not_of(json_spaces, std::min(text.find('"', first + 1), text.size() - 1) + 1);
        return text[first] == '"' && after_key != text.npos && text[after_key] == ':';
    }
    if (text[open] != '[' || !std::string_view("[{\"").contains(text[first])) return false;
    // A list that is nearly JSON, with a comma too many, reads as text.
    const std::string_view value = json_value_at(text, first_of_many(text, open).value_or(open));
    return text[first] == '{' || (value.size() <= largest_record && value.contains('"') && json::accept(value));
}

JsonGames::JsonGames(std::string_view text) : text_(text) {
    pass_to(first_of_many(text, first_of_json(text, 0)).value_or(0));
}

void JsonGames::pass_to(std::size_t at) {
    line_ += static_cast<int>(std::ranges::count(text_.substr(at_, at - at_), '\n'));
    at_ = at;
}

bool JsonGames::read(Entries& entries) {
    pass_to(std::min(first_of_json(text_, at_, " \t\r\n,]"), text_.size()));
    if (at_ == text_.size()) return false;
    const bool opens = text_[at_] == '[' || text_[at_] == '{';
    const std::string_view text = opens ? json_value_at(text_, at_) : text_.substr(at_, text_.find('\n', at_) - at_);
    const json value = text.size() <= largest_record ? parsed(text) : json();
    const json& games = member(value, {"games"});
    const auto is_a_game = [](const json& each) { return each.is_array() || each.contains("moves"); };
    if (is_a_game(value)) {
        add_json_game(value, line_, entries);
    } else if (games.is_array() && std::ranges::all_of(games, is_a_game)) {
        for (const json& game : games) add_json_game(game, line_, entries);
    } else if (!member(value, {"notation", "move"}).is_null()) {
        add_json_moves(value, line_, entries);
    } else {
        entries.push_back({Entry::Kind::new_game});
        entries.push_back(
            {.kind = Entry::Kind::fault,
             .line = line_,
             .cause = text.size() > largest_record ? RecordError::Cause::too_large : RecordError::Cause::json});
        entries.push_back({Entry::Kind::result, "*", {}, line_});
    }
    pass_to(at_ + text.size());
    return true;
}

}  // namespace millwright
