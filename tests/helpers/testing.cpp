#include "helpers/testing.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <thread>

#include "support/random.hpp"

namespace millwright::testing {
namespace {

template <class T>
T required(Result<T> result) {
    if (!result) FAIL(result.error().message);
    return *std::move(result);
}

}  // namespace

Position position(std::string_view text) { return required(parse_position(text)); }

Move move(std::string_view text) { return required(parse_move_form(text)); }

Game game(std::string_view moves, const Position& start) {
    Game played(start);
    return required(play_moves(played, moves).transform([&] { return played; }));
}

PointSet points(std::string_view text) {
    PointSet set;
    for (const std::string_view word : words_of(text)) set |= parse_point(word).value();
    return set;
}

PointSet points_named_in(std::string_view sentence) {
    PointSet named;
    for (std::size_t at = 0; at + 2 <= sentence.size(); ++at)
        named |= parse_point(sentence.substr(at, 2)).value_or(Point::none);
    return named;
}

std::string sorted(const Moves& moves) {
    auto texts = to_texts(moves);
    std::ranges::sort(texts);
    return joined(texts);
}

std::string bytes_of(const Path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

bool mentions(std::string_view text, std::string_view part) {
    if (!text.contains(part)) MESSAGE("\"", part, "\" is not in \"", text, "\"");
    return text.contains(part);
}

std::vector<std::vector<std::string>> table(std::string_view name) {
    std::ifstream file(source_folder / "tests/data" / name);
    std::vector<std::vector<std::string>> rows;
    for (std::string line; std::getline(file, line);) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
    }
    REQUIRE(rows.size() > 1);
    rows.erase(rows.begin());
    return rows;
}

std::vector<Position> sample_positions(std::size_t count, std::uint64_t seed, Rules rules) {
    Random random(seed);
    std::vector<Position> positions;
    for (Game played(Position::start(rules)); positions.size() < count;) {
        played.play(random.pick(legal_moves(played.position())));
        if (played.outcome())
            played = Game(Position::start(rules));
        else if (random.percent(played.plies() < 30 ? 25 : 8))
            positions.push_back(played.position());
    }
    return positions;
}

const Content& shipped_content() {
    static const Content content = read_shipped(source_folder, Extent::all);
    return content;
}

void record_game(Profile& profile, Opponent against, Value result, int hints, bool rated) {
    const auto winner =
        result == Value::draw ? std::nullopt : std::optional(result == Value::win ? Side::white : Side::black);
    SavedGame saved{.against = against,
                    .seat = Seat::white,
                    .hints = hints,
                    .outcome = Outcome{winner ? Ending::resignation : Ending::agreement, winner},
                    .rated = rated && hints == 0};
    profile.games.save(saved);
}

void wait_until(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(thinning);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) FAIL("waited in vain");
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

std::shared_ptr<const Content> content_with(std::vector<Puzzle> puzzles) {
    return std::make_shared<Content>(Content{.puzzles = std::move(puzzles)});
}

Path TemporaryFolder::write(const Path& name, std::string_view content) const {
    std::filesystem::create_directories((path() / name).parent_path());
    REQUIRE((std::ofstream(path() / name, std::ios::binary) << content).good());
    return path() / name;
}

}  // namespace millwright::testing
