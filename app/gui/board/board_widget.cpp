#include "gui/board/board_widget.hpp"

#include "commentary/child_text.hpp"
#include "gui/board/in_words.hpp"
#include "notation/notation.hpp"
#include "notation/refusal.hpp"

namespace millwright::gui {
namespace {

constexpr float place_seconds = 0.16F, slide_seconds = 0.2F, fly_seconds = 0.28F, take_seconds = 0.3F;
constexpr float marks_seconds = 0.18F, glow_seconds = 0.25F, chalk_seconds = 0.22F, chalk_stagger = 0.04F;
constexpr float shake_seconds = 0.24F;

bool flies(Move move) { return !move.places() && !neighbours(move.from).has(move.to); }
float travel_seconds(Move move) { return move.places() ? place_seconds : flies(move) ? fly_seconds : slide_seconds; }

std::size_t signature(const Marks& marks) {
    std::size_t sum = marks.wrong.bits() + points_of(marks.lines).bits();
    for (const Arrow& arrow : marks.arrows) sum = sum * 31 + (PointSet(arrow.move.from) | arrow.move.to).bits();
    return sum;
}

}  // namespace

// Animation trails the state: a position one move on is animated, any other just appears.
void BoardWidget::animate(Ui& ui, const BoardView& view) {
    if (view.legal.empty()) gesture_ = {};
    if (const std::size_t now = signature(view.marks); std::exchange(marks_signature_, now) != now) {
        marks_start_ = ui.now();
        if (view.marks.wrong.any()) ui.sounds.push_back(Sound::wrong);
        refusal_ = {};
    }
    if (view.position == position_) return;
    const Move move = view.last_move;
    const bool stepped = move.exists() && after(position_, move) == view.position;
    if (!stepped || move != own_) {
        travelling_ = stepped ? move : Move();
        travel_start_ = mill_start_ = ui.now();
        if (stepped && !is_aside_) ui.sounds.push_back(move.captures() ? Sound::mill : Sound::move);
    }
    taken_ = stepped ? move.capture : Point::none;
    taken_start_ = ui.now() + (move == own_ ? 0 : travel_seconds(move) + glow_seconds);
    position_ = view.position;
    own_ = {};
    gesture_ = {};
    armed_ = Point::none;
    refusal_ = {};
}

bool BoardWidget::dragging(const Ui& ui) const {
    return gesture_.holding() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 5 * ui.scale);
}

// On the keyboard, or through a screen reader.
Point BoardWidget::point_named(Ui& ui) {
    if (ui.mirror && ui.mirror->deed)
        for (const Point point : all_points)
            if (ui.mirror->is(Deed::Kind::press, ImGui::GetID(name(point).c_str()))) return point;
    return typist_.next_point(ui);
}

void BoardWidget::describe(const Ui& ui, const BoardPainter& painter, const BoardView& view,
                           const Position& shown) const {
    const float reach = 2 * painter.scaled(BoardPainter::click_radius);
    for (const Point point : all_points) {
        const Rect place = Rect::around(painter.at(point), reach, reach);
        ui.describe_target(name(point), place);
        if (ui.mirror)
            ui.mirror->add_target(Role::point, name(point), ui.in_pixels(place)).label =
                point_in_words(point, shown, view, gesture_);
    }
    if (ui.mirror) ui.mirror->last_move = move_in_words(view.position, view.last_move);
    if (!ui.description) return;
    ui.description->position = to_text(view.position, true);
    for (const Arrow& arrow : view.marks.arrows) ui.description->arrows.push_back(to_text(arrow.move));
    for (const Drawing each : view.drawings) ui.description->arrows.push_back(name(each.from) + ">" + name(each.to));
}

