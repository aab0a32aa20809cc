#pragma once

#include "profile/store.hpp"
#include "progress/homework.hpp"

namespace millwright {

struct TakenAssignment : Homework {
    bool came_by_file = false;  // and so its results must go back as one
    bool is_put_away = false;
    int handed_in = 0;  // items that were done when the results were last written

    bool awaits_handing_in() const { return came_by_file && done() > handed_in; }
    bool needs_work() const { return !is_finished() || awaits_handing_in(); }
    // It belongs on Home. Until it is due, a lost file can be handed in again.
    bool is_current(int today) const {
        return !is_put_away && !heading.has_lapsed(today) &&
               (needs_work() || (came_by_file && heading.due >= day_text(today)));
    }
};

// The learner's homework, in the order in which it came.
class AssignmentStore {
public:
    explicit AssignmentStore(Store& store);

    const std::vector<TakenAssignment>& all() const { return all_; }
    const TakenAssignment* find(std::string_view id) const;
    // One that is there already keeps its results, and comes back if it was put away.
    Result<void> take(const Assignment& assignment, const Content& content, bool came_by_file);
    Result<Assignment> assignment(std::string_view id) const;

    // For every item of that key that has not been tried.
    void record(std::string_view key, Success success, Move played);
    void put_away(std::string_view id);
    void note_handed_in();

private:
    bool put(const TakenAssignment& taken, std::size_t item);
    bool put_standing(const TakenAssignment& taken);

    Store* store_;
    std::vector<TakenAssignment> all_;
};

}  // namespace millwright
