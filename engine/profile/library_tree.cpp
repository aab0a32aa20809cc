#include "profile/library_tree.hpp"

#include "content/book.hpp"
#include "notation/notation.hpp"
#include "notation/record_words.hpp"
#include "profile/game_row.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

// What the library calls the learner and the computer is wording, and so is not stored.
std::string levels_called(const std::string& name) {
    std::string levels = " ";
    for (const Opponent each : opponent_names.values())
        if (name == folded(title_of(each)) || name == folded(millwright::name(each)))
            levels.append(opponent_names[each]).append(" ");
    return levels;
}

// An expression for the player's side in a game, which is null if it is not theirs.
std::string side_expression(const GamesOf& whose) {
    std::string own = "CASE WHEN seat IN ('white', 'black') THEN seat END";
    switch (whose.kind) {
    case GamesOf::Kind::anyone: return "'white'";
    case GamesOf::Kind::learner: return own;
    case GamesOf::Kind::named: break;
    }
    return "CASE WHEN white != '' AND folded(trim(white)) = :name THEN 'white' "
           "WHEN black != '' AND folded(trim(black)) = :name THEN 'black' "
           "WHEN origin != '' THEN NULL WHEN :is_learner THEN " +
           own +
           " WHEN level != '' AND instr(:levels, ' ' || level || ' ') THEN iif(seat = 'white', 'black', 'white') END";
}

struct LibraryLine {
    Position start;
    std::string moves;  // as played
    Side side;          // the player's
    std::optional<Value> for_white;

    std::optional<Value> result() const {
        return for_white.transform([&](Value value) { return side == Side::white ? value : -value; });
    }
};

// The column `moves` has the main line, which analysis may have replaced or extended.
std::string moves_as_played(Store& store, std::int64_t id) {
    std::string moves;
    store.read("SELECT * FROM games WHERE id = :id", {{"id", id}}, [&](const Row& row) {
        if (const auto game = read_game(row)) moves = joined(to_texts(game->tree.played().moves()));
    });
    return moves;
}

void for_each_line(Store& store, const GamesOf& whose, const std::string& rest, const Store::Fields& more,
                   const std::function<void(const LibraryLine&)>& visit) {
    const std::string name = folded(trimmed(whose.name));
    const std::string usual_start = to_text(Position(), true);
    Store::Fields fields{{"name", name},
                         {"levels", levels_called(name)},
                         {"is_learner", name == folded(say("player.you"))},
                         {"usual_start", usual_start},
                         {"wanted", whose.side ? side_names[*whose.side] : ""}};
    fields.append_range(more);
    store.read(
        "SELECT id, start, moves, result, instr(extras, '[%played]') AS analysed, " + side_expression(whose) +
            " AS side FROM games WHERE side = iif(:wanted = '', side, :wanted) " + rest,
        fields, [&](const Row& row) {
            const std::string written = row.text("start");
            const auto start = written == usual_start ? Position() : parse_position(written);
            if (!start) return;
            visit({*start, row.number("analysed") != 0 ? moves_as_played(store, row.big("id")) : row.text("moves"),
                   side_names.find(row.text("side")).value_or(Side::white),
                   result_for(Side::white, row.text("result"))});
        });
}

// Takes the next move off a stored line. It knows only the one spelling that is stored, and so is quick.
Move take_move(std::string_view& moves) {
    const auto take_point = [&] {
        const Point point = parse_point(moves.substr(0, 2)).value_or(Point::none);
        moves.remove_prefix(std::min<std::size_t>(2, moves.size()));
        return point;
    };
    const auto takes = [&](char sign) {
        const bool is_next = moves.starts_with(sign);
        moves.remove_prefix(is_next ? 1 : 0);
        return is_next;
    };
    Move move{.to = take_point()};
    if (takes('-')) move = {move.to, take_point()};
    if (takes('x')) move.capture = take_point();
    takes(' ');
    return move;
}

class MoveCounter {
public:
    explicit MoveCounter(const Position& position) : position_(position) {
        for (const Symmetry symmetry : all_symmetries) images_.push_back(transformed(position, symmetry).key());
    }

    void count(const LibraryLine& line) {
        bool has_arrived = false;
        std::vector<std::size_t> counted;
        std::string_view moves = line.moves;
        for (Position now = line.start; can_still_arrive(now);) {
            const Move move = take_move(moves);
            if (is_here(now)) {
                has_arrived = true;
                if (move.exists() && is_legal(now, move)) count_move(now, move, line, counted);
            }
            if (!move.exists()) break;
            now = after(now, move);
        }
        if (has_arrived) played_.arrivals[index(line.side)].add(line.result());
    }

    MovesPlayed take() {
        std::ranges::stable_sort(played_.moves, std::greater(),
                                 [](const PlayedMove& each) { return each.for_white.games; });
        return std::move(played_);
    }

private:
    bool can_still_arrive(const Position& now) const {
        return now.rules() == position_.rules() && now.placements_left() >= position_.placements_left() &&
               now.total(Side::white) >= position_.total(Side::white) &&
               now.total(Side::black) >= position_.total(Side::black);
    }

    bool is_here(const Position& now) const {
        return now.placements_left() == position_.placements_left() && now.to_move() == position_.to_move() &&
               std::ranges::contains(images_, now.key());
    }

    void count_move(const Position& now, Move move, const LibraryLine& line, std::vector<std::size_t>& counted) {
        const std::uint64_t next = canonical_key(after(now, move));
        const auto number = static_cast<std::size_t>(std::ranges::find(leads_to_, next) - leads_to_.begin());
        if (number == leads_to_.size()) {
            leads_to_.push_back(next);
            played_.moves.push_back({transformed(move, symmetry_between(now, position_))});
        }
        if (std::ranges::contains(counted, number)) return;
        counted.push_back(number);
        played_.moves[number].for_white.add(line.for_white);
        played_.moves[number].for_the_player.add(line.result());
    }

    Position position_;
    std::vector<std::uint64_t> images_, leads_to_;
    MovesPlayed played_;
};

}  // namespace

const PlayedMove* MovesPlayed::find(const Position& position, Move move) const {
    const auto found =
        std::ranges::find_if(moves, [&](const PlayedMove& each) { return are_alike(position, each.move, move); });
    return found == moves.end() ? nullptr : &*found;
}

MovesPlayed moves_played(Store& store, const Position& position, const GamesOf& whose) {
    MoveCounter counter(position);
    for_each_line(store, whose, "", {}, [&](const LibraryLine& line) { counter.count(line); });
    return counter.take();
}

std::vector<PlayedOpening> openings_played(Store& store, const GamesOf& whose, int most) {
    std::vector<PlayedOpening> openings;
    for_each_line(store, whose, "AND start = :usual_start ORDER BY listed DESC, id DESC LIMIT :most", {{"most", most}},
                  [&](const LibraryLine& line) {
                      Game game;
                      for (std::string_view moves = line.moves; game.plies() < placing_plies;) {
                          const Move move = take_move(moves);
                          if (!move.exists() || !is_legal(game.position(), move)) break;
                          game.play(move);
                      }
                      openings.push_back({game, line.side, line.result()});
                  });
    return openings;
}

GameResults results_against(Store& store, const std::string& name) {
    GameResults results;
    for_each_line(
        store, GamesOf::named(name), "AND seat IN ('white', 'black') AND seat != side", {},
        [&](const LibraryLine& line) { results.add(line.result().transform([](Value value) { return -value; })); });
    return results;
}

}  // namespace millwright
