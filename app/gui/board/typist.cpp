#include "gui/board/typist.hpp"

#include <imgui_internal.h>

#include <cctype>
#include <utility>

#include "notation/move_scanner.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

// What a key has printed on it in English, if that names a file or a rank.
std::optional<char> printed_on(ImGuiKey key) {
    if (key >= ImGuiKey_A && key <= ImGuiKey_G) return static_cast<char>('a' + key - ImGuiKey_A);
    if (key >= ImGuiKey_1 && key <= ImGuiKey_7) return static_cast<char>('1' + key - ImGuiKey_1);
    return std::nullopt;
}

// A Russian layout has no "d", and a French one gives "6" only with Shift. There the key's place counts.
char letter_meant(unsigned typed, char printed) {
    if (typed >= 128) return printed;
    return std::isdigit(printed) && !std::isalnum(static_cast<int>(typed)) ? printed : static_cast<char>(typed);
}

}  // namespace

// Event by event, because one frame may bring several keys, or a key without its letter.
void Typist::listen() {
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    for (const ImGuiInputEvent& event : imgui.InputEventsTrail) {
        if (event.Type == ImGuiInputEventType_Text) {
            const char letter = letter_meant(event.Text.Char, std::exchange(struck_, ' '));
            if (!imgui.IO.WantTextInput && !imgui.IO.KeyCtrl) waiting_ += letter;
        } else if (event.Type == ImGuiInputEventType_Key) {
            if (const auto printed = printed_on(event.Key.Key)) struck_ = event.Key.Down ? *printed : ' ';
        }
    }
}

Point Typist::next_point(Ui& ui) {
    if (ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsKeyPressed(ImGuiKey_Backspace) ||
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        *this = {};
    listen();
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
