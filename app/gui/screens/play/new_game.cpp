#include "activity/play/play_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/play/coaching.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

class NewGameScreen final : public Screen {
public:
    using Screen::Screen;

    void start_from(const Position& start) { start_ = start.afresh(); }

    bool suits_letters() const override { return true; }

    void refresh(bool has_just_arrived) override {
        if (std::exchange(games_revision_, profile().games.revision()) != profile().games.revision())
            for (const Level level : all_levels)
                records_[static_cast<int>(level)] = profile().games.record_against(level);
        if (has_just_arrived) suggested_ = strength_of(profile()).level;
    }

    PageLayout view(const Presentation& presentation) override {
        const Settings settings = profile().settings.get();
        const bool is_set_up = start_ != Position(), may_be_rated = !settings.two_people && !is_set_up;
        BoardView view = BoardView::of(Game(start_), settings.two_people || settings.side == start_.to_move());
        view.announcement = is_set_up ? say("new-game.set-up") : view.legal.empty() ? "" : say("new-game.click");
        view.not_now = say("new-game.start-first");
        const Choices<bool> kinds{{say("new-game.practice"), false}, {say("new-game.rated"), true}};
        return BoardPage{
            stage_.show(view, presentation, {new_game(session.services()).players(), false},
                        [this](const BoardEvent& event) {
                            if (event.move.exists()) start(event);
                        }),
            {.head = {row({text(say("home.new-game"), style::heading).filling(),
                           is_set_up ? button(
                                           "explore.start", [this] { start_ = {}; }, Look::bare)
                                     : Item()}),
                      sides(settings)},
             .body = {settings.two_people ? text(say("new-game.two-text"), style::body.muted()) : levels(settings)},
             .tools = {clock(settings),
                       may_be_rated ? choice("kind", kinds, settings.rated, setter(&Settings::rated)) : Item(),
                       may_be_rated && settings.rated ? text(say("new-game.rated-note"), style::caption)
                                                      : coaching_toggles(profile().settings)},
             .actions = {button("new-game.start", [this] { start({}); }, Look::filled, Icon::play)}}};
    }

private:
    void start(const BoardEvent& first) {
        play_game(navigator, new_game(session.services(), std::exchange(start_, {})), first);
    }

    Item sides(const Settings& settings) {
        const Choices<std::optional<Side>> seats{{say("new-game.white"), Side::white},
                                                 {say("new-game.black"), Side::black},
                                                 {say("new-game.two"), std::nullopt}};
        return choice("mode", seats, settings.two_people ? std::nullopt : std::optional(settings.side),
                      [this](std::optional<Side> side) {
                          profile().settings.change([&](Settings& changed) {
                              changed.two_people = !side;
                              changed.side = side.value_or(Side::white);
                          });
                      });
    }

    Item clock(const Settings& settings) {
        const auto worded = [](Key key, TimeControl control) {
            return say(key, {{"minutes", control.minutes}, {"seconds", control.seconds}});
        };
        Choices<std::optional<TimeControl>> controls{{say("new-game.no-clock"), std::nullopt}};
        for (const TimeControl control : {TimeControl{3, 2}, TimeControl{5, 3}, TimeControl{10, 5}})
            controls.emplace_back(worded("new-game.clock", control), control);
        return stack({text(settings.clock ? worded("new-game.clock-note", *settings.clock) : "", style::caption),
                      choice("clock", controls, settings.clock, setter(&Settings::clock))},
                     Gap::tight);
    }

    Item level_row(Level level, bool is_chosen) {
        const Tables& tables = *session.services().tables;
        const bool is_open = playable_level(level, tables) == level;
        const LevelRecord& record = records_[static_cast<int>(level)];
        Items top{text(name(level), is_open ? style::body.medium() : style::body.medium().muted()),
                  chip(level == playable_level(suggested_, tables) ? say("new-game.suggested") : "",
                       &Palette::on_accent, &Palette::accent),
                  spacer(), text(is_open ? "" : say("new-game.needs-tables"), style::caption)};
        if (is_open && record.games() > 0)
            top.append_range(Items{
                text(say("new-game.tally", {{"wins", record.wins}, {"draws", record.draws}, {"losses", record.losses}}),
                     style::detail.medium()),
                text(std::to_string(record.hints), style::note.right()).at_least(40)});
        const Item line = row(
            {label(std::to_string(static_cast<int>(level) + 1), style::note.right()).exactly(24),
             stack({row(std::move(top)), text(say_of({"level-note", level_names}, level), style::caption)}, Gap::none)
                 .filling()});
        if (!is_open) return padded(line, {0, 1});
        const Item shown =
            pressable({.name = "level." + std::string(level_names[level]), .is_selected = is_chosen, .padding = 1},
                      line, [choose = setter(&Settings::level), level] { choose(level); });
        return is_chosen ? in_view_for(name(level), shown) : shown;
    }

    Item levels(const Settings& settings) {
        const Item titles =
            row({text(say("new-game.level"), style::caption).filling(), text(say("new-game.record"), style::caption),
                 text(say("new-game.hints"), style::caption.right()).at_least(40)});
        Items rows;
        for (const Level level : all_levels)
            rows.push_back(level_row(level, level == playable_level(settings.level, *session.services().tables)));
        return stack({titles, stack(std::move(rows), Gap::none)}, Gap::tight);
    }

    Position start_;
    Stage stage_;
    std::array<LevelRecord, all_levels.size()> records_{};
    Level suggested_ = Level::beginner;
    int games_revision_ = -1;
};

}  // namespace

std::unique_ptr<Screen> make_play_page(Navigator& navigator) { return std::make_unique<NewGameScreen>(navigator); }

void set_up_game(Navigator& navigator, const Position& start, std::optional<Side> side) {
    navigator.request([start, side](Pages& pages) {
        pages.session().profile().settings.change(
            [&](Settings& settings) { settings.side = side.value_or(start.to_move()); });
        dynamic_cast<NewGameScreen&>(pages.show_front(Page::play)).start_from(start);
    });
}

void offer_game(Navigator& navigator, Level level) {
    set_up_game(navigator, {});
    navigator.request([level](Pages& pages) {
        pages.session().profile().settings.change([&](Settings& settings) {
            settings.two_people = false;
            settings.level = level;
            settings.rated = false;
            settings.tutor = settings.tutor || level <= Level::easy;
        });
    });
}

}  // namespace millwright::gui
