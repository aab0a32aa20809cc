#include "gui/widgets/game_graph.hpp"

#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/move_list.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

// From 1, White is winning, to -1.
float height_of(const Position& before, const MoveReview& review) {
    // In a draw, the fewer of the replies are safe, the greater the pressure.
    if (const auto& danger = review.danger; danger && danger->replies > 0 && review.after() == Value::draw)
        return static_cast<float>(for_white(before, danger->replies - danger->safe)) * 0.55F / danger->replies;
    if (review.by_the_judge) return static_cast<float>(for_white(before, static_cast<int>(review.after()) - 1));
    return std::tanh(static_cast<float>(in_men(for_white(before, review.score))) / 2.5F);
}

}  // namespace

void game_graph(Ui& ui, Rect rect, ReviewActivity& review) {
    const Palette& palette = ui.palette;
    const Game& game = review.game();
    const Rect badges = rect.cut_top(20, 2);
    const Rect numbers = rect.cut_bottom(17, 2);
    Rect labels = rect.cut_left(ui.width_of(name(Side::black), type::caption) + (ui.compact ? 10 : 18));
    ui.label(labels.cut_top(rect.h / 3), name(Side::white), type::caption, palette.secondary);
    ui.label(
        labels.cut_top(rect.h / 3),
        say(!review.reviews().empty() && review.reviews()[0] && review.reviews()[0]->by_the_judge ? "review.draw"
                                                                                                  : "review.level"),
        type::caption, palette.secondary);
    ui.label(labels, name(Side::black), type::caption, palette.secondary);
    ui.label(numbers, say("review.move"), type::caption, palette.secondary);
    ui.fill(rect, mixed(palette.tray, palette.faint, 0.35F), 6);
    if (game.plies() == 0) return;

    const Rect plot = rect.inset(4, 5);
    const float pitch = plot.w / game.plies();
    const auto x_of = [&](int ply) { return plot.x + pitch * (ply + 0.5F); };
    const Touch touch = ui.touch("graph", rect, true, Reach::pointer_only);
    const int pointed = static_cast<int>(std::clamp((ui.pointer().x - plot.x) / pitch, 0.F, game.plies() - 1.F));
    if (touch.held || touch.clicked) review.go_to_game(pointed);

    const auto turn = review.summary().turning_point;
    float last_badge = -100;
    for (int ply = 0; ply < game.plies(); ++ply) {
        if (!review.reviews()[ply]) continue;
        const MoveReview& move = *review.reviews()[ply];
        const float height = height_of(game.positions()[ply], move) * plot.h / 2;
        const Colour colour = height > 0 ? ink::white_shine : ink::black_man;
        const bool is_pressure = move.by_the_judge && move.after() == Value::draw;
        ui.fill({plot.x + pitch * ply, plot.centre().y - std::max(height, 0.F), pitch, std::abs(height)},
                is_pressure ? colour.faded(0.55F) : colour);
        if (is_serious(move.grade())) {
            const Vec centre{x_of(ply), badges.centre().y};
            ui.fill({centre.x, badges.bottom() - 2, 1, 6}, grade_colour(palette, move.grade()));
            const bool hides_the_turn = turn && ply != turn && std::abs(centre.x - x_of(*turn)) < 18;
            if (centre.x - last_badge >= 18 && !hides_the_turn && grade_badge(ui, centre, move.grade(), 16))
                last_badge = centre.x;
        }
    }
    ui.fill({plot.x, plot.centre().y, plot.w, 1}, palette.secondary);
    const int current = std::min({review.cursor().ply(), review.study().plies_as_played(), game.plies() - 1});
    ui.fill({x_of(current) - 1, rect.y, 2, rect.h}, palette.accent);
    if (turn) {
        const bool on_left = x_of(*turn) > plot.centre().x;
        const float width = ui.width_of(say("review.turning-point"), type::caption) + 18;
        if (turn != current) ui.fill({x_of(*turn) - 1, rect.y - 2, 2, rect.h + 2}, palette.blunder);
        // In the half that the game did not end in, where there is least to hide.
        const bool white_wins = height_of(game.positions()[*turn], *review.reviews()[*turn]) > 0;
        chip(ui, {x_of(*turn) + (on_left ? -width - 4 : 4), white_wins ? rect.bottom() - 13 : rect.y + 13},
             say("review.turning-point"), palette.blunder, palette.blunder_tint);
    }

    const auto number = [&](int ply, Font font, Colour colour) {
        ui.label(Rect::around({x_of(ply), numbers.centre().y}, 30, numbers.h), std::to_string(move_number(game, ply)),
                 font, colour, Align::centre);
    };
    if (const auto& move = review.reviews()[pointed];
        touch.hovered && move && move->danger && move->after() == Value::draw) {
        const std::string text = say(
            "review.pressure",
            {{"move", numbered_move(game, pointed)}, {"count", move->danger->safe}, {"all", move->danger->replies}});
        ui.label(numbers, text, type::caption, palette.text, Align::right);
        return;
    }
    number(current, type::caption.bold(), palette.accent);
    for (const int ply : std::set{0, game.plies() / 2, game.plies() - 1})
        if (std::abs(x_of(ply) - x_of(current)) > 24) number(ply, type::caption, palette.secondary);
}

}  // namespace millwright::gui
