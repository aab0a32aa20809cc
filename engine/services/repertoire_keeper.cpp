#include "services/repertoire_keeper.hpp"

#include "notation/notation.hpp"
#include "profile/library_tree.hpp"

namespace millwright {
namespace {

bool are_the_same(const Repertoires& one, const Repertoires& other) {
    return std::ranges::equal(one, other, {}, &Repertoire::tree, &Repertoire::tree);
}

}  // namespace

void RepertoireKeeper::follow(Side side, std::shared_ptr<const Content> content) {
    const Profile& profile = services_.profile;
    const std::tuple wanted{side, profile.openings.revision(), profile.games.library_revision(), content.get()};
    if (wanted == audited_) return;
    audited_ = wanted;
    side_ = side;
    content_ = std::move(content);
    audit_.reset();
    auditing_.cancel();
    reading_.start(services_,
                   [side](Store& store) { return openings_played(store, GamesOf::learner(side), most_games_studied); });
}

void RepertoireKeeper::update() {
    if (auto games = reading_.take()) {
        games_ = *std::move(games);
        auditing_.start(services_.executor,
                        [own = services_.profile.openings.repertoire(side_), played = games_, content = content_,
                         tables = services_.tables](const std::stop_token& stop) {
                            return millwright::audit(own, played, content->book, *tables, stop);
                        });
    }
    if (auto made = auditing_.take()) audit_ = std::move(made);
    if (const auto imported = importing_.take()) take_in(imported->made);
}

void RepertoireKeeper::edit(const std::function<Result<void>(Repertoires&)>& change,
                            const std::function<std::string()>& said) {
    OpeningStore& store = services_.profile.openings;
    std::optional<Repertoires> before;
    const auto done = store.change([&](Repertoires& all) {
        before = all;
        return change(all);
    });
    has_failed_ = !done;
    news_ = done ? said() : done.error().message;
    if (!done) return;
    before_.emplace(*std::move(before), store.repertoires());
    edited_at_ = store.revision();
    audit_.reset();
    auditing_.cancel();
}

void RepertoireKeeper::add(const Game& line) {
    edit([&](Repertoires& all) { return all[index(side_)].add(line); },
         [&] { return say("repertoire.added", {{"move", numbered_move(line, line.plies() - 1)}}); });
}

void RepertoireKeeper::remove(const Position& position, Move move) {
    edit(
        [&](Repertoires& all) {
            all[index(side_)].remove(position, move);
            return Result<void>();
        },
        [&] { return say("repertoire.removed", {{"move", move}}); });
}

void RepertoireKeeper::mend(const FlaggedMove& flagged) {
    // The audit, which holds it, goes with the edit.
    const Game line = flagged.game.with(flagged.instead);
    const Move wrong = flagged.move;
    edit(
        [&](Repertoires& all) {
            all[index(side_)].remove(line.positions()[line.plies() - 1], wrong);
            return all[index(side_)].add(line);
        },
        [&] { return say("repertoire.mended", {{"move", wrong}, {"better", line.last_move()}}); });
}

void RepertoireKeeper::add_usual_moves() {
    edit([&](Repertoires& all) { return all[index(side_)].add(usual_moves(games_, side_)); },
         [&] { return say("repertoire.built", {{"count", own_games()}}); });
}

void RepertoireKeeper::import(std::function<Result<std::string>()> read) {
    importing_.start(services_.executor, [read = std::move(read), side = side_](const std::stop_token&) {
        return Imported{read().and_then([&](const std::string& text) { return read_repertoires(text, side); })};
    });
}

void RepertoireKeeper::take_in(const Result<RepertoireImport>& made) {
    constexpr std::size_t most_told = 3;
    int added = 0;
    edit(
        [&](Repertoires& all) {
            return made.and_then([&](const RepertoireImport& read) { return add_all(all, read.repertoires); })
                .transform([&](int moves) { added = moves; });
        },
        [&] {
            std::vector<std::string> sentences{say("repertoire.imported", {{"count", added}})};
            sentences.append_range(std::span(made->set_aside).first(std::min(most_told, made->set_aside.size())));
            return joined(sentences);
        });
}

void RepertoireKeeper::undo() {
    if (!can_undo()) return;
    const auto [before, after] = *before_;
    edit(
        [&](Repertoires& all) -> Result<void> {
            if (!are_the_same(all, after)) return fail("repertoire.changed-elsewhere");
            all = before;
            return {};
        },
        [] { return std::string(); });
    before_.reset();
}

}  // namespace millwright
