#include "gui/board/diagram.hpp"
#include "gui/board/stage.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/openings/repertoire_button.hpp"
#include "gui/screens/study/position_tools.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/evaluation.hpp"
#include "gui/widgets/move_list.hpp"
#include "gui/widgets/move_table.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"
#include "openings/opening_text.hpp"
#include "services/played_moves.hpp"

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
    return is_judged ? "" : signed_men(for_white(position, candidate.score));
}

// What a row's signs and figures mean, for the move that is asked about.
std::string figures_text(const Candidate& candidate, const PlayedMove* played) {
    const GameResults own = played ? played->for_the_player : GameResults();
    return joined(std::array{
        candidate.distance ? say("explore.means-distance", {{"count", value_of(*candidate.distance)}}) : "",
        say("explore.means-chance", {{"percent", in_percent(candidate.chance)}}),
        candidate.risk > 0 ? say("explore.means-risk", {{"percent", in_percent(candidate.risk.value_or(0))}}) : "",
        played ? say("explore.means-games",
                     {{"count", own.games}, {"wins", own.wins}, {"draws", own.draws}, {"losses", own.losses}})
               : ""});
}

class ExploreScreen final : public Screen {
public:
    using Screen::Screen;

    void open(Cursor cursor) {
        own_rules_ = profile().settings.get().rules;
        explore_.open(std::move(cursor));
    }
    Activity* activity() override { return &explore_; }
    bool is_busy() const override { return played_.pending(); }
    void update(const News&) override { played_.update(); }

    void refresh(bool) override {
        // Unless a position was asked for, the board follows the learner to other rules.
        const Rules own = profile().settings.get().rules;
        if (std::exchange(own_rules_, own) != own) explore_.open(Cursor(Game(Position::start(own)), 0));
        tools_.refresh();
        played_.follow(session.services(), explore_.cursor().position(), GamesOf::learner());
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
        std::vector figures{chance_figure(candidate.chance), chance_figure(candidate.risk)};
        if (has_own_games()) figures.push_back(results_figure(played(candidate)));
        return table_row({.name = "candidate." + to_text(candidate.move), .is_selected = is_asked},
                         {value_mark(value_of(candidate.value)), text(pretty(candidate.move), style::detail.bold()),
                          text(worth, style::caption)},
                         figures, [this, move = is_asked ? Move() : candidate.move] { explore_.ask_about(move); });
    }

    bool has_own_games() const { return !played_.counted().moves.empty(); }
    const PlayedMove* played(const Candidate& candidate) const {
        return played_.counted().find(explore_.cursor().position(), candidate.move);
    }

    Item answer_card(const Candidate& candidate) {
        const MoveReview* answer = explore_.answer() ? &*explore_.answer() : nullptr;
        const Move move = candidate.move;
        return in_view_for(to_text(move) + (answer ? "." : ""),
                           padded(card({move_verdict(pretty(move), answer),
                                        text(figures_text(candidate, played(candidate)), style::note),
                                        shared_row({button("explore.make", [this, move] { explore_.play(move); }),
                                                    line_button(navigator, explore_)}),
                                        repertoire_button(navigator, explore_.cursor().so_far().with(move))}),
                                  {0, 6}));
    }

    Item moves() {
        std::vector titles{say("table.people"), say("table.errs")};
        if (has_own_games()) titles.push_back(say("table.yours"));
        Items rows{explore_.candidates().empty() ? Item() : table_heading(titles)};
        for (const Candidate& candidate : explore_.candidates()) {
            rows.push_back(candidate_row(candidate));
            if (candidate.move == explore_.asked()) rows.push_back(answer_card(candidate));
        }
        return stack({text(opening_text(content().book, explore_.cursor().so_far()), style::detail.accented()),
                      text(explore_.outlook_text(), style::detail), stack(rows, Gap::none)});
    }

    Rules own_rules_ = profile().settings.get().rules;
    ExploreActivity explore_{session.services(), Cursor(Game(Position::start(own_rules_)), 0)};
    Stage stage_;
    BreakdownTable breakdown_;
    PositionTools tools_{explore_, navigator};
    PlayedMoves played_;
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
