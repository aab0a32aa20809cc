#include "notation/record.hpp"

#include "notation/notation.hpp"
#include "notation/record_words.hpp"

namespace millwright {
namespace {

constexpr std::size_t line_width = 80;

std::string escaped(std::string_view text, std::string_view special) {
    std::string out;
    for (const char letter : text) {
        if (special.contains(letter)) out += '\\';
        out += letter;
    }
    return out;
}

std::string tag_line(std::string_view name, std::string value) {
    std::ranges::replace_if(value, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return "[" + std::string(name) + " \"" + escaped(value, "\\\"") + "\"]\n";
}

// The moves and notes, as pieces between which a line may break.
class Movetext {
public:
    Movetext(const Record& record, const std::map<NodeId, CoachRemark>& coach) : tree_(record.tree), coach_(coach) {
        add_note(NodeId::root);
        add_line(tree_.next(NodeId::root), index(tree_.start().to_move()));
        if (record.error) add_comment(coach_comment("", record.error_text()));
        words_.push_back(record.stated_result);
    }

    const std::vector<std::string>& words() const { return words_; }

private:
    void add_comment(const std::string& text) {
        if (!text.empty()) words_.push_back("{" + escaped(text, "\\}") + "}");
    }

    void add_note(NodeId node) {
        const Note& note = tree_.note(node);
        add_comment(note.comment);
        if (const auto remark = coach_.find(node); remark != coach_.end())
            add_comment(coach_comment(note.sign.empty() ? remark->second.sign : "", remark->second.text));
        for (const std::string& aside : note.asides) words_.push_back("(" + aside + ")");
    }

    // `turn` counts plies from White's first, whether or not the game began there.
    void add_move(NodeId node, int turn, bool interrupted) {
        const Note& note = tree_.note(node);
        const auto remark = coach_.find(node);
        const bool white = turn % 2 == 0;
        const std::string number = std::to_string(turn / 2 + 1) + (white ? ". " : "... ");
        add_comment(note.lead);
        words_.push_back((white || interrupted ? number : "") + to_text(tree_.move(node)) +
                         (note.sign.empty() && remark != coach_.end() ? remark->second.sign : note.sign));
    }

    void add_line(NodeId first, int turn) {
        bool interrupted = true;
        for (NodeId node = first; node != NodeId::none; node = tree_.next(node), ++turn) {
            add_move(node, turn, interrupted);
            const std::size_t after_move = words_.size();
            add_note(node);
            if (const NodeId parent = tree_.parent(node); tree_.next(parent) == node)
                for (const NodeId other : tree_.children(parent))
                    if (other != node) add_variation(other, turn);
            interrupted = words_.size() > after_move;
        }
    }

    void add_variation(NodeId first, int turn) {
        const std::size_t opening = words_.size();
        add_line(first, turn);
        words_[opening].insert(0, "(");
        words_.back() += ")";
    }

    const GameTree& tree_;
    const std::map<NodeId, CoachRemark>& coach_;
    std::vector<std::string> words_;
};

}  // namespace

std::string Tags::value(std::string_view name) const {
    const auto found = std::ranges::find_if(all, [&](const auto& each) { return each.first == name; });
    return found == all.end() || found->second == "?" ? std::string() : found->second;
}

void Tags::set(const std::string& name, const std::string& value) {
    const auto found = std::ranges::find_if(all, [&](const auto& each) { return each.first == name; });
    if (found == all.end())
        all.emplace_back(name, value);
    else
        found->second = value;
}

std::string to_pgn(const Record& record, const std::map<NodeId, CoachRemark>& coach) {
    std::string text;
    for (const auto& [name, value] : record.tags.all) text += tag_line(name, value);
    text += tag_line("Result", record.stated_result);
    if (record.tree.start() != Position())
        text += tag_line("SetUp", "1") + tag_line("FEN", to_text(record.tree.start(), true));
    const Movetext movetext(record, coach);
    std::size_t column = line_width;
    for (const std::string& word : movetext.words()) {
        const bool breaks = column + 1 + word.size() > line_width;
        column = (breaks ? 0 : column + 1) + word.size();
        text += (breaks ? "\n" : " ") + word;
    }
    return text + "\n";
}

}  // namespace millwright
