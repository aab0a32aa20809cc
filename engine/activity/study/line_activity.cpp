#include "activity/study/line_activity.hpp"

#include "judge/best_play.hpp"

namespace millwright {
namespace {

constexpr Milliseconds slowest_step{700}, quickest_step{250}, whole_showing{3500};

}  // namespace

LineActivity::LineActivity(const Services& services, Variation variation) : services_(services) {
    show(std::move(variation));
}

void LineActivity::show(Variation variation) {
    source_ = std::move(variation);
    lines_ = {game_of(source_.past, source_.moves), game_of(source_.past, source_.better)};
    values_ = {};
    in_view_ = evidence() ? evidence()->focus : Branch::played;
    go_to(1);
    if (evidence() && ply_ < last_ply()) pause_.start(services_.executor, slowest_step);
    probing_.start(services_.executor, [lines = lines_, judge = Judge(*services_.tables)](const std::stop_token& stop) {
        const auto proven_after = [&](const Game& line) {
            const auto outlook = line.plies() == 0 ? std::nullopt : judge.verdict(line.up_to(1), stop);
            return outlook && outlook->is_proven() ? std::optional(-outlook->value()) : std::nullopt;
        };
        return std::array{proven_after(lines[0]), proven_after(lines[1])};
    });
}

bool LineActivity::compares() const {
    return !source_.better.empty() && ply_ > 0 && (state_ == State::showing || state_ == State::choosing_a_man);
}

Game LineActivity::so_far(Branch branch) const {
    const Game& whole = lines_[static_cast<int>(branch)];
    return whole.up_to(std::min(ply_, whole.plies()));
}

void LineActivity::go_to(int ply) {
    pause_.cancel();
    pondering_.cancel();
    replying_.cancel();
    answer_.reset();
    defence_.reset();
    state_ = State::showing;
    ply_ = std::clamp(ply, 0, last_ply());
}

void LineActivity::ask(Question question) {
    go_to(question == Question::man ? ply_ : 0);
    if (question == Question::move) state_ = State::choosing_a_move;
    if (question == Question::man) state_ = State::choosing_a_man;
    if (question == Question::threat)
        pondering_.start(services_.executor,
                         [game = source_.past, judge = Judge(*services_.tables)](const std::stop_token& stop) {
                             return Answer(threat_in(game, judge, stop));
                         });
}

void LineActivity::pick(Point point) {
    const Game game = so_far(in_view_);
    if (state_ != State::choosing_a_man || game.position().empty().has(point)) return;
    answer_.reset();
    pondering_.start(services_.executor, [game, point, judge = Judge(*services_.tables)](const std::stop_token&) {
        return Answer(work_of(game, point, judge));
    });
}

void LineActivity::play(Move move) {
    if (!contains(board_of(in_view_).legal, move)) return;
    const Judge judge(*services_.tables);
    if (state_ == State::choosing_a_move) {
        answer_.reset();
        return pondering_.start(services_.executor, [game = source_.past, move, judge](const std::stop_token& stop) {
            return Answer(review_move(game, move, judge, stop, Occasion::asked));
        });
    }
    defence_->play(move);
    state_ = State::answering;
    replying_.start(services_.executor, [game = *defence_, judge](const std::stop_token& stop) {
        return judge.value(game) == Value::win ? choose(game, PlayStyle::plain, judge, stop) : Move();
    });
    pause_.start(services_.executor, reply_pause);
}

std::optional<Game> LineActivity::lost_cause() const {
    for (const Branch branch : branch_names.values()) {
        const bool is_own = branch == Branch::played;
        if (source_.better.empty() || values_[static_cast<int>(branch)] != (is_own ? Value::loss : Value::win))
            continue;
        const Game& whole = lines_[static_cast<int>(branch)];
        // In a squeeze, where it is tightest; otherwise from the loser's first chance.
        int ply = is_a_squeeze() ? whole.plies() : 1;
        if ((whole.positions()[ply].to_move() == mover()) != is_own) ply += ply > 1 ? -1 : 1;
        if (ply <= whole.plies() && !whole.up_to(ply).outcome()) return whole.up_to(ply).onward();
    }
    return std::nullopt;
}

bool LineActivity::can(Action action) const {
    if (defence_)
        return action == Action::cancel || (action == Action::undo && state_ != State::answering && ply() > 0);
    if (action == Action::practise) return lost_cause().has_value();
    if (action == Action::cancel) return state_ != State::showing;
    return stepped(action, ply_, last_ply()).has_value();
}

void LineActivity::act(Action allowed) {
    if (allowed == Action::cancel) return go_to(state_ == State::choosing_a_man ? ply_ : last_ply());
    if (allowed != Action::practise && allowed != Action::undo) return go_to(*stepped(allowed, ply_, last_ply()));
    if (allowed == Action::practise) go_to(ply_);
    defence_ = allowed == Action::undo ? defence_->up_to(ply() - 2) : lost_cause();
    state_ = State::defending;
}

void LineActivity::take_reply(Move reply) {
    if (!reply.exists()) return go_to(last_ply());  // the tables have gone meanwhile
    defence_->play(reply);
    const Side loser = defence_->start().to_move();
    const bool has_paid = reply.captures() && lead_in(defence_->position(), loser) < lead_in(defence_->start(), loser);
    state_ = has_paid || is_lost(defence_->position()) ? State::refuted : State::defending;
}

void LineActivity::update() {
    if (const auto values = probing_.take()) values_ = *values;
    if (auto found = pondering_.take()) {
        const auto* review = std::get_if<MoveReview>(&*found);
        auto other = review && review->better.exists() ? Variation::of(source_.past, *review) : std::nullopt;
        if (other) {
            other->plies_before = source_.plies_before;
            other->was_played = false;
            show(*std::move(other));
        } else {
            answer_ = std::move(found);
        }
    }
    if (pause_.take() && state_ == State::showing && ++ply_ < last_ply())
        pause_.start(services_.executor, std::clamp(whole_showing / last_ply(), quickest_step, slowest_step));
    if (const auto reply = pause_.pending() ? std::nullopt : replying_.take()) take_reply(*reply);
}

}  // namespace millwright
