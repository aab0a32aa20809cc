#include "activity/train/book_activity.hpp"

#include "notation/notation.hpp"
#include "openings/own_way.hpp"
#include "openings/repertoire.hpp"

namespace millwright {

void BookActivity::open(const Game& game, int ply) {
    furthest_ = game.start() == Position() ? game.up_to(std::min(game.plies(), longest_repertoire_line)) : Game();
    game_ = furthest_.up_to(std::min(ply, furthest_.plies()));
}

void BookActivity::open_in_the_book(const Game& game) {
    open(game, content_->book.report_on(game).value_or(OpeningReport()).plies);
}

void BookActivity::face(Side side, std::vector<Game> own_ways) {
    side_ = side;
    own_ways_ = std::move(own_ways);
}

std::vector<BookMove> BookActivity::moves() const {
    std::vector<BookMove> all = content_->book.moves_at(game_.position());
    for (BookMove& each : all)
        each.move = own_image(game_, own_image(game_, each.move, own_ways_), std::span(&furthest_, 1));
    return all;
}

std::string BookActivity::idea() const {
    if (std::string own = content_->book.idea_at(game_.position()); !own.empty()) return own;
    const OpeningLines through = lines();
    return through.size() == 1 ? in_own_way(*through.front(), std::span(&game_, 1)).line.idea : "";
}

std::string BookActivity::transposition() const {
    const auto way = content_->book.transposition_of(game_);
    return way ? say("book.transposition", {{"moves", numbered_line(way->moves())}}) : "";
}

BoardView BookActivity::board_view(const Presentation&) const {
    BoardView view = BoardView::of(game_, game_.plies() < longest_repertoire_line);
    view.announcement.clear();
    view.marks = marks_;
    return view;
}

std::optional<Variation> BookActivity::variation() const {
    const OpeningLines through = lines();
    const auto trap = std::ranges::find_if(
        through, [&](const OpeningLine* line) { return line->error && *line->error < game_.plies(); });
    if (trap == through.end()) return std::nullopt;
    const OpeningLine faced = in_own_way(**trap, std::span(&game_, 1)).line;
    const int from = std::min(game_.plies(), faced.game.plies()) - 1;
    Moves moves(faced.game.moves().begin() + from, faced.game.moves().end());
    moves.append_range(faced.payoff);
    return Variation{.start = faced.game.positions()[from], .moves = moves, .plies_before = from};
}

void BookActivity::play(Move move) {
    if (!is_legal(game_.position(), move) || game_.plies() >= longest_repertoire_line) return;
    game_.play(move);
    if (!starts_with(furthest_, game_)) furthest_ = game_;
}

Move BookActivity::next_move() const {
    if (game_.plies() < furthest_.plies()) return furthest_.moves()[game_.plies()];
    if (guide_) return guide_(game_.position());
    const std::vector<BookMove> all = moves();
    const auto main = is_learners_turn() ? std::ranges::find_if(all, &BookMove::is_recommended) : all.end();
    return main != all.end() ? main->move : all.empty() ? Move() : all.front().move;
}

bool BookActivity::can(Action action) const {
    if (action == Action::previous || action == Action::first) return game_.plies() > 0;
    return (action == Action::next || action == Action::last) && next_move().exists();
}

void BookActivity::act(Action allowed) {
    if (allowed == Action::next) play(next_move());
    while (allowed == Action::last && game_.plies() < longest_repertoire_line && next_move().exists())
        play(next_move());
    if (allowed == Action::previous) game_.undo();
    if (allowed == Action::first) game_ = {};
}

}  // namespace millwright
