#include "gui/screens/teacher/class_parts.hpp"

#include "gui/board/diagram.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/meters.hpp"
#include "notation/dates.hpp"

namespace millwright::gui {

Item homework_score(const Homework& homework) {
    std::vector<Segment> parts;
    for (const ItemResult& each : homework.items)
        parts.push_back(!each.success ? Segment::open : each.is_missed() ? Segment::wrong : Segment::right);
    return stack(
        {text(say("test.score", {{"number", homework.right()}, {"all", homework.done()}}), style::detail.medium()),
         segments(std::move(parts))},
        Gap::tight);
}

std::string standing_of(const LearnerSummary& learner) {
    if (!learner.problem.empty()) return say("roster.unreadable");
    const std::string date = date_in_words(learner.last_active.value_or(""));
    if (!learner.is_here || (learner.is_untouched && !date.empty())) return say("class.by-file", {{"date", date}});
    return date.empty() ? say("class.never-active")
                        : say("class.standing", {{"number", learner.chapter}, {"date", date}});
}

Item exhibits(Navigator& navigator, const std::string& name, const std::vector<Exhibit>& all) {
    std::vector<AssignedItem> slides;
    for (const Exhibit& each : all) slides.push_back(each.item);
    Items boards;
    for (const Exhibit& each : all) {
        const auto number = static_cast<int>(boards.size());
        boards.push_back(padded(pressable({.name = name + "." + std::to_string(number), .padding = 6},
                                          stack({diagram({.position = each.item.position, .played = each.played}),
                                                 text(each.caption, style::caption)},
                                                Gap::tight),
                                          [&navigator, slides, number] { project(navigator, slides, number); }),
                                {6, 0}));
    }
    // One or two are no larger than four would be.
    while (!boards.empty() && boards.size() < 4) boards.push_back(spacer());
    return grid(std::move(boards), 130, 4, Gap::none);
}

}  // namespace millwright::gui
