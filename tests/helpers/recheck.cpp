// Checks what the coach says against the rules and the tables, without the code that found it.
#include <ranges>

#include "commentary/story_text.hpp"
#include "helpers/evidence.hpp"
#include "helpers/plain_rules.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

constexpr std::size_t longest_sentence = 30;  // words

bool is_on(const Game& line, const Position& position, Move move) {
    for (int ply = 0; ply < line.plies(); ++ply)
        if (line.positions()[ply] == position && line.moves()[ply] == move) return true;
    return false;
}

// The judge's word on the positions that the coach speaks of, which lie on its lines or a move or two off them.
struct Oracle {
    Judge judge;
    std::vector<Game> lines;

    Game game_at(const Position& position) const {
        for (const Game& line : lines)
            if (const auto found = std::ranges::find(line.positions(), position); found != line.positions().end())
                return line.up_to(static_cast<int>(found - line.positions().begin()));
        const Game start = lines.front().up_to(0);
        for (const Move first : legal_moves(start.position())) {
            const Position next = after(start.position(), first);
            if (next == position) return start.with(first);
            for (const Move second : legal_moves(next))
                if (after(next, second) == position) return start.with(first).with(second);
        }
        return Game(position);
    }
    std::optional<Value> value(const Position& position) const { return judge.value(game_at(position)); }
    std::optional<int> distance(const Position& position) const { return judge.distance(game_at(position)); }
    bool throws_away(const Position& position, Move move) const { return judge.throws_away(game_at(position), move); }
};

struct Auditor {
    const Position& start;
    const Oracle& oracle;
    Game line, better;
    Side me = start.to_move(), them = opponent(me);

    bool is_error() const { return better.plies() > 0; }
    bool has_value(const Position& position, Value value) const {
        return oracle.value(position).value_or(value) == value;
    }

    bool operator()(const reason::Observed& it) const {
        const auto& [position, move, fact] = it.observation;
        if (it.role == Role::winning && !legal_moves(after(position, move)).empty()) return false;
        if (it.role == Role::blocking_reply && !closings(position, me).has(move.to)) return false;
        return is_true(it.observation) && (is_on(line, position, move) || is_on(better, position, move));
    }

    bool operator()(const reason::Compared& it) const {
        recheck(it.evidence, line.up_to(0), oracle.judge);
        const Move sound = (is_error() ? better : line).moves().at(0);
        return it.evidence.better.at(0) == sound && (!is_error() || it.evidence.played.at(0) == line.moves().at(0));
    }

    bool operator()(const reason::Consequence& it) const { return is_true(it.payoff); }
    bool operator()(const reason::PlainReply& it) const {
        return line.moves().at(1) == it.move && (!it.blocks || closings(line.positions()[1], me).has(it.move.to));
    }
    bool operator()(const reason::PlainBetter& it) const {
        return !it.wins || has_value(after(start, it.move), Value::loss);
    }
    bool operator()(const reason::Swindle& it) const {
        const Position slipped = after(line.positions()[1], it.reply);
        return oracle.throws_away(line.positions()[1], it.reply) && !oracle.throws_away(slipped, it.answer);
    }
    bool operator()(const reason::Concedes& it) const {
        return closings(line.positions()[1], them) == it.threats && oracle.value(line.positions()[1]) != Value::win;
    }
    bool operator()(const reason::VainBlock& it) const {
        return closings(start, them).has(it.point) && oracle.value(start) == Value::loss;
    }
    bool operator()(const reason::Resists& it) const {
        const auto distance = [&](Move each) {
            return each.captures() ? 0 : oracle.distance(after(start, each)).value_or(0);
        };
        return distance(it.move) == it.moves &&
               (!it.is_longest || !any_move(start, [&](Move each) { return distance(each) > it.moves; }));
    }
    bool operator()(const reason::Unstoppable& it) const {
        return closings(line.positions()[1], them) == it.threats &&
               !any_move(start, [&](Move each) { return closings(after(start, each), them).empty(); });
    }

    bool operator()(const reason::Refuted& it) const {
        const Position next = after(start, it.move);
        const PointSet points = closings(start, it.tempting == TemptingMove::block ? them : me);
        if ((it.tempting == TemptingMove::block || it.tempting == TemptingMove::capture) && !points.has(it.move.to))
            return false;
        // "Blocking there" speaks for every man who could.
        const bool all_alike = it.tempting != TemptingMove::block || !any_move_to(start, it.move.to, [&](Move each) {
                                   return !oracle.throws_away(start, each);
                               });
        return all_alike && oracle.throws_away(start, it.move) && oracle.value(next) == -it.value;
    }

    bool operator()(const reason::WillFly& it) const {
        return line.positions()[1].my_phase() == Phase::flying && closings(line.positions()[1], them) == it.threats;
    }

