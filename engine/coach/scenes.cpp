#include "coach/scenes.hpp"

#include "coach/oversight.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_errors = 2;
constexpr int most_reviews = 16;  // of each kind, however long the game is

class SceneFinder {
public:
    SceneFinder(const Game& game, std::optional<Side> side, const Judge& judge, const std::stop_token& stop)
        : game_(game), judge_(judge), stop_(stop) {
        for (int ply = 0; ply < game.plies(); ++ply)
            if (const Side mover = game.positions()[ply].to_move(); mover == side.value_or(mover))
                plies_.push_back(ply);
    }

    std::vector<Scene> find() {
        add_oversights();
        add_a_fork();
        for (const Motif motif :
             {Motif::two_men, Motif::blockade, Motif::fork, Motif::closes_mill, Motif::blocks_mill, Motif::threat})
            add_a_good_move(motif);
        std::ranges::sort(scenes_, {}, &Scene::ply);
        return scenes_;
    }

private:
    // Each that `is_worth_a_look` is reviewed, until there are so many scenes.
    void add(std::size_t wanted, const auto& is_worth_a_look, const auto& scene_of) {
        int reviews = 0;
        for (const int ply : plies_) {
            if (scenes_.size() >= wanted || reviews == most_reviews || stop_.stop_requested()) return;
            if (std::ranges::contains(scenes_, ply, &Scene::ply) || !is_worth_a_look(ply)) continue;
            ++reviews;
            if (const std::optional<Scene> scene = scene_of(ply, review_ply(game_, ply, judge_, stop_)))
                scenes_.push_back(*scene);
        }
    }

    void add_oversights() {
        add(
            most_errors,
            [&](int ply) {
                return lets_a_mill_close(game_, ply) || passes_up_a_mill(game_.positions()[ply], game_.moves()[ply]);
            },
            [&](int ply, const MoveReview& review) -> std::optional<Scene> {
                const auto kind = oversight_in(game_.positions()[ply], review);
                if (kind == Oversight::mill) return Scene{ply, Scene::Kind::missed_mill};
                if (kind && lets_a_mill_close(game_, ply)) return Scene{ply, Scene::Kind::missed_block};
                return std::nullopt;
            });
    }

    // Of the opponent's, which cost a man whatever was played next.
    void add_a_fork() {
        for (const int ply : plies_) {
            if (scenes_.size() >= most_errors || ply + 3 >= game_.plies()) return;
            if (!game_.moves()[ply + 3].captures() || std::ranges::contains(scenes_, ply, &Scene::ply)) continue;
            if (shows(game_.positions()[ply + 1], game_.moves()[ply + 1], Motif::fork) &&
                guarding_moves(game_.positions()[ply + 2]).empty())
                return scenes_.push_back({ply, Scene::Kind::forked});
        }
    }

    void add_a_good_move(Motif motif) {
        add(
            std::min(scenes_.size() + 1, most_scenes),
            [&](int ply) {
                const auto virtues = virtues_of(game_.positions()[ply], game_.moves()[ply]);
                return !virtues.empty() && virtues.front().motif == motif;
            },
            [&](int ply, const MoveReview& review) -> std::optional<Scene> {
                if (is_error(review.grade()) || lets_a_mill_close(game_, ply)) return std::nullopt;
                return Scene{ply};
            });
    }

    const Game& game_;
    const Judge& judge_;
    const std::stop_token& stop_;
    std::vector<int> plies_;
    std::vector<Scene> scenes_;
};

}  // namespace

std::vector<Scene> find_scenes(const Game& game, std::optional<Side> side, const Judge& judge,
                               const std::stop_token& stop) {
    return SceneFinder(game, side, judge, stop).find();
}

}  // namespace millwright
