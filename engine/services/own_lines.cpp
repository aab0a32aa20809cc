#include "services/own_lines.hpp"

#include "profile/library_tree.hpp"

namespace millwright {

std::vector<Game> own_ways(Profile& profile, Side side) {
    constexpr int recent_games = 30;
    std::vector<Game> ways;
    for (const OpeningLine& line : profile.openings.own_lines(side)) ways.push_back(line.game);
    for (PlayedOpening& each : openings_played(*profile.store, GamesOf::learner(side), recent_games))
        ways.push_back(std::move(each.game));
    return ways;
}

std::vector<FacedLine> lines_to_drill(Profile& profile, const Book& book, std::span<const std::string> ids,
                                      const Game& so_far) {
    const OpeningLines lines = profile.openings.all_lines(book);
    const std::array ways{own_ways(profile, Side::white), own_ways(profile, Side::black)};
    std::vector<FacedLine> faced;
    for (const std::string& id : ids) {
        const auto found = std::ranges::find(lines, id, &OpeningLine::id);
        if (found == lines.end()) continue;
        if (is_own_line(id)) {
            faced.push_back({**found});
            continue;
        }
        std::vector<Game> known = ways[index((*found)->side)];
        if (const Game* drilled = profile.openings.way_of(id)) known.insert(known.begin(), *drilled);
        std::erase_if(known, [&](const Game& each) { return !starts_with(each, so_far); });
        known.push_back(so_far);
        faced.push_back(in_own_way(**found, known));
    }
    return faced;
}

Result<void> add_to_repertoire(Profile& profile, Side side, const Game& line) {
    return profile.openings.change([&](Repertoires& all) {
        Repertoire& own = all[index(side)];
        return own.has(line) ? Result<void>() : own.add(line);
    });
}

}  // namespace millwright
