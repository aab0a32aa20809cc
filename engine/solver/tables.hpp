// The true value of any position, from whichever parts of the tables are there.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "rules/moves.hpp"
#include "rules/value.hpp"
#include "solver/parts.hpp"
#include "support/platform.hpp"

namespace millwright {
namespace solver {
class BlockCache;
class FetchedRanges;
class TableHost;
struct Shortfall;
}  // namespace solver

// For the mover.
struct MoveValue {
    Move move;
    Value value;
};
using MoveValues = std::vector<MoveValue>;

Value best_value(const MoveValues& values);
// The moves that have the best value.
Moves keeping_moves(const MoveValues& values);

// A position is looked up in the tables for its own rules. Values ignore both draw rules, which the Judge adds. Every
// answer is empty when a part that it needs is missing or damaged. Safe to share among threads.
class Tables {
public:
    static constexpr std::size_t usual_cache_megabytes = is_a_browser ? 16 : 96;

    // `set` is the standard one, and so are the host's tables.
    explicit Tables(const solver::TableSet& set, std::size_t cache_megabytes = usual_cache_megabytes,
                    std::shared_ptr<solver::TableHost> host = {});
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;
    ~Tables();
    // Knows nothing.
    static const Tables& none();

    std::optional<Value> value(const Position& position) const;
    std::optional<MoveValues> move_values(const Position& position) const;
    // The winner's moves until either side captures or the loser is blocked. Empty in a draw and while placing.
    std::optional<int> distance(const Position& position) const;
    // No less than that, and far quicker to learn. The position must have a distance, and this value.
    std::optional<int> distance_at_most(const Position& position, Value value) const;
    // Of all the wins with so many men against so many.
    std::optional<int> longest_distance(Rules rules, int winner_men, int loser_men) const;
    // The quickest wins, or the longest defences, whatever came before. None where there is no distance, or it is below
    // two.
    Moves moves_on_course(const Position& position) const;

    const solver::TableSet& set(Rules rules) const;
    // These two wait for no file, once the tables have been opened.
    bool complete(Rules rules) const;
    std::optional<std::string> damage(Rules rules) const;
    // For when parts have been added, rebuilt or deleted.
    void reopen(Rules rules);

    solver::TableHost* host(Rules rules) const;
    // Some parts are missing here, and the host answers for any range of them.
    bool can_ask_the_host(Rules rules) const;
    // Each question is put to tables that also have what has come from the host. All that they lacked is then fetched
    // at once, and the questions are put again, for so many rounds at most. Returns which of them lacked nothing at
    // last: the others' answers are worthless.
    std::vector<bool> ask_the_host(int questions, int most_rounds, const std::stop_token& stop,
                                   const std::function<void(int question, const Tables&)>& ask) const;
    // Within such a question.
    bool has_lacked_anything() const;

private:
    Tables(const Tables& own, solver::Shortfall& shortfall);
    template <class Ask>
    auto if_available(Rules rules, const Ask& ask) const;

    std::shared_ptr<solver::FetchedRanges> fetched_;
    std::array<std::shared_ptr<solver::BlockCache>, Rules::count> caches_;
    std::shared_ptr<solver::BlockCache> hosts_cache_;
    solver::Shortfall* shortfall_ = nullptr;
};

}  // namespace millwright
