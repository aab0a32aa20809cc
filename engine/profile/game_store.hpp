#pragma once

#include "profile/saved_game.hpp"
#include "profile/store.hpp"

namespace millwright {

// A row of the library, read without replaying its game.
struct GameEntry {
    std::int64_t id;
    std::optional<std::string> date;
    Timestamp started;
    bool imported;
    std::array<std::string, 2> players;
    std::string result, about;
    int plies;
};

struct LevelRecord {
    int wins = 0, draws = 0, losses = 0, hints = 0;

    int games() const { return wins + draws + losses; }
};

struct Intake {
    int added = 0, known = 0;

    void operator+=(const Intake& more) {
        added += more.added;
        known += more.known;
    }
};

// The learner's library.
class GameStore {
public:
    explicit GameStore(Store& store) : store_(&store) {}

    // If another window has played on in it meanwhile, it becomes a game of its own.
    bool save(SavedGame& game);
    // All or none. A game that is there already keeps its id and its date, and gains what notes and variations it
    // lacked. Each is left as the library now has it.
    std::optional<Intake> take_in(std::span<SavedGame> games);
    // Unless another window has played on in it.
    void discard(const SavedGame& game);
    // Looks for the learner's name in the games that were imported before it was known.
    bool recognise(const std::string& own_name);

    std::optional<SavedGame> find(std::int64_t id);
    std::optional<SavedGame> in_progress();
    std::optional<SavedGame> last_finished();
    // In the order in which they came. Returns false if any could not be read.
    bool for_each(const std::function<void(const SavedGame&)>& visit);
    // Latest first: those whose names, tags, date or result hold every word of `search`.
    std::vector<GameEntry> list(std::string_view search, int most);

    LevelRecord record_against(Level level);
    // One above the strongest level beaten in two of its last three games, with little help.
    std::optional<Level> suggested_level();

    // Changes whenever a game is saved or discarded, so that lists know when to reload.
    int revision() const { return revision_; }

private:
    bool put(SavedGame& game);
    bool take_in_one(SavedGame& game, Intake& intake);
    std::optional<SavedGame> usable(const Row& row, Result<SavedGame> read);
    std::optional<SavedGame> newest(std::string_view condition, const Store::Fields& fields = {});

    Store* store_;
    int revision_ = 0;
};

}  // namespace millwright
