#include "commentary/answer_text.hpp"

namespace millwright {

Caption caption_of(const Threat& threat) {
    const Side side = threat.position.to_move(), other = opponent(side);
    const SideView enemy(threat.position, other);
    Marks marks{.dangers = enemy.threats(), .warning_lines = enemy.lines_closing_at(enemy.threats())};
    if (threat.move.exists() && threat.kind != Threat::Kind::mill)
        marks.arrows.push_back({threat.move, other, ArrowKind::reply});
    return {say_of({"threat", threat_names}, threat.kind,
                   {{"side", side},
                    {"other", other},
                    {"points", listed(enemy.threats(), Conjunction::either)},
                    {"move", threat.move.exists() ? in_words(threat.move) : ""}}),
            marks};
}

Caption caption_of(const ManAtWork& work) {
    const Side side = owner_of(work.position, work.man);
    std::vector<std::string> sentences;
    Marks marks{.points = work.man};
    for (const ManJob& job : work.jobs) {
        const bool is_a_line = job.duty != Duty::shuts_in;
        const std::string clause = say_of({"duty", duty_names}, job.duty,
                                          {{"side", side},
                                           {"other", opponent(side)},
                                           {"points", is_a_line ? line_text(job.points) : listed(job.points)},
                                           {"count", job.points.size()}});
        sentences.push_back(
            say(sentences.empty() ? "man.job"_key : "man.further-job"_key, {{"man", work.man}, {"clause", clause}}));
        marks.add(is_a_line ? Marks{.lines = {job.points}} : Marks{.points = job.points});
    }
    if (work.jobs.empty()) sentences.push_back(say("man.no-job", {{"man", work.man}}));
    if (SideView(work.position, side).shut_in().has(work.man)) sentences.push_back(say("man.shut-in"));
    if (work.must_stay) sentences.push_back(say("man.must-stay"));
    return {joined(sentences), marks};
}

}  // namespace millwright
