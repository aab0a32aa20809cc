#include "profile/game_store.hpp"

#include "notation/notation.hpp"
#include "profile/game_row.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

// " easy hard ": the levels whose games the library names with this word.
std::string levels_called(std::string_view word) {
    std::string found = " ";
    for (const Level level : all_levels)
        if (folded(joined(SavedGame{.level = level, .seat = Seat::white}.players())).contains(word))
            found.append(level_names[level]).append(" ");
    return found;
}

// " blockade1-0 ": the endings and results that it describes with this word.
std::string endings_called(std::string_view word) {
    std::string found = folded(SavedGame().ending()).contains(word) ? " * " : " ";
    for (const Ending ending : ending_names.values())
        for (const Outcome outcome : {Outcome{ending}, Outcome{ending, Side::white}, Outcome{ending, Side::black}})
            if (folded(describe(outcome)).contains(word))
                found.append(ending_names[ending]).append(result_text(outcome)).append(" ");
    return found;
}

Seat better_known(Seat stored, Seat found) {
    return found == Seat::white || found == Seat::black || stored == Seat::unknown ? found : stored;
}

// Returns whether the stored game gained anything.
bool enrich(SavedGame& stored, const SavedGame& again) {
    const SavedGame before = stored;
    stored.tree.merge(again.tree);
    if (stored.imported && again.imported) {
        stored.seat = better_known(stored.seat, again.seat);
        for (const auto& [name, value] : again.imported->tags.all)
            if (stored.imported->tags.value(name).empty()) stored.imported->tags.set(name, value);
    }
    return stored.tree != before.tree || stored.seat != before.seat || stored.imported != before.imported;
}

}  // namespace

bool GameStore::put(SavedGame& game) {
    ++revision_;
    ++game.revision;
    const auto id = store_->put("games", fields_of(game));
    game.id = id.value_or(game.id);
    return id.has_value();
}

bool GameStore::save(SavedGame& game) {
    SavedGame copy = game;
    bool overtaken = false;
    const bool saved = store_->transaction([&] {
        const bool asked =
            store_->read("SELECT id FROM games WHERE id = :id AND revision != :revision",
                         {{"id", game.id}, {"revision", game.revision}}, [&](const Row&) { overtaken = true; });
        if (overtaken) copy.id = 0;
        return asked && put(copy);
    });
    if (!saved) return false;
    if (overtaken) store_->report({say("profile.two-windows"), ErrorCode::conflict});
    game = std::move(copy);
    return true;
}

bool GameStore::take_in_one(SavedGame& game, Intake& intake) {
    auto stored = newest("fingerprint = :fingerprint", {{"fingerprint", fingerprint_of(game)}});
    const bool gained = stored && enrich(*stored, game);
    // A game under way holds only its moves, so a copy with notes stands beside it.
    if (!stored || (gained && stored->is_under_way())) {
        ++intake.added;
        return put(game);
    }
    ++intake.known;
    game = *std::move(stored);
    return !gained || put(game);
}

std::optional<Intake> GameStore::take_in(std::span<SavedGame> games) {
    Intake intake;
    const bool saved = store_->transaction(
        [&] { return std::ranges::all_of(games, [&](SavedGame& game) { return take_in_one(game, intake); }); });
    return saved ? std::optional(intake) : std::nullopt;
}

void GameStore::discard(const SavedGame& game) {
    ++revision_;
    store_->write("DELETE FROM games WHERE id = :id AND revision = :revision",
                  {{"id", game.id}, {"revision", game.revision}});
}

bool GameStore::recognise(const std::string& own_name) {
    ++revision_;
    const Identity learner{own_name};
    std::vector<Store::Fields> changes;
    const auto look = [&](const Row& row) {
        const Seat stored = seat_names.find(row.text("seat")).value_or(Seat::unknown);
        const Seat seat = better_known(stored, learner.seat_between(row.text("white"), row.text("black")));
        if (seat != stored) changes.push_back({{"id", row.big("id")}, {"seat", seat_names[seat]}});
    };
    return store_->transaction([&] {
        return store_->read("SELECT id, seat, white, black FROM games WHERE origin != ''", {}, look) &&
               std::ranges::all_of(changes, [&](const Store::Fields& change) {
                   return store_->write("UPDATE games SET seat = :seat WHERE id = :id", change);
               });
    });
}

