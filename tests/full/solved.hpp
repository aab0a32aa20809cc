#pragma once

#include "helpers/process.hpp"

namespace millwright::testing {

// The data folder in which `./run test full` has solved the whole game.
inline Path solved_home() {
    const char* home = std::getenv("MILLWRIGHT_TEST_HOME");
    REQUIRE_MESSAGE(home, "set MILLWRIGHT_TEST_HOME to a data folder with the tables");
    return home;
}

inline const Tables& whole_tables() {
    static const Tables tables(solver::TableSet::in(solved_home()), 512);
    return tables;
}

}  // namespace millwright::testing
