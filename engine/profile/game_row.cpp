#include "profile/game_row.hpp"

#include <xxhash.h>
#include <nlohmann/json.hpp>

#include "notation/comments.hpp"
#include "notation/notation.hpp"
#include "notation/score_sheet.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

using nlohmann::json;

std::string dumped(const json& value) { return value.dump(-1, ' ', false, json::error_handler_t::replace); }

// Nodes are numbered as in_order() lists them, so the main line, which has a column of its own, comes first.
std::string extras_text(const GameTree& tree) {
    const std::vector<NodeId> order = tree.in_order();
    const std::size_t on_main_line = tree.path_through().size();
    std::vector<std::size_t> numbers(order.size());
    json extras;
    for (std::size_t number = 0; number < order.size(); ++number) {
        const NodeId node = order[number];
        numbers[static_cast<std::size_t>(node)] = number;
        if (number >= on_main_line)
            extras["moves"].push_back({numbers[static_cast<std::size_t>(tree.parent(node))], to_text(tree.move(node))});
        if (const Note& note = tree.note(node); note != Note())
            extras["notes"].push_back({{"at", number},
                                       {"sign", note.sign},
                                       {"comment", note.comment},
                                       {"lead", note.lead},
                                       {"asides", note.asides},
                                       {"glyphs", note.glyphs},
                                       {"commands", joined(commands_of(note))}});
    }
    return extras.is_null() ? "" : dumped(extras);
}

// Throws for text of the wrong shape.
Result<void> read_extras(const std::string& text, GameTree& tree) {
    if (text.empty()) return {};
    json extras = json::parse(text);
    std::vector<NodeId> nodes = tree.path_through();
    for (const json& each : extras["moves"]) {
        const NodeId parent = nodes.at(each.at(0).get<std::size_t>());
        const auto move = parse_move(tree.position(parent), each.at(1).get<std::string>());
        if (!move) return std::unexpected(move.error());
        nodes.push_back(tree.add(parent, *move));
    }
    for (const json& each : extras["notes"]) {
        Note note{each.at("sign"), each.at("comment"), each.at("lead"), each.at("asides")};
        note.glyphs = each.value("glyphs", std::set<int>());
        take_comment(note, each.value("commands", ""));
        tree.set_note(nodes.at(each.at("at").get<std::size_t>()), std::move(note));
    }
    return {};
}

std::string origin_text(const Origin& origin) {
    json object{{"tags", origin.tags.all}, {"result", origin.stated_result}};
    if (const auto& error = origin.error)
        object["error"] = {{"cause", record_cause_names[error->cause]},
                           {"written", error->written},
                           {"meant", error->meant},
                           {"line", error->line},
                           {"rest", error->rest}};
    return dumped(object);
}

// Throws for text of the wrong shape.
Origin read_origin(const std::string& text) {
    const json object = json::parse(text);
    Origin origin{.stated_result = object.at("result")};
    object.at("tags").get_to(origin.tags.all);
    if (const auto error = object.find("error"); error != object.end())
        origin.error = {record_cause_names.find(error->at("cause").get<std::string>()).value(), error->at("written"),
                        error->at("meant"), error->at("line"), error->value("rest", "")};
    return origin;
}

std::optional<Outcome> read_outcome(const Row& row) {
    const auto ending = ending_names.find(row.text("ending"));
    if (!ending) return std::nullopt;
    for (const Side side : side_names.values())
        if (row.text("result") == result_text(Outcome{*ending, side})) return Outcome{*ending, side};
    return Outcome{*ending};
}

// What people wrote. The sentences that the library shows are searched as they are worded at the time.
std::string search_words(const SavedGame& game) {
    std::vector<std::string> words{game.date().value_or(date_text(game.started, "%Y-%m-%d")), game.result()};
    words.append_range(game.learners);
    if (game.imported)
        for (const auto& tag : game.imported->tags.all) words.push_back(tag.second);
    return folded(joined(words));
}

template <class T>
Result<T> unless_malformed(const std::function<Result<T>()>& read) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        throw;  // says nothing of the game
    } catch (const std::exception& error) {
        return std::unexpected(Error{error.what(), ErrorCode::damaged});
    }
}

}  // namespace

