#include "notation/variations.hpp"

#include <utility>

#include "notation/comments.hpp"
#include "notation/lexer.hpp"
#include "notation/notation.hpp"
#include "notation/record.hpp"
#include "notation/record_words.hpp"

namespace millwright {
namespace {

struct WrittenLine {
    Game game;
    WrittenNotes notes;
};

// Returns false for a word that has no place in a variation.
bool take_variation_word(WrittenLine& line, std::string_view written, bool numbered_points) {
    const std::string_view word = without_sign(written);
    const auto glyph = glyph_sign(word);
    if (!glyph && !word.empty()) {
        const auto move = parse_move(line.game.position(), numbered_points ? lettered(word) : word);
        if (!move) return false;
        line.game.play(*move);
    }
    if (line.game.plies() == 0) return false;
    Note& note = line.notes[line.game.plies()];
    if (glyph && note.sign.empty()) note.sign = *glyph;
    if (!glyph && !sign_of(written).empty()) note.sign = sign_of(written);
    return true;
}

// All of it, or nothing.
std::optional<WrittenLine> read_variation(const Position& start, std::string_view text, bool numbered_points) {
    const auto tokens = tokens_of(text);
    if (!tokens) return std::nullopt;
    WrittenLine line{Game(start)};
    for (const Token& token : *tokens) {
        if (token.kind == Token::Kind::number) continue;
        if (token.kind == Token::Kind::comment)
            take_comment(line.notes[line.game.plies()], token.text);
        else if (token.kind == Token::Kind::variation && line.game.plies() > 0 && !token.text.empty())
            line.notes[line.game.plies()].asides.push_back(token.text);
        else if (token.kind != Token::Kind::word || !take_variation_word(line, token.text, numbered_points))
            return std::nullopt;
    }
    if (line.game.plies() == 0) return std::nullopt;
    line.notes[1].lead = line.notes[0].comment;
    line.notes.erase(0);
    return line;
}

// The line starts at `from`, which is `depth` plies into the game.
void graft(GameTree& tree, NodeId from, int depth, WrittenLine line, bool numbered_points) {
    std::vector nodes{from};
    for (const Move move : line.game.moves()) nodes.push_back(tree.add(nodes.back(), move));
    for (auto& [ply, note] : line.notes) {
        for (std::string& aside : std::exchange(note.asides, {})) {
            auto variation =
                ply > 0 ? read_variation(tree.position(nodes[ply - 1]), aside, numbered_points) : std::nullopt;
            if (variation && depth + ply - 1 + variation->game.plies() <= longest_record)
                graft(tree, nodes[ply - 1], depth + ply - 1, *std::move(variation), numbered_points);
            else
                note.asides.push_back(std::move(aside));
        }
        tree.set_note(nodes[ply], std::move(note));
    }
}

}  // namespace

GameTree tree_of(const Game& main_line, WrittenNotes notes, bool numbered_points) {
    if (notes.empty()) return GameTree(main_line);
    GameTree tree{Game(main_line.start())};
    graft(tree, NodeId::root, 0, {main_line, std::move(notes)}, numbered_points);
    return tree;
}

}  // namespace millwright
