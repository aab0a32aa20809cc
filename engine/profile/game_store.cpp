#include "profile/game_store.hpp"

#include "profile/game_row.hpp"

namespace millwright {
namespace {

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
        if (stored.has_a_slip() && again.has_a_slip() && stored.imported->error->rest.empty())
            stored.imported->error = again.imported->error;
    }
    return stored.tree != before.tree || stored.seat != before.seat || stored.imported != before.imported;
}

}  // namespace

void GameStore::note_change(bool is_in_the_library) {
    ++revision_;
    library_revision_ += is_in_the_library;
}

bool GameStore::put(SavedGame& game) {
    note_change(!game.is_under_way());
    ++game.revision;
    game.fingerprint = fingerprint_of(game);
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
    std::optional<SavedGame> stored;
    // Neither 0.1.0 nor an export keeps what followed a slip as moves.
    store_->read(
        "SELECT * FROM games WHERE fingerprint IN (:whole, :playable) OR up_to_a_slip = :whole ORDER BY id DESC",
        {{"whole", fingerprint_of(game)}, {"playable", fingerprint_of(game, false)}}, [&](const Row& row) {
            if (!stored) stored = usable(row, read_whole_game(row));
        });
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
    note_change();
    store_->write("DELETE FROM games WHERE id = :id AND revision = :revision",
                  {{"id", game.id}, {"revision", game.revision}});
}

std::optional<GameStore::Recognised> GameStore::recognise(const Identity& before, const Identity& now,
                                                          std::int64_t after_game) {
    constexpr int games_at_a_time = 100;
    std::vector<Store::Fields> changes;
    int seen = 0;
    std::int64_t last_game = after_game;
    const auto look = [&](const Row& row) {
        ++seen;
        last_game = row.big("id");
        if (row.text("origin").empty()) return;
        const std::string white = row.text("white"), black = row.text("black");
        const Seat stored = seat_names.find(row.text("seat")).value_or(Seat::unknown);
        const Seat was = before.seat_between(white, black), seat = now.seat_between(white, black);
        const bool is_named = side_in(Identity{now.names}.seat_between(white, black)).has_value();
        if (seat != stored && (stored == Seat::unknown || stored == was || (is_named && seat != was)))
            changes.push_back({{"id", row.big("id")}, {"seat", seat_names[seat]}});
    };
    const bool saved = store_->transaction([&] {
        return store_->read("SELECT id, origin, seat, white, black FROM games WHERE id > :id ORDER BY id LIMIT :most",
                            {{"id", after_game}, {"most", games_at_a_time}}, look) &&
               std::ranges::all_of(changes, [&](const Store::Fields& change) {
                   return store_->write("UPDATE games SET seat = :seat WHERE id = :id", change);
               });
    });
    const bool is_last = seen < games_at_a_time;
    if (is_last || !saved) note_change();
    return saved ? std::optional(Recognised{last_game, is_last}) : std::nullopt;
}

void GameStore::seat(std::int64_t id, Seat seat) {
    note_change();
    store_->write("UPDATE games SET seat = :seat WHERE id = :id", {{"id", id}, {"seat", seat_names[seat]}});
}

std::vector<NameCount> GameStore::players() {
    std::vector<NameCount> players;
    store_->read(
        "SELECT min(name) AS name, total(games) AS games FROM (SELECT name, count(*) AS games FROM "
        "(SELECT white AS name FROM games WHERE origin != '' AND white != '' "
        "UNION ALL SELECT black FROM games WHERE origin != '' AND black != '') GROUP BY name) "
        "GROUP BY folded(trim(name)) ORDER BY games DESC, name",
        {}, [&](const Row& row) { players.push_back({row.text("name"), row.number("games")}); });
    return players;
}

int GameStore::own_imports(int most) {
    int games = 0;
    store_->read("SELECT id FROM games WHERE seat IN ('white', 'black') AND origin != '' LIMIT :most", {{"most", most}},
                 [&](const Row&) { ++games; });
    return games;
}

int GameStore::unnamed_games() {
    int games = 0;
    store_->read(
        "SELECT count(*) AS games FROM games WHERE seat = 'unknown' AND white = '' AND black = '' AND origin != ''", {},
        [&](const Row& row) { games = row.number("games"); });
    return games;
}

