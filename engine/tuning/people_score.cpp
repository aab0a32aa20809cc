#include "tuning/people_score.hpp"

#include "people/prediction.hpp"

namespace millwright {
namespace {

struct Gamble {
    double risk;
    bool erred;
};

void count_in(ErrorCount& count, Gamble gamble) {
    ++count.plies;
    count.made += gamble.erred;
    count.expected += gamble.risk;
}

double auc_of(std::vector<Gamble> gambles) {
    std::ranges::sort(gambles, {}, &Gamble::risk);
    double sound = 0, errors = 0, pairs_in_order = 0;
    for (const Gamble& each : gambles) {
        pairs_in_order += each.erred ? sound : 0;
        ++(each.erred ? errors : sound);
    }
    return pairs_in_order / std::max(1.0, sound * errors);
}

}  // namespace

PeopleScore score_people(const PeopleWeights& weights, std::span<const Game> games, const Judge& judge,
                         bool sees_values) {
    PeopleScore score;
    std::vector<Gamble> gambles;
    for (const Game& game : games)
        for (int ply = 0; ply < game.plies(); ++ply) {
            const Game before = game.up_to(ply);
            const auto values = judge.move_values(before);
            const MoveChances chances = Prediction(before, sees_values ? values : std::nullopt, weights).chances();
            ++score.plies;
            score.named += chances.likeliest() == game.moves()[ply];
            if (!values) continue;
            const Moves sound = keeping_moves(*values);
            const Gamble gamble{1 - chances.of(sound), !contains(sound, game.moves()[ply])};
            count_in(before.position().placements_left() > 0 ? score.placing : score.moving, gamble);
            if (sound.size() == values->size()) continue;
            gambles.push_back(gamble);
            count_in(score.by_risk[std::clamp(static_cast<int>(5 * gamble.risk), 0, 4)], gamble);
        }
    score.auc = auc_of(std::move(gambles));
    return score;
}

}  // namespace millwright
