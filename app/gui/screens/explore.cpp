#include "activity/book_activity.hpp"
#include "activity/explore_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/widgets/branch_row.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/move_list.hpp"
#include "gui/widgets/text_field.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"
#include "print/diagram.hpp"

namespace millwright::gui {
namespace {

enum class Tab { moves, terms, position };

std::string worth_text(const Position& position, const Candidate& candidate, bool is_judged) {
    if (is_judged && !Badge(candidate.value).proven()) return say("explore.unproven");
    if (candidate.distance)
        return say(Badge(*candidate.distance).proven() ? "explore.distance" : "explore.about",
                   {{"number", value_of(*candidate.distance)}});
    if (candidate.drawn_by_rule) return say("explore.by-rule");
    if (is_forced(candidate.score) && value_of(candidate.value) != Value::draw)
        return say("explore.ends", {{"count", moves_to_end(candidate.score)}});
    return signed_men(for_white(position, candidate.score));
}

void draw_candidate(Ui& ui, Rect row, const Candidate& candidate, ExploreActivity& explore) {
    const Palette& palette = ui.palette;
    const bool asked = explore.asked() == candidate.move;
    if (list_row(ui, "candidate." + to_text(candidate.move), row.inset(-6, 1), asked).clicked)
        explore.ask_about(asked ? Move() : candidate.move);
    draw_value(ui, row.cut_left(22, 8).centre(), 10, value_of(candidate.value));
    ui.label(row.cut_left(84), pretty(candidate.move), type::secondary.bold(), palette.text);
    ui.label(row.cut_left(50, 12), worth_text(explore.cursor().position(), candidate, explore.outlook().has_value()),
             type::secondary, palette.text, Align::right);
    if (const auto& danger = candidate.danger; danger && danger->safe < danger->replies) {
        const bool is_trap = danger->natural_error.exists();
        ui.label(
            row,
            say(is_trap ? "explore.safe-trap" : "explore.safe", {{"safe", danger->safe}, {"all", danger->replies}}),
            type::caption, is_trap ? palette.wrong : palette.secondary);
        return;
    }
    // As many whole moves as there is room for.
    std::vector<std::string> sequel = to_texts({candidate.line.begin() + 1, candidate.line.end()});
    while (!sequel.empty() && ui.width_of(joined(sequel), type::caption) > row.w) sequel.pop_back();
    ui.label(row, joined(sequel), type::caption, palette.secondary);
}

void draw_setup(Ui& ui, Rect rect, ExploreActivity& explore) {
    const Setup setup = explore.setup();
    ui.label(rect.cut_top(32, 8), say("explore.set-up"), type::heading, ui.palette.text);
    const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
    ui.scrolling("setup", rect, [&](Column& column) {
        ui.text(column, say("explore.set-up-text"), type::body, ui.palette.secondary, 14);
        const auto to_move = [](Side side) { return say("play.side-to-move", {{"side", name(side)}}); };
        if (const auto side = segmented(ui, "turn", column.take(40, 10), {to_move(Side::white), to_move(Side::black)},
                                        index(setup.to_move)))
            explore.set_turn(side_names.values()[*side], setup.black_in_hand);
        Rect hands = column.take(40, 10);
        if (button(ui, hands.cut_right(44, 6), Button{"hand.more", "+"}))
            explore.set_turn(setup.to_move, setup.black_in_hand + 1);
        if (button(ui, hands.cut_right(44, 6), Button{"hand.fewer", "−"}))
            explore.set_turn(setup.to_move, setup.black_in_hand - 1);
        ui.label(hands, say("explore.hands", {{"white", setup.white_in_hand}, {"black", setup.black_in_hand}}),
                 type::body, ui.palette.text);
        if (button(ui, column.take(40, 14), "explore.clear")) explore.clear_board();
        if (!explore.objection().empty())
            feedback_card(ui, column, {Tone::wrong, say("explore.impossible"), explore.objection()});
    });
    action_row(
        ui, buttons, explore,
        {{Action::cancel, Look::outlined, say("files.cancel")}, {Action::confirm, Look::filled, say("explore.done")}});
}

class ExploreScreen final : public Screen {
public:
    explicit ExploreScreen(const Services& services) : explore_(services, Cursor()) {}

