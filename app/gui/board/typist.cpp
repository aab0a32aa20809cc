#include "gui/board/typist.hpp"

#include <cctype>

#include "notation/move_scanner.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

// What the key that is being struck has printed on it in English, if it is among these seven.
std::optional<char> key_among(ImGuiKey first, char printed) {
    for (int each = 0; each < 7; ++each)
        if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(first + each))) return static_cast<char>(printed + each);
    return std::nullopt;
}

// A Russian layout has no "d", and a French one gives "6" only with Shift. There the key's place counts.
char letter_meant(ImWchar typed) {
    if (const auto rank = key_among(ImGuiKey_1, '1'); rank && !std::isalnum(typed < 128 ? typed : 0)) return *rank;
    return typed < 128 ? static_cast<char>(typed) : key_among(ImGuiKey_A, 'a').value_or(' ');
}

}  // namespace

Point Typist::next_point(Ui& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsKeyPressed(ImGuiKey_Backspace) ||
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        *this = {};
    for (const ImWchar letter : io.InputQueueCharacters)
        if (!io.WantTextInput && !io.KeyCtrl) waiting_ += letter_meant(letter);
    Point point = Point::none;
    Letters letters(waiting_);
    while (point == Point::none && letters.next() != Letters::none) {
        // Other letters are keys for actions, or join the points of a move.
        if (letters.next() < 'a' || letters.next() > 'g') {
            letters.take();
            continue;
        }
        if (const auto text = scan_point(letters)) {
            point = parse_point(*text).value_or(Point::none);
            prompt_ = point != Point::none ? "" : say("move.no-such-point", {{"text", *text}});
            ui.focus.clear();  // an Enter after the move must not press a button
            continue;
        }
        Letters ahead = letters;
        const std::string file(1, ahead.take());
        prompt_ = ahead.next() == Letters::none ? say("board.typed", {{"file", file}}) : "";
        if (!prompt_.empty()) break;
        letters = ahead;
    }
    waiting_.erase(0, letters.at());
    return point;
}

}  // namespace millwright::gui
