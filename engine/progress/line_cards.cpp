#include "progress/line_cards.hpp"

#include "openings/repertoire.hpp"
#include "support/time.hpp"

namespace millwright {

namespace {

constexpr std::array days_apart{1, 3, 7, 21, 60};

}  // namespace

bool LineCards::Card::is_due(int day) const { return has_come(due, day, days_apart.back()); }

void LineCards::add(const std::string& line, int day, Recall recall) {
    Card& card = cards_.try_emplace(line, 0, day).first->second;
    if (recall == Recall::failed) card = {0, day};
    // Knowing it again before it is due shows nothing.
    if (!card.is_due(day)) return;
    if (recall == Recall::vague) card.due = day + 1;
    if (recall == Recall::perfect)
        card.due = day + days_apart[std::min<std::size_t>(card.passes++, days_apart.size() - 1)];
}

const LineCards::Card* LineCards::card(const std::string& line) const {
    const auto found = cards_.find(line);
    return found == cards_.end() ? nullptr : &found->second;
}

OpeningLines LineCards::due(OpeningLines lines, int day) const {
    std::erase_if(lines, [&](const OpeningLine* line) {
        const Card* learnt = card(line->id);
        return learnt ? !learnt->is_due(day) : !is_own_line(line->id);
    });
    std::ranges::stable_sort(lines, {}, [&](const OpeningLine* line) {
        const Card* learnt = card(line->id);
        return std::pair(!is_own_line(line->id), learnt ? learnt->due : day);
    });
    return lines;
}

const OpeningLine* LineCards::next_to_learn(const OpeningLines& lines, const Book& book, int from_ply) const {
    const auto is_recommended = [&](const OpeningLine& line) {
        for (int ply = from_ply; ply < line.game.plies(); ++ply) {
            const Position& position = line.game.positions()[ply];
            const Move best = position.to_move() == line.side ? book.recommended_at(position) : Move();
            if (best.exists() && !are_alike(position, best, line.game.moves()[ply])) return false;
        }
        return true;
    };
    const OpeningLine* fresh = nullptr;
    for (const OpeningLine* line : lines) {
        if (card(line->id)) continue;
        const OpeningLines twins = book.lines_through(line->game.position(), line->side);
        const bool ends_anew =
            std::ranges::none_of(twins, [&](const OpeningLine* twin) { return card(twin->id) != nullptr; });
        if (ends_anew && is_recommended(*line)) return line;
        if (!fresh) fresh = line;
    }
    return fresh;
}

}  // namespace millwright
