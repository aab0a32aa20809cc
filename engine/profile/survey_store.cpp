#include "profile/survey_store.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr std::size_t words_in_a_slip = 10;

std::string slips_text(const std::vector<Slip>& slips) {
    std::vector<std::string> words;
    for (const Slip& slip : slips)
        words.insert(words.end(),
                     {std::to_string(slip.ply), std::to_string(slip.number), std::string(phase_names[slip.phase]),
                      std::string(value_names[slip.before]), std::string(value_names[slip.after]),
                      std::string(cause_names[slip.cause]), slip.is_visible ? "plain" : "deep",
                      std::to_string(slip.risk), std::to_string(slip.in_hand), std::string(value_names[slip.later])});
    return joined(words);
}

std::vector<Slip> read_slips(const std::string& text) {
    const std::vector<std::string_view> all = words_of(text);
    std::vector<Slip> slips;
    for (auto words = std::span(all); words.size() >= words_in_a_slip; words = words.subspan(words_in_a_slip))
        slips.push_back({.ply = parse_number(words[0]).value_or(0),
                         .number = std::max(1, parse_number(words[1]).value_or(1)),
                         .phase = phase_names.find(words[2]).value_or(Phase::placing),
                         .before = value_names.find(words[3]).value_or(Value::draw),
                         .after = value_names.find(words[4]).value_or(Value::loss),
                         .cause = cause_names.find(words[5]).value_or(Cause::lost_ground),
                         .is_visible = words[6] == "plain",
                         .risk = parse_number(words[7]).value_or(unknown_risk),
                         .in_hand = parse_number(words[8]).value_or(0),
                         .later = value_names.find(words[9]).value_or(Value::loss)});
    return slips;
}

// They end the text of a game's start, where there are any.
constexpr std::string_view house_rules_column =
    "substr(start, 1 + length(rtrim(start, 'abcdefghijklmnopqrstuvwxyz,-')))";

// A record names a program by PGN's tag, or as Sanmill does.
constexpr std::string_view own_game_columns =
    "game, s.seat, s.listed, s.result, proven, placing, sliding, flying, best, gifts, punished, slips, started, start, "
    "origin != '' AS imported, level != '' OR instr(origin, 'Type\",\"program\"') "
    "OR lower(iif(s.seat = 'white', black, white)) IN ('ai', 'computer') AS computer";

OwnGame read_own_game(const Row& row) {
    const Side side = row.text("seat") == seat_names[Seat::white] ? Side::white : Side::black;
    return {.id = row.big("game"),
            .date = row.text("listed"),
            .side = side,
            .result = result_for(side, row.text("result")),
            .survey = {.proven = row.number("proven") != 0,
                       .moves = {row.number("placing"), row.number("sliding"), row.number("flying")},
                       .slips = read_slips(row.text("slips")),
                       .best = value_names.find(row.text("best")).value_or(Value::loss),
                       .punished = {row.number("punished"), row.number("gifts")}},
            .against = row.number("computer") != 0 ? Against::computer : Against::people,
            .arrived = day_of(row.big("started")),
            .is_imported = row.number("imported") != 0,
            .rules = parse_rules(row.text("start").substr(row.text("start").rfind(' ') + 1)).value_or(standard_rules)};
}

}  // namespace

std::optional<TurningPoint> read_turning_point(const Row& row) {
    return row.unless_null("turning_move").transform([&](int number) {
        return TurningPoint{number, phase_names.find(row.text("turning_phase")).value_or(Phase::placing),
                            side_names.find(row.text("turning_side")).value_or(Side::white)};
    });
}

