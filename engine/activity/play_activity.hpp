#pragma once

#include <memory>

#include "activity/activity.hpp"
#include "coach/outlook.hpp"

namespace millwright {

// A game against a level or between two people, saved after every change.
class PlayActivity final : public Activity {
public:
    PlayActivity(const Services& services, SavedGame game);

    const SavedGame& saved() const { return saved_; }
    const Game& game() const { return saved_.game; }
    bool persons_turn() const;
    // Left before the learner's first move: it is not kept and does not count.
    bool abandoned() const { return abandoned_; }
    bool has_moved() const { return game().plies() >= plies_to_undo(); }
    std::optional<Feedback> feedback() const;
    // What the tables say. It trails a move by the moment that the lookup takes.
    const std::optional<Outlook>& outlook() const { return outlook_; }
    void consult_tables();
    // Set when this game is the win that shows the learner ready for it.
    std::optional<Level> next_level() const { return next_level_; }

    BoardView board() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return reply_.pending() || hinting_.pending() || probing_.pending(); }

private:
    void act(Action allowed) override;
    int plies_to_undo() const;
    void resign();
    void changed();

    const Services& services_;
    SavedGame saved_;
    std::shared_ptr<Player> opponent_;
    std::optional<Hint> hint_;
    bool asking_to_resign_ = false, abandoned_ = false;
    std::optional<Outlook> outlook_;
    std::optional<Level> next_level_;
    Task<std::optional<Outlook>> probing_;
    Task<Move> reply_;
    Task<Hint> hinting_;
};

// A fresh game with the opponent and colour chosen in the settings.
SavedGame new_game(const Services& services);

}  // namespace millwright
