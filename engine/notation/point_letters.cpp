#include "notation/point_letters.hpp"

#include <cctype>
#include <utility>

#include "notation/notation.hpp"

namespace millwright {
namespace {

// A stand-in is this, which no text has, and a letter for each of a move's three points.
constexpr char stand_in = '\x01';
constexpr std::size_t stand_in_length = 4;

int& open_stand_ins() {
    thread_local int open = 0;
    return open;
}

char code_of(Point point) { return static_cast<char>('A' + index(point)); }
Point point_coded(char code) { return static_cast<Point>(code - 'A'); }

std::optional<Point> take_point_after(std::string_view sign, std::string_view& text) {
    const auto point = text.starts_with(sign) ? parse_point(text.substr(sign.size(), 2)) : std::nullopt;
    if (point) text.remove_prefix(sign.size() + 2);
    return point;
}

// Takes a point, a move or a line from the front of the text.
std::string take_notation(std::string_view& text) {
    std::vector<Point> points;
    for (auto point = take_point_after("", text); point; point = take_point_after("-", text)) points.push_back(*point);
    if (points.size() <= 2)
        return in_words(Move{points.size() == 2 ? points.front() : Point::none, points.back(),
                             take_point_after("x", text).value_or(Point::none)});
    std::vector<std::string> line;
    for (const Point point : points) line.push_back(in_words(point));
    return joined(line, "-");
}

std::vector<std::string> each_in_words(PointSet points) {
    std::vector<std::string> words = names(points);
    for (std::string& word : words) word = in_words(*parse_point(word));
    return words;
}

}  // namespace

std::string in_words(Point point) { return in_words(Move{Point::none, point}); }

std::string in_words(Move move) {
    if (open_stand_ins() == 0 || !move.exists()) return to_text(move);
    return {stand_in, code_of(move.from), code_of(move.to), code_of(move.capture)};
}

std::vector<std::string> in_words(const Moves& moves) {
    std::vector<std::string> words;
    for (const Move move : moves) words.push_back(in_words(move));
    return words;
}

std::string listed(PointSet points, Conjunction conjunction) { return listed(each_in_words(points), conjunction); }

std::string line_text(PointSet line) { return joined(each_in_words(line), "-"); }

std::string with_points_in_words(std::string_view prose) {
    if (open_stand_ins() == 0) return std::string(prose);
    std::string words;
    while (!prose.empty()) {
        const bool starts_a_word = words.empty() || std::isalnum(static_cast<unsigned char>(words.back())) == 0;
        if (starts_a_word && std::islower(static_cast<unsigned char>(prose[0])) != 0 &&
            parse_point(prose.substr(0, 2))) {
            words += take_notation(prose);
        } else {
            if (prose.front() != stand_in) words += prose.front();
            prose.remove_prefix(1);
        }
    }
    return words;
}

PointLetters::StandIns::StandIns() { ++open_stand_ins(); }
PointLetters::StandIns::~StandIns() { --open_stand_ins(); }

std::string PointLetters::spelt_out(std::string_view text) {
    const auto is_a_code = [](char code) { return code >= 'A' && code <= code_of(Point::none); };
    std::string words;
    for (std::size_t at = text.find(stand_in); at != std::string_view::npos; at = text.find(stand_in)) {
        const std::string_view codes = text.substr(at + 1, stand_in_length - 1);
        if (codes.size() < stand_in_length - 1 || !std::ranges::all_of(codes, is_a_code)) break;
        const Move move{point_coded(codes[0]), point_coded(codes[1]), point_coded(codes[2])};
        const std::string from = move.places() ? "" : letter_for(move.from), to = letter_for(move.to);
        const std::string step = move.places() ? to : say("plain.step", {{"from", from}, {"to", to}});
        words.append(text.substr(0, at));
        words.append(move.captures() ? say("plain.capture", {{"move", step}, {"point", letter_for(move.capture)}})
                                     : step);
        text.remove_prefix(at + stand_in_length);
    }
    return words.append(text);
}

void PointLetters::begin_frame() {
    if (std::exchange(named_, {}).empty()) lettered_.clear();
}

void PointLetters::speak_of(const Position& position) {
    if (std::exchange(position_, position) == position) return;
    named_ = {};
    lettered_.clear();
}

std::string PointLetters::letter_of(Point point) const {
    constexpr std::string_view alphabet = "PQRSTUVXYZCDEFGHJKLMNOWB";  // A and I read as words, W and B as colours
    return std::string(alphabet.substr(std::ranges::find(lettered_, point) - lettered_.begin(), 1));
}

std::string PointLetters::letter_for(Point point) {
    if (point == Point::none) return {};
    named_ |= point;
    if (!std::ranges::contains(lettered_, point)) lettered_.push_back(point);
    return letter_of(point);
}

}  // namespace millwright
