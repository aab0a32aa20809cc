#include "gui/screens/home/homework.hpp"

#include "classroom/results.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/meters.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/dates.hpp"
#include "notation/notation.hpp"
#include "session/plan_start.hpp"

namespace millwright::gui {

std::vector<const TakenAssignment*> HomeworkCards::current() const {
    const Services& services = navigator_.session().services();
    std::vector<const TakenAssignment*> all;
    for (const TakenAssignment& taken : services.profile.assignments.all())
        if (taken.is_current(day_of(services.now()))) all.push_back(&taken);
    std::ranges::stable_sort(all, {},
                             [](const auto* each) { return std::pair(!each->heading.due, each->heading.due); });
    return all;
}

void HomeworkCards::ask_to_hand_in() {
    Session& session = navigator_.session();
    const bool is_nameless = session.learner() == first_learner;
    name_ = is_nameless ? session.profile().settings.get().signature : session.learner();
    const auto save = [this, &session, is_nameless](const Path& chosen) {
        const std::string name = with_single_spaces(name_);
        return hand_in(session.profile(), name, chosen, session.services().now()).transform([&] {
            if (is_nameless) session.profile().settings.change([&](Settings& settings) { settings.signature = name; });
            saved_ = say("homework.handed-in", {{"file", utf8_of(chosen)}});
        });
    };
    FileRequest request{say("homework.hand-in"), "", save};
    request.suggested_name = file_name_of(say("homework.results-name", {{"name", name_}})) + ".json";
    if (is_nameless)
        request.option = [this] { return titled(say("homework.who"), text_field(field_for("homework.name", name_))); };
    ask_for_file(navigator_, std::move(request));
}

Item HomeworkCards::card_for(const TakenAssignment& taken, bool leads) {
    const AssignmentHeading& heading = taken.heading;
    const std::string standing = taken.is_finished()
                                     ? say("homework.finished")
                                     : say("homework.so-far", {{"number", taken.done()}, {"all", taken.size()}});
    const Look look = leads ? Look::filled : Look::outlined;
    const Item work =
        taken.is_finished()
            ? Item()
            : button({"homework.do." + heading.id, say(taken.done() > 0 ? "action.next"_key : "homework.begin"_key),
                      Icon::forward, look},
                     [this, id = heading.id] { open_homework(navigator_, id); });
    const Item hand = !taken.awaits_handing_in() ? Item()
                                                 : button({"homework.hand-in." + heading.id, say("homework.hand-in"),
                                                           Icon::none, work ? Look::outlined : look},
                                                          [this] { ask_to_hand_in(); });
    const Item bin =
        !taken.came_by_file
            ? Item()
            : button({"homework.put-away." + heading.id, "", Icon::cross, Look::bare, true, say("homework.put-away")},
                     [this, id = heading.id] {
                         with_the_pin(navigator_, [this, id] {
                             navigator_.session().profile().assignments.put_away(id);
                             saved_ = say("homework.is-put-away");
                         });
                     });
    const std::string kind =
        heading.due ? say("homework.due", {{"date", date_in_words(*heading.due)}}) : say("mode.assignment");
    return card(
        {row({stack({text(kind, style::detail.medium().accented()), text(heading.title, style::heading)}, Gap::none)
                  .exactly(0)
                  .filling(),
              bin},
             Gap::tight, Across::top),
         row({text(standing, style::detail), progress_bar(1.0 * taken.done() / taken.size())}),
         shared_row({hand, work})},
        &Palette::accent_tint);
}

Items HomeworkCards::show() {
    Items cards;
    for (const TakenAssignment* taken : current()) cards.push_back(card_for(*taken, cards.empty()));
    if (!saved_.empty()) cards.push_back(card({text(saved_, style::detail)}));
    return cards;
}

Item HomeworkCards::open_link() {
    return link("homework.open", [this] {
        ask_for_file(navigator_, {say("homework.open"), "", [this](const Path& file) {
                                      saved_.clear();
                                      Session& session = navigator_.session();
                                      return Assignment::load(file).and_then([&](const Assignment& assignment) {
                                          return session.profile().assignments.take(assignment, session.content(),
                                                                                    true);
                                      });
                                  }});
    });
}

void open_homework(Navigator& navigator, const std::string& id) {
    Session& session = navigator.session();
    const TakenAssignment* taken = session.profile().assignments.find(id);
    if (!taken) return;
    const auto start = start_of(*taken, session.profile(), session.content());
    if (!start) return session.tell(start.error().message);
    start->lesson ? open_lesson_as_homework(navigator, *start->lesson, start->step)
                  : open_workout(navigator, start->workout);
}

}  // namespace millwright::gui
