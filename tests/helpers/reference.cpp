#include "helpers/reference.hpp"

#include "solver/solve.hpp"

namespace millwright::testing {

int check_tallies(const solver::TableSet& set) {
    const solver::Tallies tallies = solver::read_tallies(set).value();
    int checked = 0;
    for (const auto& row : table("tallies.tsv")) {
        const auto number = [&](int column) { return std::stoi(row[column]); };
        if (std::max(number(0) + number(2), number(1) + number(3)) > set.most_men) continue;
        CAPTURE(joined(row));
        CHECK(tallies.at({number(2) + number(3), number(0), number(1)}) ==
              solver::Tally{std::stoull(row[4]), std::stoull(row[5]), row[6] == "-" ? 0 : number(6)});
        ++checked;
    }
    CHECK(checked == std::ssize(tallies));
    return checked;
}

int check_values(const Tables& tables) {
    int checked = 0;
    for (const auto& row : table("values.tsv")) {
        const Position sample = position(row[0]);
        if (std::max(sample.my_total(), sample.their_total()) > tables.set().most_men) continue;
        CAPTURE(row[0]);
        CHECK(tables.value(sample) == value_names.find(row[1]));
        CHECK(tables.distance(sample) == parse_number(row[2]));
        ++checked;
    }
    return checked;
}

const solver::TableSet& small_tables() {
    static const TemporaryFolder folder;
    static const solver::TableSet set = [] {
        const solver::TableSet small{folder.path(), small_men};
        REQUIRE(solver::solve(small));
        return small;
    }();
    return set;
}

}  // namespace millwright::testing
