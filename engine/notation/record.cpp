#include "notation/record.hpp"

#include "notation/notation.hpp"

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

std::vector<std::string> movetext(const Record& record) {
    std::vector<std::string> words;
    const Game& game = record.game;
    bool interrupted = true;
    for (int ply = 0; ply <= game.plies(); ++ply) {
        const auto found = record.remarks.find(ply);
        const Remark remark = found == record.remarks.end() ? Remark() : found->second;
        if (ply > 0) {
            const bool white = game.positions()[ply - 1].to_move() == Side::white;
            const std::string number = std::to_string(move_number(game, ply - 1)) + (white ? ". " : "... ");
            words.push_back((white || interrupted ? number : "") + to_text(game.moves()[ply - 1]) + remark.sign);
        }
        if (!remark.comment.empty()) words.push_back("{" + escaped(remark.comment, "\\}") + "}");
        for (const std::string& variation : remark.variations) words.push_back("(" + variation + ")");
        interrupted = ply == 0 || !remark.comment.empty() || !remark.variations.empty();
    }
    words.push_back(record.stated_result);
    return words;
}

}  // namespace

std::string Record::tag(std::string_view name) const {
    const auto found = std::ranges::find_if(tags, [&](const auto& each) { return each.first == name; });
    return found == tags.end() ? std::string() : found->second;
}

void Record::set_tag(const std::string& name, const std::string& value) {
    const auto found = std::ranges::find_if(tags, [&](const auto& each) { return each.first == name; });
    (found == tags.end() ? tags.emplace_back() : *found) = {name, value};
}

std::string to_pgn(const Record& record) {
    std::string text;
    for (const auto& [name, value] : record.tags) text += tag_line(name, value);
    text += tag_line("Result", record.stated_result);
    if (record.game.start() != Position())
        text += tag_line("SetUp", "1") + tag_line("FEN", to_text(record.game.start(), true));
    std::size_t column = line_width;
    for (const std::string& word : movetext(record)) {
        const bool breaks = column + 1 + word.size() > line_width;
        column = (breaks ? 0 : column + 1) + word.size();
        text += (breaks ? "\n" : " ") + word;
    }
    return text + "\n";
}

}  // namespace millwright
