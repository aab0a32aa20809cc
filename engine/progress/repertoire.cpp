#include "progress/repertoire.hpp"

#include "support/time.hpp"

namespace millwright {

namespace {

constexpr std::array days_apart{1, 3, 7, 21, 60};

}  // namespace

bool Repertoire::Card::is_due(int day) const { return has_come(due, day, days_apart.back()); }

void Repertoire::add(const std::string& line, int day, Recall recall) {
    Card& card = cards_.try_emplace(line, 0, day).first->second;
    if (recall == Recall::failed) card = {0, day};
    // Knowing it again before it is due shows nothing.
    if (!card.is_due(day)) return;
    if (recall == Recall::vague) card.due = day + 1;
    if (recall == Recall::perfect)
        card.due = day + days_apart[std::min<std::size_t>(card.passes++, days_apart.size() - 1)];
}

const Repertoire::Card* Repertoire::card(const std::string& line) const {
    const auto found = cards_.find(line);
    return found == cards_.end() ? nullptr : &found->second;
}

std::vector<const OpeningLine*> Repertoire::due(std::vector<const OpeningLine*> lines, int day) const {
    std::erase_if(lines, [&](const OpeningLine* line) { return !card(line->id) || !card(line->id)->is_due(day); });
    std::ranges::stable_sort(lines, {}, [&](const OpeningLine* line) { return card(line->id)->due; });
    return lines;
}

const OpeningLine* Repertoire::next_to_learn(const std::vector<const OpeningLine*>& lines, const Book& book) const {
    const auto is_learnt = [&](const OpeningLine* line) { return card(line->id) != nullptr; };
    // A position counts for as many lines as pass through it, until one of them is learnt.
    const auto worth = [&](const OpeningLine* line) {
        std::size_t sum = is_learnt(line) ? 0 : line->error ? 1 : 3;
        for (const Position& position : line->game.positions())
            if (const auto through = book.lines_through(position, line->side); std::ranges::none_of(through, is_learnt))
                sum += through.size() - 1;
        return sum;
    };
    return lines.empty() ? nullptr : std::ranges::max(lines, {}, worth);
}

}  // namespace millwright
