#include "content/book.hpp"

#include <cctype>

#include "content/book_file.hpp"
#include "notation/notation.hpp"

namespace millwright {

int OpeningLine::sound_moves_at(int ply) const {
    return static_cast<int>(legal_moves(game.positions()[ply]).size() - turns[ply / 2].refutations.size());
}

Move move_of(const Game& line, int ply, const Position& position) {
    return transformed(line.moves()[ply], symmetry_between(line.positions()[ply], position));
}

bool are_alike(const Position& position, Move one, Move other) {
    return one == other || canonical_key(after(position, one)) == canonical_key(after(position, other));
}

int plies_in_common(const Game& one, const Game& other) {
    const auto parting = std::ranges::mismatch(one.positions(), other.positions(), {}, canonical_key, canonical_key);
    return std::max(0, static_cast<int>(parting.in1 - one.positions().begin()) - 1);
}

std::string with_points_turned(std::string text, Symmetry symmetry) {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const bool starts_a_word =
            at == 0 || text[at - 1] == 'x' || !std::isalpha(static_cast<unsigned char>(text[at - 1]));
        if (const auto point = starts_a_word ? parse_point(std::string_view(text).substr(at, 2)) : std::nullopt)
            text.replace(at, 2, name(transformed(*point, symmetry)));
    }
    return text;
}

void Book::add(const Position& position, BookMove move) {
    Stop& stop = stops_.try_emplace(canonical_key(position), position).first->second;
    move.move = transformed(move.move, symmetry_between(position, stop.position));
    const auto known = std::ranges::find_if(
        stop.moves, [&](const BookMove& each) { return are_alike(stop.position, each.move, move.move); });
    if (known == stop.moves.end()) {
        stop.moves.push_back(move);
    } else if (!known->chance) {
        known->chance = move.chance;
        known->is_recommended = known->is_recommended || move.is_recommended;
    }
    std::ranges::stable_sort(stop.moves, std::greater(), &BookMove::chance);
}

void Book::add(OpeningLine line) {
    for (int ply = 0; ply <= line.game.plies(); ++ply) {
        const Position& position = line.game.positions()[ply];
        Stop& stop = stops_.try_emplace(canonical_key(position), position).first->second;
        if (stop.lines.empty() || stop.lines.back() != lines_.size()) stop.lines.push_back(lines_.size());
        if (ply < line.game.plies()) add(position, {line.game.moves()[ply], line.error == ply});
    }
    lines_.push_back(std::move(line));
}

void Book::read(const JsonValue& document, const std::string& file, Faults& faults) {
    std::string part;
    const auto reporting = [&](const auto& step) {
        try {
            step();
        } catch (const ContentError& error) {
            faults.push_back({file, part, error.what()});
        }
    };
    std::vector<JsonValue> names, positions, lines, ideas;
    reporting([&] {
        document.require_format(book_format);
        document.allow_keys({"$schema", "format", "names", "ideas", "openings", "positions"});
        lines = document["openings"].items();
        names = document.items_at("names");
        positions = document.items_at("positions");
        ideas = document.items_at("ideas");
    });
    for (const JsonValue& item : names)
        reporting([&] {
            OpeningName opening = read_opening_name(item);
            names_.try_emplace(canonical_key(opening.position), std::move(opening));
        });
    BookEntries entries;
    for (const JsonValue& item : positions)
        reporting([&] {
            BookEntry entry = read_book_entry(item);
            entry.file = file;
            if (!entries.try_emplace(canonical_key(entry.position), entry).second)
                item.reject(say("content.repeated-position"));
            entries_.push_back(std::move(entry));
        });
    for (const JsonValue& item : ideas)
        reporting([&] {
            OpeningIdea idea = read_opening_idea(item);
            if (std::ranges::contains(ideas_, idea.id, &OpeningIdea::id)) item.reject(say("content.repeated-id"));
            idea.file = file;
            ideas_at_.insert_or_assign(canonical_key(idea.position), ideas_.size());
            ideas_.push_back(std::move(idea));
        });
    for (int number = 1; const JsonValue& item : lines)
        reporting([&] {
            part = say("content.line", {{"id", number++}});
            const std::string id = item.as_root()["id"].text();
            part = say("content.line", {{"id", id}});
            if (find(id)) throw ContentError(say("content.repeated-id"));
            OpeningLine line = read_opening_line(item.as_root(), entries);
            line.file = file;
            add(std::move(line));
        });
    for (const BookEntry& entry : entries_)
        for (const BookMove& move : entry.moves)
            if (entry.file == file && has(entry.position) && has(after(entry.position, move.move)))
                add(entry.position, move);
}

const OpeningLine* Book::find(std::string_view id) const {
    const auto found = std::ranges::find(lines_, id, &OpeningLine::id);
    return found == lines_.end() ? nullptr : &*found;
}

const OpeningName* Book::name_of(const Position& position) const {
    const auto found = names_.find(canonical_key(position));
    return found == names_.end() ? nullptr : &found->second;
}

std::string Book::idea_at(const Position& position) const {
    const auto found = ideas_at_.find(canonical_key(position));
    if (found == ideas_at_.end()) return {};
    const OpeningIdea& idea = ideas_[found->second];
    return with_points_turned(idea.text, symmetry_between(idea.position, position));
}

std::vector<OpeningName*> Book::names_to_reword() {
    std::vector<OpeningName*> names;
    for (auto& entry : names_) names.push_back(&entry.second);
    std::ranges::sort(names, {}, &OpeningName::name);
    return names;
}

std::vector<const OpeningLine*> Book::lines_through(const Position& position, std::optional<Side> side) const {
    std::vector<const OpeningLine*> lines;
    if (const auto found = stops_.find(canonical_key(position)); found != stops_.end())
        for (const std::size_t i : found->second.lines)
            if (!side || lines_[i].side == side) lines.push_back(&lines_[i]);
    return lines;
}

std::vector<BookMove> Book::moves_at(const Position& position) const {
    const auto found = stops_.find(canonical_key(position));
    if (found == stops_.end()) return {};
    std::vector<BookMove> moves = found->second.moves;
    const Symmetry symmetry = symmetry_between(found->second.position, position);
    for (BookMove& each : moves) each.move = transformed(each.move, symmetry);
    return moves;
}

Move Book::recommended_at(const Position& position) const {
    const std::vector<BookMove> moves = moves_at(position);
    const auto found = std::ranges::find_if(moves, &BookMove::is_recommended);
    return found == moves.end() ? Move() : found->move;
}

std::optional<Game> Book::transposition_of(const Game& game) const {
    const auto lines = lines_through(game.position());
    if (lines.empty() || game.start() != Position()) return std::nullopt;
    const Game& first = lines.front()->game;
    const auto arrival = std::ranges::find(first.positions(), canonical_key(game.position()), canonical_key);
    const Game way = first.up_to(static_cast<int>(arrival - first.positions().begin()));
    if (plies_in_common(way, game) == game.plies()) return std::nullopt;
    return way.turned(symmetry_between(way.position(), game.position()));
}

std::optional<OpeningReport> Book::report_on(const Game& game) const {
    if (game.start() != Position() || lines_.empty()) return std::nullopt;
    OpeningReport report;
    for (int ply = 0; ply <= std::min(game.plies(), longest_book_line); ++ply) {
        const Position& position = game.positions()[ply];
        if (const OpeningName* name = name_of(position)) report.opening = name;
        if (has(position)) report.plies = ply;
    }
    report.next = moves_at(game.positions()[report.plies]);
    std::erase_if(report.next, [](const BookMove& each) { return each.is_error; });
    return report;
}

}  // namespace millwright
