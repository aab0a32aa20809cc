#include "notation/reader/json_games.hpp"

#include <nlohmann/json.hpp>

#include "notation/reader/fields.hpp"
#include "notation/record.hpp"
#include "notation/record_words.hpp"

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

// Of a key that stands twice, only one value would be left.
json parsed(std::string_view text) {
    bool is_sound = true;
    std::array<std::set<std::string>, deepest_json + 2> keys;
    const auto watch = [&](int depth, json::parse_event_t event, json& value) {
        is_sound = is_sound && depth <= deepest_json;
        if (is_sound && event == json::parse_event_t::object_start) keys[depth + 1].clear();
        if (is_sound && event == json::parse_event_t::key) is_sound = keys[depth].insert(value).second;
        return is_sound;
    };
    json value = json::parse(text, watch, false);
    return is_sound ? std::move(value) : json(json::value_t::discarded);
}

// A list or an object becomes the words in it.
std::string text_in(const json& value) {
    if (value.is_null() || value.is_string()) return value.is_null() ? "" : value.get<std::string>();
    std::string text = value.dump();
    std::erase_if(text, [](char letter) { return std::string_view("[]{}\"").contains(letter); });
    return text;
}

Field field_of(const std::string& key, const json& value) {
    Field field{Heading::of(key)};
    const bool is_a_person = field.heading.is(Heads::player) && value.contains("name");
    field.cell = TableCell::of(text_in(is_a_person ? value["name"] : value));
    return field;
}

bool holds_the_moves(const std::string& key, const json& value) {
    const Heading heading = value.is_array() || value.is_string() ? Heading::of(key) : Heading();
    return heading.is(Heads::moves) ||
           (heading.is(Heads::move, Heads::game) && TableCell::of(text_in(value)).moves > 2);
}

// A forfeit has no moves.
bool is_a_game(const json& value) {
    if (!value.is_object() || value.contains("move")) return value.is_array();
    return std::ranges::any_of(value.items(), [](const auto& each) {
        return holds_the_moves(each.key(), each.value()) || Heading::of(each.key()).tag == "Result";
    });
}

// What is no move stands as one that cannot be played.
void add_json_moves(const json& item, int line, Gap gap, Entries& entries) {
    const Entry first{.kind = Entry::Kind::move, .line = line, .gap = gap};
    if (item.is_array()) {
        for (const json& each : item) add_json_moves(each, line, &each == &item[0] ? Gap::stop : Gap::comma, entries);
        return;
    }
    std::vector<Field> fields;
    for (const auto& [key, value] : item.items()) {
        Field field = field_of(key, value);
        const bool is_played = field.heading.is(Heads::player, Heads::to) && field.cell.moves > 0;
        if (field.heading.is(Heads::move) && value.is_number()) field.heading.kind = Heads::number;
        if (is_played) field.claims.side = field.heading.side;
        if (is_played && field.heading.side) field.heading.kind = Heads::move;
        if (!field.cell.is(Holds::empty)) fields.push_back(std::move(field));
    }
    const auto has = [&](Heads kind) {
        return std::ranges::any_of(fields, [&](const Field& each) { return each.heading.is(kind); });
    };
    if (!has(Heads::move) && !has(Heads::to)) return add_moves(text_in(item), first, true, entries);
    // Beside the whole move, its parts say nothing more.
    std::erase_if(fields, [&, is_whole = has(Heads::move)](Field& field) {
        const bool is_unknown = field.heading.is(Heads::unknown) && !field.cell.is(Holds::move);
        if (is_unknown) add_leftover(field, line, entries);
        if (field.heading.is(Heads::to) && !is_whole) field.heading.kind = Heads::move;
        return is_unknown || (is_whole && field.heading.is(Heads::from, Heads::to));
    });
    std::ranges::stable_sort(fields, {},
                             [](const Field& each) { return std::pair(each.heading.kind, each.claims.side); });
    add_plies(fields, first, entries);
}

