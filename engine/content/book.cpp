#include "content/book.hpp"

namespace millwright {
namespace {

constexpr int longest_line = 40;  // plies

void read_line_claims(const JsonValue& object, OpeningLine& line) {
    for (const JsonValue& group : object.items_at("claims")) {
        group.allow_keys({"at", "facts"});
        const Game so_far = line.game.up_to(group["at"].number(0, line.game.plies()));
        for (const JsonValue& claim : group["facts"].items())
            line.claims.push_back(Claim::read(claim, so_far, {}, line.named));
    }
}

OpeningLine read_opening(const JsonValue& object) {
    OpeningLine line = read_unfilled_line(object);
    const std::vector<JsonValue> turns = object.items_at("refutations");
    if (std::ssize(turns) != (line.game.plies() + 1) / 2) object.reject(say("content.line-not-filled"));
    for (int ply = index(line.side); const JsonValue& turn : turns) {
        const Value value = line.error && ply > *line.error ? Value::win : Value::draw;
        line.turns.push_back(
            {value, {line.game.moves()[ply]}, read_refutations(turn.items(), line.game.positions()[ply])});
        ply += 2;
    }
    line.payoff = read_sequence(object.items_at("payoff"), Game(line.game.position())).moves();
    read_line_claims(object, line);
    return line;
}

}  // namespace

OpeningLine read_unfilled_line(const JsonValue& object) {
    object.allow_keys({"id", "name", "side", "kind", "moves", "idea", "claims", "refutations", "payoff"});
    OpeningLine line{object["id"].text(), object["name"].text(), object["idea"].text(),
                     object["side"].one_of(side_names), object["kind"].one_of(opening_kind_names)};
    NamedMoves moves;
    line.game = read_named_line(object["moves"].items(), Game(), moves);
    if (moves.empty() || line.game.plies() > longest_line || line.game.position().to_move() == line.side)
        object["moves"].reject(say("content.line-ends", {{"limit", longest_line}}));
    const auto error = std::ranges::find_if(moves, &NamedMove::is_error);
    if (error != moves.end()) line.error = static_cast<int>(error - moves.begin());
    if (std::ranges::count_if(moves, &NamedMove::is_error) != (line.kind == OpeningLine::Kind::trap ? 1 : 0) ||
        (line.error && error->position.to_move() == line.side))
        object["moves"].reject(say("content.line-error"));
    return line;
}

int OpeningLine::sound_moves_at(int ply) const {
    return static_cast<int>(legal_moves(game.positions()[ply]).size() - turns[ply / 2].refutations.size());
}

Move move_of(const OpeningLine& line, int ply, const Position& position) {
    return transformed(line.game.moves()[ply], symmetry_between(line.game.positions()[ply], position));
}

void Book::read(const JsonValue& document, const std::string& file, Faults& faults) {
    const auto reporting = [&](const std::string& item, const auto& step) {
        try {
            step();
        } catch (const ContentError& error) {
            faults.push_back({file, item, error.what()});
        }
    };
    std::vector<JsonValue> names, lines;
    reporting("", [&] {
        document.require_format(book_format);
        document.allow_keys({"$schema", "format", "names", "openings"});
        lines = document["openings"].items();
        names = document.items_at("names");
    });
    for (const JsonValue& item : names)
        reporting("", [&] {
            item.allow_keys({"name", "moves"});
            const Position position = read_sequence(item["moves"].items(), Game()).position();
            names_.try_emplace(canonical_key(position), item["name"].text(), position);
        });
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::string label = std::to_string(i + 1);
        try {
            label = lines[i].as_root()["id"].text();
            if (find(label)) throw ContentError(say("content.repeated-id"));
            lines_.push_back(read_opening(lines[i].as_root()));
            lines_.back().file = file;
            for (const Position& position : lines_.back().game.positions())
                lines_at_[canonical_key(position)].push_back(lines_.size() - 1);
        } catch (const ContentError& error) {
            faults.push_back({file, say("content.line", {{"id", label}}), error.what()});
        }
    }
}

const OpeningLine* Book::find(std::string_view id) const {
    const auto found = std::ranges::find(lines_, id, &OpeningLine::id);
    return found == lines_.end() ? nullptr : &*found;
}

const OpeningName* Book::name_of(const Position& position) const {
    const auto found = names_.find(canonical_key(position));
    return found == names_.end() ? nullptr : &found->second;
}

std::vector<OpeningName*> Book::names_to_reword() {
    std::vector<OpeningName*> names;
    for (auto& entry : names_) names.push_back(&entry.second);
    std::ranges::sort(names, {}, &OpeningName::name);
    return names;
}

std::vector<const OpeningLine*> Book::lines_through(const Position& position, std::optional<Side> side) const {
    std::vector<const OpeningLine*> lines;
    if (const auto found = lines_at_.find(canonical_key(position)); found != lines_at_.end())
        for (const std::size_t i : found->second)
            if (!side || lines_[i].side == side) lines.push_back(&lines_[i]);
    return lines;
}

std::vector<BookMove> Book::moves_at(const Position& position, std::optional<Side> side) const {
    std::vector<BookMove> moves;
    const std::uint64_t key = canonical_key(position);
    for (const OpeningLine* line : lines_through(position, side)) {
        const auto& positions = line->game.positions();
        const int ply = static_cast<int>(std::ranges::find(positions, key, canonical_key) - positions.begin());
        if (ply == line->game.plies()) continue;
        auto same = std::ranges::find(moves, canonical_key(positions[ply + 1]),
                                      [&](const BookMove& each) { return canonical_key(after(position, each.move)); });
        if (same == moves.end()) same = moves.insert(same, {move_of(*line, ply, position), line->error == ply});
        same->lines.push_back(line);
    }
    std::ranges::stable_sort(moves, std::greater(), [](const BookMove& each) { return each.lines.size(); });
    return moves;
}

std::optional<OpeningReport> Book::report_on(const Game& game) const {
    if (game.start() != Position() || lines_.empty()) return std::nullopt;
    OpeningReport report;
    for (int ply = 0; ply <= std::min(game.plies(), longest_line); ++ply) {
        const Position& position = game.positions()[ply];
        if (const OpeningName* name = name_of(position)) report.opening = name;
        if (lines_at_.contains(canonical_key(position))) report.plies = ply;
    }
    report.next = moves_at(game.positions()[report.plies]);
    std::erase_if(report.next, [](const BookMove& each) { return each.is_error; });
    return report;
}

}  // namespace millwright