BoardEvent BoardWidget::handle_pointer(Ui& ui, Rect rect, const BoardPainter& painter, const BoardView& view) {
    const Touch touch = ui.touch(is_aside_ ? "other-board" : "board", rect, true, Reach::pointer_only);
    ui.mirror_as(is_aside_ ? Role::picture : Role::board);
    if (ui.mirror)
        ui.mirror->last_target().label = joined(std::array{position_in_words(view.position), arrows_in_words(view)});
    const Point typed = is_aside_ ? Point::none : point_named(ui);
    const Point point = typed != Point::none ? typed : touch.hovered ? painter.point_near(ui.pointer()) : Point::none;
    const bool takes_input = view.picks_points || !view.legal.empty();
    hovered_ = takes_input ? point : Point::none;
    if (touch.hovered && hovered_ == Point::none) ImGui::SetMouseCursor(ImGuiMouseCursor_Arrow);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        gesture_ = {};
        armed_ = Point::none;
    }

    const bool went_down = touch.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (went_down || typed != Point::none) refusal_ = {};
    if ((went_down || typed != Point::none) && !takes_input && point != Point::none && !view.not_now.empty())
        refusal_ = view.not_now;
    if (!takes_input) return went_down || typed != Point::none ? BoardEvent{.idle_click = point} : BoardEvent();
    // A man is lifted at once, to be dragged. All else waits for the release, so that a press can be thought better of.
    const bool lifts = went_down && !view.picks_points && gesture_.lifts(point, view.legal);
    // The second half of a double click must not take a new mill back.
    const bool is_an_echo = point == gesture_.pending().to && ImGui::GetMouseClickedCount(ImGuiMouseButton_Left) > 1;
    if (went_down) armed_ = lifts || is_an_echo ? Point::none : point;
    const Point released_from =
        ImGui::IsMouseDown(ImGuiMouseButton_Left) ? Point::none : std::exchange(armed_, Point::none);
    if (view.picks_points && view.pen && released_from != Point::none && point != Point::none && point != released_from)
        return {.drawn = std::pair(released_from, point)};
    const bool clicked = !ImGui::IsMouseDown(ImGuiMouseButton_Left) && released_from == point;
    const bool pressed = typed != Point::none || lifts || clicked;
    if (view.picks_points) return {.picked = pressed ? point : Point::none};

    const Move waiting = gesture_.pending();
    const bool dropped = gesture_.holding() && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (!dropped && (!pressed || point == Point::none)) return {};
    const Attempt attempt =
        dropped ? gesture_.release(point, view.legal) : gesture_.press(point, view.position, view.legal);
    if (typed != Point::none) gesture_.release(Point::none, view.legal);
    if (attempt.refused) {
        ui.sounds.push_back(Sound::wrong);
        refusal_ = attempt.move;
        return {};
    }
    if (const Move arrived = attempt.move.exists() ? attempt.move : gesture_.pending();
        arrived.exists() && !waiting.exists()) {
        travelling_ = arrived;
        travel_start_ = dropped ? long_ago : ui.now();
        mill_start_ = ui.now();
        ui.sounds.push_back(gesture_.pending().exists() ? Sound::mill : Sound::move);
    }
    own_ = attempt.move;
    return {.move = attempt.move};
}

// Dragging with the right button draws, unless that button is putting a man back.
std::optional<std::pair<Point, Point>> BoardWidget::handle_pen(Ui& ui, const BoardPainter& painter,
                                                               const BoardView& view) {
    const Point point = view.pen ? painter.point_near(ui.pointer()) : Point::none;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && gesture_.selected() == Point::none &&
        !gesture_.pending().exists())
        pen_ = point;
    if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) return std::nullopt;
    const Point from = std::exchange(pen_, Point::none);
    return from != Point::none && point != Point::none ? std::optional(std::pair(from, point)) : std::nullopt;
}

