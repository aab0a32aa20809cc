// Which of the book's lines a learner knows, and when each comes back.
#pragma once

#include <map>

#include "content/book.hpp"

namespace millwright {

// Learnt: played through with the moves shown. Vague: with another sound move on the way.
enum class Recall { learnt, failed, vague, perfect };
inline constexpr auto recall_names = names_of<Recall>("learnt", "failed", "vague", "perfect");

class Repertoire {
public:
    struct Card {
        int passes = 0;  // in a row, each on a day when it was due
        int due = 0;

        bool is_due(int day) const;
    };

    void add(const std::string& line, int day, Recall recall);
    // Null for a line that was never played through.
    const Card* card(const std::string& line) const;
    // The longest overdue first.
    std::vector<const OpeningLine*> due(std::vector<const OpeningLine*> lines, int day) const;
    // Of these lines, the one that covers most that is new.
    const OpeningLine* next_to_learn(const std::vector<const OpeningLine*>& lines, const Book& book) const;

private:
    std::map<std::string, Card> cards_;
};

}  // namespace millwright
