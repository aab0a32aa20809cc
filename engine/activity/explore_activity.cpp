#include "activity/explore_activity.hpp"

namespace millwright {
namespace {

// A first answer at once, then a better one.
constexpr std::array pass_depths{4, 11};

}  // namespace

ExploreActivity::ExploreActivity(const Services& services, Game game) : services_(services) { load(std::move(game)); }

void ExploreActivity::load(Game game) {
    whole_ = std::move(game);
    go_to(whole_.plies());
}

void ExploreActivity::go_to(int ply) {
    game_ = whole_.up_to(std::max(ply, 0));
    setup_.reset();
    candidates_.clear();
    outlook_.reset();
    ask_about({});
    weigh(0);
}

void ExploreActivity::transform(Symmetry symmetry) {
    Game turned(transformed(whole_.start(), symmetry));
    for (const Move move : whole_.moves()) turned.play(transformed(move, symmetry));
    whole_ = std::move(turned);
    go_to(game_.plies());
}

void ExploreActivity::weigh(std::size_t pass) {
    pass_ = pass;
    weighing_.start(services_.executor, [game = game_, pass, tables = services_.tables](const std::stop_token& stop) {
        return Weighed{weigh_moves(game, pass_depths[pass], *tables, stop), proven_outlook(game.position(), *tables)};
    });
}

void ExploreActivity::ask_about(Move move) {
    asked_ = is_legal(game_.position(), move) ? move : Move();
    answer_.reset();
    asking_.cancel();
    if (!asked_.exists()) return;
    asking_.start(services_.executor, [game = game_, move, tables = services_.tables](const std::stop_token& stop) {
        return review_move(game, move, *tables, stop);
    });
}

void ExploreActivity::begin_setup() {
    const Position& now = game_.position();
    setup_ = {now.men(Side::white), now.men(Side::black), now.to_move(), now.in_hand(Side::white),
              now.in_hand(Side::black)};
}

void ExploreActivity::set_turn(Side side, int black_in_hand) {
    if (!setup_) return;
    setup_->to_move = side;
    setup_->black_in_hand = std::clamp(black_in_hand, 0, men_per_side);
    setup_->white_in_hand = std::max(0, setup_->black_in_hand - index(side));
}

void ExploreActivity::clear_board() {
    if (setup_) setup_ = Setup();
}

std::string ExploreActivity::objection() const {
    return setup_ ? Position::from(*setup_).error_or(Error()).message : "";
}

void ExploreActivity::pick(Point point) {
    if (!setup_) return;
    if (setup_->black.has(point))
        setup_->black -= point;
    else if (setup_->white.has(point))
        setup_->white -= point, setup_->black |= point;
    else
        setup_->white |= point;
}

BoardView ExploreActivity::board() const {
    if (setup_) {
        const bool white = setup_->to_move == Side::white;
        // Only drawn, never played from, so it need not be valid.
        return {
            .position = Position::trusted(white ? setup_->white : setup_->black, white ? setup_->black : setup_->white,
                                          setup_->white_in_hand + setup_->black_in_hand, setup_->to_move),
            .picks_points = true};
    }
    BoardView view = BoardView::of(game_, true);
    view.announcement = game_.outcome() ? describe(*game_.outcome()) : "";
    view.not_now = say("refusal.game-over");
    if (answer_)
        view.marks = marks_of(*answer_, view.position.to_move(), "arrow.asked");
    else
        for (const Candidate& each : candidates_) view.values.push_back({each.move, value_of(each.value)});
    return view;
}

std::optional<Variation> ExploreActivity::variation() const {
    return answer_ && !setup_ ? Variation::worth_showing(game_.position(), answer_->explanation.line) : std::nullopt;
}

void ExploreActivity::play(Move move) {
    if (setup_ || !is_legal(game_.position(), move) || game_.plies() >= longest_record) return;
    if (game_.plies() == whole_.plies() || whole_.moves()[game_.plies()] != move) {
        whole_ = game_;
        whole_.play(move);
    }
    go_to(game_.plies() + 1);
}

bool ExploreActivity::can(Action action) const {
    if (setup_) return action == Action::cancel || (action == Action::confirm && objection().empty());
    return action == Action::cancel ? asked_.exists() : stepped(action, game_.plies(), whole_.plies()).has_value();
}

void ExploreActivity::act(Action allowed) {
    if (allowed == Action::confirm) return load(Game(*Position::from(*setup_)));
    if (allowed != Action::cancel) return go_to(*stepped(allowed, game_.plies(), whole_.plies()));
    setup_.reset();
    ask_about({});
}

void ExploreActivity::update() {
    if (auto review = asking_.take()) answer_ = std::move(review);
    auto weighed = weighing_.take();
    if (!weighed) return;
    candidates_ = std::move(weighed->candidates);
    outlook_ = weighed->outlook;
    if (pass_ + 1 < pass_depths.size()) weigh(pass_ + 1);
}

}  // namespace millwright
