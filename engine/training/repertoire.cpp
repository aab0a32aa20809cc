#include "training/repertoire.hpp"

namespace millwright {

void Repertoire::add(const std::string& line, int day, Recall recall) {
    constexpr std::array days_apart{1, 3, 7, 21, 60};
    Card& card = cards_.try_emplace(line, 0, day).first->second;
    if (recall == Recall::failed) card = {0, day};
    // Knowing it again before it is due shows nothing.
    if (card.due > day) return;
    if (recall == Recall::vague) card.due = day + 1;
    if (recall == Recall::perfect)
        card.due = day + days_apart[std::min<std::size_t>(card.passes++, days_apart.size() - 1)];
}

const Repertoire::Card* Repertoire::card(const std::string& line) const {
    const auto found = cards_.find(line);
    return found == cards_.end() ? nullptr : &found->second;
}

std::vector<const OpeningLine*> Repertoire::due(std::vector<const OpeningLine*> lines, int day) const {
    std::erase_if(lines, [&](const OpeningLine* line) { return !card(line->id) || card(line->id)->due > day; });
    std::ranges::stable_sort(lines, {}, [&](const OpeningLine* line) { return card(line->id)->due; });
    return lines;
}

}  // namespace millwright
