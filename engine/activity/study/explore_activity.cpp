#include "activity/study/explore_activity.hpp"

namespace millwright {
namespace {

// A first answer at once, then a better one.
constexpr std::array pass_depths{4, 11};

bool is_worth_keeping(const Cursor& cursor) {
    return cursor.tree() != GameTree(Game(Position::start(cursor.position().rules())));
}

}  // namespace

ExploreActivity::ExploreActivity(const Services& services, Cursor cursor)
    : services_(services), cursor_(std::move(cursor)) {
    arrived();
}

void ExploreActivity::arrived() {
    candidates_.clear();
    outlook_.reset();
    ask_about({});
    weigh(0);
}

void ExploreActivity::go_to(int ply) {
    cursor_.go_to(ply);
    arrived();
}

void ExploreActivity::go_to(NodeId node) {
    cursor_.go_to(node);
    arrived();
}

void ExploreActivity::open(Cursor cursor) {
    if (is_worth_keeping(cursor_) && cursor_.tree() != cursor.tree()) put_aside_.push_back(std::move(cursor_));
    cursor_ = std::move(cursor);
    arrived();
}

// The board in view goes to the back of the queue, so that undoing often enough returns to it.
void ExploreActivity::bring_back() {
    if (is_worth_keeping(cursor_)) put_aside_.push_front(std::move(cursor_));
    cursor_ = std::move(put_aside_.back());
    put_aside_.pop_back();
    arrived();
}

void ExploreActivity::transform(Symmetry symmetry) {
    cursor_.transform(symmetry);
    arrived();
}

Record ExploreActivity::record() const {
    Record record{.stated_result = std::string(result_text(cursor_.line().outcome())), .tree = cursor_.tree()};
    record.tree.promote(cursor_.node_at(cursor_.line().plies()));
    return record;
}

void ExploreActivity::weigh(std::size_t pass) {
    pass_ = pass;
    if (pass == 0) judge_ = *services_.tables;
    weighing_.start(services_.executor,
                    [game = cursor_.so_far(), pass,
                     judge = judge_.waiting(pass == 0 ? Judge::Wait::not_at_all : Judge::Wait::briefly)](
                        const std::stop_token& stop) {
                        const Judge for_the_verdict =
                            pass + 1 == pass_depths.size() ? judge.waiting(Judge::Wait::until_it_is_proven) : judge;
                        return Weighed{weigh_moves(game, pass_depths[pass], judge, stop),
                                       for_the_verdict.verdict(game, stop), judge.distance(game)};
                    });
}

std::string ExploreActivity::outlook_text() const {
    if (!outlook_) return {};
    const auto winner = outlook_->is_proven() ? outlook_->winner() : std::nullopt;
    return winner && distance_ ? distance_text(*winner, *distance_) : rule_text(*outlook_);
}

void ExploreActivity::consult_tables() {
    weigh(0);
    if (state_ == State::asking) ask_about(asked_);
}

void ExploreActivity::ask_about(Move move) {
    asked_ = is_legal(cursor_.position(), move) ? move : Move();
    state_ = asked_.exists() ? State::asking : State::browsing;
    answer_.reset();
    asking_.cancel();
    if (state_ != State::asking) return;
    asking_.start(services_.executor,
                  [game = cursor_.so_far(), move, tables = services_.tables](const std::stop_token& stop) {
                      return review_move(game, move, *tables, stop, Occasion::asked);
                  });
}

void ExploreActivity::begin_setup() {
    ask_about({});
    state_ = State::setting_up;
    const Position& now = cursor_.position();
    setup_ = {now.men(Side::white),
              now.men(Side::black),
              now.to_move(),
              now.in_hand(Side::white),
              now.in_hand(Side::black),
              0,
              now.rules()};
    wanted_in_hand_ = setup_.black_in_hand;
}

void ExploreActivity::set_turn(Side side, int black_in_hand) {
    setup_.to_move = side;
    wanted_in_hand_ = std::clamp(black_in_hand, 0, men_per_side);
    fill_hands(wanted_in_hand_);
}

void ExploreActivity::fill_hands(int black_in_hand) {
    setup_.black_in_hand = black_in_hand;
    setup_.white_in_hand = std::max(0, black_in_hand - index(setup_.to_move));
}

std::string ExploreActivity::objection() const {
    return state_ == State::setting_up ? Position::from(setup_).error_or(Error()).message : "";
}

void ExploreActivity::pick(Point point) {
    if (state_ != State::setting_up) return;
    if (setup_.black.has(point)) {
        setup_.black -= point;
    } else if (setup_.white.has(point)) {
        setup_.white -= point;
        setup_.black |= point;
    } else {
        setup_.white |= point;
    }
    // A man who is put on the board comes out of the hand, if there would be too many.
    const auto has_too_many = [&] {
        return setup_.white.size() + setup_.white_in_hand > men_per_side ||
               setup_.black.size() + setup_.black_in_hand > men_per_side;
    };
    fill_hands(wanted_in_hand_);
    while (setup_.black_in_hand > 0 && has_too_many()) fill_hands(setup_.black_in_hand - 1);
}

BoardView ExploreActivity::board_view(const Presentation&) const {
    if (state_ == State::setting_up) {
        const bool white = setup_.to_move == Side::white;
        // Only drawn, never played from, so it need not be valid.
        return {.position = Position::trusted(white ? setup_.white : setup_.black, white ? setup_.black : setup_.white,
                                              setup_.white_in_hand + setup_.black_in_hand, setup_.to_move)
                                .under(setup_.rules),
                .picks_points = true};
    }
    const Game game = cursor_.so_far();
    BoardView view = BoardView::of(game, true);
    view.announcement = game.outcome() ? describe(*game.outcome()) : "";
    view.not_now = say("refusal.game-over");
    if (answer_)
        view.marks = marks_of(*answer_, view.position.to_move(), "arrow.asked");
    else
        for (const Candidate& each : candidates_) view.values.push_back({each.move, value_of(each.value)});
    return view;
}

std::optional<Variation> ExploreActivity::variation() const {
    return answer_ ? Variation::of(cursor_.so_far(), *answer_) : std::nullopt;
}

void ExploreActivity::play(Move move) {
    if (state_ == State::setting_up || !is_legal(cursor_.position(), move) || cursor_.ply() >= longest_record) return;
    cursor_.play(move);
    arrived();
}

bool ExploreActivity::can(Action action) const {
    if (action == Action::cancel) return state_ != State::browsing;
    if (state_ == State::setting_up) return action == Action::confirm && objection().empty();
    if (action == Action::undo) return !put_aside_.empty();
    return stepped(action, cursor_.ply(), cursor_.line().plies()).has_value();
}

void ExploreActivity::act(Action allowed) {
    switch (allowed) {
    case Action::cancel: return ask_about({});
    case Action::confirm: return open(Cursor(Game(*Position::from(setup_)), 0));
    case Action::undo: return bring_back();
    default: return go_to(*stepped(allowed, cursor_.ply(), cursor_.line().plies()));
    }
}

void ExploreActivity::update() {
    if (auto review = asking_.take()) answer_ = std::move(review);
    auto weighed = weighing_.take();
    if (!weighed) return;
    candidates_ = std::move(weighed->candidates);
    outlook_ = weighed->outlook;
    distance_ = weighed->distance;
    if (pass_ + 1 < pass_depths.size()) weigh(pass_ + 1);
}

}  // namespace millwright
