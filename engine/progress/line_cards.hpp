// Which opening lines a learner knows, and when each comes back.
#pragma once

#include <map>

#include "content/book.hpp"

namespace millwright {

// Learnt: played through with the moves shown. Vague: with another sound move on the way.
enum class Recall { learnt, failed, vague, perfect };
inline constexpr auto recall_names = names_of<Recall>("learnt", "failed", "vague", "perfect");

using OpeningLines = std::vector<const OpeningLine*>;

class LineCards {
public:
    struct Card {
        int passes = 0;  // in a row, each on a day when it was due
        int due = 0;

        bool is_due(int day) const;
    };

    void add(const std::string& line, int day, Recall recall);
    // Null for a line that was never played through.
    const Card* card(const std::string& line) const;
    // The learner's own lines are due as soon as they are made, and come first. Then the longest overdue.
    OpeningLines due(OpeningLines lines, int day) const;
    // The likeliest that is new, preferring those that keep to the recommended moves from that ply on, and that do not
    // transpose into a learnt one. Null if all are learnt.
    const OpeningLine* next_to_learn(const OpeningLines& lines, const Book& book, int from_ply = 0) const;

private:
    std::map<std::string, Card> cards_;
};

}  // namespace millwright
