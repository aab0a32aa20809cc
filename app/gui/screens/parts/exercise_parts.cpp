#include "gui/screens/parts/exercise_parts.hpp"

#include "coach/hint.hpp"
#include "gui/board/painter.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {

void goal_heading(Ui& ui, Rect& rect, Side side, const std::string& goal) {
    const float width = rect.w - 66 - (ui.compact ? 10 : 30), line = ui.title_font().line;
    const float height = line * static_cast<float>(ui.wrapped(goal, ui.title_font(), width).size());
    Rect row = rect.cut_top(std::max(2 * line, height), ui.gap());
    draw_man(ui, row.cut_left(50, 16).centre(), 24, side);
    ui.paragraph({row.x, row.centre().y - height / 2, width, 0}, goal, ui.title_font(), ui.palette.text);
}

void hint_ladder(Ui& ui, Column& column, const std::vector<std::string>& given) {
    const Palette& palette = ui.palette;
    ui.text(column, say("puzzle.hints"), type::subheading, palette.text, 8);
    for (int i = 0; i < hint_steps; ++i) {
        const bool used = i < std::ssize(given);
        const Vec centre{column.x + 13, column.y + 17};
        const std::string number = std::to_string(i + 1);
        if (used)
            ui.disc(centre, 13, palette.accent);
        else
            ui.ring(centre, 12, palette.faint, 1.3F);
        ui.label(Rect::around(centre, 20, 20), number, type::caption.bold(),
                 used ? palette.on_accent : palette.secondary, Align::centre);
        Column words({column.x + 40, column.y, column.w - 40, 0});
        ui.text(words, say_of("hint-step", number), type::body.medium(), used ? palette.text : palette.secondary);
        ui.text(words, used ? given[i] : say_of("hint-step-note", number), type::secondary,
                used ? palette.text : palette.secondary);
        column.y = words.y + (ui.compact ? 4 : 10);
    }
}

std::string numbered_line(std::span<const Move> line, int plies_before, std::optional<std::size_t> error) {
    std::vector<std::string> words;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const std::size_t ply = plies_before + i;
        const std::string number = std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? ".\u00A0" : "…\u00A0");
        words.push_back(joined(
            std::array<std::string, 3>{ply % 2 == 0 || i == 0 ? number : "", to_text(line[i]), i == error ? "?" : ""},
            ""));
    }
    return joined(words, "  ");
}

}  // namespace millwright::gui
