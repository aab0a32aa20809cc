#include "notation/reader/run.hpp"

#include "notation/move_scanner.hpp"
#include "notation/notation.hpp"

namespace millwright {

Run run_in(std::string_view text) {
    constexpr int moves_of_a_game = 4;
    constexpr std::size_t longest_tag = 40;
    Run run;
    Position position;
    int moves = 0, played = 0;  // of the present run, and in a row from the empty board
    bool follows_a_stop = false, follows_a_word = false, counts_on = false;
    for (Letters letters(text); letters.next() != Letters::none;) {
        if (const auto written = scan_move(letters)) {
            if (moves++ == 0) follows_a_stop = !follows_a_word;
            const auto move = counts_on ? std::nullopt : legal_move(position, written->text);
            position = move ? after(position, *move) : Position();
            played = move ? played + 1 : 0;
            run = {std::max(run.moves, moves), run.may_be_a_game || played >= moves_of_a_game};
            continue;
        }
        std::string word;
        while (letters.in_word()) word += letters.take();
        if (word.empty() && text[letters.at()] == '<') {
            const std::size_t length = text.substr(letters.at(), longest_tag).find('>');
            letters = Letters(text, letters.at() + (length == text.npos ? 1 : length));
        } else if (word.empty()) {
            follows_a_word = letters.take() == ' ' && follows_a_word;
        } else if (const auto number = parse_number(word)) {
            if (moves == 0) counts_on = *number > 1 && letters.next() == '.';
            follows_a_word = false;
        } else {
            position = {};
            moves = played = 0;
            follows_a_word = true;
            counts_on = false;
        }
    }
    // Fewer are enough at the end, as in "Ada and Ben: d6 d2".
    run.may_be_a_game = run.may_be_a_game || (played == moves && played > (follows_a_stop ? 1 : 2));
    return run;
}

}  // namespace millwright
