#include "activity/study/review_activity.hpp"

#include "notation/notation.hpp"
#include "services/own_puzzles.hpp"

namespace millwright {
namespace {

// Any others are graded when they come into view.
constexpr int most_lines_graded_unasked = 30;

}  // namespace

ReviewActivity::ReviewActivity(const Services& services, SavedGame game)
    : services_(services),
      saved_(services.profile.games.find(game.id).value_or(std::move(game))),
      game_(saved_.tree.played()),
      study_(saved_.tree),
      library_revision_(services.profile.games.revision()),
      reviewer_(services, saved_.id) {
    reviewer_.request(game_);
    reviewer_.request(cursor().line());
    take_stock();
}

void ReviewActivity::take_stock() {
    reviews_ = reviewer_.reviews_of(game_);
    line_reviews_ = reviewer_.reviews_of(cursor().line());
    summary_ = summarise(game_, reviews_, saved_.own_side());
    grade_variations();
    // What the tables have just proven may be no error after all, or have another answer.
    if (practising() && (!current() || !current()->better.exists())) go_to(cursor().ply());
    if (!complete()) return;
    for (const Puzzle& puzzle : puzzles_from(saved_, reviews_)) services_.profile.puzzles.save_own(puzzle);
}

void ReviewActivity::grade_variations() {
    const GameTree& tree = study_.tree();
    const auto note_grades = [&](const std::vector<NodeId>& path) {
        const Game line = tree.game_along(path);
        reviewer_.request(line);
        for (int ply = 0; const auto grade : reviewer_.grades_of(line))
            if (const NodeId node = path[++ply]; grade) grades_[node] = *grade;
    };
    grades_.clear();
    note_grades(tree.played_path());
    note_grades(tree.path_through(cursor().node_at(cursor().line().plies())));
    if (!complete()) return;
    for (int lines = 0; const NodeId node : tree.in_order())
        if (tree.next(node) == NodeId::none && lines++ < most_lines_graded_unasked)
            note_grades(tree.path_through(node));
}

void ReviewActivity::keep() {
    if (std::exchange(kept_revision_, study_.revision()) == study_.revision()) return;
    saved_.tree = study_.tree();
    if (saved_.id != 0) services_.profile.games.save(saved_);
    library_revision_ = services_.profile.games.revision();
}

// An import may have added notes, or the learner may have said who they are.
void ReviewActivity::read_the_library() {
    GameStore& games = services_.profile.games;
    if (std::exchange(library_revision_, games.revision()) == games.revision()) return;
    auto stored = games.find(saved_.id);
    if (!stored || (stored->revision == saved_.revision && stored->seat == saved_.seat)) return;
    saved_ = *std::move(stored);
    if (saved_.tree != study_.tree()) {
        game_ = saved_.tree.played();
        study_.replace(saved_.tree);
        kept_revision_ = study_.revision();
        reviewer_.request(game_);
        read_the_study();
    }
    take_stock();
}

void ReviewActivity::update() {
    read_the_library();
    if (practice_) practice_->update();
    if (reviewer_.update()) take_stock();
}

void ReviewActivity::take_seat(Seat seat) {
    services_.profile.seat(saved_, seat);
    take_stock();
}

bool ReviewActivity::complete() const {
    return std::ranges::all_of(reviews_, [](const auto& review) { return review && review->explained; }) &&
           !reviewer_.is_proving();
}

bool ReviewActivity::in_variation() const {
    return std::min(cursor().ply() + 1, cursor().line().plies()) > study_.plies_as_played();
}

int ReviewActivity::ply_in_view() const {
    return cursor().ply() - (cursor().ply() == cursor().line().plies() && in_variation());
}

const MoveReview* ReviewActivity::current() const {
    const int ply = ply_in_view();
    return ply < std::ssize(line_reviews_) && line_reviews_[ply] ? &*line_reviews_[ply] : nullptr;
}

std::string ReviewActivity::note() const {
    const Note& note = study_.tree().note(noted());
    return joined(std::array{note.lead, note.comment});
}

void ReviewActivity::write(std::string note) {
    study_.write(noted(), std::move(note));
    keep();
}

std::string ReviewActivity::remark() const {
    std::vector<std::string> parts;
    for (const std::string& aside : study_.tree().note(noted()).asides) parts.push_back("(" + aside + ")");
    return joined(parts);
}

void ReviewActivity::read_the_study() {
    state_ = State::browsing;
    practice_.reset();
    pen_ = Point::none;
    keep();
    reviewer_.request(cursor().line());
    line_reviews_ = reviewer_.reviews_of(cursor().line());
    reviewer_.attend_to(cursor().line(), ply_in_view());
    grade_variations();
}

void ReviewActivity::go_to(int ply) {
    study_.go_to(ply);
    read_the_study();
}

void ReviewActivity::look_at(NodeId move) {
    study_.look_at(move);
    read_the_study();
}

void ReviewActivity::go_to_game(int ply) {
    study_.look_at_game(ply);
    read_the_study();
}

void ReviewActivity::show_summary() {
    go_to_game(0);
    state_ = State::summary;
}

void ReviewActivity::practise() {
    go_to(ply_in_view());
    state_ = State::practising;
    practice_.emplace(services_, cursor().so_far(), GoalChecker::improving(current()->better, *services_.tables));
}

Feedback ReviewActivity::practice_feedback() const {
    const Judgement& judgement = practice_->judgement();
    const auto badge = judgement.review.transform(&MoveReview::badge);
    if (practice_->state() == Exercise::State::solved)
        return {Tone::right, say("feedback.right"), text_of(judgement), badge};
    if (practice_->state() == Exercise::State::wrong)
        return {Tone::wrong, say("feedback.wrong"), text_of(judgement), badge};
    if (state_ == State::revealed)
        return {Tone::hint, say("feedback.shown"), comment_on(*current()), current()->badge()};
    return {Tone::plain, say("practice.title"),
            say("practice.task", {{"side", cursor().position().to_move()}, {"move", current()->move}})};
}

Marks ReviewActivity::marks() const {
    if (state_ == State::drawing) return {.points = PointSet(pen_)};
    if (!current() || state_ == State::summary) return {};
    const Side mover = cursor().line().positions()[ply_in_view()].to_move();
    if (state_ == State::practising)
        return {.arrows = {{current()->move, mover, ArrowKind::mistake, say("arrow.played")}}};
    if (ply_in_view() == cursor().ply())
        return marks_of(*current(), mover, in_variation() ? "arrow.tried"_key : "arrow.played"_key);
    // The move is on the board already, and what is left to show is its punishment.
    const Moves& line = current()->explanation.line;
    if (!is_error(current()->grade()) || current()->explanation.is_missed || line.size() < 2) return {};
    return {.arrows = {{line[1], opponent(mover), ArrowKind::reply, say("arrow.reply", {{"side", opponent(mover)}})}}};
}

BoardView ReviewActivity::board_view(const Presentation&) const {
    if (practice_ && practice_->state() != Exercise::State::asking) return practice_->board();
    BoardView view = practice_ ? practice_->board() : BoardView::at(cursor().line(), cursor().ply());
    view.marks = marks();
    view.announcement =
        state_ != State::drawing ? "" : say(pen_ == Point::none ? "board.draw-from"_key : "board.draw-to"_key);
    if (practice_) return view;
    view.drawings = study_.tree().note(cursor().node_at(cursor().ply())).drawings;
    view.pen = ink_;
    view.picks_points = state_ == State::drawing;
    // A record may play on past a draw by rule, but not past a loss.
    if (!view.picks_points && cursor().ply() < longest_record) view.legal = legal_moves(view.position);
    view.not_now = say("board.game-over");
    return view;
}

std::optional<Variation> ReviewActivity::variation() const {
    if (state_ == State::summary || practising() || !current()) return std::nullopt;
    auto why = Variation::of(cursor().line().up_to(ply_in_view()), *current());
    // The opponent's error is no lesson for the learner.
    if (why && why->start.to_move() != saved_.own_side().value_or(why->start.to_move())) why->advice.reset();
    return why;
}

void ReviewActivity::play(Move move) {
    if (practice_) return practice_->play(move);
    if (!std::ranges::contains(board().legal, move)) return;
    study_.play(move);
    read_the_study();
}

void ReviewActivity::pick(Point point) {
    if (state_ != State::drawing) return;
    if (const Point from = std::exchange(pen_, point); from != Point::none) draw(from, point);
}

void ReviewActivity::draw(Point from, Point to) {
    if (practising()) return;
    pen_ = Point::none;
    study_.draw({from, to, ink_});
    keep();
}

bool ReviewActivity::is_own(int ply) const {
    const Side mover = game_.positions()[ply].to_move();
    return mover == saved_.own_side().value_or(mover);
}

std::optional<int> ReviewActivity::next_error() const {
    std::vector<int> errors;
    for (int ply = 0; ply < game_.plies(); ++ply)
        if (reviews_[ply] && is_error(reviews_[ply]->grade())) errors.push_back(ply);
    const auto is_others = [&](int ply) { return !is_own(ply); };
    if (!std::ranges::all_of(errors, is_others)) std::erase_if(errors, is_others);
    if (errors.empty()) return std::nullopt;
    if (state_ == State::summary) return errors.front();
    const int from = std::min(cursor().ply(), study_.plies_as_played());
    const auto later = std::ranges::upper_bound(errors, from);
    const int next = later == errors.end() ? errors.front() : *later;
    return next != from || in_variation() ? std::optional(next) : std::nullopt;
}

std::optional<int> ReviewActivity::own_error_from(int first) const {
    for (int ply = first; ply < game_.plies(); ++ply)
        if (reviews_[ply] && reviews_[ply]->better.exists() && is_own(ply)) return ply;
    return std::nullopt;
}

// Going from one to the next reaches them all.
NodeId ReviewActivity::other_move() const {
    const NodeId move = study_.in_view();
    if (move == NodeId::root || !study_.tree().forks_at(study_.tree().parent(move))) return NodeId::none;
    const std::vector<NodeId> moves = study_.tree().children(study_.tree().parent(move));
    const auto next = std::ranges::find(moves, move) + 1;
    return next == moves.end() ? moves.front() : *next;
}

bool ReviewActivity::can_in_practice(Action action) const {
    const bool solved = practice_->state() == Exercise::State::solved;
    switch (action) {
    case Action::cancel: return true;
    case Action::retry: return practice_->state() == Exercise::State::wrong;
    case Action::next: return solved;
    case Action::skip: return !solved;
    case Action::show: return !solved && state_ != State::revealed;
    default: return false;
    }
}

bool ReviewActivity::can(Action action) const {
    if (practising()) return can_in_practice(action);
    const bool is_summary = state_ == State::summary;
    switch (action) {
    case Action::next_error: return next_error().has_value();
    case Action::summary: return !is_summary;
    case Action::practise:
        return is_summary ? complete() && own_error_from(0) : current() && current()->better.exists();
    case Action::other_move: return !is_summary && other_move() != NodeId::none;
    case Action::to_game: return !is_summary && in_variation();
    case Action::promote: return !is_summary && study_.can_promote();
    case Action::remove: return !is_summary && study_.can_remove();
    case Action::undo: return study_.can_undo();
    case Action::draw: return true;
    case Action::cancel: return state_ == State::drawing;
    default: return stepped(action, cursor().ply(), cursor().line().plies()).has_value();
    }
}

void ReviewActivity::act_in_practice(Action allowed) {
    if (allowed == Action::cancel) return go_to(cursor().ply());
    if (allowed == Action::show) state_ = State::revealed;
    if (allowed == Action::show || allowed == Action::retry) return practice_->retry();
    const auto ply = own_error_from(std::min(cursor().ply(), study_.plies_as_played()) + 1);
    if (!ply) return show_summary();
    go_to_game(*ply);
    practise();
}

void ReviewActivity::act(Action allowed) {
    if (practising()) return act_in_practice(allowed);
    const State before = state_;
    switch (allowed) {
    case Action::next_error: return go_to_game(*next_error());
    case Action::summary: return show_summary();
    case Action::practise:
        if (before == State::summary) go_to_game(*own_error_from(0));
        return practise();
    case Action::other_move: return look_at(other_move());
    case Action::to_game: return go_to_game(study_.plies_as_played());
    case Action::promote: study_.promote(); return read_the_study();
    case Action::remove: study_.remove(); return read_the_study();
    case Action::undo:
        study_.undo();
        read_the_study();
        if (before == State::drawing || (before == State::summary && cursor().ply() == 0)) state_ = before;
        return;
    case Action::draw:
    case Action::cancel:
        read_the_study();
        if (before != State::drawing) state_ = State::drawing;
        return;
    default:
        // From the summary, the first step is to the first move, not past it.
        const bool enters = before == State::summary && allowed == Action::next;
        return go_to(enters ? 0 : *stepped(allowed, cursor().ply(), cursor().line().plies()));
    }
}

}  // namespace millwright
