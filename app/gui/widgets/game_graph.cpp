#include "gui/widgets/game_graph.hpp"

#include "gui/layout/scroll.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/evaluation.hpp"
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

void draw_game_graph(Ui& ui, Rect rect, ReviewActivity& review) {
    const Palette& palette = ui.palette;
    const Game& game = review.game();
    const Rect badges = rect.cut_top(20, 2);
    const Rect numbers = rect.cut_bottom(17, 2);
    const bool is_judged = !review.reviews().empty() && review.reviews()[0] && review.reviews()[0]->by_the_judge;
    const std::string middle = say(is_judged ? "review.draw"_key : "review.level"_key);
    Rect labels =
        rect.cut_left(std::max(ui.width_of(name(Side::black), type::caption), ui.width_of(middle, type::caption)) + 12);
    ui.label(labels.cut_top(rect.h / 3), name(Side::white), type::caption, palette.secondary);
    ui.label(labels.cut_top(rect.h / 3), middle, type::caption, palette.secondary);
    ui.label(labels, name(Side::black), type::caption, palette.secondary);
    ui.label(numbers, say("review.move"), type::caption, palette.secondary);
    ui.fill(rect, mixed(palette.tray, palette.faint, 0.35F), 6);
    if (game.plies() == 0) return;

    const Rect plot = rect.inset(4, 5);
    const float pitch = plot.w / game.plies();
    const auto x_of = [&](int ply) { return plot.x + pitch * (ply + 0.5F); };
    const Touch touch = ui.touch("graph", rect, true, Reach::pointer_only);
    ui.mention(rect, say("mirror.graph"));
    ui.mirror_as(Role::picture);
    const int pointed = static_cast<int>(std::clamp((ui.pointer().x - plot.x) / pitch, 0.F, game.plies() - 1.F));
    if (touch.held && std::abs(ImGui::GetMouseDragDelta().x) > std::abs(ImGui::GetMouseDragDelta().y)) keep_the_drag();
    const bool scrubs = touch.held && (!ui.metrics.is_for_fingers || ImGui::GetMouseDragDelta().x != 0);
    if (scrubs || touch.clicked) ui.after_drawing([&review, pointed] { review.go_to_game(pointed); });

    const auto turn = review.summary().turning_point;
    const float badge_room = std::max(18.F, 1.7F * ui.least_text);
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
            ui.fill({centre.x, badges.bottom() - 2, 1, 6}, palette.*ink_of(move.grade()));
            const bool hides_the_turn = turn && ply != turn && std::abs(centre.x - x_of(*turn)) < badge_room;
            if (centre.x - last_badge >= badge_room && !hides_the_turn &&
                draw_grade_badge(ui, centre, move.grade(), 16))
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
        draw_chip(ui, {x_of(*turn) + (on_left ? -width - 4 : 4), white_wins ? rect.bottom() - 13 : rect.y + 13},
                  say("review.turning-point"), palette.blunder, palette.blunder_tint);
    }

    const auto number = [&](int ply, Font font, Colour colour) {
        ui.label(Rect::around({x_of(ply), numbers.centre().y}, 30, numbers.h), std::to_string(move_number(game, ply)),
                 font, colour, Align::centre);
    };
    number(current, type::caption.bold(), palette.accent);
    for (const int ply : std::set{0, game.plies() / 2, game.plies() - 1})
        if (std::abs(x_of(ply) - x_of(current)) > 28) number(ply, type::caption, palette.secondary);
}

}  // namespace

Item game_graph(ReviewActivity& review) {
    return measured([&review](const Ui& measures, float) {
        return picture({0, measures.metrics.shape == Shape::narrow ? 90.F : 104.F},
                       [&review](Ui& ui, Rect rect) { draw_game_graph(ui, rect, review); });
    });
}

std::string pressure_text(const ReviewActivity& review) {
    const int ply = review.ply_in_view();
    if (review.state() != ReviewActivity::State::browsing || review.in_variation() || ply >= review.game().plies())
        return {};
    const auto& move = review.reviews()[ply];
    if (!move || !move->danger || move->after() != Value::draw || move->danger->safe == move->danger->replies)
        return {};
    return say(
        "review.pressure",
        {{"move", numbered_move(review.game(), ply)}, {"count", move->danger->safe}, {"all", move->danger->replies}});
}

}  // namespace millwright::gui
