// The tables come in parts, one file each. A part is usable as soon as it is written.
#pragma once

#include <vector>

#include "rules/position.hpp"
#include "support/files.hpp"

namespace millwright::solver {

// Where the tables for one set of rules are, and how much of the game they cover: less than all only in tests.
struct TableSet {
    Path folder;
    int most_men = men_per_side;
    Path shared_folder;  // if not empty, has a copy that is read for the parts that `folder` lacks, and never written
    Rules rules;

    static TableSet in(const Path& data_folder, const Path& shared = {}) {
        return {data_folder / "tables", men_per_side, shared};
    }
    TableSet own() const { return {folder, most_men, {}, rules}; }
    TableSet shared() const { return {shared_folder, most_men, {}, rules}; }

    // Those for house rules lie in a folder within the standard ones, from which this starts.
    TableSet under(Rules other) const {
        const auto within = [&](const Path& standard) {
            return standard.empty() || other.is_standard() ? standard : standard / to_text(other);
        };
        return {within(folder), most_men, within(shared_folder), other};
    }
};

struct Part {
    int id;  // 3 to 9: the moving phase with that many men for the winner; 0 and 1: placing, by the winner's side

    static constexpr Part moving(int winner_men) { return {winner_men}; }
    static constexpr Part placing(Side winner) { return {index(winner)}; }
    constexpr bool is_placing() const { return id < 2; }

    Path file(const TableSet& set) const {
        return set.folder /
               ((is_placing() ? "placing-" + std::string(side_names.names[id]) : "moving-" + std::to_string(id)) +
                ".mwt");
    }

    // While it is being downloaded.
    Path download(const TableSet& set) const { return file(set) += ".download"; }

    Path file_to_read(const TableSet& set) const {
        std::error_code ignored;
        const bool is_shared = !set.shared_folder.empty() && !std::filesystem::exists(file(set), ignored) &&
                               std::filesystem::exists(file(set.shared()), ignored);
        return file(is_shared ? set.shared() : set);
    }
};

// In the order in which they are solved.
inline std::vector<Part> parts_of(const TableSet& set) {
    std::vector<Part> parts;
    for (int men = 3; men <= set.most_men; ++men) parts.push_back(Part::moving(men));
    for (const Side side : side_names.values()) parts.push_back(Part::placing(side));
    return parts;
}

// The other placing plies are a short search away from one of these, or from the moving phase.
constexpr bool is_stored(int placements_left) {
    return placements_left == 5 || (placements_left >= 8 && placements_left % 2 == 0);
}

// Sections of a file.
inline constexpr int tally_section = 0, distance_section = 1;
constexpr int plane_section(int placements_left, int outer_men) { return 10 * (placements_left + 1) + outer_men; }

inline constexpr std::size_t plane_block_bytes = 16384;

}  // namespace millwright::solver
