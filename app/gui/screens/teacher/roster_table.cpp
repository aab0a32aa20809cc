#include "gui/screens/teacher/roster_table.hpp"

#include "gui/widgets/text.hpp"
#include "profile/learners.hpp"

namespace millwright::gui {
namespace {

enum class Figure { chapter, lessons, stars, puzzles, playing, games };
constexpr auto figure_names = names_of<Figure>("chapter", "lessons", "stars", "puzzles", "playing", "games");
constexpr float least_width_for_a_table = 760, controls_width = 196;

bool has_room_for_a_table(const Ui& ui, float width) { return width >= least_width_for_a_table * ui.text_scale; }

std::string figure_title(Figure figure) { return say_of({"roster-column", figure_names}, figure); }

std::string figure_of(const LearnerSummary& learner, Figure figure) {
    const auto all = std::to_array<std::optional<int>>({learner.chapter, learner.lessons, learner.stars,
                                                        learner.puzzle_rating, learner.playing_rating, learner.games});
    const auto number = all[static_cast<std::size_t>(figure)];
    return number ? std::to_string(*number) : "–";
}

Item roster_line(const Item& name, const Item& figures, const Item& date, const Item& controls) {
    return row({name.exactly(0).filling(2), figures.exactly(0).filling(6), date.exactly(0).filling(1.35F),
                controls.exactly(controls_width)});
}

Item figure_columns(const std::function<Item(Figure)>& cell) {
    Items cells;
    for (const Figure figure : figure_names.values()) cells.push_back(cell(figure).exactly(0).filling());
    return row(std::move(cells));
}

}  // namespace

Item under_a_rule(Item item) {
    return padded(std::move(item), {0, 4}, [](Ui& ui, Rect rect) { ui.fill(rect.cut_top(1), ui.palette.hairline); });
}

Item roster_heading() {
    return measured([](const Ui& ui, float width) {
        if (!has_room_for_a_table(ui, width)) return Item();
        return roster_line(text(say("roster.name"), style::caption), figure_columns([](Figure figure) {
                               return text(figure_title(figure), style::caption.right());
                           }),
                           text(say("roster.last-active"), style::caption.right()), spacer().filling(0));
    });
}

Item roster_row(const LearnerSummary& learner, bool is_current, Item controls) {
    return under_a_rule(measured([&learner, is_current, controls = std::move(controls)](const Ui& ui, float width) {
        const Item name = label(shown_name(learner.name), is_current ? style::body.bold() : style::body);
        const Item problem =
            text(learner.problem.empty() ? "" : say("roster.unreadable"), style::detail.in(&Palette::wrong));
        if (has_room_for_a_table(ui, width))
            return roster_line(
                name, problem ? problem : figure_columns([&](Figure figure) {
                    return label(figure_of(learner, figure), style::body.right());
                }),
                label(problem ? "" : learner.last_active.value_or("–"), style::caption.in(&Palette::text).right()),
                controls);
        const auto fact = [](std::string title, std::string value) {
            return stack({text(std::move(title), style::caption), text(std::move(value))}, Gap::none);
        };
        Items facts;
        for (const Figure figure : figure_names.values())
            facts.push_back(fact(figure_title(figure), figure_of(learner, figure)));
        facts.push_back(fact(say("roster.last-active"), learner.last_active.value_or("–")));
        return stack({row({name.filling().at_least(110), controls}),
                      problem ? problem : grid(std::move(facts), 112, 7, Gap::tight)},
                     Gap::tight);
    }));
}

}  // namespace millwright::gui
