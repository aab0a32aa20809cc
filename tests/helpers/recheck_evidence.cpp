// Checks what tells two moves apart a second time, from the legal moves and from what its sentences say.
#include "commentary/evidence_text.hpp"
#include "helpers/evidence.hpp"
#include "helpers/plain_rules.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

constexpr int longest_reproof = 5;  // plies

int men_ahead(const Position& board, Side side) { return board.total(side) - board.total(opponent(side)); }

// At the end of the four plies it is the slider's turn, and only the men are counted there.
bool keeps_the_men(const Position& board, Side side, int lead, int plies) {
    const Moves moves = legal_moves(board);
    if (moves.empty()) return board.to_move() != side;
    if (plies == 0) return men_ahead(board, side) >= lead;
    const auto keeps = [&](Move move) { return keeps_the_men(after(board, move), side, lead, plies - 1); };
    return board.to_move() == side ? std::ranges::any_of(moves, keeps) : std::ranges::all_of(moves, keeps);
}

int safe_slides(const Position& board, Side side) {
    const Position turn = turn_of(board, side);
    return static_cast<int>(std::ranges::count_if(legal_moves(turn), [&](Move move) {
        return keeps_the_men(after(turn, move), side, men_ahead(board, side), 4);
    }));
}

// A slide out of a mill or into one, whose gap no enemy man stands beside.
bool has_a_working_mill(const Position& board, Side side) {
    const PointSet own = board.men(side), enemy = board.men(opponent(side));
    for (const Point from : own)
        for (const Point to : neighbours(from) & board.empty())
            for (const PointSet line : mill_lines) {
                if (own.covers(line) && line.has(from) && (neighbours(from) & enemy).empty()) return true;
                if (line.has(to) && ((own - from) | to).covers(line) && (neighbours(to) & enemy).empty() &&
                    board.in_hand(opponent(side)) == 0)
                    return true;
            }
    return false;
}

struct Witness {
    const Evidence& it;
    const Game& before;
    const Judge& judge;
    Position start = it.start;
    Side me = start.to_move(), them = opponent(me);
    Move played = it.played.at(0), better = it.better.at(0);
    Position bad = after(start, played), good = after(start, better);

    // Of a board in focus, against the other board.
    bool shows_it(const Position& board) const {
        const Position other = it.board(other_than(it.focus));
        const Side side = it.side;
        switch (it.kind) {
        case Concept::men:
            return board.total(side) < 3 ||
                   men_ahead(board, side) < std::min(men_ahead(other, side), men_ahead(bad, side)) ||
                   (other.total(opponent(side)) < 3 && men_ahead(board, side) < men_ahead(bad, side));
        case Concept::working_mill: return has_a_working_mill(board, side) && !has_a_working_mill(other, side);
        case Concept::locked_mill:
            return men_in_mills(board.men(side)).any() && steps(board, men_in_mills(board.men(side))) == 0 &&
                   steps(other, men_in_mills(other.men(side))) > 0;
        case Concept::safe_moves:
            return board.placements_left() == 0 && safe_slides(board, side) <= 2 &&
                   safe_slides(board, side) < safe_slides(other, side);
        case Concept::fork:
            return board.to_move() != side && closings(board, side).several() &&
                   closings(board, opponent(side)).empty();
        case Concept::zugzwang:
            return board.to_move() == side && board.placements_left() == 0 && judge.in_theory(board) == Value::loss &&
                   judge.in_theory(turn_of(board, opponent(side))) != Value::win &&
                   judge.in_theory(other) != Value::loss;
        }
        return false;
    }

    bool is_forced(const Position& board, int plies) const {
        const Side forcer = it.is_missed() ? me : them;
        const Moves moves = legal_moves(board);
        if (shows_it(board) || moves.empty()) return shows_it(board) || board.to_move() != forcer;
        const auto follows = [&](Move move) { return is_forced(after(board, move), plies - 1); };
        return plies > 0 &&
               (board.to_move() == forcer ? std::ranges::any_of(moves, follows) : std::ranges::all_of(moves, follows));
    }

    bool basis_holds() const {
        if (it.basis == Basis::now) return it.plies() == 1;
        const int given = 1 + it.names_reply, plies = it.plies() - given + (it.kind == Concept::men ? 2 : 0);
        const bool is_wide = start.my_total() <= 4 || start.their_total() <= 4 || start.placements_left() > 6;
        if (it.basis == Basis::usual || plies > (is_wide ? 2 : longest_reproof)) return true;
        return is_forced(std::ranges::fold_left(std::span(it.line(it.focus)).first(given), start, after), plies);
    }

    bool holds(Preface preface) const {
        switch (preface) {
        case Preface::block: return (closings(start, them) & closings(good, them)).has(played.to);
        case Preface::sacrifice: return closings(good, them).any() && closings(bad, them).empty();
        case Preface::greed: return played.captures() || closings(bad, me).several();
        case Preface::flight: return bad.total(them) == 3 && good.total(them) == 4 && bad.in_hand(them) == 0;
        case Preface::can_wait:
            return played.captures() && closings(good, me).has(played.to) &&
                   !any_move_to(good, played.to, [](Move) { return true; });
        case Preface::either_fork: return forks(good, them).any() && forks(bad, them).any();
        case Preface::either_way: return closings(good, them).any() && closings(bad, them).any();
        }
        return false;
    }

