#include "session/table_keepers.hpp"

namespace millwright {

TableKeepers::TableKeepers(const OpenedTables& opened, Executor& executor, TableUse use, bool can_solve) {
    const auto is_another_at_work = [this] { return std::ranges::any_of(all_, &TableKeeper::is_solving); };
    for (const Rules rules : all_rules) all_.emplace_back(opened, executor, use, can_solve, rules, is_another_at_work);
}

TableKeeper& TableKeepers::leading(Rules learners) {
    for (const auto test : {&TableKeeper::is_solving, &TableKeeper::under_way})
        if (const auto found = std::ranges::find_if(all_, test); found != all_.end()) return *found;
    return of(learners).complete() || !of(learners).can_get_them() ? of(standard_rules) : of(learners);
}

bool TableKeepers::is_any(TableKeeper::State state) const {
    return std::ranges::contains(all_, state, &TableKeeper::state);
}

int TableKeepers::revision() const {
    int sum = 0;
    for (const TableKeeper& keeper : all_) sum += keeper.revision();
    return sum;
}

void TableKeepers::give_up() {
    for (TableKeeper& keeper : all_)
        if (keeper.under_way()) keeper.remove();
}

std::vector<std::string> TableKeepers::update() {
    std::vector<std::string> troubles;
    for (TableKeeper& keeper : all_) {
        const bool was_ready = keeper.state() == TableKeeper::State::ready;
        keeper.update();
        if (was_ready && keeper.state() == TableKeeper::State::missing) troubles.push_back(keeper.message());
    }
    return troubles;
}

}  // namespace millwright
