#include "notation/notation.hpp"

#include <cctype>
#include <charconv>
#include <ranges>

#include "notation/move_scanner.hpp"
#include "notation/refusal.hpp"
#include "notation/sanmill.hpp"

namespace millwright {
namespace {

constexpr std::array<std::size_t, 7> row_lengths{3, 3, 3, 6, 3, 3, 3};

char lower(char letter) { return static_cast<char>(std::tolower(static_cast<unsigned char>(letter))); }

Result<void> read_rows(std::string_view text, Setup& setup) {
    const auto rows = std::ranges::count(text, '/') + 1;
    if (rows != std::ssize(row_lengths)) return fail("position.rows", {{"count", rows}});
    int rank = 7;
    std::size_t next = 0;
    for (const std::size_t length : row_lengths) {
        const std::string_view row = text.substr(0, text.find('/'));
        text.remove_prefix(std::min(text.size(), row.size() + 1));
        if (row.find_first_not_of("WBwb.") != std::string_view::npos)
            return fail("position.letter", {{"rank", rank}, {"row", row}});
        if (row.size() != length)
            return fail("position.row-length", {{"rank", rank}, {"row", row}, {"expected", length}});
        for (const char letter : row) {
            const Point point = reading_order[next++];
            if (letter != '.') (lower(letter) == 'w' ? setup.white : setup.black) |= point;
        }
        --rank;
    }
    return {};
}

// Points with no sign between them mean what clicks on them would: "d6b6" slides, or else places and takes.
Result<Move> read_move(std::string_view text, const Position* position) {
    Letters letters(text);
    letters.skip_any(" \t");
    auto scanned = scan_move(letters);
    if (scanned) scanned->text += scan_capture_in_brackets(letters).value_or("");
    letters.skip_any(" \t\r\n");
    if (!scanned || letters.next() != Letters::none || scanned->text[0] == 'x')
        return fail("move.form", {{"text", text}});
    std::array<Point, 5> points{};
    std::string links;
    for (std::string_view rest = scanned->text; !rest.empty();) {
        const auto point = parse_point(rest.substr(0, 2));
        if (!point) return fail("move.no-such-point", {{"text", rest.substr(0, 2)}});
        points[links.size()] = *point;
        rest.remove_prefix(2);
        if (!rest.empty()) links += rest.size() > 2 && (rest[0] == '-' || rest[1] > '9') ? rest[0] : ' ';
        if (!rest.empty() && links.back() != ' ') rest.remove_prefix(1);
    }
    if (links.ends_with("xx")) return fail("move.takes-two");
    const bool is_placing = position && position->my_hand() > 0 && position->empty().has(points[0]);
    if (links.empty()) return Move{Point::none, points[0]};
    if (links == "x" || (links == " " && is_placing)) return Move{Point::none, points[0], points[1]};
    if (links == "-" || links == " ") return Move{points[0], points[1]};
    if (links.size() == 2 && links[0] != 'x' && links[1] != '-') return Move{points[0], points[1], points[2]};
    return fail("move.form", {{"text", text}});
}

}  // namespace

std::string name(Point point) {
    const Cell cell = cell_of(point);
    return {static_cast<char>('a' + cell.file), static_cast<char>('1' + cell.rank)};
}

std::optional<Point> parse_point(std::string_view text) {
    if (text.size() != 2) return std::nullopt;
    static const auto by_cell = [] {
        std::array<std::array<std::optional<Point>, 7>, 7> all{};
        for (const Point point : all_points) all[cell_of(point).file][cell_of(point).rank] = point;
        return all;
    }();
    const auto file = static_cast<unsigned>(lower(text[0]) - 'a'), rank = static_cast<unsigned>(text[1] - '1');
    return file < 7 && rank < 7 ? by_cell[file][rank] : std::nullopt;
}

std::vector<std::string> names(PointSet points) {
    std::vector<std::string> all;
    for (const Point point : reading_order)
        if (points.has(point)) all.push_back(name(point));
    return all;
}

std::string to_text(Move move) {
    std::string text = move.places() ? name(move.to) : name(move.from) + "-" + name(move.to);
    return move.captures() ? text + "x" + name(move.capture) : text;
}

std::vector<std::string> to_texts(const Moves& moves) {
    std::vector<std::string> texts;
    for (const Move move : moves) texts.push_back(to_text(move));
    return texts;
}

int move_number(const Game& game, int ply) { return (ply + index(game.start().to_move())) / 2 + 1; }

std::string numbered_move(const Game& game, int ply) {
    return std::to_string(move_number(game, ply)) + (game.positions()[ply].to_move() == Side::white ? ". " : "... ") +
           to_text(game.moves()[ply]);
}

std::string numbered_line(std::span<const Move> line, int plies_before, std::optional<std::size_t> error) {
    std::vector<std::string> words;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const std::size_t ply = plies_before + i;
        const std::string number = std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? ".\u00A0" : "…\u00A0");
        words.push_back(joined(
            std::array<std::string, 3>{ply % 2 == 0 || i == 0 ? number : "", to_text(line[i]), i == error ? "?" : ""},
            ""));
    }
    return joined(words, "  ");
}

