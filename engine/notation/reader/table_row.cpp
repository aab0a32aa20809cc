#include "notation/reader/table_row.hpp"

#include "notation/notation.hpp"
#include "notation/reader/lexer.hpp"
#include "notation/record_words.hpp"

namespace millwright {
namespace {

constexpr std::size_t longest_row = 1 << 15, most_cells = 40, most_tokens_in_a_cell = 12;

TableCell::Kind kind_of_one(const Token& token, TableCell& cell) {
    using Kind = TableCell::Kind;
    const auto number = parse_number(token.text);
    cell.number = number.value_or(0);
    cell.is_second_half = token.is_second_half;
    cell.side = side_called(token.text);
    if (token.is(Token::Kind::result)) cell.result = token.text;
    switch (token.kind) {
    case Token::Kind::number: return Kind::number;
    case Token::Kind::figure: return number ? Kind::number : Kind::figure;
    case Token::Kind::sign: return Kind::sign;
    case Token::Kind::result: return Kind::result;
    default: return cell.side ? Kind::side : Kind::words;
    }
}

TableCell cell_with(std::string_view text) {
    using Kind = TableCell::Kind;
    TableCell cell{.text = std::string(trimmed(text))};
    std::vector<Token> tokens;
    std::vector<std::string> words;
    Lexer lexer(cell.text);
    for (Token token = lexer.next(); !token.is(Token::Kind::end) && tokens.size() < most_tokens_in_a_cell;
         token = lexer.next()) {
        if (token.is(Token::Kind::word)) words.push_back(token.text);
        tokens.push_back(std::move(token));
    }
    const auto any = [&](Token::Kind kind) { return std::ranges::contains(tokens, kind, &Token::kind); };
    const auto move = std::ranges::find(tokens, Token::Kind::move, &Token::kind);
    if (tokens.empty()) return cell;
    if (move != tokens.end()) {
        const bool is_alone = !any(Token::Kind::number) && !any(Token::Kind::figure) &&
                              std::ranges::none_of(move + 1, tokens.end(), [](const Token& token) {
                                  return token.is(Token::Kind::move) && !token.text.starts_with('x');
                              });
        const bool has_prose = std::ranges::any_of(tokens, [](const Token& token) {
            return token.is(Token::Kind::word) && !token.has_colon && !only_leads_to_a_move(token.text);
        });
        cell.names_a_move = true;
        cell.kind = has_prose                                                     ? Kind::words
                    : !is_alone || std::ranges::any_of(tokens, &Token::has_colon) ? Kind::several_moves
                    : move->text.starts_with('x')                                 ? Kind::capture
                                                                                  : Kind::move;
    } else if (const auto result = result_in_words(words)) {
        cell.kind = Kind::result;
        cell.result = *result;
    } else if (tokens.size() == 1) {
        cell.kind = kind_of_one(tokens[0], cell);
    } else {
        cell.kind =
            words.empty() && !any(Token::Kind::comment) && !any(Token::Kind::variation) ? Kind::figure : Kind::words;
    }
    return cell;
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

// The bracket that closes a comment, or on the same line a variation.
std::optional<std::size_t> partner_of(std::string_view text, std::size_t open) {
    const bool is_comment = text[open] == '{';
    std::size_t at = open;
    for (int depth = 1; depth > 0;) {
        at = text.find_first_of(is_comment ? "{}" : "()\r\n", at + 1);
        if (at == text.npos || !std::string_view("()}").contains(text[at])) return std::nullopt;
        depth += text[at] == '(' ? 1 : -1;
    }
    return at;
}

// A comma inside a note parts no cells. After a bracket that is left open, no other is searched.
std::size_t end_of_cell(std::string_view text, std::size_t at, char delimiter, bool& brackets_close) {
    const std::string stops{delimiter, '\r', '\n', '{', '('};
    for (;; ++at) {
        at = std::min(text.find_first_of(stops, at), text.size());
        if (at == text.size() || (text[at] != '{' && text[at] != '(')) return at;
        const auto close = brackets_close ? partner_of(text, at) : std::nullopt;
        brackets_close = close.has_value();
        at = close.value_or(at);
    }
}

}  // namespace

std::optional<TableRow> TableRow::of(std::string_view text, char delimiter) {
    const bool is_cut = text.size() > longest_row;
    text = text.substr(0, longest_row);
    TableRow row;
    bool brackets_close = true;
    for (std::size_t at = 0; row.cells.size() < most_cells; ++at) {
        auto cell = quoted_cell(text, at, delimiter);
        if (!cell) {
            const std::size_t end = end_of_cell(text, at, delimiter, brackets_close);
            cell = text.substr(at, end - at);
            at = end;
        }
        row.lines += static_cast<int>(std::ranges::count(*cell, '\n'));
        row.cells.push_back(cell_with(*cell));
        if (at == text.size() && is_cut) break;
        if (at < text.size() && text[at] == delimiter) continue;
        row.length = std::min(at + 1 + text.substr(at).starts_with("\r\n"), text.size());
        return row;
    }
    return std::nullopt;
}

bool TableRow::has(TableCell::Kind kind) const { return std::ranges::contains(cells, kind, &TableCell::kind); }

bool TableRow::is_empty() const {
    return std::ranges::all_of(cells, [](const TableCell& cell) { return cell.kind == TableCell::Kind::empty; });
}

}  // namespace millwright
