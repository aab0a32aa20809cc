#include "notation/reader/written_game.hpp"

#include <ranges>
#include "notation/notation.hpp"
#include "notation/reader/numbering.hpp"
#include "notation/reader/variations.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"

namespace millwright {
namespace {

constexpr int most_blanks = 20;

// In a game with numbered points a lettered move is a slip, just as a number is among letters.
bool mixes_points(const WrittenPly& ply) { return !ply.numbered.empty() && ply.numbered == ply.text; }

// As far as it can be played.
Game play_out(WrittenGame& written, int plies) {
    Game game(written.start);
    for (WrittenPly& ply : std::span(written.plies).first(plies)) {
        const auto move = mixes_points(ply) ? std::nullopt : play_written(game.position(), ply.text, ply.note);
        if (!move) break;
        game.play(*move);
    }
    return game;
}

Stop at_bad_move(const WrittenGame& game, int at) {
    const WrittenPly& ply = game.plies[at];
    const bool is_numbered = !ply.numbered.empty();
    const bool has_no_such_number = is_numbered && (mixes_points(ply) || !parse_move_form(ply.text));
    return {at,
            {has_no_such_number ? RecordError::Cause::no_such_number : RecordError::Cause::unplayable,
             is_numbered ? ply.numbered : ply.text, ply.text, ply.line}};
}

// Whether those plies are a game by themselves too.
bool stands_alone(const WrittenGame& game, int from, int end) {
    Position position = Position::start(game.start.rules());
    for (const WrittenPly& ply : std::span(game.plies).subspan(from, end - from)) {
        const auto move = legal_move(position, ply.text);
        if (!move) return false;
        position = after(position, *move);
    }
    return true;
}

bool remains(const WrittenDoubt& doubt, const WrittenGame& written, const Game& game) {
    const int ply = doubt.stop.ply;
    if (ply > game.plies()) return false;
    if (doubt.kind == Doubt::about_last_move) return true;
    if (ply == 0) return doubt.kind != Doubt::if_play_goes_on && written.size() > 0;
    if (ply < written.size()) return true;
    return doubt.kind == Doubt::surely || (doubt.kind == Doubt::if_playable && legal_move(game.position(), doubt.move));
}

// A number that agrees with the count settles all that came before it.
std::optional<Stop> first_doubt(const WrittenGame& written, const Game& game) {
    int settled = -1;
    for (int ply = 0; ply < written.size(); ++ply)
        if (written.plies[ply].claims.number) settled = ply;
    std::optional<Stop> first;
    // Another game may begin where all the rest falls into games of its own.
    for (int end = written.size(); const WrittenDoubt& doubt : written.doubts | std::views::reverse) {
        const int ply = doubt.stop.ply;
        const bool follows_its_number =
            doubt.stop.error.cause == RecordError::Cause::mark && doubt.kind == Doubt::surely;
        if (ply < settled || (ply == settled && !follows_its_number)) continue;
        const bool parts = doubt.kind == Doubt::none && stands_alone(written, ply, end);
        if (parts) end = ply;
        if (parts ? ply <= game.plies() : doubt.kind != Doubt::none && remains(doubt, written, game))
            first = doubt.stop;
    }
    return first;
}

// For the score sheet, with blanks where it should stop and ask.
std::string text_from(const WrittenGame& game, int first, int blanks_at, int blanks) {
    std::vector<WrittenMove> rest;
    for (int ply = first; ply <= game.size(); ++ply) {
        if (ply == blanks_at) rest.resize(rest.size() + std::min(blanks, most_blanks), {std::string(blank_move)});
        if (ply < game.size()) rest.push_back({game.plies[ply].text, game.plies[ply].note});
    }
    return text_of(rest);
}

}  // namespace

Record record_of(WrittenGame written, bool is_ours) {
    put_in_order(written);
    claim_by_lines(written);
    std::optional<Stop> stop = written.fault;
    Game game = play_out(written, stop ? stop->ply : written.size());
    int blanks_at = stop ? stop->ply : -1, blanks = 1;
    const auto stop_sooner = [&](const Stop& other, int blank) {
        if (stop && stop->ply <= other.ply) return false;
        stop = other;
        blanks_at = blank;
        return true;
    };
    if (const auto doubt = first_doubt(written, game)) stop_sooner(*doubt, doubt->ply);
    // A move that is missing makes the next one impossible, so it is the truer cause. One too many is its own.
    const auto miscount = first_miscount(written);
    const bool is_spelt_badly = game.plies() < written.size() && !parse_move_form(written.plies[game.plies()].text);
    if (miscount &&
        (game.plies() >= miscount->noticed ||
         (miscount->missing > 0 && !is_spelt_badly && game.plies() >= miscount->stop.ply)) &&
        stop_sooner(miscount->stop, miscount->noticed))
        blanks = std::max(miscount->missing, 1);
    if (game.plies() < written.size()) stop_sooner(at_bad_move(written, game.plies()), -1);

    if (written.unclear_result && !stop && !is_ours) stop = {game.plies(), *written.unclear_result};

    Record record{std::move(written.tags), std::move(written.stated_result)};
    if (record.stated_result == mover_resigns)
        record.stated_result = stop ? "*" : game.position().to_move() == Side::white ? black_wins : white_wins;
    if (stop) {
        game = game.up_to(stop->ply);
        record.error = stop->error;
        if (stop->error.is_a_slip()) record.error->rest = text_from(written, stop->ply, blanks_at, blanks);
    }
    WrittenNotes notes;
    if (written.note != Note()) notes[0] = std::move(written.note);
    for (int ply = 0; ply < game.plies(); ++ply)
        if (written.plies[ply].note != Note()) notes[ply + 1] = std::move(written.plies[ply].note);
    const bool has_numbered_points = !written.plies.empty() && !written.plies[0].numbered.empty();
    record.tree = tree_of(game, std::move(notes),
                          {has_numbered_points ? Points::numbered : Points::lettered, written.is_flowed, is_ours});
    return record;
}

}  // namespace millwright
