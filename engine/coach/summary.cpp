#include "coach/summary.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

std::optional<int> turning_point(std::span<const MoveReview> reviews) {
    for (int ply = static_cast<int>(reviews.size()) - 1; ply >= 0; --ply)
        if (reviews[ply].after != reviews[ply].before) return ply;
    return std::nullopt;
}

std::string about(const Game& game, int ply, std::string_view key) {
    return say(key, {{"move", numbered_move(game, ply)}, {"side", name(game.positions()[ply].to_move())}});
}

}  // namespace

Summary summarise(const Game& game, std::span<const MoveReview> reviews, std::optional<Side> learner) {
    Summary summary{.turning_point = turning_point(reviews)};
    const auto mover = [&](int ply) { return game.positions()[ply].to_move(); };
    const std::optional<Side> advised = learner ? learner : summary.turning_point.transform(mover);
    std::optional<int> first_visible, worst;
    for (int ply = 0; const MoveReview& review : reviews) {
        const bool counts = review.proven ? review.held < review.choices : review.choices > 1;
        const bool kept = review.proven ? review.after == review.before : !is_error(review.grade);
        const int side = index(mover(ply));
        for (Accuracy* accuracy :
             {&summary.overall[side], &summary.by_phase[side][static_cast<int>(game.positions()[ply].my_phase())]})
            *accuracy = {accuracy->kept + (counts && kept), accuracy->turns + counts};
        if (is_error(review.grade) && mover(ply) == advised.value_or(mover(ply))) {
            if (!first_visible && review.is_visible()) first_visible = ply;
            if (!worst || review.grade < reviews[*worst].grade) worst = ply;
        }
        ++ply;
    }

    std::vector<std::string> sentences{
        say(std::ranges::all_of(reviews, &MoveReview::proven) ? "summary.steady" : "summary.no-turn")};
    if (const auto turn = summary.turning_point) {
        const MoveReview& review = reviews[*turn];
        sentences = {about(game, *turn,
                           !review.proven                ? "summary.likely-turn"
                           : review.after == Value::loss ? "summary.lost-at"
                                                         : "summary.drawn-at")};
        if (mover(*turn) == advised) worst = turn;
        if (mover(*turn) == advised && review.explained && !review.is_visible()) {
            sentences.push_back(say("summary.deep"));
            if (first_visible)
                worst = first_visible, sentences.push_back(about(game, *first_visible, "summary.visible"));
        }
    }
    if (worst && worst != summary.turning_point && sentences.size() == 1)
        sentences.push_back(about(game, *worst, "summary.main-error"));
    if (worst) summary.theme = reviews[*worst].explanation.theme;
    summary.text = joined(sentences);
    return summary;
}

Record annotated(Record record, std::span<const MoveReview> reviews) {
    for (int ply = 1; const MoveReview& review : reviews) {
        const int here = ply++;
        if (review.grade > Grade::only_move) continue;
        Remark& remark = record.remarks[here];
        const std::string words =
            joined(std::array{review.title(), review.comment(), review.proven ? "" : say("summary.estimated")});
        if (remark.sign.empty()) remark.sign = say_of("grade-sign", grade_names[review.grade]);
        if (!remark.comment.contains(words)) remark.comment = joined(std::array{remark.comment, words});
    }
    return record;
}

}  // namespace millwright
