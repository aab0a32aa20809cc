#include "activity/train/book_activity.hpp"
#include "gui/board/diagram.hpp"
#include "gui/board/stage.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/study/position_tools.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/evaluation.hpp"
#include "gui/widgets/move_list.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"
#include "services/opening_results.hpp"

namespace millwright::gui {
namespace {

enum class Tab { moves, terms, position };

std::string worth_text(const Position& position, const Candidate& candidate, bool is_judged) {
    if (is_judged && !Badge(candidate.value).proven()) return say("explore.unproven");
    if (candidate.distance)
        return say(Badge(*candidate.distance).proven() ? "explore.distance"_key : "explore.about"_key,
                   {{"number", value_of(*candidate.distance)}});
    if (candidate.drawn_by_rule) return say("explore.by-rule");
    if (is_forced(candidate.score) && value_of(candidate.value) != Value::draw)
        return say("explore.ends", {{"count", moves_to_end(candidate.score)}});
    return signed_men(for_white(position, candidate.score));
}

// How dangerous it is for the other side; else as many whole moves of its line as there is room for.
Item sequel_of(const Candidate& candidate) {
    if (const auto& danger = candidate.danger; danger && danger->safe < danger->replies) {
        const bool is_trap = danger->natural_error.exists();
        return text(say(is_trap ? "explore.safe-trap"_key : "explore.safe"_key,
                        {{"safe", danger->safe}, {"all", danger->replies}}),
                    is_trap ? style::caption.in(&Palette::wrong) : style::caption);
    }
    return picture({0, 17}, [&candidate](Ui& ui, Rect rect) {
        if (!ui.in_view(rect)) return;
        std::vector<std::string> moves = to_texts({candidate.line.begin() + 1, candidate.line.end()});
        while (!moves.empty() && ui.width_of(joined(moves), type::caption) > rect.w) moves.pop_back();
        ui.label(rect, joined(moves), type::caption, ui.palette.secondary);
    });
}

class ExploreScreen final : public Screen {
public:
    using Screen::Screen;

    void open(Cursor cursor) { explore_.open(std::move(cursor)); }
    Activity* activity() override { return &explore_; }
    bool is_busy() const override { return results_.pending(); }
    void update(const News&) override { results_.update(); }

    void refresh(bool) override {
        tools_.refresh();
        results_.follow(session.services(), opening_of(content().book, explore_.cursor().so_far()));
    }

    PageLayout view(const Presentation& presentation) override {
        if (explore_.state() == ExploreActivity::State::setting_up)
            return BoardPage{stage_.show(explore_, presentation, {.shows_turn = true}), setup_panel(explore_)};
        const Cursor& cursor = explore_.cursor();
        const Position position = cursor.position();
        const bool searched = !explore_.candidates().empty() && tab_ != Tab::terms;
        const Score score = is_lost(position) ? for_white(position, -won)
                            : searched        ? for_white(position, explore_.candidates().front().score)
                                              : at_rest(position);
        const BoardParts stage = stage_.show(explore_, presentation,
                                             {.shows_turn = true,
                                              .lit = tab_ == Tab::terms ? breakdown_.lit(position) : PointSet(),
                                              .evaluation = explore_.outlook().transform(standing).value_or(score)});
        const Choices<Tab> tabs{{say("play.moves"), Tab::moves},
                                {say("explore.terms"), Tab::terms},
                                {say("explore.position"), Tab::position}};
        Panel panel{.head = {evaluation_heading(score, explore_.outlook()),
                             choice("tab", tabs, tab_, [this](Tab tab) { tab_ = tab; })},
                    .body = {tab_ == Tab::moves   ? moves()
                             : tab_ == Tab::terms ? breakdown_.show(cursor.so_far(), glossary_for_terms(navigator))
                                                  : tools_.show()},
                    .actions = {step_buttons(explore_,
                                             button(
                                                 "explore.play", [this, position] { set_up_game(navigator, position); },
                                                 Look::filled, Icon::none, !is_lost(position)))},
                    .tab = "tab " + std::to_string(static_cast<int>(tab_))};
        if (tab_ == Tab::terms) return BoardPage{stage, panel};
        panel.list = move_list(
            cursor.line(),
            {.current = cursor.ply() - 1, .choose = [this](int ply) { explore_.go_to(ply + 1); }, .cursor = &cursor});
        const Item branches = branch_row(cursor, cursor.ply() - 1, [this](NodeId node) { explore_.go_to(node); });
        panel.tools = {row({branches.filling(), explore_.can(Action::undo) ? button(explore_, {Action::undo, Look::bare,
                                                                                               say("explore.earlier")})
                                                                           : Item()})};
        return BoardPage{stage, panel};
    }

private:
    Item candidate_row(const Candidate& candidate) {
        const bool is_asked = explore_.asked() == candidate.move;
        const std::string worth = worth_text(explore_.cursor().position(), candidate, explore_.outlook().has_value());
        return pressable(
            {.name = "candidate." + to_text(candidate.move), .is_selected = is_asked},
            row({value_mark(value_of(candidate.value)), label(pretty(candidate.move), style::detail.bold()).exactly(84),
                 label(worth, style::detail.right()).exactly(58), sequel_of(candidate).exactly(0).filling()}),
            [this, move = is_asked ? Move() : candidate.move] { explore_.ask_about(move); });
    }

    Item answer_card(Move move) {
        const MoveReview* answer = explore_.answer() ? &*explore_.answer() : nullptr;
        return in_view_for(to_text(move) + (answer ? "." : ""),
                           padded(card({move_verdict(pretty(move), answer),
                                        shared_row({button("explore.make", [this, move] { explore_.play(move); }),
                                                    line_button(navigator, explore_)})}),
                                  {0, 6}));
    }

    Item moves() {
        Items rows;
        for (const Candidate& candidate : explore_.candidates()) {
            rows.push_back(candidate_row(candidate));
            if (candidate.move == explore_.asked()) rows.push_back(answer_card(candidate.move));
        }
        const std::string key = say(explore_.outlook() ? "explore.key"_key : "explore.key-estimated"_key,
                                    {{"side", explore_.cursor().position().to_move()}});
        const std::string opening = opening_text(content().book, explore_.cursor().so_far());
        return stack({text(joined(std::array{opening, results_.text({})}), style::detail.accented()),
                      text(explore_.outlook_text(), style::detail), text(rows.empty() ? "" : key, style::caption),
                      stack(rows, Gap::none)});
    }

    ExploreActivity explore_{session.services(), Cursor()};
    Stage stage_;
    BreakdownTable breakdown_;
    PositionTools tools_{explore_, navigator};
    OpeningResults results_;
    Tab tab_ = Tab::moves;
};

}  // namespace

std::unique_ptr<Screen> make_explore_page(Navigator& navigator) { return std::make_unique<ExploreScreen>(navigator); }

void open_explorer(Navigator& navigator, Cursor cursor) {
    navigator.request([cursor = std::move(cursor)](Pages& pages) {
        dynamic_cast<ExploreScreen&>(pages.show_front(Page::explore)).open(cursor);
    });
}

}  // namespace millwright::gui
