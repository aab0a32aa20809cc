#include "gui/screens/home/homework.hpp"

#include "classroom/results.hpp"
#include "gui/layout/scroll.hpp"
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
    std::ranges::stable_sort(all, {}, [](const auto* each) {
        return std::tuple(!each->needs_work(), !each->heading.due, each->heading.due);
    });
    return all;
}

bool HomeworkCards::needs_work() const { return std::ranges::any_of(current(), &TakenAssignment::needs_work); }

void HomeworkCards::ask_to_hand_in() {
    Session& session = navigator_.session();
    const bool is_nameless = session.learner() == first_learner;
    // The file's name must have theirs in it, or a class's files would replace each other.
    if (is_nameless && !std::exchange(asks_the_name_, true)) {
        name_ = session.profile().settings.get().signature;
        has_just_asked_ = true;
        return;
    }
    const std::string name = is_nameless ? with_single_spaces(name_) : session.learner();
    if (name.empty()) return;
    asks_the_name_ = false;
    if (is_nameless) session.profile().settings.change([&](Settings& settings) { settings.signature = name; });
    const auto save = [this, &session, name](const Path& file) {
        return hand_in(session.profile(), name, file, session.services().now()).transform([&] {
            saved_ = say("homework.handed-in", {{"file", utf8_of(file)}});
        });
    };
    ask_for_file(navigator_, {say("homework.hand-in"),
                              file_name_of(say("homework.results-name", {{"name", name}})) + ".json", save});
}

Item HomeworkCards::signature() {
    const Callback go_on = [this] { ask_to_hand_in(); };
    TextField field = field_for("homework.name", name_, go_on);
    field.takes_focus = std::exchange(has_just_asked_, false);
    return in_view_for(
        "name",
        card({text(say("homework.who"), style::body.medium()), text_field(field),
              button({"homework.signed", say("homework.hand-in"), Icon::forward, Look::filled, !name_.empty()}, go_on)},
             &Palette::accent_tint));
}

Item HomeworkCards::card_for(const TakenAssignment& taken, bool leads) {
    const AssignmentHeading& heading = taken.heading;
    const std::string standing = !taken.needs_work() ? say("homework.is-handed-in")
                                 : taken.is_finished()
                                     ? say("homework.finished")
                                     : say("homework.so-far", {{"number", taken.done()}, {"all", taken.size()}});
    const Look look = leads && taken.needs_work() ? Look::filled : Look::outlined;
    const Item work =
        taken.is_finished()
            ? Item()
            : button({"homework.do." + heading.id, say(taken.done() > 0 ? "action.next"_key : "homework.begin"_key),
                      Icon::forward, look},
                     [this, id = heading.id] { open_homework(navigator_, id); });
    const Item hand =
        !taken.came_by_file || taken.done() == 0
            ? Item()
            : button({"homework.hand-in." + heading.id,
                      say(taken.awaits_handing_in() ? "homework.hand-in"_key : "homework.hand-in-again"_key),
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
    if (asks_the_name_) return {signature()};
    Items cards;
    for (const TakenAssignment* taken : current()) cards.push_back(card_for(*taken, cards.empty()));
    if (!saved_.empty()) cards.insert(cards.begin(), in_view_for(saved_, card({text(saved_, style::detail)})));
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