    bool holds_for_the_reply() const {
        const Reason does = reply_reason(bad, it.reply);
        return !judge.throws_away(before.with(played), it.reply) &&
               (!observation_in(does) || testing::is_true(*observation_in(does)));
    }

    // What the sentence says of its points.
    bool holds(const Link& link) const {
        const PointSet points = link.points;
        const bool is_theirs = start.men(them).covers(points), is_mine = start.men(me).covers(points);
        switch (link.kind) {
            using enum LinkKind;
        case drawback:
        case virtue: return testing::is_true(it.observed(link).value());
        case meets: {
            const Game answered = before.with(better).with(it.rejoinder.at(0));
            return it.rejoinder[0].without_capture() == it.reply.without_capture() &&
                   !judge.throws_away(answered, it.rejoinder.at(1)) &&
                   (!link.motif || testing::is_true(it.observed(link).value()));
        }
        case keeps_post: return points == played.from && good.men(me).covers(points);
        case allows_defence:
            return judge.value(before.with(played).with(it.reply)) == Value::draw && holds_for_the_reply();
        case leaves_job:
            return (points | adjacent(points)).has(played.from) && (points & start.men(them)).size() >= 2 &&
                   good.men(me).has(played.from);
        case lets_out: return is_theirs && steps(start, points) == 0 && steps(bad, points) >= points.size();
        case gives_point:
            return points == played.from && points == it.reply.to && good.men(me).covers(points) &&
                   holds_for_the_reply();
        case unshelters: return is_mine && points.has(played.from) && closings(bad, them).any();
        case stranded: return points == played.to && played.places();
        case idle_man:
            return points == played.to && std::ranges::all_of(mill_lines, [&](PointSet line) {
                       return !line.covers(points) || (line & bad.men(them)).any();
                   });
        case draws_last: return closings(good, me) == points && good.in_hand(them) == 1;
        case roomier: return points == better.to && steps(good, points) > steps(bad, played.to);
        case takes_needed: return points == better.capture;
        case idle_threat: return closings(bad, me) == points && points == it.reply.to && holds_for_the_reply();
        case allows_reply: return points == it.reply.to && holds_for_the_reply();
        case too_slow:
            return closings(start, me).covers(closings(bad, me)) && !any_move(start, [&](Move each) {
                       return closings(start, me).covers(closings(after(start, each), me)) &&
                              !judge.throws_away(before, each);
                   });
        case starts_run: return closings(good, me).any();
        case opens: return is_mine && (points & good.men(me)).size() == 2 && points.has(better.from);
        case approaches:
            return (points & good.men(me)).size() == 2 && (points & good.men(them)).empty() && points.has(better.to);
        case drives: return closings(good, me) == points && steps(good, points) <= 1 && good.my_hand() > 0;
        case spoils: return points.has(better.to) && (points & bad.men(me)).empty() && (points & start.men(them)).any();
        case breaks_line: return points.has(better.capture) && (points & bad.men(me)).empty();
        case walls_in: return (adjacent(points) - points).has(better.to) && !is_theirs;
        case takes_point: return points == better.to && start.empty().covers(points);
        }
        return false;
    }

    // A caption names a mill only where its men stand, or would with the step named, and a step only if it can be made.
    void check_caption(Branch branch) const {
        const auto [text, marks] = caption_of(it, branch);
        const Position board = it.board(branch);
        CAPTURE(text);
        PointSet lit = marks.lit();
        for (const Arrow& arrow : marks.arrows) {
            lit |= PointSet(arrow.move.from) | arrow.move.to;
            CHECK((board.men(arrow.side).has(arrow.move.from) && board.empty().has(arrow.move.to)));
        }
        for (const Move move : it.holding) lit |= PointSet(move.from) | move.to | move.capture;
        CHECK(lit.covers(points_named_in(text)));
        for (const Lines& lines : {marks.lines, marks.warning_lines})
            for (const PointSet line : lines)
                CHECK((((line & board.mine()).size() >= 2 && (line & board.theirs()).empty()) ||
                       ((line & board.theirs()).size() >= 2 && (line & board.mine()).empty())));
        if (it.kind == Concept::safe_moves) CHECK(std::ssize(marks.arrows) == safe_slides(board, it.side));
    }
};

}  // namespace

void recheck(const Evidence& evidence, const Game& before, const Judge& judge) {
    const Witness witness{evidence, before, judge};
    CAPTURE(to_text(evidence.start) + " " + joined(to_texts(evidence.played)) + " | " +
            joined(to_texts(evidence.better)) + ": " + comment_on(evidence).text);
    REQUIRE(evidence.start == before.position());
    for (const Branch branch : branch_names.values()) {
        Game game = before;
        for (const Move move : evidence.line(branch)) {
            REQUIRE(is_legal(game.position(), move));
            if (game.plies() > before.plies()) CHECK((!game.outcome() && !judge.throws_away(game, move)));
            game.play(move);
        }
        for (const Move move : branch == evidence.focus ? Moves() : evidence.holding)
            CHECK(judge.value(game.with(move)) != Value::win);
        if (evidence.basis != Basis::none) witness.check_caption(branch);
        if (const auto& link = evidence.link(branch)) CHECK_MESSAGE(witness.holds(*link), link_names[link->kind]);
    }
    if (evidence.preface) CHECK(witness.holds(*evidence.preface));
    if (evidence.basis == Basis::none) return;
    CHECK(witness.shows_it(evidence.board(evidence.focus)));
    CHECK(witness.basis_holds());
}

}  // namespace millwright::testing
