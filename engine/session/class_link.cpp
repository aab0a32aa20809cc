#include "session/class_link.hpp"

#include "profile/learners.hpp"

namespace millwright {
namespace {

// A second copy would be known by its fingerprint, so trying again does no harm. Returns whether there is such a
// learner.
Result<bool> give_copy(SavedGame game, Side side, const Path& data_folder) {
    const std::string name = game.learners[index(side)];
    if (!std::ranges::contains(learners_in(data_folder), name)) return false;
    auto profile = Profile::open(profile_file(data_folder, name));
    game.id = game.revision = 0;
    game.seat = seat_of(side);
    game.is_owed = false;
    if (!profile || !profile->games.take_in({&game, 1})) return fail("class.not-shared", {{"name", name}});
    profile->diary.note_practice(game.started);
    return true;
}

}  // namespace

void ClassLink::look_for_homework(const std::string& learner) {
    looking_.start(services_.executor, [folder = ClassFolder(data_folder_), learner](const std::stop_token&) {
        return folder.news(learner);
    });
}

void ClassLink::collect(std::vector<Path> paths) { waiting_.append_range(std::move(paths)); }

void ClassLink::share_a_game(const std::string& learner) {
    GameStore& games = services_.profile.games;
    if (const auto shared = sharing_.take()) {
        if (!shared->is_copied) return services_.profile.store->report(shared->is_copied.error());
        // Who only lent their profile for it keeps no game of other people's.
        *shared->is_copied && !shared->game.own_side() ? games.discard(shared->game)
                                                       : games.settle_debt(shared->game.id);
        if (const auto still = games.owed(); still && still->id == shared->game.id) return;  // it cannot be saved
        library_seen_ = -1;
    }
    if (sharing_.pending() || std::exchange(library_seen_, games.library_revision()) == games.library_revision())
        return;
    auto game = games.owed();
    if (!game) return;
    sharing_.start(
        services_.executor, [game = *std::move(game), learner, folder = data_folder_](const std::stop_token&) {
            Shared shared{game, false};
            for (const Side side : side_names.values())
                if (shared.is_copied && game.learners[index(side)] != learner)
                    shared.is_copied =
                        give_copy(game, side, folder).transform([&](bool given) { return given || *shared.is_copied; });
            return shared;
        });
}

std::optional<Collected> ClassLink::update(const std::string& learner, const Content& content) {
    if (const auto news = looking_.take())
        follow_the_class(services_.profile, learner, *news, content, day_of(services_.now()));
    share_a_game(learner);
    auto collected = collecting_.take();
    if (!collecting_.pending() && !waiting_.empty())
        collecting_.start(services_.executor,
                          [paths = std::exchange(waiting_, {}), folder = data_folder_](const std::stop_token& stop) {
                              return millwright::collect(paths, folder, stop);
                          });
    if (!collected) return std::nullopt;
    std::erase_if(collected->assignments, [&](const Assignment& each) {
        const auto taken = services_.profile.assignments.take(each, content, true);
        if (!taken) collected->faults.push_back(taken.error().message);
        return !taken;
    });
    return collected;
}

}  // namespace millwright
