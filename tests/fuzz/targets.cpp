#include "fuzz/targets.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "authoring/fill.hpp"
#include "classroom/results.hpp"
#include "content/content.hpp"
#include "notation/notation.hpp"
#include "notation/record.hpp"
#include "search/uci.hpp"
#include "solver/distances.hpp"
#include "solver/table_file.hpp"
#include "support/decoding.hpp"
#include "support/json_writer.hpp"

namespace millwright::testing {
namespace {

void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

// A position on the first line, and moves on the rest.
void feed_notation(std::string_view bytes) {
    const std::string text = to_utf8(std::string(bytes)).value_or("");
    const std::size_t cut = std::min(text.find('\n'), text.size());
    const auto position = parse_position(text.substr(0, cut));
    require(!position || parse_position(to_text(*position, true)).value_or(Position()) == *position,
            "a position reads back");
    Game game(position.value_or(Position()));
    std::ignore = play_moves(game, text.substr(cut));
    const auto move = parse_move(game.start(), text.substr(cut));
    require(!move || is_legal(game.start(), *move), "a move that is read is legal");
    require(parse_position(to_text(game.position())).has_value(), "moves lead to a valid position");
}

void feed_records(std::string_view bytes) {
    for (const Record& record :
         read_records(to_utf8(std::string(bytes)).value_or("")).value_or(std::vector<Record>())) {
        if (record.error || record.tree.size() == 1) continue;
        const auto again = to_utf8(to_pgn(record)).and_then(read_records);
        require(again && again->size() == 1 && !again->front().error, "its PGN is one sound game");
        // The export puts the tags in order, and spells the date in its own way.
        for (const auto& [name, value] : record.tags.all)
            require(name == "Date" || again->front().tags.value(name) == record.tags.value(name), "its tags read back");
        require(again->front().tree == record.tree, "its moves, variations and notes read back");
    }
}

void feed_content(std::string_view bytes) {
    const std::string text = to_utf8(std::string(bytes)).value_or("");
    std::ignore = Assignment::parse(text).and_then([](const Assignment& each) { return each.items(Content()); });
    std::ignore = parse_results(text);
    const auto document = JsonValue::parse(text);
    if (!document) return;
    Faults faults;
    std::ignore = read_lesson(*document, "file", faults);
    Book book;
    book.read(*document, "file", faults);
    for (const OpeningLine& line : book.lines())
        require(book.report_on(line.game)->plies == line.game.plies(), "a line is in the book");
    const auto puzzles = read_puzzles(*document, "file", faults);
    require(read_puzzles(JsonValue::parse(puzzles_to_json(puzzles)).value(), "file", faults).size() == puzzles.size(),
            "puzzles read back");
    if (const auto tidied = filled_lesson(text, Tables::none()))
        require(nlohmann::json::parse(*tidied) == nlohmann::json::parse(text), "tidying changes nothing");
}

void read_whole(const solver::TableSet& set, solver::Part part) {
    try {
        const solver::TableReader reader(set, part);
        solver::Bytes block;
        for (const auto& [section, count] : reader.block_counts())
            for (std::size_t i = 0; i < count; ++i) reader.read(section, i, block);
        std::ignore = reader.tallies();
    } catch (const solver::TableError& error) {
        require(std::string_view(error.what()).contains(".mwt"), "the fault names the file");
    }
}

// As a whole file, and past the checksums: as a section's block inside a sound file.
void feed_tables(std::string_view bytes) {
    static const ScratchFolder folder;
    const solver::TableSet set{folder.path()};
    const solver::Part part = solver::Part::moving(3);
    std::ofstream(part.file(set), std::ios::binary) << bytes;
    read_whole(set, part);
    const auto block = std::as_bytes(std::span(bytes));
    std::ignore =
        solver::find_distance(block, static_cast<int>(bytes.size() % 3), static_cast<solver::Index>(bytes.size() % 7));
    if (bytes.size() % 16 != 0) return;  // writing waits for the disk
    solver::TableWriter writer(set, part);
    writer.begin_section(solver::tally_section, 1);
    writer.add(std::array{solver::compressed(block)});
    writer.finish({});
    read_whole(set, part);
}

void feed_uci(std::string_view bytes) {
    const auto words = words_of(bytes);
    const auto game = read_uci_position(words);
    require(!game || parse_position(to_text(game->game.position())).has_value(), "the position is valid");
    const auto limits = read_uci_limits(words, Side::white, Milliseconds(1));
    require(!limits || limits->depth >= 1, "the depth is at least one");
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr auto all = std::to_array<FuzzTarget>({{"notation", feed_notation},
                                                           {"records", feed_records},
                                                           {"content", feed_content},
                                                           {"tables", feed_tables},
                                                           {"uci", feed_uci}});
    return all;
}

}  // namespace millwright::testing
