#include "notation/score_sheet.hpp"

#include <utility>

#include "notation/comments.hpp"
#include "notation/movetext.hpp"
#include "notation/notation.hpp"
#include "notation/reader/lexer.hpp"
#include "notation/reader/variations.hpp"

namespace millwright {

void add_written(std::vector<WrittenMove>& moves, std::string_view text, std::string_view sign) {
    if (moves.empty() || !text.starts_with('x')) moves.emplace_back();
    moves.back().text += text;
    add_sign(moves.back().note, sign);
}

std::string text_of(std::span<const WrittenMove> moves) {
    Pieces pieces;
    for (const WrittenMove& move : moves) {
        pieces.push_back(move.text);
        pieces.append_range(pieces_of(move.note));
    }
    return joined(pieces);
}

Result<WrittenMoves> written_moves_in(std::string_view text) {
    using Kind = Token::Kind;
    WrittenMoves written;
    auto& moves = written.moves;
    Lexer lexer(text, true);
    for (Token token = lexer.next(); !token.is(Kind::end); token = lexer.next()) {
        if (token.is(Kind::unclosed) || token.is(Kind::too_deep))
            return fail("record.unclosed", {{"text", token.text}});
        if (token.is(Kind::move) || token.is(Kind::word) || token.is(Kind::figure))
            add_written(moves, token.text, token.name);
        if (token.is(Kind::result)) written.result = token.text;
        if (moves.empty()) continue;
        if (token.is(Kind::sign)) add_sign(moves.back().note, token.text);
        if (token.is(Kind::comment)) take_comment(moves.back().note, token.comment());
        if (token.is(Kind::variation)) moves.back().note.asides.emplace_back(token.raw);
    }
    return written;
}

ScoreSheet ScoreSheet::of(const Record& record) {
    const GameTree& tree = record.tree;
    std::vector<NodeId> path = tree.played_path();
    if (path.size() == 1) path = tree.path_through();
    ScoreSheet sheet{tree.start(), tree.note(NodeId::root)};
    sheet.note.ends_game = false;
    for (int turn = index(tree.start().to_move()); const NodeId node : std::span(path).subspan(1)) {
        WrittenMove move{to_text(tree.move(node)), tree.note(node)};
        move.note.comment = joined(std::array{std::exchange(move.note.lead, {}), move.note.comment});
        move.note.ends_game = false;
        for (const NodeId other : tree.children(tree.parent(node)))
            if (other != node) move.note.asides.push_back(joined(variation_from(tree, other, turn)));
        ++turn;
        // Analysis past the game's end becomes a variation that repeats the last move.
        if (node == path.back())
            for (const NodeId later : tree.children(node))
                move.note.asides.push_back(move.text + " " + joined(variation_from(tree, later, turn)));
        sheet.moves.push_back(std::move(move));
    }
    if (const auto& error = record.error; error && error->is_a_slip())
        sheet.moves.append_range(
            written_moves_in(error->rest.empty() ? error->meant : error->rest).value_or(WrittenMoves()).moves);
    return sheet;
}

Game ScoreSheet::playable() const {
    Game game(start);
    for (const WrittenMove& written : moves) {
        const auto move = parse_move(game.position(), written.text);
        if (!move) break;
        game.play(*move);
    }
    return game;
}

void ScoreSheet::remove(int ply, int count) {
    Note& heir = ply > 0 ? moves[ply - 1].note : note;
    for (const WrittenMove& move : std::span(moves).subspan(ply, count)) {
        heir.comment = joined(std::array{heir.comment, move.note.comment});
        heir.asides.append_range(move.note.asides);
    }
    moves.erase(moves.begin() + ply, moves.begin() + ply + count);
}

void ScoreSheet::write_to(Record& record) const {
    const Game game = playable();
    WrittenNotes notes{{0, note}};
    for (int ply = 0; ply < game.plies(); ++ply) notes[ply + 1] = moves[ply].note;
    record.tree = tree_of(game, std::move(notes), {.is_ours = true});
    record.error.reset();
    if (const auto rest = std::span(moves).subspan(game.plies()); !rest.empty())
        record.error = {.written = rest[0].text, .meant = rest[0].text, .rest = text_of(rest)};
}

}  // namespace millwright
