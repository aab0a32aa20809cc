#include "content/defence.hpp"

#include <functional>

#include "coach/attempt.hpp"

namespace millwright {
namespace {

Target one_move_on(Target target) { return {target.aim, target.moves - 1}; }

Moves followed_by(Moves line, std::initializer_list<Move> more) {
    line.append_range(more);
    return line;
}

class AttackWalk {
public:
    // Given the position before the learner's move, and the line that ends in that move.
    using Replies = std::function<Moves(Prover&, const Position&, const Moves&, Target)>;

    AttackWalk(const Judge& judge, Replies replies) : judge_(judge), replies_(std::move(replies)) {}

    Moves first_unsound(const Position& position, Target target, const Moves& played = {}) {
        // A forced win cannot be thrown away.
        if (target.aim == Aim::win || !judge_.value(Game(position))) return {};
        for (const Move move : prover_.answers(position, target)) {
            Moves line = followed_by(played, {move});
            if (judge_.throws_away(Game(position), move)) return line;
            if (completes(position, move, target.aim)) continue;
            for (const Move reply : replies_(prover_, position, line, target)) {
                Moves found =
                    first_unsound(after(after(position, move), reply), one_move_on(target), followed_by(line, {reply}));
                if (!found.empty()) return found;
            }
        }
        return {};
    }

private:
    Judge judge_;
    Replies replies_;
    Prover prover_;
};

// Adds the replies that have to be fixed from here on. False if no choice of them will do.
bool fix_replies(const Position& position, Target target, const Moves& played, const Judge& judge, Defence& defence) {
    Prover prover;
    for (const Move move : prover.answers(position, target)) {
        if (judge.throws_away(Game(position), move)) return false;
        if (completes(position, move, target.aim)) continue;
        const auto next = [&](Move reply) { return after(after(position, move), reply); };
        Moves replies = prover.stubborn_replies(position, move, target);
        if (std::ranges::all_of(
                replies, [&](Move reply) { return unsound_line(next(reply), one_move_on(target), {}, judge).empty(); }))
            continue;
        replies.insert(replies.begin(), judge_attempt(position, move, target).reply);
        const auto will_do = [&](Move reply) {
            const Moves line = followed_by(played, {move, reply});
            Defence rest;
            if (!fix_replies(next(reply), one_move_on(target), line, judge, rest)) return false;
            defence.lines.append_range(rest.lines.empty() ? std::vector<Moves>{line} : rest.lines);
            return true;
        };
        if (std::ranges::none_of(replies, will_do)) return false;
    }
    return true;
}

}  // namespace

Move Defence::reply_to(std::span<const Move> played) const {
    for (const Moves& line : lines)
        if (line.size() > played.size() && std::equal(played.begin(), played.end(), line.begin()))
            return line[played.size()];
    return {};
}

std::optional<Defence> Defence::sound_for(const Position& position, Target target, const Judge& judge) {
    Defence defence;
    if (target.aim == Aim::win || fix_replies(position, target, {}, judge, defence)) return defence;
    return std::nullopt;
}

Moves unsound_line(const Position& position, Target target, const Defence& defence, const Judge& judge) {
    const auto replies = [&](Prover& prover, const Position& now, const Moves& line, Target left) {
        const Move stored = defence.reply_to(line);
        return stored.exists() ? Moves{stored} : prover.stubborn_replies(now, line.back(), left);
    };
    return AttackWalk(judge, replies).first_unsound(position, target);
}

Moves unsound_main_line(const Position& position, Target target, const Judge& judge) {
    const auto replies = [](Prover&, const Position& now, const Moves& line, Target left) {
        return Moves{judge_attempt(now, line.back(), left).reply};
    };
    return AttackWalk(judge, replies).first_unsound(position, target);
}

bool is_stubborn(const Position& position, Target target, const Moves& line) {
    Prover prover;
    Position now = position;
    for (std::size_t ply = 0; ply + 1 < line.size(); ply += 2, target = one_move_on(target)) {
        if (target.moves < 2 || !contains(prover.stubborn_replies(now, line[ply], target), line[ply + 1])) return false;
        now = after(after(now, line[ply]), line[ply + 1]);
    }
    return true;
}

}  // namespace millwright
