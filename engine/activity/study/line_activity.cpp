#include "activity/study/line_activity.hpp"

#include "commentary/fact_text.hpp"
#include "commentary/story_text.hpp"
#include "judge/best_play.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr Milliseconds slowest_step{550}, quickest_step{180}, stage_time{4000};
constexpr int defence_start = 2;  // plies: the error and its punishment

int lead_in(const Position& position, Side side) { return position.total(side) - position.total(opponent(side)); }

}  // namespace

LineActivity::LineActivity(const Services& services, Variation variation)
    : services_(services), source_(std::move(variation)) {
    tell(source_.better_first);
    probing_.start(
        services_.executor, [source = source_, judge = Judge(*services_.tables)](const std::stop_token& stop) {
            const auto proven_after = [&](const Moves& line) {
                const auto outlook = line.empty() ? std::nullopt : judge.outlook(source.past.with(line.front()), stop);
                return outlook && outlook->is_proven() ? std::optional(outlook->value()) : std::nullopt;
            };
            return Values{proven_after(source.moves), proven_after(source.better)};
        });
}

void LineActivity::tell(bool better) {
    answering_.cancel();
    state_ = State::telling;
    shows_better_ = better && !source_.better.empty();
    line_ = game_of(source_.past, shows_better_ ? source_.better : source_.moves);
    stages_ = stages_of(line_);
    play_stage(0);
}

int LineActivity::stage() const {
    return static_cast<int>(std::ranges::count_if(stages_, [&](const StoryStage& each) { return each.end < ply_; }));
}

void LineActivity::go_to(int ply) {
    if (state_ != State::telling) return;
    pause_.cancel();
    ply_ = std::clamp(ply, 1, line_.plies());
}

void LineActivity::play_stage(int stage) {
    go_to(stages_.at(stage).first + 1);
    if (ply_ < stages_[stage].end) pause_.start(services_.executor, slowest_step);
}

std::string LineActivity::caption() const {
    const auto theirs = shows_better_ ? values_.better : values_.played;
    if (!theirs) return say("line.guess");
    if (theirs == Value::draw) return say("line.drawn");
    return say("line.won", {{"side", theirs == Value::win ? opponent(learner()) : learner()}});
}

Feedback LineActivity::current_feedback() const {
    if (state_ == State::telling)
        return {Tone::plain, say("line.stage", {{"number", stage() + 1}, {"all", stages_.size()}}),
                text_of(stages_[stage()], line_)};
    const int last = line_.plies() - 1;
    const std::string answer =
        state_ == State::answering
            ? ""
            : text_of(reply_reason(line_.positions()[last], line_.last_move(), line_.moves()[last - 1]));
    if (state_ != State::refuted)
        return {Tone::hint, say("line.defend"),
                joined(std::array{answer, say("line.defend-task", {{"side", learner()}})})};
    return {Tone::wrong, say("line.refuted"),
            joined(std::array{answer, is_lost(line_.position()) ? "" : say("line.refuted-man")}),
            Badge(Proven(Value::loss))};
}

BoardView LineActivity::board_view(const Presentation&) const {
    BoardView view = BoardView::at(line_, ply_);
    if (state_ == State::defending) view.legal = legal_moves(view.position);
    if (state_ == State::telling && ply_ == stages_[stage()].end) {
        view.marks = marks_of(stages_[stage()], line_, learner());
        // Nothing that comes of an error has the colour of the better move.
        if (!source_.better.empty() && !shows_better_) view.marks = as_warning(view.marks);
    }
    if (state_ == State::defending) {
        const SideView enemy(view.position, opponent(learner()));
        view.marks = {.dangers = enemy.threats(), .warning_lines = enemy.lines_closing_at(enemy.threats())};
    }
    return view;
}

void LineActivity::begin_defence() {
    pause_.cancel();
    line_ = game_of(source_.past, source_.moves).up_to(ply_ = defence_start);
    state_ = State::defending;
}

void LineActivity::play(Move move) {
    if (state_ != State::defending || !is_legal(line_.position(), move)) return;
    line_.play(move);
    ++ply_;
    state_ = State::answering;
    answering_.start(services_.executor, [game = line_, judge = Judge(*services_.tables)](const std::stop_token& stop) {
        const bool wins = judge.value(game) == Value::win;
        return wins ? choose(game, PlayStyle::plain, judge, stop) : Move();
    });
    pause_.start(services_.executor, reply_pause);
}

bool LineActivity::can(Action action) const {
    if (state_ == State::telling)
        return action == Action::practise ? values_.played == Value::win && std::ssize(source_.moves) > defence_start
                                          : stepped(action, stage(), static_cast<int>(stages_.size()) - 1).has_value();
    return action == Action::cancel || (action == Action::undo && state_ != State::answering && ply_ > defence_start);
}

void LineActivity::act(Action allowed) {
    switch (allowed) {
    case Action::practise: return begin_defence();
    case Action::cancel: return tell(false);
    case Action::undo:
        line_ = line_.up_to(ply_ -= 2);
        state_ = State::defending;
        return;
    case Action::next: return play_stage(stage() + 1);
    default: return go_to(stages_[*stepped(allowed, stage(), static_cast<int>(stages_.size()) - 1)].end);
    }
}

void LineActivity::update() {
    if (const auto values = probing_.take()) values_ = *values;
    if (pause_.take() && state_ == State::telling) {
        const StoryStage& playing = stages_[stage()];
        if (++ply_ < playing.end)
            pause_.start(services_.executor,
                         std::clamp(stage_time / (playing.end - playing.first), quickest_step, slowest_step));
    }
    const auto reply = pause_.pending() ? std::nullopt : answering_.take();
    if (!reply) return;
    if (!reply->exists()) return tell(false);  // the tables have gone meanwhile
    line_.play(*reply);
    ++ply_;
    const bool has_paid = reply->captures() &&
                          lead_in(line_.position(), learner()) < lead_in(line_.positions()[defence_start], learner());
    state_ = has_paid || is_lost(line_.position()) ? State::refuted : State::defending;
}

}  // namespace millwright
