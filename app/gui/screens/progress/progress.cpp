#include "gui/screens/train/training_cards.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/meters.hpp"
#include "path/course.hpp"
#include "path/path_text.hpp"
#include "path/strength.hpp"

namespace millwright::gui {
namespace {

Item playing_strength(const Strength& strength) {
    const auto rating = strength.playing_rating();
    return stack(
        {text(say("progress.playing"), style::note), text(rating ? std::to_string(*rating) : "", Style(type::display)),
         text(rating ? say("progress.rated-games", {{"count", strength.rated_games}})
                     : say("play.rated-soon", {{"count", Strength::fewest_rated_games - strength.rated_games}}),
              style::detail),
         text(say("progress.what-is-help"), style::caption),
         text(say("progress.level", {{"level", strength.against}, {"rating", rating_of(strength.against)}}),
              style::body.medium())},
        Gap::tight);
}

// A day off is simply a pale square.
Item practice_days(const DiaryStore& diary, int today) {
    constexpr int days_shown = 14;
    std::vector<bool> days;
    for (int day = today - days_shown + 1; day <= today; ++day) days.push_back(diary.days().contains(day));
    return stack({text(say("progress.days"), style::note), day_squares(days),
                  text(days_text(diary.days_in_a_row(today)), style::body.medium())},
                 Gap::tight);
}

class ProgressScreen final : public Screen {
public:
    using Screen::Screen;

    void refresh(bool has_just_arrived) override {
        const int surveyed = session.surveyor().busy() ? -1 : profile().surveys.revision();
        if (std::exchange(surveyed_, surveyed) == surveyed && !has_just_arrived) return;
        strength_ = strength_of(profile());
        mastery_ = mastery_of(profile());
        wins_ = profile().games.wins_against_the_computer();
    }

    PageLayout view(const Presentation&) override {
        const Course course(content(), profile());
        const History& history = profile().puzzles.history();
        const auto passed = std::ranges::count(course.chapters(), true, &ChapterStanding::is_passed);
        const Panel ratings{
            .body = {text(say("progress.course", {{"chapters", passed}, {"stars", course.stars()}, {"wins", wins_}}),
                          style::body.medium()),
                     divider(), playing_strength(strength_), divider(),
                     history.curve().empty() ? text(say("progress.no-puzzles"), style::note)
                                             : rating_card(history, session.services().now()),
                     button(
                         "mode.placement", [this] { open_puzzles(navigator, Mode::placement); }, Look::outlined,
                         Icon::target, !content().puzzles.empty()),
                     divider(), practice_days(profile().diary, today())}};
        Items skills;
        for (const Mastery& mastery : mastery_) skills.push_back(skill_row(mastery));
        return PanelPage{1060,
                         {ratings,
                          {.head = {stack({text(say("progress.skills"), style::section),
                                           text(say("progress.skills-note"), style::note)},
                                          Gap::tight)},
                           .body = {stack(std::move(skills), Gap::tight)},
                           .share = 1.45F}}};
    }

private:
    Item skill_row(const Mastery& mastery) {
        std::vector<Segment> pips(static_cast<std::size_t>(mastery.level()), Segment::right);
        pips.resize(static_cast<std::size_t>(MasteryLevel::mastered));
        const Item level = row(
            {text(say_of({"rung", mastery_level_names}, mastery.level()), style::note), segments(pips).exactly(76)});
        return pressable({.name = "practise." + std::string(skill_names[mastery.skill]), .padding = 9},
                         stack({row({text(name(mastery.skill), style::subheading).filling(), level}),
                                text(evidence_for(mastery), style::caption)},
                               Gap::tight),
                         [this, skill = mastery.skill] { open_puzzles(navigator, Mode::theme, skill); });
    }

    int surveyed_ = 0, wins_ = 0;
    Strength strength_;
    std::vector<Mastery> mastery_;
};

}  // namespace

std::unique_ptr<Screen> make_progress_page(Navigator& navigator) { return std::make_unique<ProgressScreen>(navigator); }

}  // namespace millwright::gui
