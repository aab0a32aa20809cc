#include "services/played_moves.hpp"

namespace millwright {

void PlayedMoves::follow(const Services& services, const Position& position, const GamesOf& whose) {
    const std::pair question{position, whose};
    const int revision = services.profile.games.library_revision();
    if (question == question_ && revision == library_revision_) return;
    if (question != question_) counted_ = {};
    question_ = question;
    library_revision_ = revision;
    counting_.start(services, [position, whose](Store& store) { return moves_played(store, position, whose); });
}

void PlayedMoves::update() {
    if (auto counted = counting_.take()) counted_ = *std::move(counted);
}

std::string PlayedMoves::results_text() const {
    std::vector<std::string> sentences;
    for (const Side side : side_names.values())
        if (const auto [games, wins, draws, losses] = counted_.arrivals[index(side)]; wins + draws + losses > 0)
            sentences.push_back(
                say("book.results", {{"side", side}, {"wins", wins}, {"draws", draws}, {"losses", losses}}));
    return joined(sentences);
}

}  // namespace millwright
