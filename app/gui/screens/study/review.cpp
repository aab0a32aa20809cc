#include "gui/board/stage.hpp"
#include "gui/screens/openings/repertoire_button.hpp"
#include "gui/screens/study/review_summary.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/game_graph.hpp"
#include "gui/widgets/move_tree.hpp"
#include "gui/widgets/text_field.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

std::string estimate_note(const TableKeeper& keeper) {
    if (keeper.can_ask_the_host()) return say("download.asking");
    if (!keeper.can_get_them())
        return say(keeper.rules().is_standard() ? "download.review-none"_key : "house.cannot-solve"_key);
    if (keeper.downloads()) return say("download.review-estimated");
    if (keeper.state() == TableKeeper::State::building)
        return say("review.exact-soon", {{"count", keeper.minutes_left()}});
    if (keeper.state() == TableKeeper::State::off) return say("review.exact-off");
    return say(keeper.rules().is_standard() ? "review.exact-on-request"_key : "house.review-estimated"_key);
}

constexpr auto ink_words = names_of<Drawing::Ink>("blue", "red", "green", "yellow");

Item ink_swatch(ReviewActivity& review, Drawing::Ink ink) {
    const Item disc = picture({22, 22}, [ink](Ui& ui, Rect rect) { ui.disc(rect.centre(), 9, colour_of(ink)); });
    return pressable({.name = "ink." + std::to_string(static_cast<int>(ink)),
                      .frame = Pressable::Frame::tile,
                      .is_selected = ink == review.ink(),
                      .padding = 0,
                      .tip = say_of({"mirror.ink", ink_words}, ink)},
                     disc, [&review, ink] { review.choose(ink); });
}

class ReviewScreen final : public Screen {
public:
    using State = ReviewActivity::State;

    ReviewScreen(Navigator& way, SavedGame game, std::optional<int> ply)
        : Screen(way), review_(session.services(), std::move(game)) {
        if (ply) review_.go_to_game(*ply);
    }

    Activity* activity() override { return &review_; }
    bool is_busy() const override { return summary_.is_busy(); }
    void update(const News&) override { summary_.update(); }
    void refresh(bool) override { summary_.refresh(); }

    PageLayout view(const Presentation& presentation) override {
        const BoardParts stage = stage_.show(review_, presentation,
                                             {.players = review_.saved().players(),
                                              .shows_turn = review_.ply_in_view() < review_.cursor().line().plies(),
                                              .below = review_.saved().own_side().value_or(Side::white)});
        Panel panel = review_.practising() ? practice() : browsing();
        const TableKeeper& keeper = session.table_keeper(review_.game().start().rules());
        const bool is_estimated = !review_.summary().by_the_judge && !keeper.complete();
        const bool offers_tables = is_estimated && !keeper.rules().is_standard() &&
                                   keeper.state() == TableKeeper::State::missing && keeper.can_get_them();
        panel.head = {stack(
            {screen_heading(say("review.title"), say("library.title"), navigator.opener(Page::review),
                            review_.can(Action::summary) ? button(review_, {Action::summary, Look::bare}) : Item()),
             text(is_estimated ? estimate_note(keeper) : "", style::caption),
             offers_tables
                 ? row({link("keeper.build", [this, rules = keeper.rules()] { open_house_rules(navigator, rules); })})
                 : Item(),
             game_graph(review_)},
            Gap::tight)};
        panel.subject = std::to_string(static_cast<int>(review_.noted()));
        return BoardPage{stage, panel};
    }

private:
    Panel practice() {
        const ActionButton stop{Action::cancel, Look::outlined, say("review.stop")};
        const ActionButton on =
            review_.can(Action::retry) ? ActionButton{Action::retry, Look::filled} : ActionButton{Action::skip};
        return {.body = {fresh_feedback(review_.practice_feedback())},
                .actions = {review_.can(Action::next) ? action_row(review_, {stop, {Action::next, Look::filled}})
                                                      : action_row(review_, {stop, {Action::show}, on})}};
    }

