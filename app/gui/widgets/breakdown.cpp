#include "gui/widgets/breakdown.hpp"

#include <map>
#include <ranges>

#include "gui/widgets/cards.hpp"
#include "search/evaluation.hpp"

namespace millwright::gui {
namespace {

// These always have a row. The finer terms get one only where they count, which keeps the table short.
bool is_classic(Term term) {
    using enum Term;
    return std::ranges::contains(
        std::array{men, closed_mills, open_twos, forks, running_mills, free_moves, shut_in, junctions}, term);
}

struct Cells {
    Rect name, counts, change, score, bar;

    explicit Cells(Rect row)
        : name(row.cut_left(116)), counts(row.cut_left(46)), change(row.cut_right(46)), score(row.cut_right(46)) {
        bar = row;
    }
};

void paint_for(Ui& ui, Side side, Rect rect, float radius) {
    ui.fill(rect, side == Side::white ? mixed(ink::white_man, ink::white_shine, 0.5F) : ink::black_man, radius);
    if (side == Side::white || ui.palette.dark) ui.outline(rect, ink::white_rim, radius);
}

// Which way each side's bars grow: by name, or by colour where a name has no room.
void draw_legend(Ui& ui, Rect cell) {
    const Vec axis = cell.centre();
    const float reach = cell.w / 2 - 4;
    if (std::max(ui.width_of(name(Side::black), type::caption), ui.width_of(name(Side::white), type::caption)) >
        reach) {
        paint_for(ui, Side::black, Rect::around({axis.x - 9, axis.y}, 12, 12), 6);
        paint_for(ui, Side::white, Rect::around({axis.x + 10, axis.y}, 12, 12), 6);
        return;
    }
    ui.label(cell.cut_left(reach), name(Side::black), type::caption, ui.palette.secondary, Align::right);
    ui.label(cell.cut_right(reach), name(Side::white), type::caption, ui.palette.secondary);
}

void draw_bar(Ui& ui, Rect cell, Term term, Score score) {
    const float per_man = std::min(96.F, cell.w / 2 - 2);
    const float wanted = std::clamp(static_cast<float>(in_men(score)) * per_man, -cell.w / 2, cell.w / 2);
    const float length = ui.eased(ImGui::GetID(static_cast<int>(term)), wanted, 0.3F);
    ui.fill({cell.centre().x, cell.y, 1, cell.h}, ui.palette.faint);
    if (std::abs(length) < 0.5F) return;
    const Rect bar{cell.centre().x + std::min(length, 0.F), cell.centre().y - 7, std::max(2.F, std::abs(length)) + 1,
                   14};
    paint_for(ui, length > 0 ? Side::white : Side::black, bar, 3);
}

// The two or three terms that weigh most, whose turn it is aside.
std::string leading_sentence(const Position& position, const Breakdown& terms) {
    constexpr Score worth_naming = 15;
    std::vector<Term> leading(all_terms.begin(), all_terms.end());
    std::erase_if(leading,
                  [&](Term term) { return term == Term::turn || std::abs(terms.scores[term]) < worth_naming; });
    std::ranges::stable_sort(leading, std::greater(), [&](Term term) { return std::abs(terms.scores[term]); });
    std::array<std::vector<std::string>, 2> merits;
    for (const Term term : leading | std::views::take(3))
        merits[for_white(position, terms.scores[term]) < 0].push_back(say_of("term-merit", term_names[term]));
    const auto& [white, black] = merits;
    if (white.empty() && black.empty()) return say("evaluation.nothing");
    if (white.empty() || black.empty())
        return say("evaluation.one-has", {{"side", name(white.empty() ? Side::black : Side::white)},
                                          {"merits", listed(white.empty() ? black : white)}});
    return say("evaluation.both-have", {{"white", listed(white)}, {"black", listed(black)}});
}

// The terms, as a beginner would think of them.
std::string_view plain_merit_of(Term term) {
    switch (term) {
    case Term::men: return "men";
    case Term::closed_mills:
    case Term::free_mills:
    case Term::running_mills: return "mills";
    case Term::free_moves:
    case Term::own_points:
    case Term::shut_in:
    case Term::junctions:
    case Term::flying: return "room";
    default: return "chances";
    }
}

// A merit gathers several terms, and may be named only where a child would find it on the board.
bool can_be_seen(std::string_view merit, const Position& position, Side leader) {
    const Camp own(position, leader), other(position, opponent(leader));
    if (merit == "men") return position.total(leader) > position.total(opponent(leader));
    if (merit == "mills") return !own.mills().empty();
    if (merit == "room") return other.phase != Phase::flying && own.free_moves() > other.free_moves();
    return own.gaps().any();
}

constexpr Score least_edge = 35;

}  // namespace

std::string simple_evaluation(const Position& position) {
    const Score score = at_rest(position);
    constexpr Score plain_lead = 75;  // anything less comes and goes from move to move
    if (std::abs(score) < plain_lead) return say("simple.level");
    const Breakdown terms = breakdown(position);
    std::map<std::string_view, Score> merits;
    for (const Term term : all_terms)
        if (term != Term::turn)
            merits[plain_merit_of(term)] += for_white(position, terms.scores[term]) * (score > 0 ? 1 : -1);
    const Side leader = score > 0 ? Side::white : Side::black;
    std::erase_if(merits,
                  [&](const auto& each) { return each.second <= 0 || !can_be_seen(each.first, position, leader); });
    const auto best = std::ranges::max_element(merits, {}, [](const auto& each) { return each.second; });
    return best == merits.end() ? say("simple.ahead", {{"side", name(leader)}})
                                : say_of("simple-lead", best->first, {{"side", name(leader)}});
}

Score for_white(const Position& position, Score for_mover) {
    return position.to_move() == Side::white ? for_mover : -for_mover;
}

Score at_rest(const Position& position) {
    const Breakdown terms = breakdown(position);
    return for_white(
        position, terms.total() - (Camp(position, position.to_move()).threats().any() ? 0 : terms.scores[Term::turn]));
}

Score standing(const Outlook& outlook) { return !outlook.winner() ? 0 : outlook.winner() == Side::white ? won : -won; }

void evaluation_heading(Ui& ui, Rect rect, Score for_white, const std::optional<Outlook>& outlook) {
    if (outlook) {
        Rect top = rect.cut_top(rect.h - 18);
        top.w -= certainty_chip(ui, {top.right(), top.centre().y}, Badge(outlook->finding)) + 4;
        ui.label(top, verdict_of(*outlook), ui.compact ? type::lesson.bold() : type::heading, ui.palette.text);
        ui.label(rect, say("evaluation.then-estimate"), type::caption, ui.palette.secondary);
        return;
    }
    const Score lead = std::abs(for_white);
    const std::string leader = name(for_white > 0 ? Side::white : Side::black);
    rect.w -= ui.label(rect, is_forced(for_white) ? "" : signed_men(for_white),
                       ui.compact ? type::heading : type::display, ui.palette.text, Align::right);
    ui.label(rect.cut_top(rect.h - 18),
             say(lead < least_edge ? "evaluation.level"
                 : lead < one_man  ? "evaluation.edge"
                                   : "evaluation.ahead",
                 {{"side", leader}}),
             ui.compact ? type::lesson.bold() : type::heading, ui.palette.text);
    ui.label(rect, say("evaluation.estimated"), type::caption, ui.palette.secondary);
}

BreakdownTouch breakdown_table(Ui& ui, Column& column, const Position& position,
                               const std::optional<Position>& previous) {
    const Palette& palette = ui.palette;
    const Breakdown terms = breakdown(position);
    const auto before = previous.transform(breakdown);
    ui.text(column, leading_sentence(position, terms), type::secondary, palette.text, 4);
    const Cells head(column.take(20));
    if (before) ui.label(head.change, say("evaluation.change"), type::caption, palette.secondary, Align::right);
    ui.label(head.counts, say("evaluation.counts"), type::caption, palette.secondary, Align::centre);
    draw_legend(ui, head.bar);

    std::optional<Term> hovered, clicked;
    for (const Term term : all_terms) {
        const int white = terms.counts[index(Side::white)][term], black = terms.counts[index(Side::black)][term];
        // A count that has no weight at this stage of the game would only puzzle.
        if (terms.scores[term] == 0 && (!is_classic(term) || white != black)) continue;
        const Rect row = column.take(ui.compact ? 20 : 22);
        const Touch touch = ui.touch("term." + std::string(term_names[term]), row);
        if (touch.clicked) clicked = term;
        if (touch.hovered) {
            hovered = term;
            ui.fill(row.inset(-10, 0), palette.link_tint, 6);
        }
        const Cells cells(row);
        const Score score = for_white(position, terms.scores[term]);
        const Colour colour = hovered == term ? palette.link : score == 0 ? palette.secondary : palette.text;
        ui.label(cells.name, say_of("term", term_names[term]),
                 hovered == term ? type::secondary.bold() : type::secondary, colour);
        ui.label(cells.counts,
                 term == Term::turn ? name(position.to_move()) : std::to_string(black) + " : " + std::to_string(white),
                 type::caption, palette.secondary, Align::centre);
        draw_bar(ui, cells.bar, term, score);
        if (before && term != Term::turn && (before->counts[0][term] != white || before->counts[1][term] != black))
            if (const Score change = score - for_white(*previous, before->scores[term]); change != 0)
                ui.label(cells.change, signed_men(change), type::caption, palette.link, Align::right);
        ui.label(cells.score, signed_men(score), score == 0 ? type::secondary : type::secondary.medium(), colour,
                 Align::right);
    }
    divider(ui, column, 3);
    Rect foot = column.take(24);
    foot.cut_right(46);
    ui.label(foot.cut_right(46), signed_men(for_white(position, terms.total())), type::secondary.bold(), palette.text,
             Align::right);
    ui.label(foot, say("evaluation.total"), type::secondary, palette.secondary);
    ui.label(column.take(18, 8), hovered ? say_of("term-note", term_names[*hovered]) : say("evaluation.point"),
             type::caption, hovered ? palette.link : palette.secondary);
    return {hovered ? term_points(position, Side::white, *hovered) | term_points(position, Side::black, *hovered)
                    : PointSet(),
            clicked};
}

}  // namespace millwright::gui
