#include "solver/tables.hpp"

#include <unordered_map>
#include <utility>

#include "solver/block_cache.hpp"
#include "solver/distances.hpp"
#include "support/interface_thread.hpp"

namespace millwright {
namespace {

using namespace solver;

constexpr int most_guesses = 2000;  // of one probe, so that a search among guesses ends
constexpr int most_foresight = 16, most_garbled_rounds = 2;
constexpr std::size_t hosts_cache_megabytes = 8;

int searched_distance_of(const Position& position) {
    return searched_distance(position.rules(), position.mine().size(), position.theirs().size());
}

// One question to the tables. What is not stored is searched for, down to what is.
class Probe {
public:
    Probe(const BlockCache& cache, Shortfall* shortfall) : cache_(cache), shortfall_(shortfall) {}

    // Then its answers are worthless. It has gone on only to learn what else to fetch.
    bool has_guessed() const { return has_guessed_; }

    Value value(const Position& position) {
        if (std::max(position.my_total(), position.their_total()) > cache_.set().most_men) throw Unavailable();
        guesses_ = 0;
        try {
            return mover_wins(position) ? Value::win : mover_loses(position) ? Value::loss : Value::draw;
        } catch (const NotFetched&) {
            return Value::draw;
        }
    }

    int win_distance(const Position& position) {
        const int searched = searched_distance_of(position);
        if (wins_within(position, 1)) return 1;
        if (const auto stored = stored_distance(position)) return *stored;
        int distance = 2;
        while (distance < searched && !wins_within(position, distance)) ++distance;
        return distance;
    }

    int loss_distance(const Position& position) {
        int longest = 0;
        for (const Move move : legal_moves(position))
            if (!move.captures()) longest = std::max(longest, win_distance(after(position, move)));
        return longest;
    }

    int distance_at_most(const Position& position, Value value) {
        if (value == Value::win) return stored_distance(position).value_or(searched_distance_of(position));
        int longest = 0;
        for (const Move move : legal_moves(position))
            if (!move.captures()) longest = std::max(longest, distance_at_most(after(position, move), Value::win));
        return longest;
    }

    // Whether a move keeps to a distance is far quicker to learn than the distance that it leads to.
    Moves moves_on_course(const Position& position) {
        const Value known = value(position);
        if (known == Value::draw) return {};
        const int distance = known == Value::win ? win_distance(position) : loss_distance(position);
        if (distance <= 1) return {};
        Moves moves = legal_moves(position);
        std::erase_if(moves, [&](Move move) {
            const Position next = after(position, move);
            if (move.captures()) return true;
            if (known == Value::loss) return is_won_within(next, distance - 1);
            return any_move_forcing_first(next, [&](Move reply) {
                const Position then = after(next, reply);
                return !mover_wins(then) || (!reply.captures() && !is_won_within(then, distance - 1));
            });
        });
        return moves;
    }

private:
    // For a position that is won.
    bool is_won_within(const Position& position, int moves) {
        if (moves < searched_distance_of(position)) return wins_within(position, moves);
        return stored_distance(position).value_or(0) <= moves;
    }

    struct Place {
        int men, number;
        Index at;
    };

    // Searches ask about one outer set many times in a row, and finding its canonical form is most of a lookup.
    Place place_of(PointSet outer, PointSet inner) {
        Known& known = known_[outer.bits() * 0x9E3779B1U >> 26];
        if (known.outer != outer) {
            const Canonical form = canonical(outer);
            known = {outer, form, number_of(form.set)};
        }
        return {outer.size(), known.number, index_of(known.form.set, transformed(inner, known.form.symmetry))};
    }

    template <class Answer>
    Answer look_up(BlockKey key, const auto& look, Answer guess) {
        try {
            return cache_.with_block(key, look);
        } catch (const NotFetched& lacking) {
            has_guessed_ = true;
            shortfall_->ranges.insert(lacking.range);
            if (lacking.range != std::exchange(last_lacking_, lacking.range) && ++guesses_ > shortfall_->foresight)
                throw;
            if (++all_guesses_ > most_guesses) throw;
            return guess;
        }
    }

