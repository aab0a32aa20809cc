#include "content/book_file.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

void read_line_claims(const JsonValue& object, OpeningLine& line) {
    for (const JsonValue& group : object.items_at("claims")) {
        group.allow_keys({"at", "facts"});
        const Game so_far = line.game.up_to(group["at"].number(0, line.game.plies()));
        for (const JsonValue& claim : group["facts"].items())
            line.claims.push_back(Claim::read(claim, so_far, {}, line.named));
    }
}

KeepGoal read_turn(const JsonValue& object, const OpeningLine& line, int ply, const BookEntries& entries) {
    const Position& position = line.game.positions()[ply];
    KeepGoal turn{line.error && ply > *line.error ? Value::win : Value::draw};
    if (const auto own = object.find("refutations")) {
        const std::vector<JsonValue> turns = own->items();
        if (std::ssize(turns) != (line.game.plies() + 1) / 2) object.reject(say("content.line-not-filled"));
        turn.refutations = read_refutations(turns[ply / 2].items(), position);
    } else {
        const auto found = entries.find(canonical_key(position));
        if (found == entries.end() || !found->second.refutations) object.reject(say("content.line-not-filled"));
        turn.refutations = *found->second.refutations;
        turn = transformed(turn, symmetry_between(found->second.position, position));
    }
    turn.answers = {line.game.moves()[ply]};
    return turn;
}

}  // namespace

OpeningLine read_unfilled_line(const JsonValue& object) {
    object.allow_keys({"id", "name", "side", "kind", "moves", "idea", "claims", "refutations", "payoff"});
    OpeningLine line{object["id"].text(), object.text_at("name"), object.text_at("idea"),
                     object["side"].one_of(side_names), object["kind"].one_of(opening_kind_names)};
    NamedMoves moves;
    line.game = read_named_line(object["moves"].items(), Game(), moves);
    if (moves.empty() || line.game.plies() > longest_book_line || line.game.position().to_move() == line.side)
        object["moves"].reject(say("content.line-ends", {{"limit", longest_book_line}}));
    const auto error = std::ranges::find_if(moves, &NamedMove::is_error);
    if (error != moves.end()) line.error = static_cast<int>(error - moves.begin());
    if (std::ranges::count_if(moves, &NamedMove::is_error) != (line.kind == OpeningLine::Kind::trap ? 1 : 0) ||
        (line.error && error->position.to_move() == line.side))
        object["moves"].reject(say("content.line-error"));
    return line;
}

OpeningLine read_opening_line(const JsonValue& object, const BookEntries& entries) {
    OpeningLine line = read_unfilled_line(object);
    for (int ply = index(line.side); ply < line.game.plies(); ply += 2)
        line.turns.push_back(read_turn(object, line, ply, entries));
    line.payoff = read_sequence(object.items_at("payoff"), Game(line.game.position())).moves();
    read_line_claims(object, line);
    return line;
}

BookEntry read_book_entry(const JsonValue& object) {
    object.allow_keys({"position", "chances", "recommended", "refutations"});
    BookEntry entry{read_position(object["position"])};
    if (const auto chances = object.find("chances"))
        for (const auto& [word, chance] : chances->members()) {
            const NamedMove named = read_named_move(chance, word, entry.position);
            entry.moves.push_back(
                {named.move, named.is_error, false, 1.0 * chance.number(0, chance_scale) / chance_scale});
        }
    if (const auto recommended = object.find("recommended")) {
        const Move move = recommended->checked(parse_move(entry.position, recommended->text()));
        auto found = std::ranges::find(entry.moves, move, &BookMove::move);
        if (found == entry.moves.end()) found = entry.moves.insert(found, {move});
        if (found->is_error) recommended->reject(say("content.recommends-error"));
        found->is_recommended = true;
    }
    if (const auto list = object.find("refutations"))
        entry.refutations = read_refutations(list->items(), entry.position);
    return entry;
}

OpeningIdea read_opening_idea(const JsonValue& object) {
    object.allow_keys({"id", "moves", "text", "claims"});
    OpeningIdea idea{object["id"].text(), object["text"].text()};
    const Game game = read_named_line(object["moves"].items(), Game(), idea.named);
    idea.position = game.position();
    for (const JsonValue& claim : object.items_at("claims"))
        idea.claims.push_back(Claim::read(claim, game, {}, idea.named));
    return idea;
}

OpeningName read_opening_name(const JsonValue& object) {
    object.allow_keys({"name", "moves"});
    return {object["name"].text(), read_sequence(object["moves"].items(), Game()).position()};
}

}  // namespace millwright