void BoardWidget::draw_ground(Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown,
                              const BoardExtras& extras) {
    painter.wood();
    // Whoever types a move needs them, taught or not.
    has_been_typed_on_ = has_been_typed_on_ || !typist_.prompt().empty();
    if (extras.has_coordinates || has_been_typed_on_) painter.coordinates();
    const Move last = gesture_.pending().exists() ? gesture_.pending() : view.last_move;
    if (last.exists()) painter.trail(last);
    const float alpha = ui.progress(marks_start_, marks_seconds);
    for (const PointSet line : view.marks.warning_lines) painter.lit_line(line, ink::wrong, ink::wrong_pale, alpha);
    for (const PointSet line : view.marks.lines) painter.lit_line(line, ink::guide, ink::guide_pale, alpha);
    // It must not outshine another line that is lit for the side to move.
    const bool is_outlit = !gesture_.pending().exists() && !view.legal.empty() && view.marks.lit().any();
    if (last.exists() && !is_outlit)
        for (const PointSet line : mills_closed(shown.theirs(), last))
            painter.mill_glow(line, ui.progress(mill_start_, glow_seconds));
    for (const Point point : view.marks.points | gesture_.selected())
        painter.halo(point, ink::guide, ink::guide_pale, !shown.empty().has(point));
    for (const Point point : extras.lit | (view.picks_points ? PointSet(hovered_) - view.marks.points : PointSet()))
        painter.halo(point, ink::hover, ink::hover_pale, !shown.empty().has(point));
    // A ring round the man who has just closed a mill would pass for one round a man to take.
    for (const Point point : view.marks.threats - gesture_.pending().to)
        painter.threat_ring(point, ink::guide, ink::guide_pale, !shown.empty().has(point));
    for (const Point point : view.marks.dangers)
        painter.threat_ring(point, ink::wrong, ink::wrong_pale, !shown.empty().has(point));
    for (const Point point : gesture_.destinations(view.legal)) painter.destination(point);
}

void BoardWidget::draw_men(Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown) {
    const auto side_at = [&](Point point) { return shown.men(Side::white).has(point) ? Side::white : Side::black; };
    const PointSet men = all_points - shown.empty();
    const float travelled = travelling_.exists() ? ui.progress(travel_start_, travel_seconds(travelling_)) : 1;
    const PointSet in_motion = travelled < 1 ? men & travelling_.to : PointSet();
    const PointSet in_hand = dragging(ui) ? PointSet(gesture_.selected()) : PointSet();
    const float calm = view.marks.wrong.any() ? ui.progress(marks_start_, shake_seconds) : 1;

    for (const Point point : men - in_motion - in_hand) {
        const float shake = view.marks.wrong.has(point) ? 4 * std::sin(calm * 3 * full_turn) : 0;
        painter.man(painter.at(point) + Vec{shake, 0}, side_at(point));
    }
    for (const Point point : in_motion) {
        const float lift = flies(travelling_)     ? std::sin(travelled * full_turn / 2)
                           : travelling_.places() ? 1 - travelled
                                                  : 0;
        const Vec place =
            between(painter.at(travelling_.places() ? point : travelling_.from), painter.at(point), travelled);
        painter.man(place - Vec{0, painter.scaled(26) * lift}, side_at(point), 1 + 0.2F * lift);
    }
    if (view.last_move.exists() && !gesture_.pending().exists() && (men - in_motion).has(view.last_move.to))
        painter.last_move_dot(view.last_move.to, side_at(view.last_move.to));
    if (!gesture_.pending().exists() && !dragging(ui) && hovered_ != Point::none &&
        std::ranges::contains(view.legal, Move{gesture_.selected(), hovered_}, &Move::without_capture))
        painter.man(painter.at(hovered_), view.position.to_move(), 1, 0.5F);
    for (const Point point : in_hand) {
        painter.man(painter.at(point), side_at(point), 1, 0.35F);
        painter.man(ui.pointer(), side_at(point), 1.1F);
    }
}

void BoardWidget::draw_taken_man(Ui& ui, const BoardPainter& painter, const BoardView& view,
                                 const BoardExtras& extras) const {
    if (taken_ == Point::none) return;
    const float gone = ui.progress(taken_start_, take_seconds);
    if (gone >= 1) return;
    const Side owner = view.position.to_move();
    const Vec tray = extras.taken_tray[index(opponent(owner))];
    painter.man(between(painter.at(taken_), tray.x > 0 ? tray : painter.at(taken_), gone), owner, 1 - 0.65F * gone);
}