    // `guess` is the answer that makes a search go on to the next move.
    bool stored_bit(Part part, int placements_left, PointSet outer, PointSet inner, bool guess) {
        const Place place = place_of(outer, inner);
        const std::size_t byte = place.number * bitmap_words(place.men) * sizeof(Word) + place.at / 8;
        const auto bit_in = [&](auto bytes) {
            if (byte % plane_block_bytes >= bytes.size()) throw Unavailable();
            return (static_cast<unsigned>(bytes[byte % plane_block_bytes]) >> place.at % 8 & 1) != 0;
        };
        return look_up({part, plane_section(placements_left, place.men), byte / plane_block_bytes}, bit_in, guess);
    }

    std::optional<int> stored_distance(const Position& position) {
        const Place place = place_of(position.mine(), position.theirs());
        const int group = sets_per_distance_block(place.men);
        return look_up(
            {Part::moving(place.men), distance_section, static_cast<std::size_t>(place.number / group)},
            [&](auto bytes) { return find_distance(bytes, place.number % group, place.at); }, std::optional(1));
    }

    bool remembered(const Position& position, int question, const auto& work_out) {
        const std::uint64_t key = position.key() << 4 | static_cast<std::uint64_t>(question);
        if (const auto found = answers_.find(key); found != answers_.end()) return found->second;
        const bool answer = work_out();
        return answers_[key] = answer;
    }

    bool mover_wins(const Position& position) {
        const int left = position.placements_left();
        if (position.my_total() < 3) return false;
        if (left == 0)
            return stored_bit(Part::moving(position.mine().size()), 0, position.mine(), position.theirs(), true);
        if (is_stored(left))
            return stored_bit(Part::placing(position.to_move()), left, position.mine(), position.theirs(), true);
        return remembered(position, 0, [&] {
            return any_move_forcing_first(position, [&](Move move) { return mover_loses(after(position, move)); });
        });
    }

    bool mover_loses(const Position& position) {
        const int left = position.placements_left();
        if (position.my_total() < 3) return true;
        if (is_stored(left))
            return stored_bit(Part::placing(opponent(position.to_move())), left, position.theirs(), position.mine(),
                              false);
        return remembered(position, 1, [&] {
            return !any_move_forcing_first(position, [&](Move move) { return !mover_wins(after(position, move)); });
        });
    }

    // Follows the definition of distance, and so needs the tables only where a man is taken.
    bool wins_within(const Position& position, int moves) {
        const auto search = [&] {
            return any_move_forcing_first(position, [&](Move move) {
                const Position next = after(position, move);
                if (move.captures()) return mover_loses(next);
                return !any_move_forcing_first(next, [&](Move reply) {
                    return reply.captures() ? !mover_wins(after(next, reply))
                                            : moves == 1 || !wins_within(after(next, reply), moves - 1);
                });
            });
        };
        return moves == 1 ? search() : remembered(position, moves, search);
    }

    struct Known {
        PointSet outer = all_points;
        Canonical form{};
        int number = 0;
    };

