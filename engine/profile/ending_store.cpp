#include "profile/ending_store.hpp"

#include "notation/notation.hpp"

namespace millwright {

EndingStore::EndingStore(Store& store) : store_(&store) {
    store.read("SELECT * FROM endings ORDER BY id", {}, [&](const Row& row) {
        attempts_.push_back({.kind = {{row.number("mine"), row.number("theirs")},
                                      ending_goal_names.find(row.text("goal")).value_or(EndingGoal::win),
                                      difficulty_names.find(row.text("difficulty")).value_or(Difficulty::easy)},
                             .par = row.number("par"),
                             .moves = row.number("moves"),
                             .take_backs = row.number("take_backs"),
                             .hints = row.number("hints"),
                             .finished = row.number("finished") != 0});
    });
}

void EndingStore::save(const EndingAttempt& attempt, const Position& position, Timestamp at) {
    attempts_.push_back(attempt);
    store_->put("endings", {{"at", at},
                            {"position", to_text(position, true)},
                            {"mine", attempt.kind.forces.mine},
                            {"theirs", attempt.kind.forces.theirs},
                            {"goal", ending_goal_names[attempt.kind.goal]},
                            {"difficulty", difficulty_names[attempt.kind.difficulty]},
                            {"par", attempt.par},
                            {"moves", attempt.moves},
                            {"take_backs", attempt.take_backs},
                            {"hints", attempt.hints},
                            {"finished", attempt.finished}});
}

EndingRecord EndingStore::record(Forces forces, EndingGoal goal) const {
    EndingRecord record;
    int level = 0, run = 0;  // the run is negative for those that needed help
    for (const EndingAttempt& attempt : attempts_) {
        if (attempt.kind.forces != forces || attempt.kind.goal != goal) continue;
        ++record.tries;
        record.unaided += attempt.is_unaided();
        if (const int played = static_cast<int>(attempt.kind.difficulty); played != level) level = played, run = 0;
        run = attempt.is_unaided() ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
    }
    record.suggested = difficulty_names.values()[std::clamp(level + (run >= 2) - (run <= -2), 0, 2)];
    return record;
}

}  // namespace millwright
