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

std::string clause_of(const ManJob& job, Side side) {
    return say_of({"duty", duty_names}, job.duty,
                  {{"side", side},
                   {"other", opponent(side)},
                   {"points", job.duty == Duty::shuts_in ? listed(job.points) : line_text(job.points)},
                   {"count", job.points.size()}});
}

Caption caption_of(const ManAtWork& work) {
    const Side side = owner_of(work.position, work.man);
    std::vector<std::string> sentences;
    Marks marks{.points = work.man};
    for (const ManJob& job : work.jobs) {
        sentences.push_back(say(sentences.empty() ? "man.job"_key : "man.further-job"_key,
                                {{"man", work.man}, {"clause", clause_of(job, side)}}));
        marks.add(job.duty == Duty::shuts_in ? Marks{.points = job.points} : Marks{.lines = {job.points}});
    }
    if (work.jobs.empty()) sentences.push_back(say("man.no-job", {{"man", work.man}}));
    if (SideView(work.position, side).shut_in().has(work.man)) sentences.push_back(say("man.shut-in"));
    if (work.must_stay) sentences.push_back(say("man.must-stay"));
    return {joined(sentences), marks};
}

}  // namespace millwright
