#pragma once

#include "activity/activity.hpp"
#include "content/content.hpp"
#include "progress/line_cards.hpp"

namespace millwright {

// A board on which to walk through openings, as one side. Any move may be tried, and the board is never turned.
class BookActivity final : public Activity {
public:
    BookActivity(std::shared_ptr<const Content> content, Side side) : content_(std::move(content)), side_(side) {}

    // At that ply, with the rest of the game still to be stepped through.
    void open(const Game& game, int ply);
    void open(const Game& game) { open(game, game.plies()); }
    // As far as the book goes along with the game.
    void open_in_the_book(const Game& game);
    // `own_ways` are games of the learner's, by which the book's moves are turned.
    void face(Side side, std::vector<Game> own_ways);
    void use(std::shared_ptr<const Content> content) { content_ = std::move(content); }
    void mark(Marks marks) { marks_ = std::move(marks); }
    // What stepping forward plays, in place of the book's main move.
    using Guide = std::function<Move(const Position&)>;
    void follow(Guide guide) { guide_ = std::move(guide); }

    Side side() const { return side_; }
    const Game& game() const { return game_; }
    bool is_learners_turn() const { return game_.position().to_move() == side_; }
    // The likeliest first.
    std::vector<BookMove> moves() const;
    // The learner's, through this position.
    OpeningLines lines() const { return content_->book.lines_through(game_.position(), side_); }
    // Of the position, or of the one line that is left.
    std::string idea() const;
    // Empty unless the book comes here by another order of moves.
    std::string transposition() const;

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override {}
    bool thinking() const override { return false; }

private:
    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    // The move that was stepped back over, or else the guide's or the book's.
    Move next_move() const;

    std::shared_ptr<const Content> content_;
    Side side_;
    Game game_, furthest_;
    std::vector<Game> own_ways_;
    Marks marks_;
    Guide guide_;
};

}  // namespace millwright