    void open(Cursor cursor) { explore_.open(std::move(cursor)); }
    Activity* activity() override { return &explore_; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        ExploreActivity& explore = explore_;
        const StageLayout layout(ui, area);
        stage_.draw(ui, layout, explore.board(), {{}, true, std::exchange(lit_, {})}).send_to(explore);
        Rect rect = panel(ui, layout.panel);
        if (explore.state() == ExploreActivity::State::setting_up) return draw_setup(ui, rect, explore);

        const Position position = explore.cursor().position();
        const bool searched = !explore.candidates().empty() && tab_ != Tab::terms;
        const Score score = is_lost(position) ? for_white(position, -won)
                            : searched        ? for_white(position, explore.candidates().front().score)
                                              : at_rest(position);
        evaluation_bar(ui, layout.bar, explore.outlook().transform(standing).value_or(score));
        evaluation_heading(ui, rect.cut_top(ui.compact ? 42 : 48, 8), score, explore.outlook());
        if (const auto tab =
                segmented(ui, "tab", rect.cut_top(36, 8),
                          {say("play.moves"), say("explore.terms"), say("explore.position")}, static_cast<int>(tab_)))
            tab_ = static_cast<Tab>(*tab);
        const Rect rest = step_buttons(ui, rect.cut_bottom(40, 10), explore);
        if (button(ui, rest, {"explore.play", say("explore.play"), Icon::none, Look::filled, !is_lost(position)}))
            set_up_game(navigator, position);
        if (tab_ != Tab::terms) draw_lines(ui, rect, explore);
        ImGui::PushID(static_cast<int>(tab_));
        ui.scrolling("tab", rect, [&](Column& column) {
            if (tab_ == Tab::moves) draw_moves(ui, column, session, navigator);
            if (tab_ == Tab::terms) lit_ = linked_breakdown(ui, column, navigator, explore.cursor().so_far());
            if (tab_ == Tab::position) draw_position(ui, column, session, navigator);
        });
        ImGui::PopID();
    }

private:
    // Takes its room from the bottom of the rectangle.
    void draw_lines(Ui& ui, Rect& rect, ExploreActivity& explore) {
        const Cursor& cursor = explore.cursor();
        if (has_branches(cursor) || explore.can(Action::undo)) {
            Rect row = rect.cut_bottom(branch_row_height, 6);
            if (explore.can(Action::undo))
                action_button(ui, row.cut_right(ui.compact ? 104 : 140, 6), explore,
                              {Action::undo, Look::bare, say("explore.earlier")});
            if (has_branches(cursor))
                if (const auto node = branch_row(ui, row, cursor, cursor.ply() - 1)) explore.go_to(*node);
        }
        if (cursor.line().plies() == 0) return;
        const Rect list = rect.cut_bottom((ui.compact ? 2 : 3) * move_row_height, 8);
        if (const auto ply = moves_.draw(ui, list, cursor.line(),
                                         {.current = cursor.ply() - 1, .clickable = true, .cursor = &cursor}))
            explore.go_to(*ply + 1);
    }

    void draw_moves(Ui& ui, Column& column, Session& session, Navigator& navigator) {
        ExploreActivity& explore = explore_;
        ui.text(column, opening_text(session.content().book, explore.cursor().so_far(), session.profile(), {}),
                type::secondary, ui.palette.accent, 6);
        ui.text(column, explore.outlook_text(), type::secondary, ui.palette.text, 6);
        if (!explore.candidates().empty())
            ui.text(column,
                    say(explore.outlook() ? "explore.key" : "explore.key-estimated",
                        {{"side", name(explore.cursor().position().to_move())}}),
                    type::caption, ui.palette.secondary, 6);
        Move chosen;
        for (const Candidate& candidate : explore.candidates()) {
            if (const Rect row = column.take(30); ui.in_view(row)) draw_candidate(ui, row, candidate, explore);
            if (candidate.move != explore.asked()) continue;
            const Rect box = card(ui, column, ui.palette.well, [&](Column& inner) {
                move_verdict(ui, inner, pretty(candidate.move), explore.answer() ? &*explore.answer() : nullptr);
                const Rect row = inner.take(36);
                if (button(ui, row.column(0, 2, 8), "explore.make")) chosen = candidate.move;
                line_button(ui, row.column(1, 2, 8), navigator, explore);
                takeaway(ui, inner, session.content(), navigator, explore.answer() ? &*explore.answer() : nullptr);
            });
            spotlight_.follow(ui, box, to_text(candidate.move) + (explore.answer() ? "." : ""));
        }
        if (chosen.exists()) explore.play(chosen);
    }

