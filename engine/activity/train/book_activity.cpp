#include "activity/train/book_activity.hpp"

#include "coach/payoff.hpp"
#include "notation/notation.hpp"

namespace millwright {

void BookActivity::open(Side side, const Game& game) {
    side_ = side;
    game_ = {};
    for (int ply = 0; ply <= game.plies() && game.start() == Position(); ++ply)
        if (!content_->book.lines_through(game.positions()[ply], side).empty()) game_ = game.up_to(ply);
    arrive();
}

std::vector<BookMove> BookActivity::moves_of(const std::vector<const OpeningLine*>& lines,
                                             const Position& position) const {
    std::vector<BookMove> moves = content_->book.moves_at(position, side_);
    for (BookMove& move : moves)
        std::erase_if(move.lines, [&](const OpeningLine* each) { return !std::ranges::contains(lines, each); });
    std::erase_if(moves, [](const BookMove& move) { return move.lines.empty(); });
    return moves;
}

BookBranch BookActivity::branch_from(BookMove first) const {
    BookBranch branch{.lines = first.lines};
    Position position = game_.position();
    for (std::vector next{std::move(first)}; next.size() == 1 && next[0].lines.size() == branch.lines.size();
         next = moves_of(branch.lines, position)) {
        if (next[0].is_error) branch.error = branch.moves.size();
        branch.moves.push_back(next[0].move);
        position = after(position, next[0].move);
        if (const OpeningName* name = content_->book.name_of(position)) branch.name = name->name;
    }
    if (branch.lines.size() == 1) branch.name = branch.lines.front()->name;
    return branch;
}

// The lines that came this very way; where none did, those that reach the position by another.
void BookActivity::arrive() {
    refused_ = {};
    lines_ = content_->book.lines_through(game_.position(), side_);
    std::vector<const OpeningLine*> direct = lines_;
    std::erase_if(direct, [&](const OpeningLine* each) {
        return !std::ranges::equal(
            std::span(each->game.positions()).first(std::min(game_.plies(), each->game.plies()) + 1), game_.positions(),
            {}, canonical_key, canonical_key);
    });
    if (!direct.empty()) lines_ = direct;
    // Its idea names points, so the board must face as its author's did.
    if (const OpeningLine* only = line()) game_ = only->game.up_to(std::min(game_.plies(), only->game.plies()));
    branches_.clear();
    for (BookMove& move : moves_of(lines_, game_.position())) branches_.push_back(branch_from(std::move(move)));
}

void BookActivity::take(const BookBranch& branch) {
    for (const Move move : branch.moves) game_.play(move);
    arrive();
}

const OpeningName* BookActivity::opening() const {
    return content_->book.report_on(game_).value_or(OpeningReport()).opening;
}

const OpeningLine* BookActivity::next_to_learn(const Repertoire& repertoire) const {
    return repertoire.next_to_learn(lines_, content_->book);
}

BoardView BookActivity::board_view(const Presentation&) const {
    BoardView view = BoardView::of(game_, true);
    view.announcement = refused_.exists() ? say("book.lacks", {{"move", refused_}}) : "";
    // Several men-to-be would crowd the board.
    if (branches_.size() == 1)
        view.marks.arrows = {{branches_[0].moves[0], view.position.to_move(),
                              branches_[0].error == 0 ? ArrowKind::mistake : ArrowKind::guide}};
    else
        for (const BookBranch& branch : branches_) view.marks.points |= branch.moves.front().to;
    return view;
}

std::optional<Variation> BookActivity::variation() const {
    const OpeningLine* trap = line();
    if (!trap || !trap->error) return std::nullopt;
    Moves moves(trap->game.moves().begin() + *trap->error, trap->game.moves().end());
    moves.append_range(trap->payoff);
    return Variation{.start = trap->game.positions()[*trap->error], .moves = moves, .plies_before = *trap->error};
}

void BookActivity::play(Move move) {
    if (!is_legal(game_.position(), move)) return;
    if (content_->book.lines_through(after(game_.position(), move), side_).empty()) {
        refused_ = move;
        return;
    }
    game_.play(move);
    arrive();
}

bool BookActivity::can(Action action) const {
    if (action == Action::previous || action == Action::first) return game_.plies() > 0;
    return (action == Action::next || action == Action::last) && !branches_.empty();
}

void BookActivity::act(Action allowed) {
    if (allowed == Action::last) return take(BookBranch(branches_.front()));
    if (allowed == Action::next) game_.play(branches_.front().moves.front());
    if (allowed == Action::previous) game_.undo();
    if (allowed == Action::first) game_ = {};
    arrive();
}

const OpeningName* opening_of(const Book& book, const Game& game) {
    return book.report_on(game).value_or(OpeningReport()).opening;
}

std::string opening_text(const Book& book, const Game& game) {
    const auto report = book.report_on(game);
    if (!report || !report->opening) return {};
    constexpr std::size_t most_named = 3;
    Moves instead;
    for (const BookMove& each : std::span(report->next).first(std::min(report->next.size(), most_named)))
        instead.push_back(each.move);
    const std::string moves = listed(in_words(instead), Conjunction::either);
    std::string course;
    if (report->plies == game.plies())
        course = instead.empty() ? "" : say("book.goes-on", {{"moves", moves}});
    else if (instead.empty())
        course = say("book.ended", {{"move", numbered_move(game, report->plies - 1)}});
    else
        course = say("book.left", {{"side", game.positions()[report->plies].to_move()},
                                   {"move", numbered_move(game, report->plies)},
                                   {"moves", moves}});
    return joined(std::array{say("book.opening", {{"name", report->opening->name}}), course});
}

}  // namespace millwright
