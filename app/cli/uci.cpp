#include <format>
#include <iostream>
#include <thread>

#include "cli/io.hpp"
#include "coach/hint.hpp"
#include "notation/notation.hpp"

namespace millwright::cli {
namespace {

using Words = std::span<const std::string_view>;

std::string sentence(Words words) { return joined(std::vector<std::string>(words.begin(), words.end())); }

Result<Game> read_game(Words words) {
    const auto moves = std::ranges::find(words, "moves");
    const Words head(words.begin(), moves);
    Result<Position> start = fail("cli.uci.position");
    if (head.size() == 1 && head[0] == "startpos") start = Position();
    if (!head.empty() && head[0] == "fen") start = parse_position(sentence(head.subspan(1)));
    if (!start) return std::unexpected(start.error());
    Game game(*start);
    if (moves == words.end()) return game;
    return play_moves(game, sentence({moves + 1, words.end()})).transform([&] { return game; });
}

Result<Limits> read_limits(Words words) {
    Limits limits;
    if (words.empty()) limits.time = hint_clock;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view key = words[i];
        if (key == "infinite") continue;
        const int value = ++i < words.size() ? parse_number(words[i]).value_or(-1) : -1;
        if (value < 0 || (key != "movetime" && key != "depth" && key != "nodes")) return fail("cli.uci.go");
        if (key == "movetime") limits.time = Milliseconds(value);
        if (key == "depth") limits.depth = std::max(value, 1);
        if (key == "nodes") limits.nodes = value;
    }
    return limits;
}

void print_info(const SearchResult& result) {
    const std::string score = is_forced(result.score)
                                  ? std::format("mate {}", (result.score > 0 ? 1 : -1) * moves_to_end(result.score))
                                  : std::format("cp {}", result.score);
    print_line(std::format("info depth {} score {} nodes {} time {} pv {}", result.depth, score, result.nodes,
                           result.time.count(), joined(to_texts(result.line))));
}

class Engine {
public:
    void obey(std::string_view command, Words arguments) {
        if (command == "uci") {
            print_line("id name Millwright " MILLWRIGHT_VERSION);
            print_line("uciok");
        } else if (command == "isready") {
            print_line("readyok");
        } else if (command == "stop") {
            thinking_ = {};
        } else if (command == "ucinewgame") {
            finish();
            searcher_.forget();
            game_ = Game();
        } else if (command == "position") {
            finish();
            game_ = read_game(arguments);
            if (!game_) print_line("info string " + game_.error().message);
        } else if (command == "go") {
            finish();
            go(arguments);
        } else {
            print_line("info string " + say("cli.uci.unknown", {{"command", command}}));
        }
    }

    // Lets a search with a limit run to it, so that commands can simply be piped in.
    void finish() {
        if (endless_) thinking_.request_stop();
        if (thinking_.joinable()) thinking_.join();
    }

private:
    void go(Words arguments) {
        const auto limits = read_limits(arguments);
        if (!limits || !game_) {
            print_line("info string " + (limits ? game_.error() : limits.error()).message + "\nbestmove (none)");
            return;
        }
        endless_ = std::ranges::contains(arguments, "infinite");
        thinking_ = std::jthread([this, limits = *limits](const std::stop_token& stop) mutable {
            limits.stop = stop;
            limits.on_depth = print_info;
            const Move best = searcher_.search(*game_, limits).best();
            print_line("bestmove " + (best.exists() ? to_text(best) : "(none)"));
        });
    }

    Result<Game> game_;  // after a bad position, "go" must not answer for the one before
    Searcher searcher_;
    bool endless_ = false;
    std::jthread thinking_;
};

Status run(const Common&) {
    Engine engine;
    for (std::string line; std::getline(std::cin, line);) {
        const auto words = words_of(line);
        if (words.empty()) continue;
        if (words[0] == "quit") return fine;
        engine.obey(words[0], Words(words).subspan(1));
    }
    engine.finish();
    return fine;
}

}  // namespace

Command uci_command() { return {"uci", say("cli.uci"), {}, run}; }

}  // namespace millwright::cli
