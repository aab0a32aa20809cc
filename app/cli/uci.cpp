#include <format>
#include <iostream>
#include <thread>

#include "cli/io.hpp"
#include "coach/hint.hpp"
#include "notation/notation.hpp"
#include "search/uci.hpp"

namespace millwright::cli {
namespace {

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
            game_ = read_uci_position(arguments);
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
        const auto limits = read_uci_limits(arguments, hint_clock);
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

Status run_uci(const Common&) {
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

Command uci_command() { return {"uci", say("cli.uci"), {}, run_uci}; }

}  // namespace millwright::cli
