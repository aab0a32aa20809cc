#include "gui/screens/teacher/subjects.hpp"

#include "classroom/setting.hpp"
#include "gui/board/diagram.hpp"
#include "print/worksheet.hpp"

namespace millwright::gui {
namespace {

template <class T>
Item subject_row(const std::string& id, std::string title, const T& subject, T& value) {
    return padded(pressable({.name = "subject." + id, .is_selected = subject == value}, text(std::move(title)),
                            [&value, subject] { value = subject; }),
                  {8, 0});
}

}  // namespace

Item skill_choice(std::optional<Topic>& chosen, bool may_be_mixed) {
    Items rows{may_be_mixed ? subject_row("any", say("print.mixed"), {}, chosen) : Item()};
    for (const Topic theme : skill_names.values())
        rows.push_back(subject_row(std::string(theme.id()), theme.name(), std::optional(theme), chosen));
    return grid(std::move(rows), 150, 2, Gap::none);
}

Item lesson_choice(const Content& content, std::string& chosen) {
    std::vector<Chapter> chapters = content.chapters();
    std::ranges::stable_partition(chapters, [](const Chapter& chapter) { return !chapter.lessons.back()->opponent; });
    Items rows;
    for (const Chapter& chapter : chapters) {
        rows.push_back(padded(text(chapter.title, style::caption.medium().accented()), {0, 6}));
        for (const Lesson* lesson : chapter.lessons)
            rows.push_back(subject_row(lesson->id, lesson->title, lesson->id, chosen));
    }
    return stack(std::move(rows), Gap::none);
}

Item count_choice(int& count) {
    Choices<int> counts;
    for (const int each : {6, 12, 18}) counts.emplace_back(say("errand.puzzles", {{"count", each}}), each);
    return choice("count", counts, count, [&count](int chosen) { count = chosen; });
}

Item hardness_choice(int& rating) {
    const Choices<int> ratings{{say("worksheet.first-steps"), AssignmentWish::usual_rating},
                               {say("difficulty.easy"), Worksheet::usual_rating},
                               {say("difficulty.medium"), 1200},
                               {say("difficulty.hard"), 1600}};
    return choice("hardness", ratings, rating, [&rating](int chosen) { rating = chosen; });
}

Item preview_of(std::span<const Position> positions) {
    constexpr std::size_t most_shown = 6;
    Items boards;
    for (const Position& position : positions.first(std::min(positions.size(), most_shown)))
        boards.push_back(diagram({position}));
    return grid(std::move(boards), 80, 3);
}

}  // namespace millwright::gui