// On each point that can be pressed next, the best value that pressing it can lead to.
void BoardWidget::draw_values(const Ui& ui, const BoardPainter& painter, const BoardView& view,
                              const Position& shown) const {
    std::array<std::optional<Value>, point_count + 1> best;
    const Move pending = gesture_.pending();
    for (const auto& [move, value] : view.values) {
        const Point next = pending.exists() ? (move.without_capture() == pending ? move.capture : Point::none)
                           : move.from == gesture_.selected()   ? move.to
                           : gesture_.selected() == Point::none ? move.from
                                                                : Point::none;
        best[index(next)] = std::max(best[index(next)], std::optional(value));
    }
    for (const Point point : all_points) {
        const float aside = shown.empty().has(point) ? 0 : painter.scaled(21);
        if (best[index(point)])
            draw_value(ui, painter.at(point) + Vec{aside, -aside}, std::max(9.F, painter.scaled(12)),
                       *best[index(point)]);
    }
}

void BoardWidget::draw_overlay(Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown) {
    const Move pending = gesture_.pending();
    for (int order = 0; const Point point : gesture_.victims(view.legal))
        painter.chalk_ring(point, ui.progress(mill_start_ + glow_seconds + chalk_stagger * order++, chalk_seconds));
    draw_values(ui, painter, view, shown);
    for (const Point point : view.marks.wrong) painter.cross_badge(painter.at(point), ink::wrong);
    if (!pending.exists())
        painter.arrows(view.marks.arrows, all_points - shown.empty(), ui.progress(marks_start_, marks_seconds));
    for (const Arrow& arrow : view.marks.arrows)
        if (pending.exists() && arrow.move.without_capture() == pending)
            painter.cross_badge(painter.at(arrow.move.capture),
                                arrow.kind == ArrowKind::guide ? ink::guide : ink::played);
    for (const Drawing drawing : view.drawings) painter.drawing(drawing);
    if (const Point tip = painter.point_near(ui.pointer()); view.pen && pen_ != Point::none && tip != Point::none)
        painter.drawing({pen_, tip, *view.pen}, 0.7F);
}

std::optional<BoardNotice> BoardWidget::notice(const BoardView& view, const Presentation& presentation) const {
    if (!typist_.prompt().empty()) return BoardNotice{typist_.prompt(), ink::chalk, ink::hover};
    const bool is_current = view.position == position_;
    if (const auto* move = std::get_if<Move>(&refusal_); move && is_current)
        return BoardNotice{presentation.is_simple ? child::refusal(position_, *move) : refusal(position_, *move),
                           ink::wrong, ink::wrong_pale};
    if (const auto* why = std::get_if<std::string>(&refusal_); why && is_current)
        return BoardNotice{*why, ink::wrong, ink::wrong_pale};
    if (pending_in(view).exists())
        return BoardNotice{
            say(men_in_mills(position_.theirs()) == position_.theirs() ? "board.take-any"_key : "board.take"_key),
            ink::notice, ink::mill};
    if (view.announcement.empty()) return std::nullopt;
    return BoardNotice{view.announcement, ink::chalk, ink::guide};
}

BoardEvent BoardWidget::draw(Ui& ui, Rect rect, const BoardView& view, const BoardExtras& extras) {
    const BoardPainter painter(ui, rect);
    is_aside_ = extras.is_aside;
    animate(ui, view);
    const Move waiting = gesture_.pending();
    const auto drawn = handle_pen(ui, painter, view);
    BoardEvent event = handle_pointer(ui, rect, painter, view);
    if (drawn) event.drawn = drawn;

    // The game hears of a move only after this frame, so show it made already rather than let the man jump back.
    const Move made = event.move.exists() ? event.move.without_capture() : gesture_.pending();
    const Position shown = made.exists() ? after(view.position, made) : view.position;
    BoardView seen = view;
    if (made.exists()) seen.last_move = made;
    if (waiting.exists() && !made.exists()) travelling_ = {};

    draw_ground(ui, painter, seen, shown, extras);
    draw_men(ui, painter, seen, shown);
    draw_taken_man(ui, painter, seen, extras);
    draw_overlay(ui, painter, seen, shown);
    if ((ui.description || ui.mirror) && !is_aside_) describe(ui, painter, view, shown);
    return event;
}

}  // namespace millwright::gui
