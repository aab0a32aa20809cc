#include "helpers/record_writers.hpp"

#include <format>
#include <nlohmann/json.hpp>

#include <functional>
#include "notation/notation.hpp"

namespace millwright::testing {
namespace {

using Cells = std::vector<std::string>;

class RecordWriter {
public:
    explicit RecordWriter(Random& random)
        : random_(random),
          is_numbered_(random.percent(50)),
          adds_(random.percent(60)),
          has_results_(random.percent(60)) {
        for (int count = 1 + random.below(5); count > 0; --count) record_.games.push_back({random_game(), "*"});
        record_.is_plain = !adds_;
    }

    WrittenRecord write() {
        const auto [form, method] = random_.pick(std::to_array<std::pair<const char*, void (RecordWriter::*)()>>({
            {"PGN", &RecordWriter::pgn},
            {"a game a line", &RecordWriter::lines},
            {"paragraphs", &RecordWriter::paragraphs},
            {"for an engine", &RecordWriter::engine_lines},
            {"a score sheet", &RecordWriter::sheet},
            {"a game a row", &RecordWriter::rows},
            {"JSON", &RecordWriter::json},
        }));
        (this->*method)();
        record_.form = form;
        return std::move(record_);
    }

private:
    std::string one_of(std::initializer_list<const char*> words) {
        return words.begin()[random_.below(static_cast<int>(words.size()))];
    }

    Game random_game(const Position& start = {}) {
        Game game(start);
        for (int plies = random_.percent(60) ? 3 + random_.below(9) : 19 + random_.below(30);
             plies > 0 && !game.outcome(); --plies)
            game.play(random_.pick(legal_moves(game.position())));
        return game;
    }

    // As it is spelt; empty if these games have none.
    std::string state_result(MeantGame& meant) {
        if (!has_results_) return {};
        meant.result = one_of({"1-0", "0-1", "1/2-1/2"});
        if (meant.result == "1-0") return one_of({"1-0", "1:0", "2:0", "+:-"});
        return meant.result == "0-1" ? one_of({"0-1", "0:1", "0:2", "-:+"}) : one_of({"1/2-1/2", "½:½", "1:1"});
    }

    // One that could have been played there, so that the rules do not give it away.
    std::string other_move(const Game& game, int ply) {
        return to_text(random_.pick(legal_moves(game.positions()[ply])));
    }

    std::string struck_out(const std::string& move) {
        const auto [open, close] =
            random_.pick(std::to_array<std::pair<const char*, const char*>>({{"~~", "~~"},
                                                                             {"~", "~"},
                                                                             {"<s>", "</s>"},
                                                                             {"<del>", "</del>"},
                                                                             {"[strike]", "[/strike]"},
                                                                             {"<oops>", "</oops>"},
                                                                             {"^", "^"},
                                                                             {"✗", "✗"},
                                                                             {"@", "@"},
                                                                             {"/* ", " */"},
                                                                             {"<!-- ", " -->"},
                                                                             {"<span class=\"gone\">", "</span>"}}));
        return open + move + close;
    }

    std::string moves_of(const Game& game, bool marks, int in_a_line = 0) {
        const int marked = marks && random_.percent(70) ? random_.below(game.plies()) : -1;
        std::string text;
        for (int ply = 0; ply < game.plies(); ++ply) {
            if (ply > 0) text += in_a_line > 0 && ply % in_a_line == 0 ? "\n" : " ";
            if (is_numbered_ && ply % 2 == 0) text += std::format("{}. ", ply / 2 + 1);
            if (ply == marked) text += struck_out(other_move(game, ply)) + " ";
            text += to_text(game.moves()[ply]);
        }
        return text;
    }

    void pgn() {
        for (MeantGame& meant : record_.games) {
            const std::string result = has_results_ ? state_result(meant) : "*";
            record_.text += std::format("[White \"Ada\"]\n[Result \"{0}\"]\n\n{1} {0}\n\n", result,
                                        moves_of(meant.game, adds_, 12));
        }
        record_.is_plain = record_.is_plain && is_numbered_;
    }

    void lines() {
        const bool result_first = random_.percent(50);
        const std::string names = one_of({"", "", "Ada - Ben ", "Ada;Ben;", "Game: "});
        for (MeantGame& meant : record_.games) {
            const std::string result = state_result(meant), moves = moves_of(meant.game, adds_);
            record_.text += names + joined(result_first ? Cells{result, moves} : Cells{moves, result}) + "\n";
        }
        record_.is_plain = record_.is_plain && names.empty() && has_results_;
    }

    void paragraphs() {
        const int in_a_line = random_.pick(std::array{1, 2, 2, 6, 10});
        const bool has_titles = random_.percent(50);
        for (int number = 1; MeantGame& meant : record_.games)
            record_.text += std::format("{}{}\n{}\n\n", has_titles ? std::format("Game {}\n", number++) : "",
                                        moves_of(meant.game, adds_, in_a_line), state_result(meant));
        record_.is_plain = record_.is_plain && is_numbered_;
    }