std::vector<std::int64_t> SurveyStore::wanting(Thoroughness thoroughness, Whose whose, std::span<const Rules> solved) {
    std::string names;
    for (const Rules rules : solved) names += "<" + (rules.is_standard() ? "" : to_text(rules)) + ">";
    std::vector<std::int64_t> ids;
    store_->read(
        "SELECT id FROM games WHERE (result != '*' OR origin != '') "
        "AND (:anyones OR seat IN ('white', 'black')) AND NOT EXISTS "
        "(SELECT 1 FROM surveys WHERE game = id AND coach = :coach AND thoroughness >= "
        "iif(instr(:solved, '<' || " +
            std::string(house_rules_column) +
            " || '>'), :thoroughness, :estimated)) "
            "ORDER BY listed DESC, id DESC",
        {{"coach", coach_version},
         {"thoroughness", static_cast<int>(thoroughness)},
         {"estimated", static_cast<int>(Thoroughness::estimated)},
         {"solved", names},
         {"anyones", whose == Whose::anyones}},
        [&](const Row& row) { ids.push_back(row.big("id")); });
    return ids;
}

bool SurveyStore::save(const SavedGame& game, const GameSurvey& survey) {
    ++revision_;
    const auto& turn = survey.turning_point;
    bool is_same_game = false;
    store_->read("SELECT id FROM games WHERE id = :id AND seat = :seat AND fingerprint = :fingerprint",
                 {{"id", game.id}, {"seat", seat_names[game.seat]}, {"fingerprint", game.fingerprint}},
                 [&](const Row&) { is_same_game = true; });
    return is_same_game &&
           store_->write(
               "REPLACE INTO surveys SELECT id, fingerprint, seat, listed, result, :coach, :thoroughness, :proven, "
               ":turning_move, :turning_phase, :turning_side, :white_accuracy, :black_accuracy, :placing, :sliding, "
               ":flying, "
               ":best, :gifts, :punished, :slips FROM games WHERE id = :id",
               {{"id", game.id},
                {"coach", coach_version},
                {"thoroughness", static_cast<int>(survey.thoroughness)},
                {"proven", survey.proven},
                {"turning_move", turn ? std::optional(turn->number) : std::nullopt},
                {"turning_phase", turn ? phase_names[turn->phase] : ""},
                {"turning_side", turn ? side_names[turn->side] : ""},
                {"white_accuracy", survey.accuracy[index(Side::white)]},
                {"black_accuracy", survey.accuracy[index(Side::black)]},
                {"placing", survey.moves[static_cast<int>(Phase::placing)]},
                {"sliding", survey.moves[static_cast<int>(Phase::sliding)]},
                {"flying", survey.moves[static_cast<int>(Phase::flying)]},
                {"best", value_names[survey.best]},
                {"gifts", survey.punished.turns},
                {"punished", survey.punished.kept},
                {"slips", slips_text(survey.slips)}});
}

std::vector<OwnGame> SurveyStore::own_games() {
    std::vector<OwnGame> games;
    store_->read("SELECT " + std::string(own_game_columns) +
                     " FROM surveys s NOT INDEXED CROSS JOIN games ON id = game "
                     "WHERE coach = :coach AND s.seat IN ('white', 'black')",
                 {{"coach", coach_version}}, [&](const Row& row) { games.push_back(read_own_game(row)); });
    std::ranges::stable_sort(games, {}, &OwnGame::date);
    return games;
}

std::vector<OwnGame> SurveyStore::latest_own_games(int most, Help help, std::optional<Against> against) {
    std::vector<OwnGame> games;
    store_->read("SELECT " + std::string(own_game_columns) +
                     " FROM surveys s CROSS JOIN games ON id = game "
                     "WHERE s.seat IN ('white', 'black') AND coach = :coach AND (:both OR computer = :computer) "
                     "AND (:any OR rated OR origin != '') ORDER BY s.listed DESC, game DESC LIMIT :most",
                 {{"coach", coach_version},
                  {"any", help == Help::any},
                  {"most", most},
                  {"both", !against},
                  {"computer", against == Against::computer}},
                 [&](const Row& row) { games.push_back(read_own_game(row)); });
    std::ranges::reverse(games);
    return games;
}

}  // namespace millwright
