#include "notation/movetext.hpp"

#include "notation/comments.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

class Movetext {
public:
    Movetext(const GameTree& tree, const std::map<NodeId, CoachRemark>& coach) : tree_(tree), coach_(coach) {}

    Pieces take() { return std::move(pieces_); }

    void add_note(NodeId node) {
        const Note& note = tree_.note(node);
        const auto remark = coach_.find(node);
        const std::string coach_sign = remark != coach_.end() && note.sign.empty() ? remark->second.sign : "";
        pieces_.append_range(pieces_of(note, coach_sign));
        if (remark != coach_.end()) pieces_.push_back(in_braces(coach_comment(coach_sign, remark->second.text)));
    }

    // `turn` counts plies from White's first, whether or not the game began there.
    void add_line(NodeId first, int turn, bool with_rivals) {
        bool interrupted = true;
        for (NodeId node = first; node != NodeId::none; node = tree_.next(node), ++turn) {
            add_move(node, turn, interrupted);
            const std::size_t after_move = pieces_.size();
            add_note(node);
            if (with_rivals || node != first)
                for (const NodeId other : tree_.children(tree_.parent(node)))
                    if (other != node) add_variation(other, turn);
            interrupted = pieces_.size() > after_move;
        }
    }

private:
    void add_move(NodeId node, int turn, bool interrupted) {
        const Note& note = tree_.note(node);
        const bool white = turn % 2 == 0;
        const std::string number = std::to_string(turn / 2 + 1) + (white ? ". " : "... ");
        if (!note.lead.empty()) pieces_.push_back(in_braces(comment_from(note.lead)));
        pieces_.push_back((white || interrupted ? number : "") + to_text(tree_.move(node)));
    }

    void add_variation(NodeId first, int turn) {
        const std::size_t opening = pieces_.size();
        add_line(first, turn, false);
        pieces_[opening].insert(0, "(");
        pieces_.back() += ")";
    }

    const GameTree& tree_;
    const std::map<NodeId, CoachRemark>& coach_;
    Pieces pieces_;
};

}  // namespace

std::string in_braces(std::string_view comment) { return "{" + std::string(comment) + "}"; }

Pieces pieces_of(const Note& note, std::string_view coach_sign) {
    Pieces pieces = glyphs_of(note, note.sign.empty() ? coach_sign : note.sign);
    if (!note.comment.empty()) pieces.push_back(in_braces(comment_from(note.comment)));
    for (const std::string& command : commands_of(note)) pieces.push_back(in_braces(command));
    for (const std::string& aside : note.asides) pieces.push_back(in_braces(aside_comment(aside)));
    return pieces;
}

Pieces movetext_of(const GameTree& tree, const std::map<NodeId, CoachRemark>& coach) {
    Movetext text(tree, coach);
    text.add_note(NodeId::root);
    text.add_line(tree.next(NodeId::root), index(tree.start().to_move()), true);
    return text.take();
}

Pieces variation_from(const GameTree& tree, NodeId first, int turn) {
    const std::map<NodeId, CoachRemark> no_remarks;
    Movetext text(tree, no_remarks);
    text.add_line(first, turn, false);
    return text.take();
}

}  // namespace millwright
