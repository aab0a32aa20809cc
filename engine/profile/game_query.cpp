#include "profile/game_query.hpp"

#include "notation/notation.hpp"
#include "profile/survey_store.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr std::size_t longest_search = 200;

constexpr std::string_view with_surveys = " FROM games g LEFT JOIN surveys ON game = id AND coach = :coach ";
constexpr std::string_view opponent_name =
    "folded(CASE g.seat WHEN 'white' THEN black WHEN 'black' THEN white ELSE white || ' ' || black END)";
constexpr std::string_view own_accuracy =
    "CASE g.seat WHEN 'white' THEN white_accuracy WHEN 'black' THEN black_accuracy "
    "ELSE (white_accuracy + black_accuracy) / 2 END";
// As Value counts it, and null in other people's games.
constexpr std::string_view own_result =
    "CASE WHEN g.seat NOT IN ('white', 'black') OR g.result = '*' THEN NULL WHEN g.result = '1/2-1/2' THEN 1 "
    "WHEN (g.result = '1-0') = (g.seat = 'white') THEN 2 ELSE 0 END";

// " easy hard ": the opponents whose games the library names with this word.
std::string opponents_called(std::string_view word) {
    std::string found = " ";
    for (const Opponent each : opponent_names.values())
        if (folded(joined(SavedGame{.against = each, .seat = Seat::white}.players())).contains(word))
            found.append(opponent_names[each]).append(" ");
    return found;
}

// " blockade1-0 ": the endings and results that it describes with this word.
std::string endings_called(std::string_view word) {
    std::vector<SavedGame> kinds;
    for (const char* stated : {"*", "1-0", "0-1", "1/2-1/2"}) kinds.push_back({.imported = Origin{{}, stated}});
    for (const Ending ending : ending_names.values())
        for (const Outcome outcome : {Outcome{ending}, Outcome{ending, Side::white}, Outcome{ending, Side::black}})
            kinds.push_back({.outcome = outcome});
    std::string found = " ";
    for (const SavedGame& kind : kinds)
        if (folded(kind.ending() + " " + kind.brief_ending()).contains(word))
            found.append(kind.outcome ? ending_names[kind.outcome->ending] : "").append(kind.result()).append(" ");
    return found;
}

// Builds a WHERE clause. What people typed goes into fields, never into its text.
class Sieve {
public:
    explicit Sieve(const GameQuery& query) {
        const std::string search = folded(query.search), opponent = folded(query.opponent);
        for (const std::string_view word : words_of(std::string_view(search).substr(0, longest_search)))
            require({"instr(words, ", bound(word), ") OR ", is_among("level", opponents_called(word)), " OR ",
                     is_among("ending || g.result", endings_called(word))});
        for (const std::string_view word : words_of(std::string_view(opponent).substr(0, longest_search)))
            require({"instr(", opponent_name, ", ", bound(word), ") OR ", is_among("level", opponents_called(word))});
        if (query.seat && side_in(*query.seat)) require({"g.seat = ", bound(seat_names[*query.seat])});
        if (query.seat && !side_in(*query.seat)) require({"g.seat NOT IN ('white', 'black')"});
        if (query.result) require({own_result, " = ", bound(static_cast<int>(*query.result))});
        if (!query.since.empty()) require({"date >= ", bound(query.since)});
        if (query.accuracy)
            require({own_accuracy, " BETWEEN ", bound(query.accuracy->first), " AND ", bound(query.accuracy->second)});
        if (query.turned_in) require({"turning_phase = ", bound(phase_names[*query.turned_in])});
    }

    Statement statement{std::string(with_surveys) + "WHERE 1", {{"coach", coach_version}}};

private:
    std::string bound(const auto& value) {
        const std::string name = "value" + std::to_string(statement.fields.size());
        statement.fields.emplace_back(name, value);
        return ":" + name;
    }

    std::string is_among(const std::string& column, const std::string& spaced_list) {
        return spaced_list == " " ? "0" : "instr(" + bound(spaced_list) + ", ' ' || " + column + " || ' ')";
    }

    void require(std::initializer_list<std::string_view> parts) {
        statement.text += " AND (";
        for (const std::string_view part : parts) statement.text += part;
        statement.text += ")";
    }
};

std::string ordering_of(const GameQuery& query) {
    const std::string way = query.descending ? " DESC" : "";
    const auto by = [&](std::string_view key) {
        return " ORDER BY " + std::string(key) + way + " NULLS LAST, g.listed DESC, id DESC";
    };
    switch (query.order) {
    case GameOrder::date: return " ORDER BY g.listed" + way + ", id" + way;
    case GameOrder::side: return by("CASE g.seat WHEN 'white' THEN 0 WHEN 'black' THEN 1 END");
    case GameOrder::result: return by(own_result);
    case GameOrder::accuracy: return by(own_accuracy);
    case GameOrder::turning_point: return by("turning_move");
    case GameOrder::opponent: break;
    }
    // The computer comes first, in the order of its strength.
    std::string ladder;
    for (const Opponent each : opponent_names.values()) ladder.append(opponent_names[each]).append(" ");
    return by("iif(level != '', instr('" + ladder + "', level), nullif(trim(" + std::string(opponent_name) + "), ''))");
}

}  // namespace

Statement listing_of(const GameQuery& query) {
    Statement found = Sieve(query).statement;
    // Only the ids are sorted, which spares a long library the copying of its games.
    found.text =
        "SELECT g.*, thoroughness, proven, turning_move, turning_phase, turning_side, white_accuracy, black_accuracy" +
        std::string(with_surveys) + "WHERE id IN (SELECT id" + found.text + ordering_of(query) + " LIMIT :most)" +
        ordering_of(query);
    return found;
}

Statement ids_of(const GameQuery& query) {
    Statement found = Sieve(query).statement;
    found.text = "SELECT id" + found.text + ordering_of(query);
    return found;
}

Statement counting_of(const GameQuery& query) {
    Statement found = Sieve(query).statement;
    found.text.insert(0, "SELECT count(*) AS games");
    return found;
}

GameEntry entry_of(const SavedGame& heading, const Row& row) {
    return {
        .id = heading.id,
        .date = heading.date(),
        .started = heading.started,
        .imported = heading.imported.has_value(),
        .has_a_slip = heading.has_a_slip(),
        .players = heading.players(),
        .side = heading.own_side(),
        .result = heading.result(),
        .ending = heading.brief_ending(),
        .plies = row.number("plies"),
        .surveyed = row.unless_null("thoroughness").transform([](int each) { return static_cast<Thoroughness>(each); }),
        .proven = row.number("proven") != 0,
        .accuracy = {row.unless_null("white_accuracy"), row.unless_null("black_accuracy")},
        .turning_point = read_turning_point(row)};
}

}  // namespace millwright
