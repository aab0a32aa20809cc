#include "gui/widgets/breakdown.hpp"

#include <ranges>

#include "gui/layout/scroll.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/evaluation.hpp"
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

    // A phone has no room for the changes.
    Cells(const Ui& ui, Rect line)
        : name(line.cut_left(ui.metrics.is_for_fingers ? 136 : 116)),
          counts(line.cut_left(ui.metrics.is_for_fingers ? 60 : 46)),
          change(line.cut_right(ui.metrics.is_cramped()     ? 0
                                : ui.metrics.is_for_fingers ? 70
                                                            : 46)),
          score(line.cut_right(46)),
          bar(line) {}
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

void draw_term_bar(Ui& ui, Rect cell, Term term, Score score) {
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
        merits[for_white(position, terms.scores[term]) < 0].push_back(
            say_of({"term-merit", term_names, {Term::turn}}, term));
    const auto& [white, black] = merits;
    if (white.empty() && black.empty()) return say("evaluation.nothing");
    if (white.empty() || black.empty())
        return say("evaluation.one-has", {{"side", name(white.empty() ? Side::black : Side::white)},
                                          {"merits", listed(white.empty() ? black : white)}});
    return say("evaluation.both-have", {{"white", listed(white)}, {"black", listed(black)}});
}

struct TermRow {
    Term term;
    std::string counts;
    Score score, change;
    bool is_lit;
};

void draw_heads(Ui& ui, Rect rect, bool has_changes) {
    const Cells cells(ui, rect);
    if (has_changes && cells.change.w > 0)
        ui.label(cells.change.inset(-6, 0).moved(-6, 0), say("evaluation.change"), type::caption, ui.palette.secondary,
                 Align::right);
    for (const Side side : side_names.values())
        paint_for(ui, side, Rect::around(cells.counts.centre() + Vec{side == Side::black ? -10.F : 10.F, 0}, 10, 10),
                  5);
    draw_legend(ui, cells.bar);
}

void draw_term(Ui& ui, Rect rect, const TermRow& shown) {
    const Palette& palette = ui.palette;
    if (shown.is_lit) ui.fill(rect.inset(-8, 0), palette.link_tint, 6);
    const Cells cells(ui, rect);
    const Colour colour = shown.is_lit ? palette.link : shown.score == 0 ? palette.secondary : palette.text;
    ui.label(cells.name, say_of({"term", term_names}, shown.term), type::secondary, colour);
    ui.label(cells.counts, shown.counts, type::caption, palette.secondary, Align::centre);
    draw_term_bar(ui, cells.bar, shown.term, shown.score);
    if (shown.change != 0 && cells.change.w > 0)
        ui.label(cells.change, signed_men(shown.change), type::caption, palette.link, Align::right);
    ui.label(cells.score, signed_men(shown.score), shown.score == 0 ? type::secondary : type::secondary.medium(),
             colour, Align::right);
}

void draw_total(Ui& ui, Rect rect, Score total) {
    ui.fill(rect.cut_top(1, 3), ui.palette.hairline);
    const Cells cells(ui, rect);
    ui.label(cells.name, say("evaluation.total"), type::secondary, ui.palette.secondary);
    ui.label(cells.score.inset(-6, 0).moved(-6, 0), signed_men(total), type::secondary.bold(), ui.palette.text,
             Align::right);
}

std::vector<TermRow> rows_of(const Game& game, std::optional<Term> lit) {
    const Position& position = game.position();
    const Position& previous = game.positions()[std::max(0, game.plies() - 1)];
    const Breakdown terms = breakdown(position), before = breakdown(previous);
    std::vector<TermRow> rows;
    for (const Term term : all_terms) {
        if (!counts_under(position.rules(), term)) continue;
        const int white = terms.counts[index(Side::white)][term], black = terms.counts[index(Side::black)][term];
        // A count that has no weight at this stage of the game would only puzzle.
        if (terms.scores[term] == 0 && (!is_classic(term) || white != black)) continue;
        const Score score = for_white(position, terms.scores[term]);
        const bool has_changed =
            term != Term::turn && (before.counts[0][term] != white || before.counts[1][term] != black);
        rows.push_back(
            {term,
             term == Term::turn ? name(position.to_move()) : std::to_string(black) + " : " + std::to_string(white),
             score, has_changed ? score - for_white(previous, before.scores[term]) : 0, term == lit});
    }
    return rows;
}

}  // namespace

PointSet BreakdownTable::lit(const Position& position) const {
    const auto term = in_question();
    return term ? term_points(position, Side::white, *term) | term_points(position, Side::black, *term) : PointSet();
}

Item BreakdownTable::show(const Game& game, const std::function<void(Term)>& look_up) {
    const Breakdown terms = breakdown(game.position());
    const std::vector<TermRow> rows = rows_of(game, in_question());
    if (!std::ranges::contains(rows, chosen_, &TermRow::term)) chosen_.reset();
    const auto explained = in_question();
    pointed_.reset();
    const auto table = [this, rows, has_changes = game.plies() > 0, total = for_white(game.position(), terms.total())](
                           const Ui& measures, float) {
        const float height = measures.metrics.is_for_fingers ? measures.metrics.row
                             : measures.metrics.is_small     ? 20
                                                             : 22;
        Items lines{picture({0, 20}, [has_changes](Ui& ui, Rect rect) { draw_heads(ui, rect, has_changes); })};
        for (const TermRow& shown : rows)
            lines.push_back(picture({0, height}, [this, shown](Ui& ui, Rect rect) {
                const Touch touch = ui.touch("term." + std::string(term_names[shown.term]), rect);
                if (touch.hovered && !ui.metrics.is_for_fingers) pointed_ = shown.term;
                if (touch.clicked)
                    ui.after_drawing(
                        [this, term = shown.term] { chosen_ = chosen_ == term ? std::nullopt : std::optional(term); });
                draw_term(ui, rect, shown);
            }));
        lines.push_back(picture({0, 28}, [total](Ui& ui, Rect rect) { draw_total(ui, rect, total); }));
        return stack(std::move(lines), Gap::none);
    };
    const Item note = text(explained ? say_of({"term-note", term_names}, *explained) : say("evaluation.point"),
                           explained ? style::caption.in(&Palette::link) : style::caption)
                          .filling();
    const Item foot =
        chosen_ ? in_view_for(std::string(term_names[*chosen_]),
                              row({note, link("evaluation.look-up", [look_up, term = *chosen_] { look_up(term); })}),
                              "term")
                : note;
    return stack({text(leading_sentence(game.position(), terms), style::detail), measured(table), foot}, Gap::tight);
}

}  // namespace millwright::gui
