#include "commentary/review_text.hpp"

#include "commentary/evidence_text.hpp"

namespace millwright {

std::string text_of(Badge badge) { return say(badge.proven() ? "ui.proven"_key : "ui.estimated"_key); }

std::string title_of(const MoveReview& review) {
    const bool is_plain = review.grade() == Grade::best || review.grade() == Grade::good;
    if (is_plain && !review.is_proven()) return say(review.by_the_judge ? "grade.unproven"_key : "grade.unfaulted"_key);
    if (review.grade() == Grade::good && (review.oversight || review.after() == Value::loss))
        return say_of({"standing", value_names}, review.after());
    if (review.grade() == Grade::inaccuracy && review.by_the_judge)
        return say_of({"grade.harder", value_names, {Value::loss}}, review.after());
    if (!review.badge().proven() || !is_notable(review.grade())) return say_of({"grade", grade_names}, review.grade());
    return say_of(
        {"proven-grade", grade_names, {Grade::best, Grade::good, Grade::forced, Grade::inaccuracy, Grade::mistake}},
        review.grade(), {{"before", say_of({"value", value_names}, review.before())}});
}

std::string comment_on(const MoveReview& review) { return text_of(within_a_comment(review.explanation.reasons)); }

std::string takeaway_of(Cause cause) { return say_of({"takeaway", cause_names}, cause); }

std::string takeaway_of(const MoveReview& review) {
    return review.explanation.cause ? takeaway_of(*review.explanation.cause) : "";
}

std::string aftermath_of(const Game& game, const Reviews& reviews, int ply) {
    if (!went_unpunished(reviews, ply)) return {};
    return say("review.unpunished", {{"other", game.positions()[ply + 1].to_move()}, {"move", game.moves()[ply + 1]}});
}

std::string company_text(const MoveReview& review) {
    constexpr int most = 50, many = 20;
    if (!review.risk) return {};
    return say(review.risk > most ? "company.most"_key : review.risk >= many ? "company.many"_key : "company.few"_key);
}

std::string held_text(const MoveReview& review) {
    if (review.held.value_or(review.choices) == review.choices) return {};
    return say_of({"held", value_names, {Value::loss}}, review.before(),
                  {{"number", *review.held}, {"all", review.choices}});
}

std::string standing_text(const MoveReview& review) {
    return review.is_proven() && !review.badge().proven() ? say_of({"standing", value_names}, review.after()) : "";
}

std::string plain_text_of(const MoveReview& review) {
    return joined(
        std::array{title_of(review), comment_on(review), review.badge().proven() ? "" : say("summary.estimated")});
}

Marks marks_of(const MoveReview& review, Side mover, Key own_label) {
    Marks shown = marks_of(within_a_comment(review.explanation.reasons));
    if (!review.better.exists())
        shown.arrows.insert(shown.arrows.begin(), {review.move, mover});
    else
        shown.arrows.insert(shown.arrows.begin(), {{review.move, mover, ArrowKind::mistake, say(own_label)},
                                                   {review.better, mover, ArrowKind::guide, say("arrow.better")}});
    return shown;
}

std::string text_of(const Summary& summary, const Game& game, const Reviews& reviews) {
    const auto about = [&](int ply, Key key) {
        const Side side = game.positions()[ply].to_move();
        const auto cause = reviews[ply]->explanation.cause;
        return say(key, {{"move", numbered_move(game, ply)},
                         {"side", side},
                         {"other", opponent(side)},
                         {"number", move_number(game, ply)},
                         {"count", summary.turns - 1},
                         {"clause", cause ? say_of({"cause", cause_names}, *cause) : say("cause.unexplained")}});
    };
    std::vector<std::string> sentences;
    if (const auto turn = summary.turning_point; turn && summary.by_the_judge) {
        if (summary.turns > 1) sentences.push_back(about(*summary.first_turn, "summary.swings"));
        if (summary.turns == 1 && summary.is_clean_until_the_turn)
            sentences.push_back(about(*turn, "summary.level-until"));
        sentences.push_back(about(*turn, "summary.turned"));
        if (summary.kept_after_the_turn == Value::draw) sentences.push_back(about(*turn, "summary.drawn-from-there"));
        if (summary.kept_after_the_turn == Value::loss)
            sentences.push_back(
                about(*turn, game.outcome() ? "summary.lost-from-there"_key : "summary.won-to-the-end"_key));
    } else {
        const bool is_proven = std::ranges::all_of(reviews, [](const auto& each) { return each && each->is_proven(); });
        sentences = {turn ? about(*turn, "summary.likely-turn")
                          : say(is_proven              ? "summary.steady"_key
                                : summary.by_the_judge ? "summary.no-proven-turn"_key
                                                       : "summary.no-turn"_key)};
        if (summary.main_error && summary.main_error != turn)
            sentences.push_back(
                about(*summary.main_error, summary.by_the_judge ? "summary.main-error"_key : "summary.seen-error"_key));
    }
    if (summary.to_work_on) sentences.push_back(say("summary.work-on", {{"advice", takeaway_of(*summary.to_work_on)}}));
    return joined(sentences);
}

std::string annotated_pgn(const Record& record, const Reviews& reviews) {
    const std::vector<NodeId> path = record.tree.played_path();
    std::map<NodeId, CoachRemark> remarks;
    for (std::size_t ply = 0; ply < reviews.size(); ++ply)
        if (const auto& review = reviews[ply]; review && is_notable(review->grade()))
            remarks[path[ply + 1]] = {say_of({"grade-sign", grade_names, is_notable}, review->grade()),
                                      plain_text_of(*review)};
    return to_pgn(record, remarks);
}

}  // namespace millwright
