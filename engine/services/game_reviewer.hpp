#pragma once

#include "services/services.hpp"

namespace millwright {

// Gets the moves of one game reviewed: from the profile if that was done before, else in the background, and then
// into the profile. The tables' verdicts come first, then the explanations, errors first.
class GameReviewer {
public:
    GameReviewer(const Services& services, std::int64_t game) : services_(services), game_(game) {}

    // Any line through the game's tree.
    void request(const Game& line);
    // This move is in view, and is explained before the others.
    void attend_to(const Game& line, int ply);
    Reviews reviews_of(const Game& line) const;
    std::vector<std::optional<Grade>> grades_of(const Game& line) const;
    // Estimates give way to whatever the tables can prove now.
    void consult_tables();

    // Returns whether there is news.
    bool update();
    bool busy() const;
    // Some win still waits for its line from the host.
    bool is_proving() const;

private:
    struct Finished {
        MoveReview review;
        bool lasting;  // not if the tables may soon have more to say about its lines
    };
    struct Case {
        std::shared_ptr<const Game> line;
        int ply = 0;
        std::optional<MoveReview> review;
        Task<Finished> explaining;
        bool is_being_proven = false;
        bool awaits_tables = false;  // it was explained without all of them
    };
    using Verdicts = std::vector<std::pair<MoveKey, std::optional<MoveReview>>>;

    void explain(Case& move, const Judge& judge);
    void prove(Case& move);
    void explain_the_rest();

    const Services& services_;
    std::int64_t game_;
    Rules rules_;  // of the game
    Judge judge_;
    std::map<MoveKey, Case> cases_;
    std::optional<MoveKey> in_view_;
    Task<Verdicts> probing_;
};

}  // namespace millwright
