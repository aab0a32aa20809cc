#include "commentary/wording.hpp"

namespace millwright {
namespace {

std::string clause_for(const Plan& plan) {
    const Args args{
        {"side", plan.side},
        {"other", opponent(plan.side)},
        {"point", plan.point},
        {"points", listed(plan.points)},
        {"line", line_text(plan.is_about_room() && plan.means != Means::giving_way ? plan.points : plan.mill)},
        {"count",
         plan.means == Means::junctions || plan.means == Means::stranded ? plan.points.size() : plan.room.other},
        {"more", plan.room.own},
        {"closing", Move{plan.from, plan.point}},
        {"moves", (plan.ply + 1) / 2}};
    if (plan.means == Means::cramp && plan.points.any()) return say("plan.cramp-locked", args);
    if (plan.means == Means::stranded && plan.mill.empty()) return say("plan.stranded-early", args);
    if (plan.means == Means::squeeze && plan.points.empty()) return say("plan.squeeze-waiting", args);
    return say_of({"plan", means_names}, plan.means, args);
}

Marks marks_for(const Plan& plan) {
    switch (plan.means) {
    case Means::fork:
    case Means::second_threat:
    case Means::two_forks:
    case Means::later_fork: return {.threats = plan.points | plan.point};
    case Means::chain:
    case Means::junctions:
    case Means::squeeze:
    case Means::slow_squeeze: return {.threats = plan.points};
    case Means::cramp: return {.lines = plan.points.any() ? Lines{plan.points} : Lines()};
    case Means::kept_busy: return {.threats = plan.points, .lines = {plan.mill}};
    case Means::stranded: return {.lines = plan.mill.any() ? Lines{plan.mill} : Lines()};
    case Means::walk:
    case Means::free_mill:
    case Means::lasting_mill: return {.threats = plan.from, .lines = {plan.mill}};
    case Means::freer:
    case Means::blockade: return {};
    default: return {.lines = {plan.mill}};
    }
}

Key sentence_for(const reason::Planned& planned) {
    const bool is_later = planned.plan.is_later;
    if (planned.key.exists()) return is_later ? "reason.after-key-later"_key : "reason.after-key"_key;
    if (planned.earlier.exists()) return is_later ? "reason.after-later"_key : "reason.after"_key;
    return is_later ? "reason.later"_key : "reason.then"_key;
}

}  // namespace

Worded worded(const reason::Planned& planned) {
    const auto& [plan, earlier, is_own, key] = planned;
    Marks marks = marks_for(plan);
    marks.threats |= points_of_move(key);
    return {"plan-" + std::string(means_names[plan.means]),
            say(sentence_for(planned), {{"move", text_if_any(earlier)},
                                        {"side", plan.side},
                                        {"reply", text_if_any(key)},
                                        {"clause", clause_for(plan)}}),
            marks.threats | points_of(marks.lines) | points_of_move(earlier), is_own ? marks : as_warning(marks)};
}

}  // namespace millwright
