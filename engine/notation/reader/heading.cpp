#include "notation/reader/heading.hpp"

#include <ranges>
#include <unordered_map>
#include "notation/dates.hpp"
#include "notation/notation.hpp"
#include "notation/reader/lexer.hpp"
#include "notation/record_words.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr std::size_t longest_heading = 60;

struct Meaning {
    Heads kind;
    std::string_view tag, words;  // without accents and spaces
};
// The first four also count as one word among others.
constexpr auto meanings = std::to_array<Meaning>({
    {Heads::other_move, "",
     "|better|best|alternative|alt|instead|suggestion|suggested|hint|correction|variation|"
     "besser|besserer|bester|vorschlag|empfehlung|empfohlen|tipp|statt|korrektur|"},
    {Heads::time, "", "|time|clock|seconds|sec|zeit|uhr|sekunden|bedenkzeit|restzeit|"},
    {Heads::note, "",
     "|note|notes|comment|comments|remark|remarks|annotation|notiz|notizen|kommentar|bemerkung|"
     "bemerkungen|anmerkung|anmerkungen|remarque|"},
    {Heads::capture, "",
     "|capture|captures|captured|take|takes|taken|remove|removes|removed|x|schlag|schlagt|"
     "geschlagen|nimmt|genommen|"},
    {Heads::number, "",
     "|#|no|nr|n|num|number|nummer|ply|halfmove|turn|move#|moveno|movenr|movenumber|zugnr|"
     "zugnummer|halbzug|"},
    {Heads::side, "", "|side|colour|color|player|user|username|who|whoplayed|farbe|spieler|wer|"},
    {Heads::undone, "", "|undone|undo|deleted|struck|cancelled|takenback|gestrichen|zuruckgenommen|"},
    {Heads::from, "", "|from|von|"},
    {Heads::to, "", "|to|nach|"},
    {Heads::move, "", "|move|notation|san|played|moveplayed|playedmove|point|zug|gespielt|feld|coup|ход|"},
    {Heads::moves, "",
     "|moves|movelist|movetext|plies|history|record|pgn|zuge|zuege|zugfolge|zugliste|verlauf|"
     "partieverlauf|spielverlauf|coups|"},
    {Heads::game, "", "|game|gameid|gameno|gamenumber|game#|partie|partienr|spiel|spielnr|"},
    {Heads::first_mover, "", "|first|firstplayer|starts|starter|startingplayer|tomove|sidetomove|beginnt|amzug|"},
    {Heads::last_position, "",
     "|lastmove|currentposition|finalposition|endposition|finalfen|finalboard|schlussstellung|endstellung|"},
    {Heads::tag, "FEN",
     "|fen|start|setup|position|board|startposition|startingposition|startpos|startfen|initial|"
     "initialposition|initialfen|stellung|startstellung|ausgangsstellung|"},
    {Heads::tag, "Date", "|date|playedon|playedat|dateplayed|dateofgame|gamedate|datum|spieldatum|"},
    {Heads::tag, "Result", "|result|res|ergebnis|erg|resultat|"},
    {Heads::tag, "Score", "|score|outcome|"},
    {Heads::tag, "Winner", "|winner|whowon|sieger|gewinner|"},
    {Heads::tag, "Event", "|event|tournament|turnier|veranstaltung|"},
    {Heads::tag, "Site", "|site|venue|location|ort|"},
    {Heads::tag, "Round", "|round|rd|runde|"},
    {Heads::tag, "Opening", "|opening|eroffnung|"},
    {Heads::tag, "Termination", "|termination|"},
    {Heads::tag, "Variant", "|variant|rules|regeln|"},
});
constexpr std::size_t telling_meanings = 4;

const Meaning* meaning_of(std::string_view word) {
    static const auto by_word = [] {
        std::unordered_map<std::string_view, const Meaning*> all;
        for (const Meaning& meaning : meanings)
            for (const auto each : std::views::split(meaning.words, '|'))
                if (!each.empty()) all.emplace(std::string_view(each), &meaning);
        return all;
    }();
    const auto found = by_word.find(word);
    return found == by_word.end() ? nullptr : found->second;
}