    const BlockCache& cache_;
    Shortfall* shortfall_;
    bool has_guessed_ = false;
    int guesses_ = 0, all_guesses_ = 0;
    ByteRange last_lacking_{};
    std::array<Known, 64> known_;
    std::unordered_map<std::uint64_t, bool> answers_;
};

}  // namespace

template <class Ask>
auto Tables::if_available(Rules rules, const Ask& ask) const {
    Probe probe(*caches_[rules.code()], shortfall_);
    using Answer = decltype(ask(probe));
    if (set(rules).folder.empty()) return Answer();
    note_slow_work("a probe of the tables");
    try {
        if (Answer answer = ask(probe); !probe.has_guessed()) return answer;
    } catch (const NotFetched& lacking) {
        shortfall_->ranges.insert(lacking.range);
    } catch (const Garbled&) {
        shortfall_->is_garbled = true;
    } catch (const Unavailable&) {
        return Answer();
    }
    return Answer();
}

Value best_value(const MoveValues& values) {
    return values.empty() ? Value::loss : std::ranges::max(values, {}, &MoveValue::value).value;
}

Moves keeping_moves(const MoveValues& values) {
    const Value best = best_value(values);
    Moves moves;
    for (const MoveValue& each : values)
        if (each.value == best) moves.push_back(each.move);
    return moves;
}

Tables::Tables(const TableSet& set, std::size_t cache_megabytes, std::shared_ptr<TableHost> host)
    : fetched_(host ? std::make_shared<FetchedRanges>(std::move(host)) : nullptr) {
    const auto slots = std::make_shared<BlockSlots>(cache_megabytes);
    for (const Rules rules : all_rules) caches_[rules.code()] = std::make_shared<BlockCache>(set.under(rules), slots);
    if (fetched_)
        hosts_cache_ = std::make_shared<BlockCache>(set, std::make_shared<BlockSlots>(hosts_cache_megabytes), fetched_);
}

Tables::Tables(const Tables& own, Shortfall& shortfall) : caches_(own.caches_), shortfall_(&shortfall) {
    caches_[standard_rules.code()] = own.hosts_cache_;
}

Tables::~Tables() = default;

const Tables& Tables::none() {
    static const Tables nothing({}, 0);
    return nothing;
}

std::optional<Value> Tables::value(const Position& position) const {
    return if_available(position.rules(), [&](Probe& probe) { return std::optional(probe.value(position)); });
}

std::optional<MoveValues> Tables::move_values(const Position& position) const {
    return if_available(position.rules(), [&](Probe& probe) {
        MoveValues values;
        for (const Move move : legal_moves(position)) values.push_back({move, -probe.value(after(position, move))});
        return std::optional(values);
    });
}

std::optional<int> Tables::distance(const Position& position) const {
    return if_available(position.rules(), [&](Probe& probe) -> std::optional<int> {
        const Value known = position.placements_left() > 0 ? Value::draw : probe.value(position);
        if (known == Value::draw) return std::nullopt;
        return known == Value::win ? probe.win_distance(position) : probe.loss_distance(position);
    });
}

std::optional<int> Tables::distance_at_most(const Position& position, Value value) const {
    return if_available(position.rules(),
                        [&](Probe& probe) { return std::optional(probe.distance_at_most(position, value)); });
}

std::optional<int> Tables::longest_distance(Rules rules, int winner_men, int loser_men) const {
    return if_available(rules, [&](Probe&) {
        Tallies tallies = caches_[rules.code()]->with_block({Part::moving(winner_men), tally_section, 0}, tallies_in);
        return std::optional(tallies[{0, winner_men, loser_men}].longest_win);
    });
}

Moves Tables::moves_on_course(const Position& position) const {
    if (position.placements_left() > 0) return {};
    return if_available(position.rules(), [&](Probe& probe) { return probe.moves_on_course(position); });
}

const TableSet& Tables::set(Rules rules) const { return caches_[rules.code()]->set(); }

bool Tables::complete(Rules rules) const { return !shortfall_ && caches_[rules.code()]->is_complete(); }

std::optional<std::string> Tables::damage(Rules rules) const { return caches_[rules.code()]->damage(); }

void Tables::reopen(Rules rules) {
    caches_[rules.code()]->reopen();
    if (host(rules)) hosts_cache_->reopen();
}

TableHost* Tables::host(Rules rules) const { return fetched_ && rules.is_standard() ? &fetched_->host() : nullptr; }

bool Tables::can_ask_the_host(Rules rules) const {
    return host(rules) && host(rules)->service() == TableHost::Service::any_range && !complete(rules);
}

bool Tables::has_lacked_anything() const { return shortfall_ && shortfall_->any(); }

std::vector<bool> Tables::ask_the_host(int questions, int most_rounds, const std::stop_token& stop,
                                       const std::function<void(int, const Tables&)>& ask) const {
    std::vector<bool> is_answered(questions);
    fetched_->forget_if_full();
    for (int round = 0, garbled_rounds = 0, foresight = 1;;
         ++round, foresight = std::min(2 * foresight, most_foresight)) {
        Shortfall all;
        for (int question = 0; question < questions && !stop.stop_requested(); ++question) {
            if (is_answered[question]) continue;
            Shortfall shortfall{.foresight = foresight};
            ask(question, Tables(*this, shortfall));
            is_answered[question] = !shortfall.any();
            all.ranges.merge(shortfall.ranges);
            all.is_garbled = all.is_garbled || shortfall.is_garbled;
        }
        if (all.is_garbled) fetched_->forget();
        if (!all.any() || round >= most_rounds || (all.is_garbled && ++garbled_rounds > most_garbled_rounds) ||
            !fetched_->fetch(all.ranges, stop))
            return is_answered;
    }
}

}  // namespace millwright