    Panel browsing() {
        Panel panel{.actions = {step_buttons(review_, button(review_, {Action::next_error, Look::filled}))}};
        if (review_.state() == State::summary) {
            panel.body = summary_.show();
        } else {
            panel.body = {move_card()};
            panel.list = moves_.show(review_.study(), review_.grades(), [this](NodeId move) { review_.look_at(move); });
            panel.tools = {variation_tools()};
            panel.has_steady_list = true;
        }
        panel.tools.push_back(note_row());
        return panel;
    }

    Item move_card() {
        const Game& line = review_.cursor().line();
        const int ply = review_.ply_in_view();
        const bool is_faulted = review_.can(Action::practise);
        Items items{text(say("review.end"), style::subheading), text(ending_of(review_))};
        if (ply < line.plies())
            items = {
                move_verdict(numbered_move(line, ply), review_.current()),
                text(review_.in_variation() ? "" : aftermath_of(review_.game(), review_.reviews(), ply), style::detail),
                text(is_faulted ? "" : pressure_text(review_), style::note)};
        items.append_range(Items{
            text(review_.remark().empty() ? "" : say("review.remark", {{"text", review_.remark()}}), style::note),
            shared_row({line_button(navigator, review_),
                        is_faulted ? button(review_, {Action::practise, Look::outlined, say("review.try"), Icon::retry})
                                   : Item()}),
            repertoire_offer()});
        return card(std::move(items), review_.in_variation() ? &Palette::link_tint : &Palette::well);
    }

    // The learner's move, or the better one where it was an error.
    Item repertoire_offer() {
        const Game& line = review_.cursor().line();
        const int ply = review_.ply_in_view();
        const MoveReview* judged = review_.current();
        const Side mover = line.positions()[ply].to_move();
        if (!judged || ply >= line.plies() || review_.saved().own_side().value_or(mover) != mover) return {};
        const bool has_a_better = judged->gives_value_away() && judged->better.exists();
        return repertoire_button(navigator, line.up_to(ply).with(has_a_better ? judged->better : judged->move));
    }

    Item variation_tools() {
        using enum Drawing::Ink;
        if (review_.state() == State::drawing)
            return row({ink_swatch(review_, blue), ink_swatch(review_, red), ink_swatch(review_, green),
                        ink_swatch(review_, yellow), spacer(),
                        button(review_, {Action::cancel, Look::outlined, say("explore.done")})},
                       Gap::tight, Across::stretch);
        if (!review_.in_variation() && !review_.can(Action::promote)) return {};
        return action_row(review_, {{Action::to_game}, {Action::promote}, {Action::remove}});
    }

    Item note_row() {
        const Game& line = review_.cursor().line();
        const NodeId node = review_.noted();
        const std::string placeholder =
            node == NodeId::root
                ? say("review.game-note")
                : say("review.note",
                      {{"move", numbered_move(line, std::min(review_.cursor().ply(), line.plies() - 1))}});
        // Something else in the same frame may have changed what is in view.
        const auto write = [this, node](const std::string& note) {
            if (node == review_.noted()) review_.write(note);
        };
        return row({text_field({.name = "review.note",
                                .placeholder = placeholder,
                                .text = review_.note(),
                                .change = write,
                                .many_lines = true,
                                .is_saved = true,
                                .subject = static_cast<int>(node)}),
                    row({button({.name = "review.explore",
                                 .icon = Icon::compass,
                                 .look = Look::bare,
                                 .tip = say("review.explore")},
                                [this] { open_explorer(navigator, review_.cursor()); }),
                         button(review_, {Action::draw, review_.can(Action::cancel) ? Look::filled : Look::bare, ""}),
                         button(review_, {Action::undo, Look::bare, ""})},
                        Gap::none)},
                   Gap::tight);
    }

    ReviewActivity review_;
    Stage stage_;
    MoveTree moves_;
    ReviewSummary summary_{review_, navigator};
};

}  // namespace

void open_review(Navigator& navigator, SavedGame game, std::optional<int> ply) {
    navigator.request(
        [game = std::move(game), ply](Pages& pages) { pages.show_on<ReviewScreen>(Page::review, game, ply); });
}

}  // namespace millwright::gui
