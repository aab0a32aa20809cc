#include "gui/screens/home/onward.hpp"

#include "path/path_text.hpp"
#include "session/plan_start.hpp"

namespace millwright::gui {
namespace {

// Returns false if what it is about is gone.
bool open_item(Navigator& navigator, const PlanItem& item) {
    Session& session = navigator.session();
    Profile& profile = session.profile();
    const Content& content = session.content();
    const Rules rules = profile.settings.get().rules;
    if (item.kind() == PlanItem::Kind::lesson) {
        const Lesson* lesson = lesson_of(item, content);
        if (lesson) open_lesson(navigator, *lesson);
        return lesson != nullptr;
    }
    if (const auto* opening = std::get_if<subject::Opening>(&item.subject)) {
        std::vector<std::string> lines = opening->lines;
        if (!item.is_done())
            lines.erase(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(item.done, std::ssize(lines)));
        const OpeningLines known = profile.openings.all_lines(content.book);
        std::erase_if(lines,
                      [&](const std::string& id) { return !std::ranges::contains(known, id, &OpeningLine::id); });
        drill_openings(navigator, lines, opening->is_new());
        return !lines.empty();
    }
    if (const auto* ending = std::get_if<subject::Ending>(&item.subject)) {
        if (!session.services().tables->complete(rules)) return false;
        open_ending(navigator, {ending->forces, ending->goal,
                                profile.endings.record(ending->forces, ending->goal).suggested, rules});
    } else if (const auto* game = std::get_if<subject::Game>(&item.subject)) {
        const auto waiting = profile.games.in_progress();
        const bool is_the_one =
            waiting && waiting->against == game->against && waiting->tree.start() == Position::start(rules);
        play_game(navigator, is_the_one ? *waiting : game_for(*game, session.services()));
    } else {
        open_workout(navigator, workout_for(item, profile, day_of(session.services().now())));
    }
    return true;
}

}  // namespace

const PlanItem* Onward::next() const {
    const Services& services = navigator_.session().services();
    return services.profile.diary.next_item(day_of(services.now()));
}

Item Onward::button(Look look) const {
    if (!leads_) return {};
    if (is_homework_)
        return gui::button({"onward", say("action.next"), Icon::forward, look}, navigator_.opener(Page::home));
    if (!next()) return gui::button({"onward", say("today.finish"), Icon::home, look}, navigator_.opener(Page::home));
    return gui::button({"onward", say("today.next", {{"title", title_of(*next(), navigator_.session().content())}}),
                        Icon::forward, look},
                       [this, item = *next()] { start_item(navigator_, item); });
}

void start_item(Navigator& navigator, PlanItem item) {
    navigator.request([&navigator, item = std::move(item)](Pages& pages) {
        if (open_item(navigator, item)) return;
        // What a teacher has deleted meanwhile must not hold the session up.
        const Services& services = pages.session().services();
        services.profile.diary.advance(item.kind(), services.now(), item.lesson(), item.amount);
        navigator.open(Page::home);
    });
}

}  // namespace millwright::gui
