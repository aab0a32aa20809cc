#include "commentary/story_text.hpp"

#include <ranges>

#include "coach/contrast.hpp"
#include "commentary/fact_text.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

// What matters about a move on its own: a drawback that the next move uses, else its best virtue.
std::optional<Observation> point_of_move(const Game& line, int ply) {
    const Position& position = line.positions()[ply];
    const Move move = line.moves()[ply];
    const Move next = ply + 1 < line.plies() ? line.moves()[ply + 1] : Move();
    // The winner's move is no oversight, whatever it allows.
    const bool pays = line.last_move().captures() || is_lost(line.position());
    const bool may_be_at_fault = !move.captures() && pays && (line.plies() - ply) % 2 == 0;
    for (const Motif motif :
         {Motif::leaves_post, Motif::ignores_threat, Motif::opens_mill_unsafely, Motif::allows_fork})
        if (const auto fact = fact_about(position, move, motif); fact && may_be_at_fault && fact->points.has(next.to))
            return Observation{position, move, *fact};
    for (const Fact& fact : telling_virtues(position, move))
        if (fact.motif != Motif::gains_room) return Observation{position, move, fact};
    return std::nullopt;
}

std::string move_sentence(const Game& line, int ply) {
    const std::string side = name(line.positions()[ply].to_move());
    const auto seen = point_of_move(line, ply);
    if (!seen) return say("story.plain", {{"side", side}, {"move", line.moves()[ply]}});
    return say_of({"story", beat_names}, Beat::move,
                  {{"side", side}, {"move", subject_of(*seen)}, {"clause", clause_of(*seen)}});
}

std::string moves_by(const Game& line, const StoryStage& stage, Side side) {
    std::vector<std::string> moves;
    for (int ply = stage.first; ply < stage.end; ++ply)
        if (line.positions()[ply].to_move() == side) moves.push_back(in_words(line.moves()[ply]));
    return listed(moves);
}

std::string clause_of_capture(const Game& line, int ply) {
    const Position& position = line.positions()[ply];
    return clause_of({position, line.moves()[ply], virtues_of(position, line.moves()[ply]).front()});
}

// The stage's one capture is its last move.
std::string run_up_sentence(const Game& line, const StoryStage& stage) {
    constexpr int most_listed = 4;
    const int last = stage.end - 1;
    const Moves before(line.moves().begin() + stage.first, line.moves().begin() + last);
    const bool is_short = std::ssize(before) <= most_listed;
    return say(is_short ? "story.run-up"_key : "story.long-run-up"_key, {{"moves", listed(in_words(before))},
                                                                         {"number", std::ssize(before)},
                                                                         {"side", line.positions()[last].to_move()},
                                                                         {"last", line.moves()[last].without_capture()},
                                                                         {"clause", clause_of_capture(line, last)}});
}

std::string captures_sentence(const Game& line, const StoryStage& stage) {
    std::array<std::vector<std::string>, 2> taken;
    Side first = stage.side;
    for (int ply = stage.end - 1; ply >= stage.first; --ply) {
        if (!line.moves()[ply].captures()) continue;
        first = line.positions()[ply].to_move();
        taken[index(first)].insert(taken[index(first)].begin(), in_words(line.moves()[ply].capture));
    }
    if (taken[0].size() + taken[1].size() == 1 && line.moves()[stage.end - 1].captures())
        return run_up_sentence(line, stage);
    const auto& answered = taken[index(opponent(first))];
    const Args args{{"side", first},
                    {"other", opponent(first)},
                    {"points", listed(taken[index(first)])},
                    {"count", std::ssize(taken[index(first)])},
                    {"answered", listed(answered)}};
    return answered.empty() ? say_of({"story", beat_names}, Beat::captures, args) : say("story.exchange", args);
}

}  // namespace

std::string text_of(const StoryStage& stage, const Game& line) {
    if (stage.beat == Beat::move) return move_sentence(line, stage.first);
    if (stage.beat == Beat::captures) return captures_sentence(line, stage);
    const Side other = opponent(stage.side);
    if (stage.beat == Beat::regroup && stage.points.empty())
        return say("story.waits", {{"side", stage.side}, {"other", other}});
    const Room was = Room::of(line.positions()[stage.first], stage.side),
               is = Room::of(line.positions()[stage.end], stage.side);
    const Move last = line.moves()[stage.end - 1];
    const bool counts_room = stage.beat == Beat::last_men || stage.beat == Beat::squeeze;
    const bool ends_locked = stage.beat == Beat::last_men && !stage.lines.empty();
    const Args args{{"side", stage.side},
                    {"other", other},
                    {"points", listed(stage.points)},
                    {"count", counts_room ? is.other : stage.points.size()},
                    {"lines", lines_text(stage.lines)},
                    {"from", stage.from == Point::none ? "" : name(stage.from)},
                    {"moves", moves_by(line, stage, stage.side)},
                    {"replies", moves_by(line, stage, other)},
                    {"first", line.moves()[stage.first]},
                    {"last", last.without_capture()},
                    {"was", was.other},
                    {"more", is.own},
                    {"clause", last.captures() ? clause_of_capture(line, stage.end - 1) : ""}};
    return ends_locked ? say("story.last-men-locked", args) : say_of({"story", beat_names}, stage.beat, args);
}

Marks marks_of(const StoryStage& stage, const Game& line, Side learner) {
    Marks marks{.points = stage.points | stage.from, .lines = stage.lines};
    if (stage.beat == Beat::move)
        if (const auto seen = point_of_move(line, stage.first)) marks = marks_of(seen->fact);
    if (stage.beat == Beat::chain || stage.beat == Beat::placing)
        for (int ply = stage.first; ply < stage.end; ++ply) marks.points |= line.moves()[ply].to;
    return stage.side == learner ? marks : as_warning(marks);
}

std::string story_text(const Game& line, std::size_t first_stage) {
    std::vector<std::string> sentences;
    for (const StoryStage& stage : stages_of(line) | std::views::drop(first_stage))
        sentences.push_back(text_of(stage, line));
    return joined(sentences);
}

}  // namespace millwright
