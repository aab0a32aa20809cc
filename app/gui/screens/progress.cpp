#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/training_cards.hpp"
#include "path/course.hpp"
#include "path/path_text.hpp"
#include "path/strength.hpp"

namespace millwright::gui {
namespace {

void draw_playing(Ui& ui, Column& column, const Strength& strength) {
    const auto rating = strength.playing_rating();
    ui.text(column, say("progress.playing"), type::secondary, ui.palette.secondary);
    if (rating) ui.label(column.take(40, 2), std::to_string(*rating), type::display, ui.palette.text);
    ui.text(column,
            rating ? say("progress.rated-games", {{"count", strength.rated_games}})
                   : say("play.rated-soon", {{"count", Strength::fewest_rated_games - strength.rated_games}}),
            type::secondary, ui.palette.text, 4);
    ui.text(column, say("progress.what-is-help"), type::caption, ui.palette.secondary, 8);
    ui.text(column, say("progress.level", {{"level", name(strength.level)}, {"rating", rating_of(strength.level)}}),
            type::body.medium(), ui.palette.text);
}

// A day off is simply a pale square.
void draw_days(Ui& ui, Column& column, const DiaryStore& diary, int today) {
    constexpr int days_shown = 14;
    const std::string run = days_text(diary.days_in_a_row(today));
    ui.text(column, say("progress.days"), type::secondary, ui.palette.secondary, 6);
    const Rect row = column.take(std::min(24.F, column.w / days_shown - 4), 6);
    for (int i = 0; i < days_shown; ++i) {
        const Rect cell = row.column(i, days_shown, 4);
        const bool has_practised = diary.days().contains(today - days_shown + 1 + i);
        ui.fill(cell, has_practised ? ui.palette.accent : ui.palette.well, 5);
        if (has_practised) draw_icon(ui, Icon::tick, cell.centre(), 0.7F * cell.h, ui.palette.on_accent);
        if (i + 1 == days_shown) ui.outline(cell.inset(-2), ui.palette.faint, 7);
    }
    ui.text(column, run, type::body.medium(), ui.palette.text);
}

void draw_mastery(Ui& ui, Column& column, const Mastery& mastery, float least_height, Navigator& navigator) {
    constexpr int rungs = static_cast<int>(Rung::mastered);
    const std::string evidence = evidence_for(mastery), key(craft_names[mastery.craft]);
    const float height = 24 + ui.height_of(evidence, type::caption, column.w);
    Rect row = column.take(std::max(height + 10, least_height));
    if (list_row(ui, "practise." + key, row.inset(-8, 1)).clicked)
        open_puzzles(navigator, Mode::theme, main_theme_of(mastery.craft));
    row = Rect::around(row.centre(), row.w, height);
    Rect top = row.cut_top(24);
    const Rect pips = top.cut_right(96, 10).inset(0, 8);
    for (int i = 0; i < rungs; ++i)
        ui.fill(pips.column(i, rungs, 4), i < static_cast<int>(mastery.rung()) ? ui.palette.accent : ui.palette.tray,
                4);
    top.w -=
        ui.label(top, say_of("rung", rung_names[mastery.rung()]), type::secondary, ui.palette.secondary, Align::right) +
        8;
    ui.label(top, say_of("craft", key), ui.control_font(say_of("craft", key), type::subheading, top.w),
             ui.palette.text);
    Column words(row);
    ui.text(words, evidence, type::caption, ui.palette.secondary);
}

class ProgressScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        Profile& profile = session.profile();
        const int surveyed = session.surveyor().busy() ? -1 : profile.surveys.revision();
        if (const bool has_arrived = arrival_.is_now(); std::exchange(surveyed_, surveyed) != surveyed || has_arrived) {
            strength_ = strength_of(profile);
            mastery_ = mastery_of(profile);
            wins_ = profile.games.wins_against_levels();
        }
        area = page_area(ui, area, 1060);
        const Timestamp now = session.services().now();
        ui.scrolling("ratings", panel(ui, area.cut_left(0.4F * area.w, ui.gap())), [&](Column& column) {
            const Course course(session.content(), profile);
            ui.text(column,
                    say("progress.course",
                        {{"chapters", std::ranges::count(course.chapters(), true, &ChapterStanding::is_passed)},
                         {"stars", course.stars()},
                         {"wins", wins_}}),
                    type::body.medium(), ui.palette.text);
            divider(ui, column, ui.gap());
            draw_playing(ui, column, strength_);
            divider(ui, column, ui.gap());
            rating_card(ui, column, profile.puzzles.history(), now);
            if (profile.puzzles.history().curve().empty())
                ui.text(column, say("progress.no-puzzles"), type::secondary, ui.palette.secondary, 10);
            if (button(ui, column.take(38),
                       {"mode.placement", say("mode.placement"), Icon::target, Look::outlined,
                        !session.content().puzzles.empty()}))
                open_puzzles(navigator, Mode::placement);
            divider(ui, column, ui.gap());
            draw_days(ui, column, profile.diary, day_of(now));
        });
        const Rect skills = panel(ui, area);
        ui.scrolling("skills", skills, [&](Column& column) {
            ui.text(column, say("progress.skills"), type::lesson.medium(), ui.palette.text, 2);
            ui.text(column, say("progress.skills-note"), type::secondary, ui.palette.secondary, 6);
            for (const Mastery& mastery : mastery_)
                draw_mastery(ui, column, mastery, (skills.h - 84) / static_cast<float>(mastery_.size()), navigator);
        });
    }

private:
    Arrival arrival_;
    int surveyed_ = 0, wins_ = 0;
    Strength strength_;
    std::vector<Mastery> mastery_;
};

}  // namespace

std::unique_ptr<Screen> make_progress_page(Session&) { return std::make_unique<ProgressScreen>(); }

}  // namespace millwright::gui
