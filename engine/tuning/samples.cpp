#include "tuning/samples.hpp"

#include <ranges>
#include <unordered_set>

#include "notation/notation.hpp"
#include "opponents/match.hpp"
#include "rules/symmetry.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

constexpr std::array players{Level::medium, Level::squire, Level::squire, Level::hard};
constexpr int longest_game_used = 70;  // plies; a long shuffle adds little that is new
constexpr int longest_walk = 6;

// Gathers what `take` finds in each game, in the games' order, leaving out repeats.
template <class Item>
std::vector<Item> gather(const SampleSource& source, const auto& take) {
    std::vector<std::vector<Item>> found(source.games);
    parallel_for(source.games, core_count(), [&](int number, int) {
        Random random(source.seed, number);
        const Level white = random.pick(players);
        const Level black = random.pick(players);
        const Game game = play_game(white, black, random.next());
        for (int ply = 2; ply < game.plies(); ++ply)
            if (ply < longest_game_used || game.positions()[ply].quiet_plies() < 10)
                take(game.positions()[ply], random, found[number]);
    });
    std::unordered_set<std::uint64_t> seen(source.excluded.begin(), source.excluded.end());
    std::vector<Item> all;
    for (const Item& item : found | std::views::join)
        if (seen.insert(canonical_key(item.position)).second) all.push_back(item);
    return all;
}

Move plausible_move(const Position& position, Random& random) {
    const Moves moves = legal_moves(position);
    const PointSet urgent = closing_points(position.mine(), position.empty(), position.my_phase()) |
                            closing_points(position.theirs(), position.empty(), position.their_phase());
    Move move = random.pick(moves);
    for (int tries = 0; tries < 20 && urgent.any() && !urgent.has(move.to); ++tries) move = random.pick(moves);
    return move;
}

}  // namespace

std::vector<Sample> sample_positions(const SampleSource& source) {
    return gather<Sample>(source, [&](Position position, Random& random, std::vector<Sample>& into) {
        for (int step = 0; step <= longest_walk && !is_lost(position); ++step) {
            // The search never evaluates a position where a last capture wins.
            const bool ends = position.their_total() == 3 &&
                              closing_points(position.mine(), position.empty(), position.my_phase()).any();
            if (const auto value =
                    !ends && random.percent(step == 0 ? 100 : 35) ? source.tables.value(position) : std::nullopt)
                into.push_back({position, *value});
            position = after(position, plausible_move(position, random));
        }
    });
}

std::vector<TestCase> critical_positions(const SampleSource& source) {
    return gather<TestCase>(source, [&](const Position& position, Random& random, std::vector<TestCase>& into) {
        const auto values = random.percent(20) ? source.tables.move_values(position) : std::nullopt;
        if (!values) return;
        const Moves keeping = keeping_moves(*values);
        if (3 * keeping.size() <= values->size() && std::ranges::none_of(keeping, &Move::captures))
            into.push_back({position, best_value(*values), keeping});
    });
}

Result<std::vector<TestCase>> read_test_set(const Path& file) {
    const auto text = read_text_file(file);
    if (!text) return fail("test-set.file", {{"file", file.string()}, {"cause", text.error().message}});
    std::vector<TestCase> cases;
    for (int number = 0; const auto row : std::views::split(*text, '\n')) {
        const std::string_view line(row);
        const auto fault = [&](const std::string& cause) {
            return fail("test-set.line", {{"file", file.string()}, {"number", number}, {"cause", cause}});
        };
        if ((++number == 1 && !line.contains('/')) || words_of(line).empty()) continue;
        const std::size_t tab = std::min(line.find('\t'), line.size());
        const auto position = parse_position(line.substr(0, tab));
        const auto words = words_of(line.substr(tab));
        if (!position) return fault(position.error().message);
        if (words.size() < 2 || !value_names.find(words[0])) return fault(say("test-set.form"));
        cases.push_back({*position, *value_names.find(words[0])});
        for (const std::string_view word : std::span(words).subspan(1)) {
            const auto move = parse_move(*position, word);
            if (!move) return fault(move.error().message);
            cases.back().keeping.push_back(*move);
        }
    }
    if (cases.empty()) return fail("test-set.file", {{"file", file.string()}, {"cause", say("test-set.form")}});
    return cases;
}

std::string test_set_text(std::span<const TestCase> cases) {
    std::string text = "position\tvalue\tmoves_that_keep_it\n";
    for (const TestCase& each : cases)
        text += joined(std::array{to_text(each.position), std::string(value_names[each.value]),
                                  joined(to_texts(each.keeping))},
                       "\t") +
                "\n";
    return text;
}

}  // namespace millwright