std::int64_t fingerprint_of(const SavedGame& game, bool past_a_slip) {
    Tags tags = game.tags();
    if (tags.value("Site") == playok_for_sanmill) tags.set("Site", "PlayOK");
    std::string text = to_text(game.tree.start(), true) + "\n" + joined(to_texts(game.tree.played().moves()));
    text += "\n" + game.result() + "\n" + game.date().value_or(tags.value("Date"));
    for (const char* name : {"Event", "Site", "Round", "Time", "UTCTime"}) text += "\n" + tags.value(name);
    // What our own games call the players is wording, and may change.
    if (tags.value("Site") != "Millwright") text += "\n" + tags.value("White") + "\n" + tags.value("Black");
    // Two records that stop at the same point are still two games if they go on differently.
    if (past_a_slip && game.has_a_slip())
        for (const WrittenMove& move : written_moves_in(game.imported->error->rest).value_or(WrittenMoves()).moves)
            text.append(" ").append(move.text);
    return static_cast<std::int64_t>(XXH3_64bits(text.data(), text.size()));
}

Database::Fields fields_of(const GameTree& tree) {
    return {{"moves", joined(to_texts(tree.main_line().moves()))}, {"extras", extras_text(tree)}};
}

Database::Fields fields_of(const SavedGame& game) {
    const Game line = game.tree.main_line();
    const auto date = game.date();
    Database::Fields fields{
        {"revision", game.revision},
        {"started", game.started},
        {"date", date.value_or("")},
        {"listed", date.value_or(date_text(game.started, "%Y-%m-%d"))},
        {"start", to_text(line.start(), true)},
        {"plies", std::ssize(game.tree.played_path()) - 1},
        {"mimics", game.mimics},
        {"owed", game.is_owed},
        {"level", game.against ? opponent_names[*game.against] : ""},
        {"seat", seat_names[game.seat]},
        {"seed", static_cast<std::int64_t>(game.seed)},
        {"hints", game.hints},
        {"undos", game.undos},
        {"rated", game.rated},
        {"stops", game.stops},
        {"clock", game.clock ? game.clock->text() : ""},
        {"result", game.result()},
        {"ending", game.outcome ? ending_names[game.outcome->ending] : ""},
        {"counts", game.against && game.outcome && line.start().is_the_start() && game.mimics.empty()},
        {"origin", game.imported ? origin_text(*game.imported) : ""},
        {"white", game.imported ? game.imported->tags.value("White") : game.learners[0]},
        {"black", game.imported ? game.imported->tags.value("Black") : game.learners[1]},
        {"words", search_words(game)},
        {"fingerprint", fingerprint_of(game)}};
    fields.append_range(fields_of(game.tree));
    if (game.has_a_slip()) fields.emplace_back("up_to_a_slip", fingerprint_of(game, false));
    if (game.id != 0) fields.emplace_back("id", game.id);
    return fields;
}

Result<SavedGame> read_heading(const Row& row) {
    return unless_malformed<SavedGame>([&] {
        const std::string origin = row.text("origin");
        return SavedGame{.id = row.big("id"),
                         .revision = row.number("revision"),
                         .started = row.big("started"),
                         .against = opponent_names.find(row.text("level")),
                         .seat = seat_names.find(row.text("seat")).value_or(Seat::unknown),
                         .seed = static_cast<std::uint64_t>(row.big("seed")),
                         .hints = row.number("hints"),
                         .undos = row.number("undos"),
                         .outcome = read_outcome(row),
                         .imported = origin.empty() ? std::nullopt : std::optional(read_origin(origin)),
                         .fingerprint = row.big("fingerprint"),
                         .learners = origin.empty() ? std::array{row.text("white"), row.text("black")}
                                                    : std::array<std::string, 2>()};
    });
}

Result<GameTree> read_tree(const Position& start, const Row& row) {
    return unless_malformed<GameTree>([&]() -> Result<GameTree> {
        Game line(start);
        if (const auto played = play_moves(line, row.text("moves")); !played) return std::unexpected(played.error());
        GameTree tree(line);
        return read_extras(row.text("extras"), tree).transform([&] { return std::move(tree); });
    });
}

Result<SavedGame> read_game(const Row& row) {
    return read_heading(row).and_then([&](SavedGame saved) {
        return parse_position(row.text("start"))
            .and_then([&](const Position& start) { return read_tree(start, row); })
            .transform([&](GameTree tree) {
                saved.tree = std::move(tree);
                return std::move(saved);
            });
    });
}

Result<SavedGame> read_whole_game(const Row& row) {
    return read_game(row).transform([&](SavedGame saved) {
        saved.rated = row.number("rated") != 0;
        saved.mimics = row.text("mimics");
        saved.is_owed = row.number("owed") != 0;
        saved.stops = row.number("stops");
        saved.clock = GameClock::parse(row.text("clock"));
        return saved;
    });
}

}  // namespace millwright