    void draw_position(Ui& ui, Column& column, Session& session, Navigator& navigator) {
        ExploreActivity& explore = explore_;
        if (const std::string now = to_text(explore.cursor().position(), true); std::exchange(shown_, now) != now) {
            text_ = now;
            problem_.clear();
            saved_.clear();
        }
        bool reads = text_field(ui, column.take(40, 8), "explore.text", text_).submitted;
        Rect row = column.take(40, 8);
        if (button(ui, row.column(0, 2, 8), "explore.copy")) ImGui::SetClipboardText(shown_.c_str());
        if (button(ui, row.column(1, 2, 8), "explore.paste")) {
            text_ = clipboard_text();
            reads = true;
        }
        if (reads) {
            const auto typed = parse_position(text_);
            problem_ = typed.error_or(Error()).message;
            if (typed) explore.open(Cursor(Game(*typed), 0));
        }
        if (!problem_.empty()) feedback_card(ui, column, {Tone::wrong, say("explore.impossible"), problem_});
        row = column.take(40, 8);
        if (button(ui, row.column(0, 2, 8), "explore.turn")) explore.transform(quarter_turn);
        if (button(ui, row.column(1, 2, 8), "explore.mirror")) explore.transform(mirror);
        row = column.take(40, 8);
        if (button(ui, row.column(0, 2, 8), "explore.set-up")) explore.begin_setup();
        if (button(ui, row.column(1, 2, 8), "explore.start")) explore.open(Cursor());
        row = column.take(40, 8);
        const Position position = explore.cursor().position();
        if (button(ui, row.column(0, 2, 8),
                   {"explore.exercise", say("explore.exercise"), Icon::none, Look::outlined, !is_lost(position)}))
            open_exercise_editor(navigator, position);
        const auto save_picture = [this, position](const Path& file) {
            return write_svg(file, {position}).transform([&] {
                saved_ = say("files.saved", {{"file", file.string()}});
            });
        };
        if (button(ui, row.column(1, 2, 8), "explore.picture"))
            ask_for_file(navigator, {say("explore.picture"), say("explore.picture-name") + ".svg", save_picture});
        ui.text(column, saved_, type::secondary, ui.palette.accent, 8);
        if (button(ui, column.take(40),
                   {"explore.review", say("explore.review"), Icon::graph, Look::outlined,
                    explore.cursor().line().plies() > 0})) {
            SavedGame saved = SavedGame::from(explore.record(), session.services().now());
            session.profile().games.take_in({&saved, 1});
            open_review(navigator, std::move(saved));
        }
    }

    ExploreActivity explore_;
    Stage stage_;
    MoveList moves_;
    Spotlight spotlight_;
    Tab tab_ = Tab::moves;
    PointSet lit_;
    std::string shown_, text_, problem_, saved_;
};

}  // namespace

std::unique_ptr<Screen> make_explore_page(Session& session) {
    return std::make_unique<ExploreScreen>(session.services());
}

void open_explorer(Navigator& navigator, Cursor cursor) {
    navigator.request([cursor = std::move(cursor)](Pages& pages) {
        dynamic_cast<ExploreScreen&>(pages.front(Page::explore)).open(cursor);
        pages.open_on(Page::explore, nullptr);
        pages.turn_to(Page::explore);
    });
}

}  // namespace millwright::gui
