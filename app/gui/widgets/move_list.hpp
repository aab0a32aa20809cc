#pragma once

#include "coach/review.hpp"
#include "gui/widgets/ui.hpp"
#include "rules/cursor.hpp"

namespace millwright::gui {

inline constexpr float move_row_height = 28;

// A shape and a sign for each grade worth pointing out. Returns false for the others.
bool grade_badge(Ui& ui, Vec centre, Grade grade, float size = 18);
Colour grade_colour(const Palette& palette, Grade grade);

class MoveList {
public:
    struct Options {
        int current = -1;  // the ply to pick out and keep in view
        std::span<const std::optional<MoveReview>> reviews;
        bool clickable = false;
        std::string prompt;              // stands where the next move will
        const Cursor* cursor = nullptr;  // if the game is its line: forks and variations are marked
        int first_number = 1;
    };

    // Returns the ply clicked.
    std::optional<int> draw(Ui& ui, Rect rect, const Game& game, const Options& options);

private:
    int revealed_ = -1;
    float height_ = 0;
    int frames_to_reveal_ = 0;
};

}  // namespace millwright::gui
