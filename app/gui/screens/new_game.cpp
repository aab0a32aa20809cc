#include "activity/play_activity.hpp"
#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

void draw_clock_choice(Ui& ui, Rect row, Settings& settings) {
    constexpr auto controls = std::to_array<std::optional<TimeControl>>({{}, {{3, 2}}, {{5, 3}}, {{10, 5}}});
    std::vector<std::string> labels;
    for (const auto& control : controls)
        labels.push_back(control ? say("new-game.clock", {{"minutes", control->minutes}, {"seconds", control->seconds}})
                                 : say("new-game.no-clock"));
    const auto chosen = static_cast<int>(std::ranges::find(controls, settings.clock) - controls.begin());
    if (const auto pressed = segmented(ui, "clock", row, labels, chosen)) settings.clock = controls[*pressed];
    for (int i = 0; const auto& control : controls)
        if (const Rect cell = row.column(i++, std::ssize(controls), 0); control && cell.holds(ui.pointer()))
            tooltip(ui, {row.x, row.y - 16},
                    say("new-game.clock-note", {{"minutes", control->minutes}, {"seconds", control->seconds}}));
}

class NewGameScreen final : public Screen {
public:
    void start_from(const Position& start) { start_ = start.afresh(); }

    bool suits_letters() const override { return true; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        if (std::exchange(games_revision_, session.profile().games.revision()) != session.profile().games.revision()) {
            for (const Level level : all_levels)
                records_[static_cast<int>(level)] = session.profile().games.record_against(level);
        }
        if (arrival_.is_now())
            suggested_ = playable_level(strength_of(session.profile()).level, *session.services().tables);
        Settings settings = session.profile().settings.get();
        strongest_ = playable_level(Level::perfect, *session.services().tables);
        const StageLayout layout(ui, area);
        BoardView view = BoardView::of(Game(start_), settings.two_people || settings.side == start_.to_move());
        view.announcement = start_ != Position() ? say("new-game.set-up")
                            : view.legal.empty() ? ""
                                                 : say("new-game.click");
        view.not_now = say("new-game.start-first");
        const BoardEvent event = stage_.draw(ui, layout, view, {new_game(session.services()).players(), false});

        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(30, ui.compact ? 8 : 16);
        if (start_ != Position() && button(ui, head.cut_right(140), "explore.start", Look::bare)) start_ = {};
        ui.label(head, say("home.new-game"), type::heading, ui.palette.text);
        const int mode = settings.two_people ? 2 : index(settings.side);
        if (const auto chosen = segmented(ui, "mode", rect.cut_top(40, ui.compact ? 8 : 16),
                                          {say("new-game.white"), say("new-game.black"), say("new-game.two")}, mode)) {
            settings.two_people = chosen == 2;
            settings.side = chosen == 1 ? Side::black : Side::white;
        }
        const bool starts =
            button(ui, rect.cut_bottom(ui.button_height(), 10), "new-game.start", Look::filled, Icon::play);
        const bool may_be_rated = !settings.two_people && start_ == Position();
        if (const Rect helps = rect.cut_bottom(34, 4); may_be_rated && settings.rated)
            ui.paragraph(helps, say("new-game.rated-note"), type::caption, ui.palette.secondary);
        else
            coaching_toggles(ui, helps, settings);
        if (may_be_rated)
            if (const auto kind = segmented(ui, "kind", rect.cut_bottom(34, 6),
                                            {say("new-game.practice"), say("new-game.rated")}, settings.rated))
                settings.rated = kind == 1;
        draw_clock_choice(ui, rect.cut_bottom(34, 6), settings);
        if (settings.two_people)
            ui.paragraph(rect, say("new-game.two-text"), type::body, ui.palette.secondary);
        else
            draw_levels(ui, rect, settings);
        session.profile().settings.save(settings);
        if (!starts && !event.move.exists()) return;
        play_game(navigator, new_game(session.services(), std::exchange(start_, {})), event);
    }

private:
    void draw_levels(Ui& ui, Rect rect, Settings& settings) {
        const Palette& palette = ui.palette;
        const Level shown = std::min(settings.level, strongest_);
        Rect head = rect.cut_top(20, 4);
        ui.label(head.cut_right(44, 4), say("new-game.hints"), type::caption, palette.secondary, Align::right);
        ui.label(head, say("new-game.record"), type::caption, palette.secondary, Align::right);
        ui.label(head, say("new-game.level"), type::caption, palette.secondary);
        if (ui.compact)
            ui.label(rect.cut_bottom(20, 4), say_of("level-note", level_names[shown]), type::caption,
                     palette.secondary);
        const float height = std::clamp(rect.h / all_levels.size(), ui.compact ? 26.F : 40.F, 54.F);
        ui.scrolling("levels", rect, [&](Column& column) {
            for (const Level level : all_levels) {
                Rect row = column.take(height);
                if (level == shown) spotlight_.follow(ui, row, name(level));
                const int number = static_cast<int>(level);
                const bool open = level <= strongest_;
                if (open &&
                    list_row(ui, "level." + std::string(level_names[level]), row.inset(-8, 1), level == shown).clicked)
                    settings.level = level;
                ui.label(row.cut_left(18, 12), std::to_string(number + 1), type::secondary, palette.secondary,
                         Align::right);
                const LevelRecord& record = records_[number];
                Rect top = ui.compact ? row : Rect{row.x, row.centre().y - 20, row.w, 22};
                if (!ui.compact)
                    ui.label({row.x, top.bottom(), row.w, 17}, say_of("level-note", level_names[level]), type::caption,
                             palette.secondary);
                const float width =
                    ui.label(top, name(level), type::body.medium(), open ? palette.text : palette.secondary);
                if (open && level == suggested_)
                    chip(ui, {top.x + width + 8, top.centre().y}, say("new-game.suggested"), palette.on_accent,
                         palette.accent);
                if (!open) ui.label(top, say("new-game.needs-tables"), type::caption, palette.secondary, Align::right);
                if (record.games() == 0 || !open) continue;
                ui.label(top.cut_right(44, 4), std::to_string(record.hints), type::secondary, palette.secondary,
                         Align::right);
                ui.label(
                    top,
                    say("new-game.tally", {{"wins", record.wins}, {"draws", record.draws}, {"losses", record.losses}}),
                    type::secondary.medium(), palette.text, Align::right);
            }
        });
    }

    Position start_;
    Stage stage_;
    Arrival arrival_;
    Spotlight spotlight_;
    std::array<LevelRecord, all_levels.size()> records_{};
    std::optional<Level> suggested_;
    Level strongest_ = Level::champion;
    int games_revision_ = -1;
};

}  // namespace

std::unique_ptr<Screen> make_play_page(Session&) { return std::make_unique<NewGameScreen>(); }

void set_up_game(Navigator& navigator, const Position& start, std::optional<Side> side) {
    navigator.request([start, side](Pages& pages) {
        SettingsStore& store = pages.session().profile().settings;
        Settings settings = store.get();
        settings.side = side.value_or(start.to_move());
        store.save(settings);
        dynamic_cast<NewGameScreen&>(pages.front(Page::play)).start_from(start);
        pages.open_on(Page::play, nullptr);
        pages.turn_to(Page::play);
    });
}

void offer_game(Navigator& navigator, Level level) {
    set_up_game(navigator, {});
    navigator.request([level](Pages& pages) {
        SettingsStore& store = pages.session().profile().settings;
        Settings settings = store.get();
        settings.two_people = false;
        settings.level = level;
        settings.rated = false;
        settings.tutor = settings.tutor || level <= Level::easy;
        store.save(settings);
    });
}

}  // namespace millwright::gui