    void engine_lines() {
        is_numbered_ = false;
        for (const MeantGame& meant : record_.games)
            record_.text += "position startpos moves " + moves_of(meant.game, adds_) + "\n";
    }

    std::string unknown_heading() {
        return one_of({"Better", "Computer", "Plan B", "Uwagi", "Elo", "Zug 2", "Try", "Coach"});
    }

    // The first row is the header. The added column has what `value` gives for each row.
    void write_table(std::vector<Cells> table, const std::function<std::string(std::size_t)>& move_for) {
        const std::ptrdiff_t place = random_.below(static_cast<int>(table[0].size()) + 1);
        const std::string holds = one_of({"moves", "moves", "a few moves", "words", "numbers"}),
                          delimiter = one_of({",", ";", "\t", " | "});
        for (std::size_t row = 0; row < table.size(); ++row) {
            const bool is_filled = holds == "moves" || (holds == "a few moves" && random_.percent(25));
            const std::string added = row == 0             ? unknown_heading()
                                      : is_filled          ? move_for(row - 1)
                                      : holds == "words"   ? "quite so"
                                      : holds == "numbers" ? std::to_string(1400 + random_.below(300))
                                                           : "";
            if (adds_) table[row].insert(table[row].begin() + place, added);
            for (const std::string& cell : table[row])
                record_.text += (&cell == table[row].data() ? "" : delimiter) + cell;
            record_.text += "\n";
        }
    }

    void sheet() {
        const bool has_pairs = random_.percent(70), black_first = has_pairs && random_.percent(40);
        const bool has_ids = record_.games.size() > 1 && (!is_numbered_ || random_.percent(50));
        const auto row_of = [&](std::string game, std::string number, Cells moves) {
            if (black_first) std::swap(moves[0], moves[1]);
            if (is_numbered_) moves.insert(moves.begin(), std::move(number));
            if (has_ids) moves.insert(moves.begin(), std::move(game));
            return moves;
        };
        std::vector<Cells> table{row_of("Game", one_of({"No", "#", "Nr."}),
                                        has_pairs ? Cells{"White", "Black"} : Cells{one_of({"Move", "Zug"})})};
        Cells others;
        for (int id = 1; const MeantGame& meant : record_.games) {
            Cells moves = to_texts(meant.game.moves());
            moves.emplace_back();
            for (int ply = 0, number = 1; ply < meant.game.plies(); ply += has_pairs ? 2 : 1) {
                table.push_back(row_of(std::to_string(id), std::to_string(number++),
                                       {&moves[ply], &moves[ply] + (has_pairs ? 2 : 1)}));
                others.push_back(other_move(meant.game, ply));
            }
            ++id;
        }
        write_table(std::move(table), [&](std::size_t row) { return others[row]; });
    }

    void rows() {
        std::vector<Cells> table{{one_of({"Date", "Datum"}), "White", "Black", one_of({"Result", "Ergebnis"}),
                                  one_of({"Moves", "Züge", "PGN"})}};
        for (MeantGame& meant : record_.games)
            table.push_back({"2026-03-01", "Ada", "Ben", state_result(meant), moves_of(meant.game, false)});
        const int first = random_.below(5);
        for (Cells& row : table) std::ranges::rotate(row, row.begin() + first);
        write_table(std::move(table), [&](std::size_t) { return moves_of(random_game(), false); });
    }

    void json() {
        const std::string key = one_of({"position", "begin", "state", "Lage", "extra"}),
                          holds = one_of({"the start", "moves", "a number"});
        nlohmann::json all;
        for (MeantGame& meant : record_.games) {
            nlohmann::json object{{"white", "Ada"}};
            if (adds_ && holds == "the start")
                meant.game = random_game(parse_position(".../.W./.../....../.../.B./... w 8 8").value());
            if (adds_)
                object[key] = holds == "the start" ? nlohmann::json(to_text(meant.game.start()))
                              : holds == "moves"   ? nlohmann::json(to_texts(random_game().moves()))
                                                   : nlohmann::json(7);
            object["moves"] = is_numbered_ ? nlohmann::json(moves_of(meant.game, false))
                                           : nlohmann::json(to_texts(meant.game.moves()));
            if (has_results_) object["result"] = state_result(meant);
            all.push_back(object);
            record_.text += object.dump() + "\n";
        }
        if (random_.percent(50)) record_.text = all.dump(random_.percent(50) ? 2 : -1);
    }

    Random& random_;
    bool is_numbered_, adds_, has_results_;
    WrittenRecord record_;
};

}  // namespace

WrittenRecord random_record(Random& random) { return RecordWriter(random).write(); }

}  // namespace millwright::testing
