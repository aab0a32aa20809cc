#include "commentary/story_text.hpp"

#include <ranges>

#include "coach/contrast.hpp"
#include "commentary/fact_text.hpp"

namespace millwright {
namespace {

constexpr int most_listed = 6;  // moves

std::string moves_in(const Game& line, int first, int end, int step) {
    std::vector<std::string> moves;
    for (int ply = first; ply < end; ply += step) moves.push_back(in_words(line.moves()[ply]));
    return listed(moves);
}

}  // namespace

Caption caption_of(const Game& line, int ply, Side learner) {
    const Position& position = line.positions()[ply];
    const Move move = line.moves()[ply];
    for (const Fact& fact : telling_virtues(position, move)) {
        if (fact.motif == Motif::gains_room) continue;
        const Observation seen{position, move, fact};
        return {say("story.move",
                    {{"side", position.to_move()}, {"move", subject_of(seen)}, {"clause", brief_clause_of(seen)}}),
                position.to_move() == learner ? marks_of(fact) : as_warning(marks_of(fact))};
    }
    return {say("story.plain", {{"side", position.to_move()}, {"move", move}})};
}

std::string text_of(const StoryStage& stage, const Game& line) {
    const Side side = line.positions()[stage.first].to_move();
    const int plies = stage.end - stage.first;
    if (plies == 1) return caption_of(line, stage.first, side).text;
    if (stage.is_a_chain)
        return say("story.chain", {{"side", side},
                                   {"other", opponent(side)},
                                   {"count", plies / 2},
                                   {"moves", moves_in(line, stage.first, stage.end, 2)},
                                   {"replies", moves_in(line, stage.first + 1, stage.end, 2)}});
    return plies <= most_listed ? say("story.run", {{"moves", moves_in(line, stage.first, stage.end, 1)}})
                                : say("story.long-run", {{"number", plies}});
}

std::string story_text(const Game& line, std::size_t first_stage) {
    std::vector<std::string> sentences;
    for (const StoryStage& stage : stages_of(line) | std::views::drop(first_stage))
        sentences.push_back(text_of(stage, line));
    return joined(sentences);
}

}  // namespace millwright
