#include "gui/board/stage.hpp"

#include "gui/board/players.hpp"
#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

// As large as the place that the page gives it.
Item painted(Paint paint) {
    return padded(picture({}, [](Ui&, Rect) {}), {}, std::move(paint));
}

// White's share grows from below.
void draw_gauge(Ui& ui, Rect rect, Score for_white) {
    const float share = ui.eased(ImGui::GetID("evaluation-bar"),
                                 0.5F + 0.5F * std::tanh(static_cast<float>(in_men(for_white)) / 4), 0.3F);
    const float radius = rect.w * 0.3F;
    ui.fill(rect, ink::notice, radius);
    const float split = rect.bottom() - rect.h * share;
    ImGui::PushClipRect(ui.snapped({rect.x, split}), ui.snapped({rect.right(), rect.bottom()}), true);
    ui.fill(rect, ink::white_shine, radius);
    ImGui::PopClipRect();
    ui.outline(rect, ui.palette.faint, radius);
    ui.fill({rect.x, rect.centre().y, rect.w, 1}, ui.palette.faint);
    if (rect.w < 28 || is_forced(for_white)) return;
    const bool white = for_white >= 0;
    ui.label((white ? rect.cut_bottom(30) : rect.cut_top(30)).inset(-4, 0), signed_men(for_white, 1),
             {10.5F, 14, Weight::bold}, white ? ink::notice : ink::white_shine, Align::centre);
}

struct NoticePill final : Widget {
    BoardNotice notice;

    explicit NoticePill(BoardNotice what) : notice(std::move(what)) {}

    static Font font(const Ui& ui) {
        return {ui.metrics.is_small ? 13.F : 14.F, ui.metrics.is_small ? 16.F : 18.F, Weight::medium};
    }
    float height(const Ui& ui, float width) const override {
        return font(ui).line * static_cast<float>(ui.wrapped(notice.text, font(ui), width - 24).size()) +
               (ui.metrics.is_cramped() ? 4 : 9);
    }
    void draw(Ui& ui, Rect rect) const override {
        const auto lines = ui.wrapped(notice.text, font(ui), rect.w - 24);
        float width = 0;
        for (const std::string_view line : lines) width = std::max(width, ui.width_of(line, font(ui)));
        const float words = font(ui).line * static_cast<float>(lines.size());
        const Rect pill = Rect::around(rect.centre(), width + 26, std::min(rect.h, words + 12));
        ui.shadow(pill, 13);
        ui.fill(pill, notice.tint, 13);
        ui.paragraph(Rect::around(rect.centre(), rect.w - 24, words), notice.text, font(ui), notice.colour,
                     Align::centre);
    }
};

}  // namespace

std::array<std::string, 2> learner_and_opponent(Side learner) {
    std::array players{say("player.opponent"), say("player.opponent")};
    players[index(learner)] = say("player.you");
    return players;
}

BoardParts Stage::show(Activity& activity, const Presentation& presentation, StageOptions options) {
    return show(activity.board(presentation), presentation, std::move(options),
                [&activity](const BoardEvent& event) { event.send_to(activity); });
}

BoardParts Stage::show(BoardView view, const Presentation& presentation, StageOptions options, Listener listener) {
    const Move pending = board_.pending_in(view);
    waits_for_a_capture_ = pending.exists();
    const auto player = [&](Side side) {
        const bool on_turn = options.shows_turn.value_or(!view.legal.empty()) && side == view.position.to_move() &&
                             !is_lost(view.position);
        const PlayerStanding standing{
            side, pending.exists() ? after(view.position, pending) : view.position, options.players[index(side)],
            on_turn ? say(pending.exists() ? "tray.to-take"_key : "tray.to-move"_key) : "", options.faces[index(side)]};
        return painted([this, standing](Ui& ui, Rect rect) {
            taken_tray_[index(standing.side)] = draw_player(ui, rect, standing);
        });
    };
    BoardParts parts{
        .above = player(opponent(options.below)), .below = player(options.below), .rules = view.position.rules()};
    if (auto notice = board_.notice(view, presentation)) parts.notice = spoken(NoticePill(*std::move(notice)));
    if (options.evaluation)
        parts.gauge = painted([score = *options.evaluation](Ui& ui, Rect rect) { draw_gauge(ui, rect, score); });
    const bool chimes = !std::exchange(was_right_, options.is_right) && options.is_right;
    parts.board = painted([this, view = std::move(view), has_coordinates = !presentation.is_simple, lit = options.lit,
                           is_aside = options.is_aside, chimes, listener = std::move(listener)](Ui& ui, Rect rect) {
        if (chimes) ui.sounds.push_back(Sound::right);
        const BoardEvent event = board_.draw(ui, rect, view, {has_coordinates, lit, taken_tray_, is_aside});
        if (listener && event.has_happened()) ui.after_drawing([listener, event] { listener(event); });
    });
    return parts;
}

std::optional<Feedback> in_step_with(const Stage& stage, std::optional<Feedback> feedback,
                                     const Presentation& presentation) {
    if (!presentation.is_simple || !stage.waits_for_a_capture()) return feedback;
    return Feedback{Tone::right, say("child.mill"), say("child.refusal.must-take")};
}

Item with_its_notice(const BoardParts& stage) {
    return painted([stage](Ui& ui, Rect rect) {
        stage.board.draw(ui, rect);
        if (!ui.metrics.is_cramped()) draw_notice_on(ui, rect, stage.notice);
    });
}

}  // namespace millwright::gui
