#include "commentary/child_text.hpp"

#include "commentary/advice_text.hpp"
#include "notation/refusal.hpp"

namespace millwright::child {
namespace {

constexpr bool is_a_virtue(Motif motif) { return !traits_of(motif).is_drawback(); }

// The three corners on one side of the middle.
bool has_a_slanting_row(PointSet men) {
    constexpr int middle = 3;
    std::array<int, 4> rows{};
    for (const Point point : men)
        if (const auto cell = cell_of(point); neighbours(point).size() == 2)
            ++rows[2 * (cell.file > middle) + (cell.rank > middle)];
    return std::ranges::contains(rows, 3);
}

// Three neighbours in the middle row or column, with the empty middle between two of them.
bool has_a_row_across_the_middle(PointSet men) {
    return std::ranges::any_of(std::array{std::pair(Point::c4, Point::e4), std::pair(Point::d3, Point::d5)},
                               [&](const auto& inner) {
                                   const PointSet both = PointSet(inner.first) | PointSet(inner.second);
                                   return (men & both) == both && !(men & adjacent(both) & junction_points).empty();
                               });
}

}  // namespace

Caption own_mill(const Position& position, Side side) {
    const SideView own(position, side);
    const Lines lines = own.lines_closing_at(own.threats());
    if (lines.empty()) return {};
    return {say("child.own-mill", {{"count", lines.size()}}), {.threats = own.threats(), .lines = lines}};
}

Caption danger(const Position& position, Side side, std::string_view other) {
    const Marks marks = own_mill(position, opponent(side)).marks;
    if (marks.lines.empty()) return {};
    return {say("child.danger", {{"other", other}, {"count", marks.lines.size()}}), as_warning(marks)};
}

Caption cue(const Position& position, std::string_view other) {
    const Side side = position.to_move();
    for (const Caption& mill : {own_mill(position, side), danger(position, side, other)})
        if (!mill.text.empty()) return mill;
    if (has_a_row_across_the_middle(position.mine())) return {say("child.across")};
    return {has_a_slanting_row(position.mine()) ? say("child.slanting") : ""};
}

Caption ways_out(const Position& position, std::string_view other) {
    const PointSet points = adjacent(position.theirs()) & position.empty();
    if (points.empty()) return {};
    return {say("child.can-move", {{"other", other}, {"count", points.size()}}), {.dangers = points}};
}

Caption deed(const Position& position, Move move) {
    const std::vector<Fact> virtues = virtues_of(position, move);
    if (virtues.empty()) return {};
    if (virtues.front().motif == Motif::closes_mill && !move.captures())
        return {say("child.closes-empty-mill"), marks_of(virtues.front())};
    return {say_of({"child.deed", motif_names, is_a_virtue}, virtues.front().motif), marks_of(virtues.front())};
}

std::string text_of(const Clue& clue) {
    if (std::holds_alternative<clue::Idea>(clue)) return millwright::text_of(clue);
    if (const auto* answer = std::get_if<clue::Answer>(&clue))
        return joined(std::array{say(answer->move.places() ? "lesson.follow-ring"_key : "lesson.follow-arrow"_key),
                                 answer->move.captures() ? say("lesson.take-crossed") : ""});
    return say(std::holds_alternative<clue::Man>(clue) ? "child.lit-man"_key : "child.lit-line"_key);
}

std::string text_of(const Judgement& wrong, const Position& after_the_try) {
    if (wrong.verdict == Verdict::wrong_man) return say("child.wrong-man");
    if (wrong.verdict == Verdict::slower) return say("child.slower");
    if (wrong.verdict == Verdict::sound) return say("child.no-trap");
    if (!wrong.reply.exists()) return {};
    return say(wrong.reply.captures()                                  ? "child.reply-mill"_key
               : shows(after_the_try, wrong.reply, Motif::blocks_mill) ? "child.reply-block"_key
               : shows(after_the_try, wrong.reply, Motif::fork)        ? "child.reply-fork"_key
                                                                       : "child.reply"_key,
               {{"other", after_the_try.to_move()}});
}

std::string refusal(const Position& position, Move illegal) {
    return say_of({"child.refusal", refusal_names}, fault_of(position, illegal));
}

std::string praise_in(const Debrief& debrief) {
    return say_of({"child.praise", praise_names}, debrief.praise, {{"count", debrief.count}});
}

std::string tip_in(const Debrief& debrief) { return say_of({"child.tip", tip_names}, debrief.tip); }

}  // namespace millwright::child
