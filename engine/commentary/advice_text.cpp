#include "commentary/advice_text.hpp"

#include "notation/notation.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

constexpr bool is_a_merit(Motif motif) { return !traits_of(motif).is_drawback(); }

}  // namespace

std::string text_of(const Clue& clue) {
    return std::visit(
        Overloaded{[](const clue::Idea& idea) {
                       if (!idea.motif) return say("idea.quiet", {{"other", idea.other}});
                       return say_of({"idea", motif_names, is_a_merit}, *idea.motif, {{"other", idea.other}});
                   },
                   [](const clue::Man& man) { return say("hint.man", {{"point", man.point}}); },
                   [](const clue::Line& line) { return say("hint.line", {{"line", line_text(line.points)}}); },
                   [](const clue::Answer& answer) { return say("hint.move", {{"move", answer.move}}); }},
        clue);
}

Marks marks_of(const Clue& clue) {
    return std::visit(
        Overloaded{[](const clue::Idea&) { return Marks(); },
                   [](const clue::Man& man) { return Marks{.points = man.point}; },
                   [](const clue::Line& line) { return Marks{.lines = {line.points}}; },
                   [](const clue::Answer& answer) { return Marks{.arrows = {{answer.move, answer.side}}}; }},
        clue);
}

std::string text_of(const Judgement& judgement) {
    const bool names_grade = judgement.review && judgement.verdict == Verdict::refuted;
    return joined(std::array{names_grade ? title_of(*judgement.review) : "", text_of(judgement.reasons)});
}

Marks refutation_marks(const Position& after_try, Move tried, Move reply) {
    Marks marks{.wrong = tried.to};
    if (!reply.exists()) return marks;
    const Side other = after_try.to_move();
    marks.arrows.push_back({reply, other, ArrowKind::reply, say("arrow.reply", {{"side", other}})});
    if (const auto facts = virtues_of(after_try, reply); !facts.empty()) marks.warning_lines = facts.front().lines;
    return marks;
}

}  // namespace millwright
