// The kinds of error, as a learner would train them.
#pragma once

#include "coach/theme.hpp"

namespace millwright {

enum class Cause {
    missed_end,
    missed_block,
    left_post,
    missed_mill,
    wrong_man,
    hasty_mill,
    early_mill,
    idle_threat,
    early_flying,
    unsafe_opening,
    allowed_fork,
    missed_fork,
    allowed_chain,
    missed_chain,
    allowed_free_mill,
    missed_free_mill,
    allowed_running_mill,
    missed_running_mill,
    allowed_walk,
    missed_walk,
    weak_point,
    cramped_placing,
    cramped_sliding,
    zugzwang,
    missed_squeeze,
    flying,
    draw_rule,
    lost_ground,
    missed_draw,
    needless_block,
    missed_threat,
    locked_mill,
    unready,
    key_point,
    wrong_threat,
};
inline constexpr auto cause_names = names_of<Cause>(
    "missed-end", "missed-block", "left-post", "missed-mill", "wrong-man", "hasty-mill", "early-mill", "idle-threat",
    "early-flying", "unsafe-opening", "allowed-fork", "missed-fork", "allowed-chain", "missed-chain",
    "allowed-free-mill", "missed-free-mill", "allowed-running-mill", "missed-running-mill", "allowed-walk",
    "missed-walk", "weak-point", "cramped-placing", "cramped-sliding", "zugzwang", "missed-squeeze", "flying",
    "draw-rule", "lost-ground", "missed-draw", "needless-block", "missed-threat", "locked-mill", "unready", "key-point",
    "wrong-threat");

struct Training {
    Theme theme;
    std::string_view lesson;  // its id in the course
};

constexpr Training training_for(Cause cause) {
    switch (cause) {
    case Cause::missed_end: return {Theme::mill, "winning"};
    case Cause::missed_block:
    case Cause::left_post:
    case Cause::allowed_walk: return {Theme::defence, "threats-and-blocks"};
    case Cause::missed_mill: return {Theme::mill, "threats-and-blocks"};
    case Cause::missed_walk: return {Theme::mill, "sliding-and-failing-forks"};
    case Cause::wrong_man: return {Theme::which_man, "taking-the-feeder"};
    case Cause::hasty_mill: return {Theme::which_man, "when-not-to-close"};
    case Cause::early_mill: return {Theme::placing, "the-early-mill-trap"};
    case Cause::wrong_threat:
    case Cause::idle_threat: return {Theme::placing, "threats-that-backfire"};
    case Cause::zugzwang: return {Theme::zugzwang, "zugzwang"};
    case Cause::early_flying: return {Theme::flying, "two-mills-first"};
    case Cause::unsafe_opening:
    case Cause::missed_free_mill: return {Theme::open_mill, "opening-a-mill-safely"};
    case Cause::allowed_fork: return {Theme::prevention, "seeing-their-fork"};
    case Cause::missed_fork: return {Theme::fork, "two-lines-one-man"};
    case Cause::missed_threat:
    case Cause::unready:
    case Cause::allowed_chain:
    case Cause::missed_chain: return {Theme::forcing, "forcing-chains"};
    case Cause::locked_mill: return {Theme::open_mill, "locking-a-mill-in"};
    case Cause::allowed_free_mill: return {Theme::open_mill, "working-mills"};
    case Cause::allowed_running_mill: return {Theme::running_mill, "breaking-a-running-mill"};
    case Cause::missed_running_mill: return {Theme::running_mill, "building-a-running-mill"};
    case Cause::weak_point: return {Theme::junction, "corners-sides-junctions"};
    case Cause::cramped_placing: return {Theme::placing, "the-last-placements"};
    case Cause::cramped_sliding: return {Theme::blockade, "escaping-a-blockade"};
    case Cause::missed_squeeze: return {Theme::blockade, "counting-safe-moves"};
    case Cause::flying: return {Theme::flying, "three-against-four"};
    case Cause::missed_draw:
    case Cause::draw_rule: return {Theme::defence, "draws"};
    case Cause::needless_block: return {Theme::sacrifice, "sacrifice"};
    case Cause::key_point: return {Theme::prevention, "junctions-at-work"};
    case Cause::lost_ground: break;
    }
    return {Theme::junction, "counting-free-moves"};
}

}  // namespace millwright