Result<Move> parse_move_form(std::string_view text) { return read_move(text, nullptr); }

Result<Move> parse_move(const Position& position, std::string_view text) {
    const auto move = read_move(text, &position);
    if (move && !is_legal(position, *move)) return std::unexpected(Error{refusal(position, *move)});
    return move;
}

std::optional<Move> legal_move(const Position& position, std::string_view text) {
    const auto move = read_move(text, &position);
    return move && is_legal(position, *move) ? std::optional(*move) : std::nullopt;
}

Result<void> play_moves(Game& game, std::string_view moves) {
    for (const std::string_view text : words_of(moves)) {
        const auto move = parse_move(game.position(), text);
        if (!move)
            return fail("move.at-ply", {{"ply", game.plies() + 1}, {"text", text}, {"cause", move.error().message}});
        game.play(*move);
    }
    return {};
}

std::string to_text(const Position& position, bool is_whole) {
    std::string text;
    std::size_t next = 0;
    for (const std::size_t length : row_lengths) {
        if (next > 0) text += '/';
        for (std::size_t i = 0; i < length; ++i) {
            const Point point = reading_order[next++];
            text += position.men(Side::white).has(point) ? 'W' : position.men(Side::black).has(point) ? 'B' : '.';
        }
    }
    text += position.to_move() == Side::white ? " w" : " b";
    for (const Side side : side_names.values()) text += " " + std::to_string(position.in_hand(side));
    if (is_whole && position.quiet_plies() > 0) text += " " + std::to_string(position.quiet_plies());
    if (is_whole && !position.rules().is_standard()) text += " " + to_text(position.rules());
    return text;
}

Result<Position> parse_position(std::string_view text, Rules assumed) {
    auto words = words_of(text);
    if (is_sanmill_position(words))
        return parse_sanmill_position(words).transform([&](const Position& read) { return read.under(assumed); });
    Setup setup{.rules = assumed};
    if (words.size() > 4 && words.back().size() > 4 && !parse_number(words.back())) {
        const auto rules = parse_rules(words.back());
        if (!rules) return fail("rules.unknown", {{"text", words.back()}});
        setup.rules = *rules;
        words.pop_back();
    }
    if (words.size() != 4 && words.size() != 5) return fail("position.form");
    if (const auto rows = read_rows(words[0], setup); !rows) return std::unexpected(rows.error());
    const char side = words[1].size() == 1 ? lower(words[1][0]) : '?';
    if (side != 'w' && side != 'b') return fail("position.side", {{"text", words[1]}});
    setup.to_move = side == 'w' ? Side::white : Side::black;
    const std::array fields{&setup.white_in_hand, &setup.black_in_hand, &setup.quiet_plies};
    for (std::size_t i = 2; i < words.size(); ++i) {
        const auto number = parse_number(words[i]);
        if (!number) return fail("position.number", {{"text", words[i]}});
        *fields[i - 2] = *number;
    }
    return Position::from(setup);
}

std::vector<std::string_view> words_of(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(spaces, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(spaces, end);
    }
    return words;
}

std::optional<int> parse_number(std::string_view text) {
    int number = 0;
    const char* const first = std::to_address(text.begin());
    const auto [end, error] = std::from_chars(first, first + text.size(), number);
    if (error != std::errc() || end != first + text.size()) return std::nullopt;
    return number;
}

std::string with_single_spaces(std::string_view text) {
    return joined(std::ranges::to<std::vector<std::string>>(words_of(text)));
}

}  // namespace millwright