bool GameStore::have_met(const std::string& one, const std::string& other) {
    const Identity both{{one, other}};
    bool met = false;
    store_->read("SELECT DISTINCT white, black FROM games WHERE origin != ''", {}, [&](const Row& row) {
        met = met || (both.answers_to(row.text("white")) && both.answers_to(row.text("black")));
    });
    return met;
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
                 [&](const Row& row) { found = usable(row, read_whole_game(row)); });
    return found;
}

std::optional<SavedGame> GameStore::find(std::int64_t id) { return newest("id = :id", {{"id", id}}); }
std::optional<SavedGame> GameStore::in_progress() { return newest("result = '*' AND origin = ''"); }
std::optional<SavedGame> GameStore::owed() { return newest("owed AND result != '*'"); }

void GameStore::settle_debt(std::int64_t id) {
    store_->write("UPDATE games SET owed = 0 WHERE id = :id", {{"id", id}});
}

bool GameStore::for_each(const std::function<void(const SavedGame&)>& visit) {
    bool whole = true;
    const bool read = store_->read("SELECT * FROM games ORDER BY id", {}, [&](const Row& row) {
        const auto game = usable(row, read_whole_game(row));
        if (game) visit(*game);
        whole = whole && game;
    });
    return read && whole;
}

std::vector<GameEntry> GameStore::list(const GameQuery& query, int most) {
    auto [statement, fields] = listing_of(query);
    fields.emplace_back("most", most);
    std::vector<GameEntry> entries;
    store_->read(statement, fields, [&](const Row& row) {
        if (const auto game = usable(row, read_heading(row))) entries.push_back(entry_of(*game, row));
    });
    return entries;
}

std::vector<std::int64_t> GameStore::ids(const GameQuery& query) {
    const auto [statement, fields] = ids_of(query);
    std::vector<std::int64_t> found;
    store_->read(statement, fields, [&](const Row& row) { found.push_back(row.big("id")); });
    return found;
}

int GameStore::count(const GameQuery& query) {
    const auto [statement, fields] = counting_of(query);
    int games = 0;
    store_->read(statement, fields, [&](const Row& row) { games = row.number("games"); });
    return games;
}

std::vector<ComputerGame> GameStore::latest_against_the_computer(int most, std::int64_t up_to_id) {
    return latest_computer_games("games_against_levels WHERE counts AND id <= :last",
                                 {{"most", most}, {"last", up_to_id}});
}

std::vector<ComputerGame> GameStore::latest_rated(int most) {
    return latest_computer_games("rated_games WHERE counts AND rated", {{"most", most}});
}

std::vector<ComputerGame> GameStore::latest_computer_games(const std::string& index_and_condition,
                                                           const Store::Fields& fields) {
    std::vector<ComputerGame> games;
    store_->read(
        "SELECT id, level, seat, result, hints + undos + stops AS helps FROM games INDEXED BY " + index_and_condition +
            " ORDER BY id DESC LIMIT :most",
        fields, [&](const Row& row) {
            const Side side = row.text("seat") == seat_names[Seat::white] ? Side::white : Side::black;
            games.push_back({row.big("id"), opponent_names.find(row.text("level")).value_or(Level::beginner),
                             result_for(side, row.text("result")).value_or(Value::draw), row.number("helps"), side});
        });
    std::ranges::reverse(games);
    return games;
}

int GameStore::wins_against_the_computer() {
    int wins = 0;
    for (const Opponent each : opponent_names.values()) wins += record_against(each).wins;
    return wins;
}

HeadToHead GameStore::record_against(Opponent against) {
    HeadToHead record;
    store_->read(
        "SELECT count(*) AS games, total(result = '1/2-1/2') AS draws, "
        "total(result = iif(seat = 'white', '1-0', '0-1')) AS wins FROM games WHERE level = :level AND counts",
        {{"level", opponent_names[against]}}, [&](const Row& row) {
            record = {.wins = row.number("wins"), .draws = row.number("draws")};
            record.losses = row.number("games") - record.wins - record.draws;
        });
    return record;
}

}  // namespace millwright
