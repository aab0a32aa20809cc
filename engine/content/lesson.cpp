#include "content/lesson.hpp"

#include "notation/point_words.hpp"

namespace millwright {
namespace {

struct MoveGoalType {
    std::optional<Key> when_missed;
    Deed deed;
    Motif motif = Motif::fork;
};

constexpr auto move_goals = std::to_array<std::pair<std::string_view, MoveGoalType>>({
    {"move", {{}, Deed::move}},
    {"mill", {"lesson.missed.mill"_key, Deed::mill}},
    {"draw", {"lesson.missed.draw"_key, Deed::draw}},
    {"moves", {"lesson.missed.moves"_key, Deed::listed}},
    {"block", {"lesson.missed.block"_key, Deed::motif, Motif::blocks_mill}},
    {"fork", {"lesson.missed.fork"_key, Deed::motif, Motif::fork}},
    {"junction", {"lesson.missed.junction"_key, Deed::motif, Motif::takes_junction}},
    {"running-mill", {"lesson.missed.running-mill"_key, Deed::motif, Motif::builds_running_mill}},
    {"open-mill", {"lesson.missed.open-mill"_key, Deed::motif, Motif::opens_mill_safely}},
    {"shut-in", {"lesson.missed.shut-in"_key, Deed::motif, Motif::shuts_in}},
    {"threat", {"lesson.missed.threat"_key, Deed::motif, Motif::threat}},
    {"prevent-fork", {"lesson.missed.prevent-fork"_key, Deed::motif, Motif::prevents_fork}},
    {"run-mill", {"lesson.missed.run-mill"_key, Deed::motif, Motif::runs_mill}},
    {"break-running-mill", {"lesson.missed.break-running-mill"_key, Deed::motif, Motif::breaks_running_mill}},
    {"lock-mill", {"lesson.missed.lock-mill"_key, Deed::motif, Motif::locks_mill}},
    {"take-threat", {"lesson.missed.take-threat"_key, Deed::motif, Motif::takes_threat}},
    {"take-blocker", {"lesson.missed.take-blocker"_key, Deed::motif, Motif::takes_blocker}},
    {"take-feeder", {"lesson.missed.take-feeder"_key, Deed::motif, Motif::takes_feeder}},
    {"free-men", {"lesson.missed.free-men"_key, Deed::motif, Motif::frees_own_men}},
    {"zugzwang", {"lesson.missed.zugzwang"_key, Deed::motif, Motif::zugzwang}},
});

ChoiceGoal read_choice(const JsonValue& goal, Step& step) {
    goal.allow_keys({"type", "options"});
    ChoiceGoal choice;
    for (const JsonValue& option : goal["options"].items()) {
        option.allow_keys({"text", "reply", "right", "moves"});
        read_named_line(option.items_at("moves"), step.game, step.named);
        choice.options.push_back({option["text"].text(), option.text_at("reply"), option.flag_at("right")});
    }
    if (choice.options.size() < 2 || !std::ranges::any_of(choice.options, &Option::right))
        goal["options"].reject(say("content.options"));
    return choice;
}

PlayOutGoal read_play_out(const JsonValue& step, const Position& position, Value value, int moves) {
    return {KeepGoal::read(value, step, position), moves, read_sequence(step["line"].items(), Game(position)).moves()};
}

Goal read_goal(const JsonValue& step, Step& so_far) {
    const Position& position = so_far.position();
    const JsonValue goal = step["goal"];
    const std::string type = goal["type"].text();
    if (type == "keep") return KeepGoal::read(read_kept_value(goal), step, position);
    if (type == "convert") {
        goal.allow_keys({"type"});
        return read_play_out(step, position, Value::win, 0);
    }
    if (type == "hold") {
        goal.allow_keys({"type", "moves"});
        return read_play_out(step, position, Value::draw, goal["moves"].number(1, longest_hold));
    }
    if (type == "trap") {
        goal.allow_keys({"type"});
        return TrapGoal{KeepGoal::read(Value::draw, step, position)};
    }
    if (type == "game") return SmallGame::read(goal);
    if (type == "choice") return read_choice(goal, so_far);
    if (aim_names.find(type)) return read_target(goal);
    if (type == "mark") {
        goal.allow_keys({"type", "points", "side", "of"});
        return MarkGoal{PointQuery::read(goal, "points", position)};
    }
    if (type == "moves") {
        goal.allow_keys({"type", "moves"});
        if (goal["moves"].items().empty()) goal["moves"].reject(say("content.no-moves"));
        return MoveGoal{.deed = Deed::listed, .moves = read_moves(goal["moves"].items(), position)};
    }
    if (const auto named = move_goal_called(type)) {
        goal.allow_keys({"type"});
        return *named;
    }
    std::vector<std::string> types{"mark", "choice", "win", "capture", "keep", "convert", "hold", "trap", "game"};
    types.append_range(move_goal_types());
    goal["type"].reject_choice(types);
}

Marks read_marks(const JsonValue& object, const Position& position) {
    object.allow_keys({"points", "threats", "lines", "warnings", "arrows"});
    Marks marks{.points = read_points(object.items_at("points")), .threats = read_points(object.items_at("threats"))};
    for (const JsonValue& line : object.items_at("lines")) marks.lines.push_back(read_line(line));
    for (const JsonValue& line : object.items_at("warnings")) marks.warning_lines.push_back(read_line(line));
    for (const JsonValue& arrow : object.items_at("arrows")) {
        const Move move = arrow.checked(parse_move_form(arrow.text()));
        const bool theirs = position.theirs().has(move.from);
        marks.arrows.push_back({move, theirs ? opponent(position.to_move()) : position.to_move(),
                                theirs ? ArrowKind::reply : ArrowKind::guide});
    }
    return marks;
}

// "d6 b4 f4 draw"
WrongLine read_wrong_line(const JsonValue& item, const Moves& firsts, Position position) {
    const std::string text = item.text();
    auto words = words_of(text);
    const auto result = words.size() > 1 ? value_names.find(words.back()) : std::nullopt;
    if (!result) item.reject(say("content.wrong-line"));
    words.pop_back();
    WrongLine line{.result = *result};
    for (const std::string_view word : words) {
        line.moves.push_back(read_named_move(item, word, position));
        position = after(position, line.moves.back().move);
    }
    if (!contains(firsts, line.moves.front().move)) item.reject(say("content.wrong-line"));
    return line;
}

WrongMoves read_wrong(const JsonValue& object, const Position& position) {
    object.allow_keys({"moves", "text", "lines"});
    WrongMoves wrong{read_moves(object["moves"].items(), position), object["text"].text()};
    for (const Point point : all_points)
        if (wrong.text.contains(name(point))) wrong.about |= point;
    for (const JsonValue& line : object.items_at("lines"))
        wrong.lines.push_back(read_wrong_line(line, wrong.moves, position));
    return wrong;
}

Step read_step(const JsonValue& object) {
    object.allow_keys({"position", "moves", "text",        "task",      "goal",        "hint",    "success",
                       "marks",    "wrong", "claims",      "rule_only", "shows_error", "answers", "refutations",
                       "line",     "title", "other_names", "taught_in", "defence",     "played",  "pattern_only"});
    Step step{.game = read_sequence(object.items_at("moves"), Game(read_position(object["position"]))),
              .text = object.text_at("text"),
              .task = object.text_at("task"),
              .hint = object.text_at("hint"),
              .success = object.text_at("success"),
              .rule_only = object.flag_at("rule_only") || object.flag_at("pattern_only"),
              .shows_error = object.flag_at("shows_error"),
              .pattern_only = object.flag_at("pattern_only"),
              .id = object.text_at("title"),
              .title = object.text_at("title"),
              .taught_in = object.text_at("taught_in")};
    for (const JsonValue& other : object.items_at("other_names")) step.other_names.push_back(other.text());
    const Position& position = step.position();
    if (object.find("goal")) step.goal = read_goal(object, step);
    if (const auto marks = object.find("marks")) step.marks = read_marks(*marks, position);
    for (const JsonValue& wrong : object.items_at("wrong")) step.wrong.push_back(read_wrong(wrong, position));
    const Moves answers = object.find("claims") ? step.plain_answers() : Moves();
    for (const JsonValue& claim : object.items_at("claims"))
        step.claims.push_back(Claim::read(claim, step.game, answers, step.named));
    for (const JsonValue& line : object.items_at("defence"))
        step.defence.lines.push_back(read_spaced_line(line, position));
    if (const auto played = object.find("played")) {
        step.played = read_moves({*played}, position).front();
        const auto* keep = std::get_if<KeepGoal>(&step.goal);
        if (!keep || !contains(keep->answers, step.played)) played->reject(say("content.played"));
    }
    if (step.is_a_game() && step.game.outcome()) object.reject(say("refusal.game-over"));
    if (step.asks() == step.task.empty()) object.reject(say("content.task-and-goal"));
    if (!step.asks() && step.text.empty()) object.reject(say("json.missing-key", {{"key", "text"}}));
    return step;
}

}  // namespace

const WrongLine* WrongMoves::line_of(Move move) const {
    const auto found = std::ranges::find(lines, move, [](const WrongLine& line) { return line.moves.front().move; });
    return found == lines.end() ? nullptr : &*found;
}

Moves Step::plain_answers() const {
    if (const auto* deed = std::get_if<MoveGoal>(&goal)) return deed->answers(game);
    if (const auto* trap = std::get_if<TrapGoal>(&goal)) return trap->moves.answers;
    const auto* keep = std::get_if<KeepGoal>(&goal);
    return keep ? keep->answers : Moves();
}

std::string Step::words() const {
    std::vector<std::string> all{text, task, hint, success};
    if (const auto* choice = std::get_if<ChoiceGoal>(&goal))
        for (const Option& option : choice->options) all.insert(all.end(), {option.text, option.reply});
    for (const WrongMoves& each : wrong) all.push_back(each.text);
    return joined(all);
}

bool Lesson::names_points() const {
    return std::ranges::any_of(steps,
                               [](const Step& step) { return step.played.exists() || names_a_point(step.words()); });
}

std::vector<std::string> move_goal_types() {
    std::vector<std::string> types;
    for (const auto& entry : move_goals) types.emplace_back(entry.first);
    return types;
}

std::optional<MoveGoal> move_goal_called(std::string_view type) {
    for (const auto& [key, kind] : move_goals)
        if (key == type) return MoveGoal{kind.deed, kind.motif};
    return std::nullopt;
}

bool MoveGoal::met_by(const Game& game, Move move) const {
    switch (deed) {
    case Deed::move: return true;
    case Deed::listed: return contains(moves, move);
    case Deed::mill: return closes_mill(game.position().mine(), move);
    case Deed::motif:  // A fork is a threat too.
        return shows(game.position(), move, motif) ||
               (motif == Motif::threat && shows(game.position(), move, Motif::fork));
    case Deed::draw: break;
    }
    Game next = game;
    next.play(move);
    return next.outcome() && !next.outcome()->winner;
}

Moves MoveGoal::answers(const Game& game) const {
    return those_of(legal_moves(game.position()), [&](Move move) { return met_by(game, move); });
}

std::string MoveGoal::missed_text() const {
    const auto type = std::ranges::find_if(
        move_goals, [&](const auto& entry) { return entry.second.deed == deed && entry.second.motif == motif; });
    return type->second.when_missed ? say(*type->second.when_missed) : "";
}

std::optional<Lesson> read_lesson(const JsonValue& document, const std::string& file, Faults& faults) {
    const std::size_t faults_before = faults.size();
    Lesson lesson;
    std::vector<JsonValue> steps;
    try {
        const int format = document.require_format(lesson_format);
        document.allow_keys({"$schema", "format", "id", "title", "chapter", "summary", "themes", "kind", "opponent",
                             "maxims", "steps"});
        lesson = {document["id"].text(),
                  document["title"].text(),
                  document.text_at("chapter"),
                  document.text_at("summary"),
                  {},
                  file};
        for (const JsonValue& theme : document.items_at("themes")) lesson.themes.emplace_back(theme.text());
        if (const auto kind = document.find("kind")) lesson.kind = kind->one_of(lesson_kind_names);
        if (const auto named = document.find("opponent")) lesson.opponent = named->one_of(opponent_names);
        for (const JsonValue& maxim : document.items_at("maxims")) lesson.maxims.push_back(Maxim::read(maxim));
        lesson.format = format;
        steps = document["steps"].items();
        if (steps.empty()) document["steps"].reject(say("content.no-steps"));
    } catch (const ContentError& error) {
        faults.push_back({file, "", error.what()});
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        try {
            lesson.steps.push_back(read_step(steps[i].as_root()));
            if (lesson.is_reference()) std::ignore = steps[i].as_root()["title"];
        } catch (const ContentError& error) {
            faults.push_back({file, say("content.step", {{"number", i + 1}}), error.what()});
        }
    }
    if (faults.size() > faults_before) return std::nullopt;
    if (lesson.chapter.empty()) lesson.chapter = say("content.other-chapter");
    return lesson;
}

}  // namespace millwright
