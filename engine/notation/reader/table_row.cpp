#include "notation/reader/table_row.hpp"

#include "notation/notation.hpp"
#include "notation/reader/brackets.hpp"
#include "notation/reader/lexer.hpp"
#include "notation/record_words.hpp"

namespace millwright {
namespace {

constexpr std::size_t longest_row = 1 << 15, longest_broken_variation = 4096, most_tokens_in_a_cell = 12;

TableCell::Kind kind_of_one(const Token& token, TableCell& cell) {
    using Kind = TableCell::Kind;
    const auto number = parse_number(token.text);
    cell.number = number.value_or(0);
    cell.is_second_half = token.is_second_half;
    cell.side = side_called(token.text);
    cell.value = token.text;
    switch (token.kind) {
    case Token::Kind::number: return Kind::number;
    case Token::Kind::figure: return number ? Kind::number : Kind::figure;
    case Token::Kind::sign: return Kind::sign;
    case Token::Kind::result: return Kind::result;
    default: return cell.side ? Kind::side : Kind::words;
    }
}

// Takes a cell in quotes, if one begins there. A quote inside it is doubled.
std::optional<std::string> quoted_cell(std::string_view text, std::size_t& at, char delimiter) {
    const std::size_t open = text.find_first_not_of(' ', at);
    if (open == text.npos || text[open] != '"') return std::nullopt;
    std::string cell;
    for (std::size_t from = open + 1, quote = 0; (quote = text.find('"', from)) != text.npos; from = quote + 2) {
        cell += text.substr(from, quote - from);
        if (text.substr(quote).starts_with("\"\"")) {
            cell += '"';
            continue;
        }
        const std::size_t after = std::min(text.find_first_not_of(' ', quote + 1), text.size());
        if (after < text.size() && text[after] != delimiter && text[after] != '\r' && text[after] != '\n') break;
        at = after;
        return cell;
    }
    return std::nullopt;
}

// Finds where a row's unquoted cells end, from left to right. A comma inside a note parts no cells.
class CellEnds {
public:
    CellEnds(std::string_view text, char delimiter) : text_(text), delimiter_(delimiter) {}

    std::size_t after(std::size_t first) {
        const std::string stops{delimiter_, '\r', '\n', '{', '('};
        for (std::size_t at = first;; ++at) {
            at = std::min(text_.find_first_of(stops, at), text_.size());
            if (at == text_.size() || (text_[at] != '{' && text_[at] != '(')) return at;
            if (!brackets_close_) continue;
            const Brackets::End end = text_[at] == '{' ? end_of_comment(at) : end_of_variation(first, at);
            brackets_close_ = end.is_closed;
            if (end.is_closed) at = end.at;
        }
    }

private:
    Brackets::End end_of_comment(std::size_t open) const {
        return text_.find('}', open) == text_.npos ? Brackets::End{open} : Brackets(text_, false).of_comment(open);
    }

    // It leaves its line only if it follows a move and would be cut, or a stray bracket would swallow rows.
    Brackets::End end_of_variation(std::size_t cell, std::size_t open) {
        if (line_end_ <= open) line_end_ = text_.find_first_of("\r\n", open);
        const std::string_view line = text_.substr(0, line_end_), before = text_.substr(cell, open - cell);
        const Brackets::End end = Brackets(line, false).of_variation(open);
        if (end.is_closed || !line.substr(open).contains(delimiter_) || begins_a_sad_face(before) ||
            !names_a_move(before))
            return end;
        const std::string_view ahead = text_.substr(0, open + longest_broken_variation);
        return ahead.find(')', open) == ahead.npos ? end : Brackets(ahead, false).of_variation(open);
    }

