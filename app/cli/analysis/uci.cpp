#include <condition_variable>
#include <format>
#include <iostream>
#include <thread>

#include "cli/io.hpp"
#include "coach/hint.hpp"
#include "notation/notation.hpp"
#include "search/uci.hpp"
#include "support/unicode.hpp"

namespace millwright::cli {
namespace {

constexpr auto uci_commands = std::to_array<std::string_view>(
    {"uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"});

// What the engine sends for a line of moves.
struct UciVoice {
    bool splits_captures = false;
    bool has_begun = false;  // the other side knows all of the first move but its capture

    std::vector<std::string> words(const Moves& line) const {
        if (!splits_captures) return to_texts(line);
        std::vector<std::string> all;
        for (const Move move : line) {
            if (!has_begun || !all.empty()) all.push_back(to_text(move.without_capture()));
            if (move.captures()) all.push_back("x" + name(move.capture));
        }
        return all;
    }

    void print_info(const SearchResult& result) const {
        const std::string score = is_forced(result.score)
                                      ? std::format("mate {}", (result.score > 0 ? 1 : -1) * moves_to_end(result.score))
                                      : std::format("cp {}", result.score);
        print_line(std::format("info depth {} score {} nodes {} time {} pv {}", result.depth, score, result.nodes,
                               result.time.count(), joined(words(result.line))));
    }
};

void wait_for(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
}

class Engine {
public:
    explicit Engine(Rules rules) : rules_(rules) {}

    void obey(std::string_view command, Words arguments) {
        if (command == "uci") {
            print_line("id name Millwright " MILLWRIGHT_VERSION "\nid author The Millwright authors");
            print_line("option name SplitCaptures type check default false\nuciok");
        } else if (command == "isready") {
            print_line("readyok");
        } else if (command == "setoption") {
            set_option(arguments);
        } else if (command == "stop") {
            pondered_.reset();
            thinking_ = {};
        } else if (command == "ponderhit") {
            end_pondering();
        } else if (command == "ucinewgame") {
            finish();
            searcher_.forget();
            position_ = UciPosition{Game(Position::start(rules_))};
        } else if (command == "position") {
            finish();
            position_ = read_uci_position(arguments, rules_);
            if (!position_) print_line("info string " + position_.error().message);
        } else if (command == "go") {
            finish();
            go(arguments);
        }
    }

    // Lets a search with a limit run to it, so that commands can simply be piped in.
    void finish() {
        pondered_.reset();
        if (endless_) thinking_.request_stop();
        if (thinking_.joinable()) thinking_.join();
    }

private:
    void set_option(Words arguments) {
        const auto word_after = [&](std::string_view key) {
            const auto found = std::ranges::find(arguments, key);
            return arguments.end() - found > 1 ? folded(found[1]) : std::string();
        };
        if (word_after("name") == "splitcaptures") splits_captures_ = word_after("value") == "true";
    }

    // The time begins to run now. What was found meanwhile is still in the searcher's memory.
    void end_pondering() {
        if (!pondered_) return;
        const std::string arguments = *pondered_;
        is_silent_ = true;
        finish();
        is_silent_ = false;
        go(words_of(arguments));
    }

    void go(Words arguments) {
        auto limits = position_.and_then([&](const UciPosition& read) {
            return read_uci_limits(arguments, read.game.position().to_move(), hint_clock);
        });
        if (!limits) return print_line("info string " + limits.error().message + "\nbestmove (none)");
        const UciVoice voice{splits_captures_, position_->begun.exists()};
        for (const Move move : voice.has_begun ? legal_moves(position_->game.position()) : Moves())
            if (move.without_capture() == position_->begun) limits->only.push_back(move);
        if (std::ranges::contains(arguments, "ponder")) {
            std::vector<std::string> rest(arguments.begin(), arguments.end());
            std::erase(rest, "ponder");
            pondered_ = joined(rest);
            limits->time.reset();
        }
        endless_ = pondered_ || std::ranges::contains(arguments, "infinite");
        thinking_ =
            std::jthread([this, voice, limits = *limits, waits = endless_](const std::stop_token& stop) mutable {
                limits.stop = stop;
                limits.on_depth = [&](const SearchResult& result) { voice.print_info(result); };
                const Move best = searcher_.search(position_->game, limits).best();
                if (waits) wait_for(stop);
                if (!is_silent_) print_line("bestmove " + (best.exists() ? voice.words({best}).front() : "(none)"));
            });
    }

    Rules rules_;
    // After a bad one, "go" must not answer for the one before.
    Result<UciPosition> position_ = UciPosition{Game(Position::start(rules_))};
    bool splits_captures_ = false;
    Searcher searcher_;
    bool endless_ = false;
    std::optional<std::string> pondered_;  // the limits that hold once the expected move is played
    std::atomic<bool> is_silent_ = false;
    std::jthread thinking_;
};

Status run_uci(const Common& common) {
    Engine engine(common.rules());
    for (std::string line; std::getline(std::cin, line);) {
        const auto words = words_of(line);
        const auto command = std::ranges::find_first_of(words, uci_commands);
        if (command != words.end() && *command == "quit") return fine;
        if (command != words.end())
            engine.obey(*command, {command + 1, words.end()});
        else if (!words.empty())
            print_line("info string " + say("cli.uci.unknown", {{"command", words[0]}}));
    }
    engine.finish();
    return fine;
}

}  // namespace

Command uci_command() { return {"uci", say("cli.uci"), {}, run_uci}; }

}  // namespace millwright::cli
