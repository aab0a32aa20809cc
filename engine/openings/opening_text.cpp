#include "openings/opening_text.hpp"

#include "notation/notation.hpp"

namespace millwright {

const OpeningName* opening_of(const Book& book, const Game& game) {
    return book.report_on(game).value_or(OpeningReport()).opening;
}

std::string opening_text(const Book& book, const Game& game) {
    const auto report = book.report_on(game);
    if (!report || !report->opening) return {};
    constexpr std::size_t most_named = 3;
    Moves instead;
    for (const BookMove& each : std::span(report->next).first(std::min(report->next.size(), most_named)))
        instead.push_back(each.move);
    const std::string moves = listed(to_texts(instead), Conjunction::either);
    std::string course;
    if (report->plies == game.plies())
        course = instead.empty() ? "" : say("book.goes-on", {{"moves", moves}});
    else if (instead.empty())
        course = say("book.ended", {{"move", numbered_move(game, report->plies - 1)}});
    else
        course = say("book.left", {{"side", game.positions()[report->plies].to_move()},
                                   {"move", numbered_move(game, report->plies)},
                                   {"moves", moves}});
    return joined(std::array{say("book.opening", {{"name", report->opening->name}}), course});
}

std::string name_of(const OpeningLine& line, const Book& book) {
    if (!line.name.empty()) return line.name;
    const OpeningName* opening = opening_of(book, line.game);
    std::string family = opening ? opening->name : say("page.openings");
    for (int ply = 1; ply <= line.game.plies(); ++ply) {
        const auto through = book.lines_through(line.game.positions()[ply], line.side);
        const bool is_past_the_name =
            !opening || line.game.positions()[ply].placements_left() < opening->position.placements_left();
        if (is_past_the_name && !through.empty() && through.front()->id == line.id)
            return say("book.line-name", {{"opening", family}, {"move", numbered_move(line.game, ply - 1)}});
    }
    return family;
}

std::string idea_of(const OpeningLine& line, const Book& book) {
    if (!line.idea.empty()) return line.idea;
    for (int ply = line.game.plies(); ply > 0; --ply)
        if (const std::string idea = book.idea_at(line.game.positions()[ply]); !idea.empty())
            return say("book.idea-after", {{"move", numbered_move(line.game, ply - 1)}, {"idea", idea}});
    return {};
}

}  // namespace millwright
