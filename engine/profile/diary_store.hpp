#pragma once

#include <set>

#include "profile/store.hpp"
#include "progress/plan_item.hpp"
#include "support/time.hpp"

namespace millwright {

// The days on which the learner practised, and the latest session that they began.
class DiaryStore {
public:
    explicit DiaryStore(Store& store);

    void note_practice(Timestamp now);
    const std::set<int>& days() const { return days_; }
    // A day that is still to come was noted while the clock was wrong.
    std::optional<int> last_day(int today) const;
    // A run that reached yesterday is still alive.
    int days_in_a_row(int today) const;

    // Empty unless it was begun on that day.
    std::span<const PlanItem> session(int day) const {
        return day == session_day_ ? session_ : std::span<const PlanItem>();
    }
    void begin_session(std::vector<PlanItem> items, int day);
    // The first that is not done, from the one that was last worked on. Null when there is none.
    const PlanItem* next_item(int day) const;
    // The first of its kind that is not done. For a lesson, only that very lesson counts.
    const PlanItem* open_item(PlanItem::Kind kind, int day, std::string_view lesson = {}) const;
    // So much more of it was done, wherever the learner started it from.
    void advance(PlanItem::Kind kind, Timestamp now, std::string_view lesson = {}, int amount = 1);

    // Changes with all that is done.
    int revision() const { return revision_; }

private:
    bool put(std::size_t number);

    Store* store_;
    std::set<int> days_;
    int session_day_ = 0;
    std::vector<PlanItem> session_;
    std::size_t last_advanced_ = 0;
    int revision_ = 0;
};

}  // namespace millwright