std::optional<SavedGame> GameStore::usable(const Row& row, Result<SavedGame> read) {
    if (read) return *std::move(read);
    store_->report(
        {say("profile.bad-game", {{"id", row.big("id")}, {"cause", read.error().message}}), ErrorCode::damaged});
    return std::nullopt;
}

std::optional<SavedGame> GameStore::newest(std::string_view condition, const Store::Fields& fields) {
    std::optional<SavedGame> found;
    store_->read("SELECT * FROM games WHERE " + std::string(condition) + " ORDER BY id DESC LIMIT 1", fields,
                 [&](const Row& row) { found = usable(row, read_game(row)); });
    return found;
}

std::optional<SavedGame> GameStore::find(std::int64_t id) { return newest("id = :id", {{"id", id}}); }
std::optional<SavedGame> GameStore::in_progress() { return newest("result = '*' AND origin = ''"); }
std::optional<SavedGame> GameStore::last_finished() { return newest("result != '*'"); }

bool GameStore::for_each(const std::function<void(const SavedGame&)>& visit) {
    bool whole = true;
    const bool read = store_->read("SELECT * FROM games ORDER BY id", {}, [&](const Row& row) {
        const auto game = usable(row, read_game(row));
        if (game) visit(*game);
        whole = whole && game;
    });
    return read && whole;
}

std::vector<GameEntry> GameStore::list(std::string_view search, int most) {
    std::string condition = "1";
    Store::Fields fields{{"most", most}};
    const std::string wanted = folded(search);
    for (const std::string_view word : words_of(std::string_view(wanted).substr(0, 200))) {
        const std::string key = "word" + std::to_string(fields.size());
        condition.append(" AND (instr(words, :").append(key).append(")");
        fields.emplace_back(key, word);
        for (const auto& [name, column, matches] : {std::tuple("levels", "level", levels_called(word)),
                                                    std::tuple("endings", "ending || result", endings_called(word))}) {
            if (matches == " ") continue;
            condition.append(" OR instr(:")
                .append(key)
                .append(name)
                .append(", ' ' || ")
                .append(column)
                .append(" || ' ')");
            fields.emplace_back(key + name, matches);
        }
        condition += ")";
    }
    std::vector<GameEntry> entries;
    // The inner query needs only an index, which spares a search the reading of every game.
    store_->read("SELECT * FROM games WHERE id IN (SELECT id FROM games WHERE " + condition +
                     " ORDER BY listed DESC, id DESC LIMIT :most) ORDER BY listed DESC, id DESC",
                 fields, [&](const Row& row) {
                     if (const auto game = usable(row, read_heading(row)))
                         entries.push_back({game->id, game->date(), game->started, game->imported.has_value(),
                                            game->players(), game->result(), game->ending(), row.number("plies")});
                 });
    return entries;
}

std::optional<Level> GameStore::suggested_level() {
    constexpr int most_helps = 3;  // hints and undos in one game
    std::optional<Level> suggested;
    for (const Level level : std::span(all_levels).first(all_levels.size() - 1))
        store_->read(
            "SELECT 1 FROM (SELECT result, seat, hints, undos FROM games WHERE level = :level AND counts "
            "ORDER BY id DESC LIMIT 3) "
            "WHERE result = iif(seat = 'white', '1-0', '0-1') AND hints + undos <= :helps LIMIT 1 OFFSET 1",
            {{"level", level_names[level]}, {"helps", most_helps}},
            [&](const Row&) { suggested = all_levels[static_cast<int>(level) + 1]; });
    return suggested;
}

LevelRecord GameStore::record_against(Level level) {
    LevelRecord record;
    store_->read(
        "SELECT count(*) AS games, total(result = '1/2-1/2') AS draws, total(hints) AS hints, "
        "total(result = iif(seat = 'white', '1-0', '0-1')) AS wins FROM games WHERE level = :level AND counts",
        {{"level", level_names[level]}}, [&](const Row& row) {
            record = {.wins = row.number("wins"), .draws = row.number("draws"), .hints = row.number("hints")};
            record.losses = row.number("games") - record.wins - record.draws;
        });
    return record;
}

}  // namespace millwright
