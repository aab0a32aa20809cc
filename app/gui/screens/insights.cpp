#include "activity/habit_examples.hpp"
#include "gui/screens/parts/identity_cards.hpp"
#include "gui/screens/parts/insight_charts.hpp"
#include "gui/screens/parts/survey_watch.hpp"
#include "insights/insight_text.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr int boards_for_a_habit = 3;

// Returns whether it was pressed.
bool draw_example(Ui& ui, Rect rect, const OwnError& error) {
    const Touch touch = list_row(
        ui, "example." + std::to_string(error.place.game) + "." + std::to_string(error.place.ply), rect.inset(-4));
    const BoardPainter painter(ui, rect.cut_top(rect.w, 4));
    painter.wood();
    painter.men(error.position);
    painter.small_move(error.review.better, ink::guide);
    painter.small_move(error.review.move, ink::played);
    ui.label(rect.cut_top(17),
             say("insights.example", {{"move", to_text(error.review.move)}, {"better", to_text(error.review.better)}}),
             type::caption.medium(), ui.palette.text, Align::centre);
    ui.label(rect, error.opponent, type::caption, ui.palette.secondary, Align::centre);
    return touch.clicked;
}

class InsightsScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        reload(session);
        Rect rect = panel(ui, page_area(ui, area, 1120));
        Rect head = rect.cut_top(40, 4);
        if (button(ui, head.cut_right(140, 12).inset(0, 2), "me.title", Look::outlined, Icon::person))
            ask_who_is_me(navigator);
        ui.label(head, survey_progress(session), type::secondary, ui.palette.secondary, Align::right);
        ui.label(head, title_of(Page::insights), ui.title_font(), ui.palette.text);
        ui.scrolling("insights", rect, [&](Column& column) {
            question_.draw(ui, column, session, navigator);
            if (insights_.games < fewest_games) return draw_beginning(ui, column, session, navigator);
            ui.text(column, basis_of(insights_), type::body, ui.palette.secondary, 12);
            ui.text(column, why_no_habits(insights_), type::body, ui.palette.text, 16);
            for (std::size_t rank = 0; rank < insights_.habits.size(); ++rank)
                card(ui, column, ui.palette.well,
                     [&](Column& inner) { draw_habit(ui, inner, rank, session, navigator); });
            column.y += 8;
            insight_charts(ui, column, insights_);
        });
    }

private:
    void reload(Session& session) {
        Profile& profile = session.profile();
        if (session.importing()) return;
        const int now = profile.games.shelf_revision();
        if (const bool is_changed = std::exchange(shelf_revision_, now) != now;
            !surveys_.is_due(session) && !is_changed)
            return;
        insights_ = insights_from(profile.surveys.own_games());
        examples_.clear();
        for (const HabitFinding& finding : insights_.habits)
            examples_.push_back(examples_of(finding, profile, boards_for_a_habit));
    }

    void draw_beginning(Ui& ui, Column& column, Session& session, Navigator& navigator) const {
        ui.text(column, say("insights.promise"), type::body, ui.palette.secondary, 12);
        if (!survey_progress(session).empty()) return;
        if (!session.surveyor().is_out_of_date())
            ui.text(column, why_no_habits(insights_), type::body, ui.palette.text, 16);
        Rect row = column.take(ui.button_height());
        if (button(ui, row.cut_left(180, 10), "insights.play", Look::filled)) navigator.open(Page::play);
        if (button(ui, row.cut_left(180), "library.open-title")) navigator.open(Page::review);
    }

    void draw_habit(Ui& ui, Column& column, std::size_t rank, Session& session, Navigator& navigator) const {
        const HabitFinding& finding = insights_.habits[rank];
        const float board = ui.compact ? 116 : 140, height = board + 38;
        Rect rect{column.x, column.y, column.w, height};
        Rect boards = rect.cut_right(boards_for_a_habit * (board + 12) - 12, 20);
        const Vec badge = rect.cut_left(28, 12).cut_top(28).centre();
        ui.disc(badge, 14, ui.palette.accent);
        ui.label(Rect::around(badge, 20, 20), std::to_string(rank + 1), type::secondary.bold(), ui.palette.on_accent,
                 Align::centre);

        Column words(rect);
        ui.text(words, title_of(finding), type::lesson.bold(), ui.palette.text, 2);
        ui.text(words, evidence_for(finding, insights_.games), type::secondary, ui.palette.text, 6);
        ui.text(words, say("review.takeaway", {{"advice", takeaway_of(finding.commonest)}}), type::secondary.medium(),
                ui.palette.text, 10);
        words.y = std::max(words.y, rect.bottom() - 38);
        Rect row = words.take(38);
        const std::string number = std::to_string(rank);
        if (button(ui, row.cut_left(140, 8), {"train." + number, say("insights.train"), Icon::target, Look::filled}))
            open_workout(navigator, drill_for(finding, session.profile()));
        if (const Lesson* lesson = session.content().lesson_for(training_for(finding.commonest));
            lesson &&
            button(ui, row.cut_left(120), {"habit-lesson." + number, say("insights.lesson"), Icon::book, Look::bare}))
            open_lesson(navigator, *lesson);
        column.y = words.y;

        for (const OwnError& error : examples_[rank])
            if (draw_example(ui, boards.cut_left(board, 12), error))
                if (auto game = session.profile().games.find(error.place.game))
                    open_review(navigator, *std::move(game), error.place.ply);
    }

    Insights insights_;
    std::vector<std::vector<OwnError>> examples_;  // by habit
    std::optional<int> shelf_revision_;
    SurveyWatch surveys_;
    IdentityQuestion question_;
};

}  // namespace

std::unique_ptr<Screen> make_insights_page(Session&) { return std::make_unique<InsightsScreen>(); }

}  // namespace millwright::gui
