// What a link to the site opens.
#include "gui/navigation/routes.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

Result<void> open_linked_puzzle(Navigator& navigator, const std::string& id) {
    const std::vector<Puzzle>& all = navigator.session().content().puzzles;
    const auto found = std::ranges::find(all, id, &Puzzle::id);
    if (found == all.end()) return fail("web.no-such-puzzle");
    open_workout(navigator, {.drill = std::vector{*found}, .length = 1});
    return {};
}

Result<void> open_linked_homework(Navigator& navigator, const std::string& document) {
    Session& session = navigator.session();
    return Assignment::parse(document)
        .and_then(
            [&](const Assignment& work) { return session.profile().assignments.take(work, session.content(), true); })
        .transform([&] { navigator.request([](Pages& pages) { pages.show_front(Page::home); }); });
}

Result<void> open_linked(Navigator& navigator, LinkKind kind, const std::string& text) {
    switch (kind) {
    case LinkKind::position:
        return parse_position(text).transform(
            [&](const Position& position) { open_explorer(navigator, Cursor(Game(position), 0)); });
    case LinkKind::game: paste(navigator, text); return {};
    case LinkKind::puzzle: return open_linked_puzzle(navigator, text);
    case LinkKind::assignment: return open_linked_homework(navigator, text);
    }
    return {};
}

}  // namespace

void open_link(Navigator& navigator, std::string_view kind, const std::string& text) {
    const auto known = link_names.find(kind);
    if (!known || text.empty()) return navigator.session().tell(say("web.unknown-link"));
    if (const auto opened = open_linked(navigator, *known, text); !opened)
        navigator.session().tell(say("web.bad-link", {{"cause", opened.error().message}}));
}

}  // namespace millwright::gui
