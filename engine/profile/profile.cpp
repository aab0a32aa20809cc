#include "profile/profile.hpp"

#include "profile/migrations/schema.hpp"

namespace millwright {

Result<Profile> Profile::open(const Path& file) {
    return open_migrated(file).transform([&](Database database) {
        return Profile{std::make_unique<Store>(std::move(database), file.has_parent_path() ? file : Path())};
    });
}

Profile Profile::unborn(const Path& file) {
    return {std::make_unique<Store>(open_migrated(":memory:").value(), file, Store::Birth::at_first_write)};
}

Profile Profile::temporary() { return open(":memory:").value(); }

void Profile::identify(const Identity& learner) {
    for (start_identifying(learner); is_identifying();) identify_some();
}

void Profile::start_identifying(const Identity& learner) {
    identifying.awaited.push_back(learner);
    identify_some();
}

void Profile::identify_some() {
    if (!is_identifying()) return;
    const Identity& learner = identifying.awaited.front();
    std::optional<GameStore::Recognised> step;
    const bool saved = store->transaction([&] {
        step = games.recognise(settings.get().identity, learner, identifying.last_game);
        if (step && step->is_last) settings.change([&](Settings& changed) { changed.identity = learner; });
        return step.has_value();
    });
    const bool goes_on = saved && !step->is_last;
    identifying.last_game = goes_on ? step->last_game : 0;
    if (goes_on) return;
    identifying.awaited.pop_front();
    puzzles.reload_own();
}

void Profile::seat(SavedGame& game, Seat seat) {
    game.seat = seat;
    games.seat(game.id, seat);
    const auto side = side_in(seat);
    const Tags tags = game.imported ? game.imported->tags : Tags();
    const std::string name = tags.value(side == Side::white ? "White" : "Black");
    Identity learner = identity();
    if (side && !name.empty() && learner.lacks_name()) learner.names = {name};
    if (side && game.imported && tags.value("White").empty() && tags.value("Black").empty() && learner.lacks_side())
        learner.unnamed = seat;
    if (learner != identity()) return start_identifying(learner);
    puzzles.reload_own();
}

Result<Profile> Profile::temporary_copy(const Path& file) {
    // SQLite writes beside a database even to read it, so it is given a copy in a folder where it may.
    const ScratchFolder scratch;
    const Path copy = scratch.path() / "profile";
    if (const auto copied = Database::copy_file(file, copy); !copied) return std::unexpected(copied.error());
    auto source = Database::open(copy);
    if (!source) return std::unexpected(source.error());
    if (source->is_damaged() || std::filesystem::is_empty(copy)) return fail(ErrorCode::damaged, "profile.not-whole");
    Database memory = Database::open(":memory:").value();
    const auto copied = migrate(*source).and_then([&] { return source->copy_to(memory); });
    if (!copied) return std::unexpected(copied.error());
    return Profile{std::make_unique<Store>(std::move(memory), Path())};
}

}  // namespace millwright
