#pragma once

#include <limits>
#include "profile/game_query.hpp"
#include "profile/store.hpp"

namespace millwright {

// How often a name stands in the imported games.
struct NameCount {
    std::string name;
    int games = 0;
};

struct HeadToHead {
    int wins = 0, draws = 0, losses = 0;

    int games() const { return wins + draws + losses; }
};

struct ComputerGame {
    std::int64_t id = 0;
    Opponent against;
    Value result = Value::draw;  // for the learner
    int helps = 0;               // hints, undos and the tutor's stops
    Side side = Side::white;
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
    struct Recognised {
        std::int64_t last_game = 0;
        bool is_last = false;
    };
    // Seats the learner anew in the next few imported games. A seat that was set by hand yields only to a name.
    std::optional<Recognised> recognise(const Identity& before, const Identity& now, std::int64_t after_game);
    void seat(std::int64_t id, Seat seat);
    // The commonest first.
    std::vector<NameCount> players();
    // Imported without any name, and without a seat.
    int unnamed_games();
    // The imported games in which the learner played, counted up to `most`.
    int own_imports(int most);
    bool have_met(const std::string& one, const std::string& other);

    std::optional<SavedGame> find(std::int64_t id);
    std::optional<SavedGame> in_progress();
    // A finished game of which another learner has yet to get a copy.
    std::optional<SavedGame> owed();
    void settle_debt(std::int64_t id);
    // In the order in which they came. Returns false if any could not be read.
    bool for_each(const std::function<void(const SavedGame&)>& visit);
    std::vector<GameEntry> list(const GameQuery& query, int most);
    std::vector<std::int64_t> ids(const GameQuery& query);
    int count(const GameQuery& query);

    HeadToHead record_against(Opponent against);
    int wins_against_the_computer();
    // The latest of the games that count towards those records, oldest first.
    std::vector<ComputerGame> latest_against_the_computer(
        int most, std::int64_t up_to_id = std::numeric_limits<std::int64_t>::max());
    std::vector<ComputerGame> latest_rated(int most);

    // Changes whenever a game is saved or discarded, so that lists know when to reload.
    int revision() const { return revision_; }
    // The same, but not for the moves of a game under way.
    int library_revision() const { return library_revision_; }

private:
    std::vector<ComputerGame> latest_computer_games(const std::string& index_and_condition,
                                                    const Store::Fields& fields);
    void note_change(bool is_in_the_library = true);
    bool put(SavedGame& game);
    bool take_in_one(SavedGame& game, Intake& intake);
    std::optional<SavedGame> usable(const Row& row, Result<SavedGame> read);
    std::optional<SavedGame> newest(std::string_view condition, const Store::Fields& fields = {});

    Store* store_;
    int revision_ = 0, library_revision_ = 0;
};

}  // namespace millwright