// "whiteTime (s)" has three.
std::vector<std::string> plain_words(std::string_view text) {
    std::string spaced;
    for (char last = ' '; const char letter : text) {
        const bool is_part = (letter & 0x80) != 0 || std::isalnum(letter) != 0 || letter == '#';
        if (!is_part || (last >= 'a' && ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9'))))
            spaced += ' ';
        if (is_part) spaced += letter;
        last = letter;
    }
    spaced = without_accents(spaced);
    const auto words = words_of(spaced);
    return {words.begin(), words.end()};
}

}  // namespace

Heading Heading::of(std::string_view text) {
    Heading heading{.text = std::string(text)};
    if (text.empty() || text.size() > longest_heading) return heading;
    std::vector<std::string> words = plain_words(text);
    const std::string whole = joined(words, "");
    if (is_among(whole, "|player1|playera|spieler1|spielera|")) words = {"white"};
    if (is_among(whole, "|player2|playerb|spieler2|spielerb|")) words = {"black"};
    std::erase_if(words, [&, is_alone = words.size() == 1](const std::string& word) {
        const auto side = word.size() > 1 || is_alone ? side_called(word) : std::nullopt;
        if (side) heading.side = side;
        heading.is_counted = heading.is_counted || parse_number(word);
        return side || parse_number(word) || is_among(word, "|s|the|my|mein|name|");
    });
    const std::string rest = joined(words, "");
    const Meaning* found = meaning_of(rest);
    for (const std::string& word : found ? std::vector<std::string>() : words)
        if (const Meaning* each = meaning_of(word);
            each && each < &meanings[telling_meanings] && (!found || each < found))
            found = each;
    if (found) std::tie(heading.kind, heading.tag) = std::pair(found->kind, found->tag);
    if (heading.side && (rest.empty() || heading.is(Heads::side, Heads::move, Heads::moves))) {
        heading.kind = Heads::player;
        heading.tag = heading.side == Side::white ? "White" : "Black";
    } else if (heading.is_counted && (rest.empty() || heading.is(Heads::number))) {
        heading.kind = Heads::move;
    } else if (heading.side && heading.is(Heads::tag)) {
        return {.text = heading.text};  // "White's score"
    }
    return heading;
}

std::string Heading::name() const {
    std::string spaced = text;
    std::ranges::replace_if(spaced, [](char letter) { return letter == '(' || letter == ')' || letter == ':'; }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : words_of(spaced))
        if (word != "-" && (!side || side_called(folded(word)) != side)) words.emplace_back(word);
    return joined(words);
}

std::string_view Heading::tag_for(std::string_view value) const {
    if (tag != "FEN" || folded(text) == "fen") return tag;
    const bool may_be_a_position =
        value.size() >= point_count || value.find_first_of("/,") != value.npos || names_a_move(value);
    return may_be_a_position && !iso_date(value) ? tag : "";
}

std::vector<Heading> headings_in(std::string_view line) {
    std::vector<Heading> headings;
    if (line.size() > 4 * longest_heading) return headings;
    Lexer lexer(line);
    for (Token token = lexer.next(); !token.is(Token::Kind::end); token = lexer.next()) {
        const bool is_a_value = headings.size() == 1 && headings[0].is(Heads::game) && parse_number(token.text);
        if (!is_a_value && !token.is(Token::Kind::word)) return {};
        if (!is_a_value) headings.push_back(Heading::of(token.raw));
    }
    return headings;
}

bool says_nothing(std::string_view line) {
    const std::vector<Heading> headings = headings_in(line);
    return !headings.empty() && !std::ranges::contains(headings, Heads::unknown, &Heading::kind);
}

bool change_the_order(std::span<const Heading> headings) {
    std::string sides;
    bool has_moves = false, has_others = false;
    for (const Heading& heading : headings) {
        if (heading.is(Heads::player)) sides += heading.tag[0];
        has_others = has_others ||
                     (has_moves && (heading.is(Heads::other_move) || (heading.is(Heads::unknown) && sides.empty())));
        has_moves = has_moves || heading.is(Heads::player, Heads::move);
    }
    return has_others || sides.starts_with("BW");
}

}  // namespace millwright
