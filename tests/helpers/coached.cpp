#include "helpers/coached.hpp"

namespace millwright::testing {

const Tables& small_solution() {
    static const Tables tables(small_tables());
    return tables;
}

bool with_and_without_tables(Learner& learner) {
    SUBCASE("without the tables") { learner.services.tables = &Tables::none(); }
    SUBCASE("with the tables") { learner.services.tables = &small_solution(); }
    return learner.services.tables->complete(standard_rules);
}

const Blemish& drawn_mistake() {
    static const Blemish found{position(".WW/..W/..B/.BB.../.../.../W.. w 0 0"), move("d7-a7")};
    return found;
}

SavedGame lost_game() {
    const Identity white{.unnamed = Seat::white};
    return SavedGame::from({.tree = GameTree(game("a7-d7 f4-f2xd7", position(must_block)))}, 0, white);
}

}  // namespace millwright::testing
