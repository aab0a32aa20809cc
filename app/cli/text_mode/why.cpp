// The two boards, and the questions about them, in the text mode.
#include "activity/study/line_activity.hpp"
#include "cli/io.hpp"
#include "cli/text_mode/board_text.hpp"
#include "cli/text_mode/console.hpp"
#include "commentary/evidence_text.hpp"
#include "commentary/story_text.hpp"

namespace millwright::cli {

void print_lines(const Variation& variation) {
    const Evidence* evidence = evidence_in(variation.reasons);
    for (const Branch branch : branch_names.values()) {
        const Game line = game_of(variation.start, branch == Branch::played ? variation.moves : variation.better);
        if (line.plies() == 0) continue;
        print_line(joined(to_texts(line.moves()), ", "));
        print_line(evidence ? position_text(line.position()) + "\n" + caption_of(*evidence, branch).text
                            : story_text(line));
    }
}

void Console::take_questions(const Variation& variation) {
    LineActivity why(services, variation);
    bool has_left = false;
    const auto paragraphs = [&] {
        if (has_left) return std::vector<std::string>();
        std::vector all{spoken(why.feedback())};
        for (const Branch branch : branch_names.values())
            if (why.compares()) all.push_back(why.title_of(branch) + ". " + why.caption_of(branch));
        all.push_back(say("console.questions"));
        return all;
    };
    const auto choose = [&](int number) {
        const bool is_a_question = number >= 1 && number <= std::ssize(question_names.names);
        if (is_a_question) why.ask(question_names.values()[number - 1]);
        has_left = number == 0;
        return has_left || is_a_question;
    };
    converse(why, {paragraphs, [&] { return has_left; }, choose});
    seen_.reset();
}

}  // namespace millwright::cli