    std::string_view text_;
    char delimiter_;
    std::size_t line_end_ = 0;
    bool brackets_close_ = true;  // after one that is left open, no other is searched
};

}  // namespace

TableCell TableCell::of(std::string_view text) {
    TableCell cell{.text = std::string(trimmed(text))};
    if (cell.text.empty()) return cell;
    std::vector<Token> tokens;
    std::vector<std::string> words;
    Lexer lexer(cell.text);
    for (Token token = lexer.next(); !token.is(Token::Kind::end) && tokens.size() < most_tokens_in_a_cell;
         token = lexer.next()) {
        if (token.is(Token::Kind::word)) words.push_back(token.text);
        if (tokens.emplace_back(std::move(token)).is(Token::Kind::unclosed)) break;
    }
    const auto any = [&](Token::Kind kind) { return std::ranges::contains(tokens, kind, &Token::kind); };
    const auto move = std::ranges::find(tokens, Token::Kind::move, &Token::kind);
    const auto is_a_ply = [](const Token& token) { return token.is(Token::Kind::move) && token.text[0] != 'x'; };
    if (tokens.empty()) return cell;
    if (tokens[0].name == "FEN" ||
        (cell.text.size() >= point_count && cell.text.find_first_not_of("WBwbOXox012 .,/_*@-") == text.npos)) {
        cell.kind = Kind::position;
    } else if (move != tokens.end()) {
        const bool is_alone =
            !any(Token::Kind::number) && !any(Token::Kind::figure) && std::none_of(move + 1, tokens.end(), is_a_ply);
        const bool has_prose = std::ranges::any_of(tokens, [](const Token& token) {
            return token.is(Token::Kind::word) && !token.has_colon && !only_leads_to_a_move(token.text);
        });
        cell.moves = static_cast<int>(std::ranges::count_if(tokens, is_a_ply));
        cell.kind = has_prose                                                     ? Kind::words
                    : !is_alone || std::ranges::any_of(tokens, &Token::has_colon) ? Kind::several_moves
                    : move->text.starts_with('x')                                 ? Kind::capture
                                                                                  : Kind::move;
    } else if (const auto result = result_in_words(words)) {
        cell.kind = Kind::result;
        cell.value = *result;
    } else if (tokens.size() == 1) {
        cell.kind = kind_of_one(tokens[0], cell);
    } else {
        cell.kind =
            words.empty() && !any(Token::Kind::comment) && !any(Token::Kind::variation) ? Kind::figure : Kind::words;
    }
    return cell;
}

std::optional<TableRow> TableRow::of(std::string_view text, char delimiter) {
    if (delimiter == ' ') {
        const std::string_view line = text.substr(0, text.substr(0, longest_row).find_first_of("\r\n"));
        std::string tabbed;
        for (std::string_view rest = trimmed(line); !rest.empty() && line.size() < longest_row;) {
            tabbed.append(rest.substr(0, rest.find("  "))) += '\t';
            rest = trimmed(rest.substr(std::min(rest.find("  "), rest.size())));
        }
        auto row = tabbed.empty() ? TableRow() : of(tabbed.substr(0, tabbed.size() - 1), '\t');
        if (row) row->length = std::min(line.size() + 1 + text.substr(line.size()).starts_with("\r\n"), text.size());
        return row;
    }
    const bool is_cut = text.size() > longest_row;
    text = text.substr(0, longest_row);
    TableRow row;
    CellEnds ends(text, delimiter);
    for (std::size_t at = 0;; ++at) {
        auto cell = quoted_cell(text, at, delimiter);
        if (!cell) {
            const std::size_t end = ends.after(at);
            cell = text.substr(at, end - at);
            at = end;
        }
        row.lines += static_cast<int>(std::ranges::count(*cell, '\n'));
        row.cells.push_back(TableCell::of(*cell));
        if (at == text.size() && is_cut) return std::nullopt;
        if (at < text.size() && text[at] == delimiter) continue;
        row.length = std::min(at + 1 + text.substr(at).starts_with("\r\n"), text.size());
        return row;
    }
}

const TableCell& TableRow::at(std::size_t column) const {
    static const TableCell none;
    return column < cells.size() ? cells[column] : none;
}

bool TableRow::has(TableCell::Kind kind) const { return std::ranges::contains(cells, kind, &TableCell::kind); }

bool TableRow::is_empty() const {
    return std::ranges::all_of(cells, [](const TableCell& cell) { return cell.kind == TableCell::Kind::empty; });
}

}  // namespace millwright
