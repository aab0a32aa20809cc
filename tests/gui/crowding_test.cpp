// How much there is to press on the main screens.
#include "helpers/coached.hpp"
#include "helpers/interface/layout.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the main screens have few controls") {
    for (const View view : {View::simple, View::full}) {
        const TemporaryFolder home;
        Headless app(home.path());
        Profile& profile = app.session().profile();
        profile.settings.save({.offer_tables = false, .view = view});
        for (const Lesson* lesson : shipped_content().chapters().front().lessons)
            profile.lessons.save(lesson->id, {.stars = 3});
        SavedGame lost = lost_game();
        lost.against = Partner::mouse;
        lost.imported.reset();
        lost.seat = Seat::white;
        profile.games.save(lost);

        LayoutInspector inspector(app);
        const auto count = [&](std::initializer_list<const char*> way, int when_simple, int when_full) {
            for (const char* target : way) app.click(target);
            const auto controls = inspector.controls();
            CAPTURE(joined(std::vector(std::from_range, controls)));
            CHECK(std::ssize(controls) == (view == View::simple ? when_simple : when_full));
        };
        count({"page.learn", "page.home"}, 5, 5);
        count({"page.puzzles"}, 4, 20);
        count({"page.review"}, 2, 16);
        gui::look_back_on(app.navigator(), lost);
        count({}, 3, 12);
        count({"page.play"}, 8, 16);
        count({"d6"}, 4, 14);
    }
}

}  // namespace
}  // namespace millwright::testing
