#include "commentary/review_text.hpp"

#include "notation/notation.hpp"

namespace millwright {

std::string text_of(Badge badge) { return say(badge.proven() ? "ui.proven" : "ui.estimated"); }

std::string title_of(const MoveReview& review) {
    const std::string_view grade = grade_names[review.grade()];
    if (!review.proof() && (review.grade() == Grade::best || review.grade() == Grade::good))
        return say("grade.unfaulted");
    if (review.drawn_by_rule) return say("grade.drawn-by-rule");
    if (!review.badge().proven() || !is_notable(review.grade())) return say_of("grade", grade);
    return say_of("proven-grade", grade, {{"before", say_of("value", value_names[review.before()])}});
}

std::string comment_on(const MoveReview& review) { return text_of(review.explanation.reasons); }

std::string held_text(const MoveReview& review) {
    const Proof* proof = review.proof();
    if (!proof || proof->held == review.choices || review.drawn_by_rule) return {};
    return say_of("held", value_names[proof->before], {{"number", proof->held}, {"all", review.choices}});
}

std::string standing_text(const MoveReview& review) {
    const bool stands = review.proof() && !review.badge().proven() && !review.drawn_by_rule;
    return stands ? say_of("standing", value_names[review.after()]) : "";
}

std::string plain_text_of(const MoveReview& review) {
    return joined(
        std::array{title_of(review), comment_on(review), review.badge().proven() ? "" : say("summary.estimated")});
}

Marks marks_of(const MoveReview& review, Side mover, std::string_view own_label) {
    Marks shown = marks_of(review.explanation.reasons);
    if (review.better.exists())
        shown.arrows = {{review.move, mover, ArrowKind::mistake, say(own_label)},
                        {review.better, mover, ArrowKind::guide, say("arrow.better")}};
    else
        shown.arrows = {{review.move, mover}};
    return shown;
}

std::string text_of(const Summary& summary, const Game& game, const Reviews& reviews) {
    const auto about = [&](int ply, std::string_view key) {
        return say(key, {{"move", numbered_move(game, ply)}, {"side", name(game.positions()[ply].to_move())}});
    };
    std::vector<std::string> sentences;
    if (const auto turn = summary.turning_point) {
        const Proof* proof = reviews[*turn]->proof();
        sentences.push_back(about(*turn, !proof                        ? "summary.likely-turn"
                                         : proof->after == Value::loss ? "summary.lost-at"
                                                                       : "summary.drawn-at"));
    } else {
        sentences.push_back(say(summary.proven ? "summary.steady" : "summary.no-turn"));
    }
    if (summary.turn_is_deep && summary.proven) sentences.push_back(say("summary.deep"));
    if (summary.main_error && summary.main_error != summary.turning_point)
        sentences.push_back(about(*summary.main_error, !summary.proven        ? "summary.seen-error"
                                                       : summary.turn_is_deep ? "summary.visible"
                                                                              : "summary.main-error"));
    return joined(sentences);
}

std::string annotated_pgn(const Record& record, const Reviews& reviews) {
    const std::vector<NodeId> path = record.tree.path_through();
    std::map<NodeId, CoachRemark> remarks;
    for (std::size_t ply = 0; ply < reviews.size(); ++ply)
        if (const auto& review = reviews[ply]; review && is_notable(review->grade()))
            remarks[path[ply + 1]] = {say_of("grade-sign", grade_names[review->grade()]), plain_text_of(*review)};
    return to_pgn(record, remarks);
}

}  // namespace millwright
