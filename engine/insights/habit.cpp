#include "insights/habit.hpp"

namespace millwright {
namespace {

Habit habit_behind(Cause cause) {
    switch (cause) {
    case Cause::allowed_fork:
    case Cause::missed_fork:
    case Cause::allowed_chain:
    case Cause::missed_chain: return Habit::forks;
    case Cause::missed_block:
    case Cause::left_post:
    case Cause::unready:
    case Cause::allowed_walk: return Habit::threats;
    case Cause::wrong_man: return Habit::wrong_man;
    case Cause::unsafe_opening: return Habit::unsafe_opening;
    case Cause::hasty_mill:
    case Cause::early_mill:
    case Cause::wrong_threat:
    case Cause::idle_threat:
    case Cause::early_flying:
    case Cause::locked_mill: return Habit::haste;
    case Cause::allowed_free_mill:
    case Cause::allowed_running_mill: return Habit::enemy_mills;
    case Cause::weak_point:
    case Cause::key_point:
    case Cause::needless_block:
    case Cause::cramped_placing:
    case Cause::cramped_sliding:
    case Cause::zugzwang:
    case Cause::lost_ground: return Habit::room;
    case Cause::flying: return Habit::flying;
    case Cause::missed_end:
    case Cause::missed_draw:
    case Cause::missed_mill:
    case Cause::missed_free_mill:
    case Cause::missed_running_mill:
    case Cause::missed_walk:
    case Cause::missed_threat:
    case Cause::missed_squeeze:
    case Cause::draw_rule: break;
    }
    return Habit::conversion;
}

}  // namespace

std::optional<Habit> habit_of(const Slip& slip) {
    if (slip.cause == Cause::missed_draw) return std::nullopt;
    const Habit habit = habit_behind(slip.cause);
    // To pass up a mill in a drawn game is to overlook a threat, one's own.
    if (slip.before != Value::win) return habit == Habit::conversion ? Habit::threats : habit;
    // A win that slips away by no one plain oversight is a want of technique.
    const bool is_plain = habit == Habit::wrong_man || habit == Habit::unsafe_opening || habit == Habit::haste ||
                          (habit == Habit::forks && slip.is_visible);
    return is_plain || slip.after == Value::loss ? habit : Habit::conversion;
}

}  // namespace millwright