// `about_all` are the members of an object that holds a list of games.
void add_json_game(const json& game, const json& about_all, int line, Entries& entries) {
    // A list of two moves may be one row of a game.
    const bool may_be_a_row = game.is_array() && game.size() <= 2;
    if (!may_be_a_row) entries.push_back({Entry::Kind::new_game});
    const json* moves = game.is_array() ? &game : nullptr;
    for (const json* object : {&about_all, &game})
        for (const auto& [key, value] : object->items())
            if (object == &game && (!moves || moves->empty()) && holds_the_moves(key, value))
                moves = &value;
            else if (object->is_object())
                add_about_the_game(field_of(key, value), line, entries);
    const std::size_t first = entries.size();
    if (moves && moves->is_array()) add_json_moves(*moves, line, Gap::none, entries);
    if (moves && moves->is_string()) add_moves(text_in(*moves), {.line = line}, false, entries);
    if (!may_be_a_row)
        entries.push_back({Entry::Kind::result, "*", {}, line});
    else if (first < entries.size())
        entries[first].gap = Gap::blank_line;
}

// Past comment lines, and the fences of a block in Markdown.
std::size_t first_of_json(std::string_view text) {
    std::size_t at = 0;
    while ((at = text.find_first_not_of(json_spaces, at)) != text.npos && std::string_view("`#/").contains(text[at]))
        at = text.find('\n', at);
    return at;
}

// The place of the first game, if the text is a list of games.
std::optional<std::size_t> first_of_many(std::string_view text, std::size_t open) {
    const std::size_t first = text.find_first_not_of(json_spaces, open + 1);
    if (text[open] != '[' || first == text.npos) return std::nullopt;
    const std::string_view value = text[first] == '{' ? json_value_at(text, first) : "";
    const bool holds_games = text[first] == '[' || value.contains("\"moves\"") ||
                             (value.size() <= largest_record && is_a_game(parsed(value)));
    return holds_games ? std::optional(first) : std::nullopt;
}

}  // namespace

bool JsonGames::is_json(std::string_view text) {
    const std::size_t open = first_of_json(text);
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
    if (const std::size_t open = first_of_json(text); first_of_many(text, open)) list_at_ = open;
}

void JsonGames::pass_to(std::size_t at) {
    line_ += static_cast<int>(std::ranges::count(text_.substr(at_, at - at_), '\n'));
    at_ = at;
}

bool JsonGames::read(Entries& entries) {
    pass_to(std::min(text_.find_first_not_of(" \t\r\n,]", at_), text_.size()));
    if (at_ == text_.size()) return false;
    if (at_ == list_at_) {
        pass_to(at_ + 1);
        return true;
    }
    const bool opens = text_[at_] == '[' || text_[at_] == '{';
    const std::string_view text = opens ? json_value_at(text_, at_) : text_.substr(at_, text_.find('\n', at_) - at_);
    json value = opens && text.size() <= largest_record ? parsed(text) : json();
    json games;
    for (const char* key : {"games", "Games", "partien", "matches"})
        if (games.is_null() && value.contains(key) && value[key].is_array()) {
            games = std::move(value[key]);
            value.erase(key);
        }
    if (games.is_array() && std::ranges::all_of(games, is_a_game))
        for (const json& game : games) add_json_game(game, value, line_, entries);
    else if (games.is_null() && is_a_game(value))
        add_json_game(value, {}, line_, entries);
    else if (value.contains("notation") || value.contains("move"))
        add_json_moves(value, line_, Gap::line, entries);
    else if (text[0] == '#' || text[0] == '/')
        entries.push_back(
            {.kind = Entry::Kind::remark, .text = std::string(trimmed(text)), .line = line_, .gap = Gap::line});
    else if (text[0] != '`')
        add_refusal(text.size() > largest_record ? RecordError::Cause::too_large : RecordError::Cause::json, {}, line_,
                    entries);
    pass_to(at_ + text.size());
    return true;
}

}  // namespace millwright
