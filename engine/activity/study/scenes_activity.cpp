#include "activity/study/scenes_activity.hpp"

#include "coach/oversight.hpp"
#include "commentary/child_text.hpp"

namespace millwright {
namespace {

constexpr Milliseconds replay_pause{1100};

// What the opponent did is shown too.
int plies_of(const Scene& scene) {
    return scene.kind == Scene::Kind::missed_block || scene.kind == Scene::Kind::forked ? 2 : 1;
}

}  // namespace

ScenesActivity::ScenesActivity(const Services& services, SavedGame game)
    : services_(services), saved_(std::move(game)), game_(saved_.tree.played()) {
    finding_.start(services.executor,
                   [game = game_, side = saved_.own_side(), tables = services.tables](const std::stop_token& stop) {
                       return find_scenes(game, side, *tables, stop);
                   });
}

void ScenesActivity::replay(int index) {
    mending_.reset();
    pause_.cancel();
    index_ = index;
    plies_shown_ = 0;
    state_ = index < std::ssize(scenes_) ? State::replaying : State::finished;
    if (state_ == State::replaying) pause_.start(services_.executor, replay_pause);
}

void ScenesActivity::start_mending() {
    const MoveGoal goal = scene().kind == Scene::Kind::missed_mill
                              ? MoveGoal{Deed::mill}
                              : MoveGoal{.deed = Deed::listed, .moves = guarding_moves(before())};
    state_ = State::mending;
    mending_.emplace(services_, game_.up_to(scene().ply), GoalChecker::of(goal, true, *services_.tables));
}

Caption ScenesActivity::telling() const {
    if (scene().kind == Scene::Kind::well_played) return child::deed(before(), game_.moves()[scene().ply]);
    Caption told{
        say_of({"child.scene", scene_names, {Scene::Kind::well_played}}, scene().kind, {{"other", opponents_name()}})};
    const Side side = before().to_move();
    if (scene().kind == Scene::Kind::missed_mill) told.marks = child::own_mill(before(), side).marks;
    if (scene().kind == Scene::Kind::forked)
        told.marks = child::danger(game_.positions()[scene().ply + 2], side, opponents_name()).marks;
    return told;
}

Caption ScenesActivity::objection() const {
    const Position& now = mending_->game().position();
    if (scene().kind == Scene::Kind::missed_block) return child::danger(now, before().to_move(), opponents_name());
    return {say("lesson.missed.mill")};
}

Feedback ScenesActivity::feedback() const {
    switch (state_) {
    case State::finding: return {Tone::plain, say("child.finding")};
    case State::finished:
        return {Tone::plain, say(scenes_.empty() ? "child.no-scenes"_key : "child.scenes-done"_key),
                saved_.ending_for_a_child()};
    case State::replaying: return {Tone::plain, say("child.watch")};
    case State::told:
        if (scene().kind == Scene::Kind::well_played) return {Tone::right, say("child.well-played"), telling().text};
        return {Tone::hint, say("child.look"), telling().text};
    case State::mending: break;
    }
    if (is_mended()) return {Tone::right, say("child.mended"), child::deed(before(), mending_->line().front()).text};
    if (mending_->state() == Exercise::State::wrong) return {Tone::wrong, say("feedback.wrong"), objection().text};
    if (const auto hints = mending_->hints({.is_simple = true}); !hints.empty())
        return {Tone::hint, say("feedback.hint"), hints.back()};
    return {Tone::plain, say("play.your-move"),
            say_of({"child.mend", scene_names, {Scene::Kind::well_played, Scene::Kind::forked}}, scene().kind,
                   {{"other", opponents_name()}})};
}

BoardView ScenesActivity::board_view(const Presentation&) const {
    if (mending_) {
        BoardView view = mending_->board();
        view.announcement.clear();
        if (is_mended()) view.marks = child::deed(before(), mending_->line().front()).marks;
        if (mending_->state() == Exercise::State::wrong) view.marks.add(objection().marks);
        return view;
    }
    const bool has_a_scene = state_ == State::replaying || state_ == State::told;
    BoardView view = BoardView::at(game_, has_a_scene ? scene().ply + plies_shown_ : game_.plies());
    if (state_ == State::told) view.marks = telling().marks;
    view.not_now = can(Action::practise) ? "" : say("board.continue-first");
    return view;
}

void ScenesActivity::play(Move move) {
    if (mending_) mending_->play(move);
}

void ScenesActivity::touch(Point) { perform(Action::practise); }

bool ScenesActivity::can(Action action) const {
    switch (action) {
    case Action::next: return state_ != State::finding && state_ != State::finished && !can(Action::retry);
    case Action::first: return state_ == State::told;
    case Action::practise: return state_ == State::told && scene().can_be_mended();
    case Action::retry: return mending_ && mending_->state() == Exercise::State::wrong;
    case Action::hint: return mending_ && mending_->can_hint();
    default: return false;
    }
}

void ScenesActivity::act(Action allowed) {
    switch (allowed) {
    case Action::next: return replay(index_ + 1);
    case Action::first: return replay(index_);
    case Action::practise: return start_mending();
    case Action::retry: return mending_->retry();
    default: return mending_->give_hint(true);
    }
}

void ScenesActivity::update() {
    if (auto found = finding_.take()) {
        scenes_ = *std::move(found);
        replay(0);
    }
    if (mending_) mending_->update();
    if (!pause_.take()) return;
    if (++plies_shown_ < plies_of(scene()))
        pause_.start(services_.executor, replay_pause);
    else
        state_ = State::told;
}

}  // namespace millwright
