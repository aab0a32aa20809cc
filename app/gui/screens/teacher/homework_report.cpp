#include "gui/screens/teacher/homework_report.hpp"

#include <map>

#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

Item needs(const ClassBook& book, const AssignmentHeading& assignment, bool has_misses) {
    std::map<std::pair<Need::Kind, std::string>, std::vector<std::string>> groups;
    for (const LearnerSummary& learner : book.learners) {
        const Need need = need_of(learner, &assignment);
        const Homework* homework = learner.homework_for(assignment.id);
        if (need.kind < Need::Kind::lagging)
            groups[{need.kind, need.text()}].push_back(shown_name(learner.name));
        else if (homework)
            groups[{Need::Kind::none,
                    say(2 * homework->right() > homework->size() ? "class.did-well"_key : "class.one-slip"_key)}]
                .push_back(shown_name(learner.name));
    }
    Items lines;
    for (const auto& [need, names] : groups)
        lines.push_back(stack({text(need.second, need.first == Need::Kind::help ? style::body.bold().in(&Palette::wrong)
                                                                                : style::body.bold()),
                               text(listed(names))},
                              Gap::none));
    if (lines.empty()) return text(say("class.no-results"), style::body.muted());
    if (has_misses) lines.push_back(text(say("class.first-try"), style::note));
    return card(std::move(lines));
}

}  // namespace

Items homework_report(Navigator& navigator, const ClassBook& book, const AssignmentHeading& assignment) {
    std::vector<Exhibit> missed;
    for (const ClassMiss& miss : book.missed_in(assignment.id))
        missed.push_back({miss.item, say("class.missed-by", {{"number", miss.learners.size()}, {"all", miss.tried}})});
    if (missed.empty()) return {needs(book, assignment, false)};
    return {needs(book, assignment, true),
            stack({text(say("class.missed-most"), style::subheading), text(say("class.press-a-board"), style::caption),
                   exhibits(navigator, "missed", missed)},
                  Gap::tight)};
}

}  // namespace millwright::gui
