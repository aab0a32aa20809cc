#include "notation/reader/variations.hpp"

#include <utility>

#include "notation/comments.hpp"
#include "notation/notation.hpp"
#include "notation/reader/lexer.hpp"
#include "notation/record.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"

namespace millwright {
namespace {

struct WrittenLine {
    Game game;
    WrittenNotes notes;
};

// Nothing if it holds a word that has no place in a variation.
std::optional<std::vector<WrittenMove>> moves_of_variation(std::string_view text, const Dialect& dialect,
                                                           Note& before) {
    using Kind = Token::Kind;
    std::vector<WrittenMove> moves;
    Lexer lexer(text, dialect.is_ours);
    for (Token token = lexer.next(); !token.is(Kind::end) && moves.size() <= longest_record; token = lexer.next()) {
        if (!token.mark.empty()) return std::nullopt;
        if (token.is(Kind::move) || (token.is(Kind::figure) && dialect.points == Points::numbered))
            add_written(moves, token.is(Kind::move) ? token.text : lettered(token.text), token.name);
        else if (token.is(Kind::comment))
            take_comment(moves.empty() ? before : moves.back().note, flowed(token.comment(), dialect.is_flowed));
        else if (token.is(Kind::variation) && !moves.empty() && !token.raw.empty())
            moves.back().note.asides.emplace_back(token.raw);
        else if (token.is(Kind::sign) && !moves.empty())
            add_sign(moves.back().note, token.text);
        else if (!token.is(Kind::number))
            return std::nullopt;
    }
    return moves;
}

// All of it, or nothing.
std::optional<WrittenLine> read_variation(const Position& start, std::string_view text, const Dialect& dialect) {
    Note before;
    auto moves = moves_of_variation(text, dialect, before);
    if (!moves || moves->empty()) return std::nullopt;
    moves->front().note.lead = before.comment;
    WrittenLine line{Game(start)};
    for (WrittenMove& written : *moves) {
        const auto move = play_written(line.game.position(), written.text, written.note);
        if (!move) return std::nullopt;
        line.game.play(*move);
        if (written.note != Note()) line.notes[line.game.plies()] = std::move(written.note);
    }
    return line;
}

// What is no variation stays in its brackets, unless it may begin a comment that runs to the end of its line:
// the export breaks lines elsewhere, and it would then read as something else.
void keep_aside(Note& note, std::string aside, const Dialect& dialect) {
    aside = flowed(std::move(aside), !dialect.is_ours);
    if (dialect.is_ours || (aside.find_first_of(";#%") == aside.npos && !aside.contains("//")))
        note.asides.push_back(std::move(aside));
    else
        add_words(note, aside);
}

// The line starts at `from`, which is `depth` plies into the game.
void graft(GameTree& tree, NodeId from, int depth, WrittenLine line, const Dialect& dialect, int nesting = 0) {
    std::vector nodes{from};
    for (const Move move : line.game.moves()) nodes.push_back(tree.add(nodes.back(), move));
    for (auto& [ply, note] : line.notes) {
        for (std::string& aside : std::exchange(note.asides, {})) {
            auto variation = ply > 0 && nesting < deepest_variation
                                 ? read_variation(tree.position(nodes[ply - 1]), aside, dialect)
                                 : std::nullopt;
            if (variation && depth + ply - 1 + variation->game.plies() <= longest_record) {
                std::string().swap(aside);  // or each level of nesting would hold a copy
                graft(tree, nodes[ply - 1], depth + ply - 1, *std::move(variation), dialect, nesting + 1);
            } else {
                keep_aside(note, std::move(aside), dialect);
            }
        }
        tree.set_note(nodes[ply], std::move(note));
    }
}

}  // namespace

std::string flowed(std::string comment, bool is_flowed) {
    if (!is_flowed) return comment;
    std::erase(comment, '\r');
    std::ranges::replace(comment, '\n', ' ');
    return comment;
}

std::optional<Move> play_written(const Position& position, std::string_view text, Note& note) {
    const auto move = legal_move(position, text);
    if (move || note.asides.empty()) return move;
    const auto capturing = legal_move(position, std::string(text) + "(" + note.asides[0] + ")");
    if (capturing) note.asides.erase(note.asides.begin());
    return capturing;
}

GameTree tree_of(const Game& main_line, WrittenNotes notes, const Dialect& dialect) {
    if (notes.empty()) return GameTree(main_line);
    GameTree tree{Game(main_line.start())};
    graft(tree, NodeId::root, 0, {main_line, std::move(notes)}, dialect);
    return tree;
}

}  // namespace millwright
