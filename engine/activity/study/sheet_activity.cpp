#include "activity/study/sheet_activity.hpp"

#include "notation/notation.hpp"
#include "notation/record_words.hpp"

namespace millwright {

SheetActivity::SheetActivity(const Services& services)
    : SheetActivity(services, {.started = services.now(),
                               .tree = GameTree(Game(Position::start(services.profile.settings.get().rules))),
                               .imported = Origin()}) {}

SheetActivity::SheetActivity(const Services& services, SavedGame game)
    : services_(services), saved_(std::move(game)), sheet_(ScoreSheet::of(saved_.record())) {
    const Tags& tags = saved_.imported->tags;
    is_seated_by_hand_ = saved_.own_side() && saved_.seat != services.profile.identity().seat_between(
                                                                 tags.value("White"), tags.value("Black"));
    read_sheet();
    // A word that only the reader of the whole record stumbled over.
    if (has_a_slip() != saved_.has_a_slip()) read_the_sheet();
    selected_ = playable_.plies();
}

void SheetActivity::read_sheet() {
    playable_ = sheet_.playable();
    corrections_.clear();
    correcting_.cancel();
    if (has_a_slip())
        correcting_.start(services_.executor,
                          [sheet = sheet_](const std::stop_token&) { return corrections_for(sheet); });
}

void SheetActivity::read_the_sheet() {
    Record record = saved_.record();
    sheet_.write_to(record);
    saved_.tree = std::move(record.tree);
    saved_.imported->error = std::move(record.error);
    read_sheet();
    saved_.outcome = has_a_slip() ? std::nullopt : playable_.outcome();
    select(selected_);
    keep();
    if (saved_.id != 0) services_.profile.puzzles.retract_unplayed(saved_.id, playable_);
}

void SheetActivity::keep() {
    GameStore& games = services_.profile.games;
    if (sheet_.size() > 0 || !saved_.imported->tags.all.empty()) {
        games.save(saved_);
    } else if (saved_.id != 0) {
        games.discard(saved_);
        saved_.id = saved_.revision = 0;
    }
}

void SheetActivity::update() {
    if (auto found = correcting_.take()) corrections_ = *std::move(found);
}

void SheetActivity::put(int ply, std::vector<WrittenMove> moves) {
    remember();
    const bool replaces = ply < sheet_.size();
    const bool mends = replaces && ply == playable_.plies();
    if (replaces) {
        if (moves.front().note == Note()) moves.front().note = sheet_.moves[ply].note;
        sheet_.moves.erase(sheet_.moves.begin() + ply);
    }
    sheet_.moves.insert(sheet_.moves.begin() + ply, moves.begin(), moves.end());
    selected_ = ply + static_cast<int>(moves.size());
    const bool had_a_slip = has_a_slip();
    read_the_sheet();
    // Somebody who is still copying the sheet out goes on; somebody who corrects it is led to what needs it next.
    if (mends || (replaces && has_a_slip() && !had_a_slip)) selected_ = playable_.plies();
}

Result<void> SheetActivity::write(std::string_view text) {
    auto written = written_moves_in(text);
    if (!written) return std::unexpected(written.error());
    if (sheet_.size() + std::ssize(written->moves) > longest_record)
        return fail("record.too-long", {{"limit", longest_record}});
    if (!written->moves.empty()) put(selected_, std::move(written->moves));
    if (written->result) set_result(*written->result);
    return {};
}

void SheetActivity::play(Move move) {
    if (std::ranges::contains(board().legal, move)) put(ply_on_board(), {{to_text(move)}});
}

std::string SheetActivity::text_of(const Correction& correction) const {
    std::vector<std::string> written;
    for (const WrittenMove& move : std::span(sheet_.moves).subspan(correction.ply, correction.removed))
        written.push_back(move.text);
    const int turn = correction.ply + index(sheet_.start.to_move());
    // A blank stands for a move that was left out, and is not something that anybody wrote.
    const bool fills_a_blank = correction.kind == Correction::Kind::replace && written.front() == blank_move;
    return say_of({"correction", correction_names}, fills_a_blank ? Correction::Kind::insert : correction.kind,
                  {{"number", turn / 2 + 1},
                   {"side", turn % 2 == 0 ? Side::white : Side::black},
                   {"written", joined(written)},
                   {"meant", joined(to_texts(correction.added))}});
}

void SheetActivity::correct(const Correction& correction) {
    remember();
    // Somebody who is still copying the sheet out goes on at its end.
    const bool is_copying = selected_ == sheet_.size();
    const int ply = correction.ply;
    correction.apply_to(sheet_);
    read_the_sheet();
    select(has_a_slip() ? playable_.plies() : is_copying ? sheet_.size() : ply);
}

void SheetActivity::set_tag(const std::string& name, const std::string& value) {
    Tags& tags = saved_.imported->tags;
    tags.set(name, value);
    if (value.empty()) std::erase_if(tags.all, [&](const auto& tag) { return tag.first == name; });
    const Seat before = saved_.seat;
    if (!is_seated_by_hand_ && (name == "White" || name == "Black"))
        saved_.seat =
            Identity{services_.profile.identity().names}.seat_between(tags.value("White"), tags.value("Black"));
    keep();
    if (saved_.seat != before) services_.profile.puzzles.reload_own();
}

void SheetActivity::set_rules(Rules rules) {
    remember();
    sheet_.start = sheet_.start.under(rules);
    read_the_sheet();
    select(playable_.plies());
}

void SheetActivity::set_result(std::string result) {
    saved_.imported->stated_result = std::move(result);
    keep();
}

void SheetActivity::take_seat(Seat seat) {
    is_seated_by_hand_ = true;
    const std::string tag = seat == Seat::white ? "White" : "Black";
    const Identity learner = services_.profile.identity();
    Tags& tags = saved_.imported->tags;
    const bool is_named = learner.answers_to(tags.value("White")) || learner.answers_to(tags.value("Black"));
    if (side_in(seat) && !is_named && !learner.names.empty() && tags.value(tag).empty())
        tags.set(tag, learner.names.front());
    saved_.seat = seat;
    keep();
    services_.profile.puzzles.reload_own();
}

BoardView SheetActivity::board_view(const Presentation&) const {
    const int ply = ply_on_board();
    BoardView view = BoardView::at(playable_, ply);
    if (sheet_.size() < longest_record) view.legal = legal_moves(view.position);
    view.not_now = say("board.game-over");
    if (ply < playable_.plies())
        view.marks.arrows = {
            {playable_.moves()[ply], view.position.to_move(), ArrowKind::shared, say("arrow.written")}};
    return view;
}

bool SheetActivity::can(Action action) const {
    switch (action) {
    case Action::undo: return !earlier_.empty();
    case Action::insert: return selected_ < sheet_.size() && sheet_.size() < longest_record;
    case Action::remove: return selected_ < sheet_.size();
    case Action::next_error: return has_a_slip() && selected_ != playable_.plies();
    default: return stepped(action, selected_, sheet_.size()).has_value();
    }
}

void SheetActivity::act(Action allowed) {
    switch (allowed) {
    case Action::undo:
        sheet_ = std::move(earlier_.back().sheet);
        selected_ = earlier_.back().selected;
        earlier_.pop_back();
        break;
    case Action::insert:
        remember();
        sheet_.moves.insert(sheet_.moves.begin() + selected_, {std::string(blank_move)});
        break;
    case Action::remove:
        remember();
        sheet_.remove(selected_, 1);
        break;
    case Action::next_error: return select(playable_.plies());
    default: return select(*stepped(allowed, selected_, sheet_.size()));
    }
    read_the_sheet();
}

}  // namespace millwright
