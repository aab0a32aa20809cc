#include "gui/screens/screen.hpp"

namespace millwright::gui {
namespace {

class NewGameScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Desk& desk) override {
        if (std::exchange(games_revision_, desk.profile.games.revision()) != desk.profile.games.revision()) {
            for (const Level level : all_levels)
                records_[static_cast<int>(level)] = desk.profile.games.record_against(level);
            suggested_ = desk.profile.games.suggested_level();
        }
        Settings settings = desk.profile.settings.get();
        strongest_ = playable_level(Level::perfect, *desk.services.tables);
        const StageLayout layout(ui, area);
        BoardView view = BoardView::of(Game(desk.start_position),
                                       settings.two_people || settings.side == desk.start_position.to_move());
        view.announcement = desk.start_position != Position() ? say("new-game.set-up")
                            : view.legal.empty()              ? ""
                                                              : say("new-game.click");
        view.not_now = say("new-game.start-first");
        const BoardEvent event = stage_.draw(ui, layout, view, {new_game(desk.services).players(), false});

        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(30, ui.compact ? 8 : 16);
        if (desk.start_position != Position() && button(ui, head.cut_right(140), "explore.start", Look::bare))
            desk.start_position = {};
        ui.label(head, say("home.new-game"), type::heading, ui.palette.text);
        const int mode = settings.two_people ? 2 : index(settings.side);
        if (const auto chosen = segmented(ui, "mode", rect.cut_top(40, ui.compact ? 8 : 16),
                                          {say("new-game.white"), say("new-game.black"), say("new-game.two")}, mode)) {
            settings.two_people = chosen == 2;
            settings.side = chosen == 1 ? Side::black : Side::white;
        }
        const bool starts =
            button(ui, rect.cut_bottom(ui.button_height(), 10), "new-game.start", Look::filled, Icon::play);
        coaching_toggles(ui, rect.cut_bottom(30, 4), settings);
        if (settings.two_people)
            ui.paragraph(rect, say("new-game.two-text"), type::body, ui.palette.secondary);
        else
            draw_levels(ui, rect, settings);
        desk.profile.settings.save(settings);
        if (!starts && !event.move.exists()) return;
        desk.start_game();
        event.send_to(*desk.play);
    }

private:
    void draw_levels(Ui& ui, Rect rect, Settings& settings) const {
        const Palette& palette = ui.palette;
        const Level shown = std::min(settings.level, strongest_);
        Rect head = rect.cut_top(20, 4);
        ui.label(head.cut_right(44, 4), say("new-game.hints"), type::caption, palette.secondary, Align::right);
        ui.label(head, say("new-game.record"), type::caption, palette.secondary, Align::right);
        ui.label(head, say("new-game.level"), type::caption, palette.secondary);
        if (ui.compact)
            ui.label(rect.cut_bottom(20, 4), say_of("level-note", level_names[shown]), type::caption,
                     palette.secondary);
        const float height = std::clamp(rect.h / all_levels.size(), ui.compact ? 28.F : 42.F, 54.F);
        ui.scrolling("levels", rect, [&](Column& column) {
            for (const Level level : all_levels) {
                Rect row = column.take(height);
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

    Stage stage_;
    std::array<LevelRecord, all_levels.size()> records_{};
    std::optional<Level> suggested_;
    Level strongest_ = Level::champion;
    int games_revision_ = -1;
};

}  // namespace

std::unique_ptr<Screen> make_new_game_screen() { return std::make_unique<NewGameScreen>(); }

}  // namespace millwright::gui
