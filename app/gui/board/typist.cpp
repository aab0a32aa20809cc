#include "gui/board/typist.hpp"

#include <cctype>
#include <utility>

#include "notation/notation.hpp"

namespace millwright::gui {

Point Typist::next_point(Ui& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsKeyPressed(ImGuiKey_Backspace) ||
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        *this = {};
    for (const ImWchar letter : io.InputQueueCharacters)
        if (!io.WantTextInput && !io.KeyCtrl && letter < 128) waiting_ += static_cast<char>(std::tolower(letter));
    while (!waiting_.empty()) {
        const char letter = waiting_.front();
        waiting_.erase(0, 1);
        if (letter >= 'a' && letter <= 'g') {
            file_ = letter;
            prompt_ = say("board.typed", {{"file", std::string(1, letter)}});
            ui.focus.clear();  // an Enter after the move must not press a button
        } else if (file_ && std::isdigit(letter)) {
            const std::string text{std::exchange(file_, 0), letter};
            const auto point = parse_point(text);
            prompt_ = point ? "" : say("move.no-such-point", {{"text", text}});
            if (point) return *point;
        }
    }
    return Point::none;
}

}  // namespace millwright::gui
