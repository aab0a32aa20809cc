#pragma once

#include "activity/activity.hpp"
#include "content/content.hpp"

namespace millwright {

// The moves from here to where the book next forks, or ends.
struct BookBranch {
    Moves moves;
    std::optional<std::size_t> error;  // among the moves
    std::vector<const OpeningLine*> lines;
    std::string name;
};

// Browses one side's lines as a tree.
class BookActivity final : public Activity {
public:
    BookActivity(std::shared_ptr<const Content> content, Side side) : content_(std::move(content)) { open(side, {}); }

    // As far as that side's lines go along with the game.
    void open(Side side, const Game& game);
    void take(const BookBranch& branch);

    Side side() const { return side_; }
    const Game& game() const { return game_; }
    const std::vector<const OpeningLine*>& lines() const { return lines_; }
    // Once only one is left.
    const OpeningLine* line() const { return lines_.size() == 1 ? lines_.front() : nullptr; }
    const std::vector<BookBranch>& branches() const { return branches_; }
    const OpeningName* opening() const;
    // Of the lines from here, the one that covers most that is new.
    const OpeningLine* next_to_learn(const Repertoire& repertoire) const;

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override {}
    bool thinking() const override { return false; }

private:
    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void arrive();
    // Those of the lines that go on in each way.
    std::vector<BookMove> moves_of(const std::vector<const OpeningLine*>& lines, const Position& position) const;
    BookBranch branch_from(BookMove first) const;

    std::shared_ptr<const Content> content_;
    Side side_ = Side::white;
    Game game_;
    std::vector<const OpeningLine*> lines_;
    std::vector<BookBranch> branches_;
    Move refused_;  // the last move that was tried, if the book lacks it
};

// None if it has no name.
const OpeningName* opening_of(const Book& book, const Game& game);
// The opening, and where the game left the book. Empty if it has no name.
std::string opening_text(const Book& book, const Game& game);

}  // namespace millwright
