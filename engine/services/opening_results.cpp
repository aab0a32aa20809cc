#include "services/opening_results.hpp"

#include "notation/notation.hpp"

namespace millwright {

void OpeningResults::follow(const Services& services, const OpeningName* opening) {
    const auto position = opening ? std::optional(opening->position) : std::nullopt;
    const int revision = services.profile.games.library_revision();
    if (position == position_ && revision == library_revision_) return;
    if (position != position_) results_ = {};
    position_ = position;
    library_revision_ = revision;
    counting_ = {};
    if (position) counting_.start(services, [position](Store& store) { return results_after(*position, store); });
}

void OpeningResults::update() {
    if (const auto counted = counting_.take()) results_ = *counted;
}

std::string OpeningResults::text(std::optional<Side> learner) const {
    std::vector<std::string> sentences;
    for (const Side side : side_names.values()) {
        const auto [wins, draws, losses] = results_[index(side)];
        if (wins + draws + losses > 0 && learner.value_or(side) == side)
            sentences.push_back(
                say("book.results", {{"side", side}, {"wins", wins}, {"draws", draws}, {"losses", losses}}));
    }
    return joined(sentences);
}

}  // namespace millwright
