#include "gui/board/diagram.hpp"
#include "gui/screens/library/identity_cards.hpp"
#include "gui/screens/library/survey_watch.hpp"
#include "gui/screens/progress/insight_charts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "insights/insight_text.hpp"
#include "notation/notation.hpp"
#include "services/habit_examples.hpp"

namespace millwright::gui {
namespace {

constexpr int boards_for_a_habit = 3;

class InsightsScreen final : public Screen {
public:
    using Screen::Screen;

    bool is_busy() const override { return counting_.pending() || question_.is_busy(); }

    void update(const News&) override {
        if (auto found = counting_.take()) found_ = *std::move(found);
        question_.update();
    }

    void refresh(bool) override {
        question_.refresh();
        if (session.importing()) return;
        const int now = profile().games.library_revision();
        if (const bool is_changed = std::exchange(library_revision_, now) != now;
            !surveys_.is_due(session) && !is_changed)
            return;
        counting_.start(session.services(), [wanted = against_, day = today()](Store& store) {
            const std::vector<OwnGame> games = SurveyStore(store).own_games();
            const Against against = wanted.value_or(usual_kind(games, day));
            Findings found{insights_from(of_kind(games, against)), against};
            for (const OwnGame& game : games) ++found.games[static_cast<std::size_t>(game.against)];
            for (const HabitFinding& finding : found.insights.habits)
                found.examples.push_back(examples_of(finding, store, boards_for_a_habit));
            return found;
        });
    }

    PageLayout view(const Presentation&) override {
        Items body{question_.show(), kinds()};
        if (found_) body.append_range(found_->insights.games < fewest_games ? beginning() : findings());
        return PanelPage{
            1120,
            {{.head = {row(
                  {text(title_of(Page::insights), style::title).filling(), text(survey_progress(session), style::note),
                   button(
                       "me.title", [this] { ask_who_is_me(navigator); }, Look::outlined, Icon::person)},
                  Gap::loose)},
              .body = body}}};
    }

private:
    struct Findings {
        Insights insights;
        Against against;
        std::array<int, 2> games{};                   // of each kind
        std::vector<std::vector<OwnError>> examples;  // by habit
    };

    Item kinds() {
        if (!found_ || (std::ranges::contains(found_->games, 0) && !against_)) return {};
        Choices<Against> choices;
        for (const Against each : against_names.values())
            choices.emplace_back(say_of({"insights.against", against_names}, each,
                                        {{"number", found_->games[static_cast<std::size_t>(each)]}}),
                                 each);
        return choice("against", choices, against_.value_or(found_->against), [this](Against wanted) {
            against_ = wanted;
            library_revision_.reset();
        });
    }

    Items beginning() {
        const Item promise = text(say("insights.promise"), style::body.muted());
        if (!survey_progress(session).empty()) return {promise};
        return {promise, text(session.surveyor().is_out_of_date() ? "" : why_no_habits(found_->insights)),
                row({button("insights.play", navigator.opener(Page::play), Look::filled),
                     button("library.open-title", navigator.opener(Page::review))})};
    }

    Items findings() {
        const Insights& insights = found_->insights;
        Items items{text(basis_of(insights), style::body.muted()), text(why_no_habits(insights))};
        for (std::size_t rank = 0; rank < insights.habits.size(); ++rank) items.push_back(habit_card(rank));
        items.push_back(insight_charts(insights));
        return items;
    }

    Item example(const OwnError& error) {
        const auto open = [this, place = error.place] {
            if (auto game = profile().games.find(place.game)) open_review(navigator, *std::move(game), place.ply);
        };
        return pressable(
            {"example." + std::to_string(error.place.game) + "." + std::to_string(error.place.ply)},
            stack({diagram({error.position, error.review.better, error.review.move}),
                   text(say("insights.example", {{"move", error.review.move}, {"better", error.review.better}}),
                        style::caption.in(&Palette::text).medium().centred()),
                   text(error.opponent, style::caption.centred())},
                  Gap::tight),
            open);
    }

    Item habit_card(std::size_t rank) {
        const HabitFinding& finding = found_->insights.habits[rank];
        const std::string number = std::to_string(rank);
        const Lesson* lesson = content().lesson_for(training_for(finding.commonest));
        const Item words = stack(
            {row({numbered(static_cast<int>(rank) + 1), text(title_of(finding), style::section.bold()).filling()}),
             text(evidence_for(finding, found_->insights.games), style::detail),
             text(say("insights.takeaway", {{"advice", takeaway_of(finding.commonest)}}), style::detail.medium()),
             row({button({"train." + number, say("insights.train"), Icon::target, Look::filled},
                         [this, &finding] { open_workout(navigator, drill_for(finding, profile())); }),
                  lesson ? button({"habit-lesson." + number, say("insights.lesson"), Icon::book, Look::bare},
                                  [this, lesson] { open_lesson(navigator, *lesson); })
                         : Item()})});
        Items boards;
        for (const OwnError& error : found_->examples[rank]) boards.push_back(example(error));
        return card({grid({words, grid(std::move(boards), 100, boards_for_a_habit, Gap::loose)}, 350, 2, Gap::wide)});
    }

    ProfileQuery<Findings> counting_;
    std::optional<Findings> found_;
    std::optional<Against> against_;  // once the learner has chosen
    std::optional<int> library_revision_;
    SurveyWatch surveys_;
    IdentityQuestion question_{navigator};
};

}  // namespace

std::unique_ptr<Screen> make_insights_page(Navigator& navigator) { return std::make_unique<InsightsScreen>(navigator); }

}  // namespace millwright::gui
