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
        if (std::max(sample.my_total(), sample.their_total()) > tables.set(standard_rules).most_men) continue;
        CAPTURE(row[0]);
        CHECK(tables.value(sample) == value_names.find(row[1]));
        CHECK(tables.distance(sample) == parse_number(row[2]));
        ++checked;
    }
    return checked;
}

int check_house_tallies(const Tables& tables, HouseRule rule) {
    const solver::TableSet& set = tables.set(standard_rules.with(rule));
    const solver::Tallies tallies = solver::read_tallies(set).value();
    int checked = 0;
    for (const auto& row : table("house-tallies.tsv")) {
        const solver::Material material{0, std::stoi(row[1]), std::stoi(row[2])};
        if (row[0] != house_rule_names[rule] ||
            std::max(material.mover_on_board, material.other_on_board) > set.most_men)
            continue;
        CAPTURE(joined(row));
        CHECK(tallies.at(material).wins == std::stoull(row[5]));
        CHECK(tallies.at(material).losses == std::stoull(row[6]));
        ++checked;
    }
    return checked;
}

int check_house_values(const Tables& tables, HouseRule rule) {
    const Rules rules = standard_rules.with(rule);
    int checked = 0;
    for (const auto& row : table("house-rules.tsv")) {
        const Position sample = position(row[0]).under(rules);
        if (std::max(sample.my_total(), sample.their_total()) > tables.set(rules).most_men) continue;
        const std::string& expected = row[1 + static_cast<int>(rule)];
        CAPTURE(to_text(sample, true));
        CHECK(is_lost(sample) == (expected == "-"));
        CHECK(tables.value(sample) == value_names.find(expected).value_or(Value::loss));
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
