#include "coach/review.hpp"

#include "coach/outlook.hpp"
#include "notation/notation.hpp"
#include "search/perfect.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t review_nodes = 250'000;
constexpr Score decisive = 2 * one_man;  // a lead that is called a likely win
constexpr Score mistake_loss = one_man;
constexpr Score inaccuracy_loss = 45;

Value likely_value(Score score) {
    return score >= decisive ? Value::win : score <= -decisive ? Value::loss : Value::draw;
}

// The played move and the best of the others, searched to the same depth.
struct Comparison {
    SearchResult played, other;

    Score best() const { return std::max(played.score, other.score); }
    // Beyond a decisive lead, more men change little.
    Score loss() const {
        const auto capped = [](Score score) { return std::clamp(score, -2 * decisive, 2 * decisive); };
        return capped(other.score) - capped(played.score);
    }
};

Comparison compare(const Game& before, Move move, Moves others, const std::stop_token& stop) {
    Searcher searcher(Searcher::small_table + 2);
    if (others.size() > 1) std::erase(others, move);
    const SearchResult other = searcher.search(before, {.nodes = review_nodes, .only = others, .stop = stop});
    return {searcher.search(before, {.depth = other.depth, .nodes = 4 * review_nodes, .only = {move}, .stop = stop}),
            other};
}

Grade grade_of(const Comparison& comparison, Value before, Value after) {
    const Score loss = comparison.loss();
    if (after < before) return after == Value::loss ? Grade::blunder : Grade::missed_win;
    if (loss >= mistake_loss) return Grade::mistake;
    if (loss >= inaccuracy_loss) return Grade::inaccuracy;
    if (-loss >= mistake_loss && likely_value(comparison.other.score) < after) return Grade::only_move;
    return comparison.played.score >= comparison.other.score ? Grade::best : Grade::good;
}

// What goes wrong after the move: a proof if a short one exists, else the search's expectation, called that.
std::string punishment(const Position& position, const SearchResult& played, const std::stop_token& stop) {
    if (played.line.size() < 2) return {};
    const Position next = after(position, played.line[0]);
    const Move reply = played.line[1];
    const std::string side = name(next.to_move());
    std::string answer = answer_text(next, reply);
    if (const auto forced = forced_by(next, reply, stop))
        return joined(std::array{
            answer, say_of("reason.forces", aim_names[forced->aim],
                           {{"side", side}, {"other", name(position.to_move())}, {"count", forced->moves - 1}})});
    return answer;
}

void explain_error(MoveReview& review, const Position& position, const Comparison& comparison,
                   const std::stop_token& stop) {
    review.better = comparison.other.best();
    const std::string does = headline(position, review.better);
    std::vector<std::string> sentences{punishment(position, comparison.played, stop),
                                       say(does.empty() ? "review.better" : "review.better-which",
                                           {{"move", to_text(review.better)}, {"clause", does}})};
    if (const auto forced = forced_by(position, review.better, stop))
        sentences.push_back(say_of("review.would-force", aim_names[forced->aim], {{"count", forced->moves}}));
    review.comment = joined(sentences);
    review.marks.arrows = {{review.move, position.to_move(), ArrowKind::mistake, say("arrow.played")},
                           {review.better, position.to_move(), ArrowKind::guide, say("arrow.better")}};
}

}  // namespace

MoveReview review_move(const Game& game, int ply, const Tables& tables, const std::stop_token& stop) {
    const Game before = game.up_to(ply);
    const Position& position = before.position();
    const Move move = game.moves()[ply];
    const auto sound = sound_moves(before, tables);
    const Comparison comparison = compare(before, move, sound ? sound->best : legal_moves(position), stop);

    MoveReview review{.move = move, .proven = sound.has_value(), .score = comparison.played.score};
    if (sound) {
        review.before = best_value(sound->values);
        review.after = std::ranges::find(sound->values, move, &MoveValue::move)->value;
    } else {
        review.after = likely_value(review.score);
        // A small step across the line between "level" and "decisive" is no change of result.
        review.before = comparison.loss() >= mistake_loss ? likely_value(comparison.best()) : review.after;
    }
    review.grade =
        legal_moves(position).size() == 1 ? Grade::forced : grade_of(comparison, review.before, review.after);
    if (sound && review.grade == Grade::only_move) review.grade = Grade::best;
    if (sound && review.grade != Grade::forced && keeping_moves(sound->values) == Moves{move})
        review.grade = Grade::only_move;
    const bool is_about_value = review.after != review.before || review.grade == Grade::only_move;
    review.title = say_of(sound && is_about_value ? "proven-grade" : "grade", grade_names[review.grade],
                          {{"before", say_of("value", value_names[review.before])}});
    if (is_error(review.grade)) {
        explain_error(review, position, comparison, stop);
    } else {
        const Reason reason = reasons_for(position, move, stop).front();
        if (reason.kind != "estimate") review.comment = reason.text;
        review.marks.arrows = {{move, position.to_move()}};
    }
    if (const auto outlook = proven_outlook(after(position, move), tables); outlook && outlook->rescued)
        review.comment = joined(std::array{review.comment, outlook->verdict() + ".", outlook->detail()});
    return review;
}

}  // namespace millwright
