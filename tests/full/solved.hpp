#pragma once

#include "helpers/process.hpp"

namespace millwright::testing {

// A data folder with the whole game solved by the command. MILLWRIGHT_TEST_HOME names one to keep between runs.
inline const Path& solved_home() {
    static const TemporaryFolder scratch;
    static const Path home = [] {
        const char* kept = std::getenv("MILLWRIGHT_TEST_HOME");
        const Path folder = kept ? Path(kept) : scratch.path();
        const Finished solved = cli({"solve"}, {}, folder);
        REQUIRE_MESSAGE(solved.status == 0, solved.errors);
        return folder;
    }();
    return home;
}

inline const Tables& whole_tables() {
    static const Tables tables(solver::TableSet::in(solved_home()), 512);
    return tables;
}

}  // namespace millwright::testing