    bool operator()(const reason::Narrow& it) const {
        const Position& next = line.positions()[1];
        const Moves replies = legal_moves(next);
        return oracle.value(next) == it.value && std::ssize(replies) == it.danger.replies &&
               std::ranges::count_if(replies, [&](Move each) { return !oracle.throws_away(next, each); }) ==
                   it.danger.safe &&
               (!it.danger.natural_error.exists() || oracle.throws_away(next, it.danger.natural_error));
    }

    bool operator()(const reason::Zugzwang&) const {
        const Position& next = line.positions()[1];
        return oracle.value(next) == Value::loss && oracle.value(turn_of(next, me)) != Value::win;
    }

    bool operator()(const reason::KeepsValue& it) const { return oracle.value(after(start, it.move)) == -it.value; }
    bool operator()(const reason::OnlyLegal&) const { return legal_moves(start).size() == 1; }
    bool operator()(const reason::Sacrifice&) const { return closings(line.positions()[1], them).any(); }
    bool operator()(const reason::WellFound&) const { return !oracle.throws_away(start, line.moves()[0]); }
    bool operator()(const reason::Harder& it) const {
        const Position& next = line.positions().at(2);
        const auto keeps = [&](Move each) { return !oracle.throws_away(next, each); };
        return it.reply == line.moves()[1] && oracle.value(next) == it.value &&
               std::ssize(legal_moves(next)) == it.danger.replies &&
               std::ranges::count_if(legal_moves(next), keeps) == it.danger.safe;
    }
    bool operator()(const reason::Delays& it) const { return oracle.distance(line.positions()[1]) == it.moves; }
    bool operator()(const reason::AllowsDraw& it) const {
        return oracle.throws_away(start, it.move) && oracle.value(after(start, it.move)) == Value::draw;
    }
    bool operator()(const reason::PassesUpDraw& it) const {
        return oracle.value(after(start, it.move)) == Value::draw &&
               better.up_to(1).outcome().has_value() == it.at_once;
    }
    bool operator()(const reason::GameOver& it) const { return line.up_to(1).outcome() == it.outcome; }
    // The others rest on the game's history, or on a goal, and have tests of their own.
    bool operator()(const auto&) const { return true; }
};

bool is_true(const StoryStage& stage, const Game& line) {
    for (int ply = stage.first + 1; stage.is_a_chain && ply < stage.end; ply += 2)
        if (!closings(line.positions()[ply], line.positions()[stage.first].to_move()).has(line.moves()[ply].to))
            return false;
    return true;
}

void recheck_story(const Game& line, const Judge& judge) {
    const auto stages = stages_of(line);
    CHECK(std::ssize(stages) <= most_stages);
    int told = 0;
    for (const StoryStage& stage : stages) {
        CHECK((stage.first == std::exchange(told, stage.end) && stage.end > stage.first));
        CHECK_MESSAGE(is_true(stage, line), text_of(stage, line));
    }
    CHECK(told == line.plies());
    for (int ply = 0; ply < line.plies(); ++ply) {
        REQUIRE(is_legal(line.positions()[ply], line.moves()[ply]));
        if (ply > 0) CHECK_FALSE(line.up_to(ply).outcome());
        if (ply > 0) CHECK_FALSE(judge.throws_away(line.up_to(ply), line.moves()[ply]));
    }
}

// Every point that a sentence spells out is among those that it reports.
void check_points(const Reason& reason) {
    CHECK_MESSAGE(points_in(reason).covers(points_named_in(text_of(reason))), text_of(reason));
    const std::string text = text_of(reason);
    for (const auto sentence : std::views::split(text, std::string_view(". ")))
        CHECK_MESSAGE(words_of(std::string_view(sentence)).size() <= longest_sentence, text);
    CHECK_FALSE((text.contains("for example") || text.contains("manoeuvr")));
}

}  // namespace

void recheck(const Explanation& explanation, const Game& before, const Judge& judge) {
    CAPTURE(to_text(before.position(), true) + " " + joined(to_texts(explanation.line)));
    const Oracle oracle{judge, {game_of(before, explanation.line), game_of(before, explanation.better_line)}};
    const Auditor auditor{before.position(), oracle, oracle.lines[0], oracle.lines[1]};
    if (explanation.cause)
        CHECK_MESSAGE(
            is_true(*explanation.cause, before.position(), explanation.line.at(0), explanation.better_line.at(0)),
            cause_names[*explanation.cause]);
    for (const Reason& reason : explanation.reasons) {
        CHECK_MESSAGE(std::visit(auditor, reason), text_of(reason));
        check_points(reason);
    }
    recheck_story(auditor.line, judge);
    recheck_story(auditor.better, judge);
}

}  // namespace millwright::testing
