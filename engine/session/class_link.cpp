#include "session/class_link.hpp"

#include "profile/learners.hpp"

namespace millwright {
namespace {

// A second copy would be known by its fingerprint, so trying again does no harm.
Result<void> give_copy(SavedGame game, Side side, const Path& data_folder) {
    const std::string name = game.learners[index(side)];
    if (!std::ranges::contains(learners_in(data_folder), name)) return {};
    auto profile = Profile::open(profile_file(data_folder, name));
    game.id = game.revision = 0;
    game.seat = seat_of(side);
    game.is_owed = false;
    if (!profile || !profile->games.take_in({&game, 1})) return fail("class.not-shared", {{"name", name}});
    profile->diary.note_practice(game.started);
    return {};
}

}  // namespace

void ClassLink::look_for_homework() {
    looking_.start(services_.executor,
                   [folder = ClassFolder(data_folder_)](const std::stop_token&) { return folder.news(); });
}

void ClassLink::collect(std::vector<Path> paths) { waiting_.append_range(std::move(paths)); }

void ClassLink::share_a_game(const std::string& learner) {
    GameStore& games = services_.profile.games;
    if (const auto shared = sharing_.take()) {
        if (!shared->outcome) return services_.profile.store->report(shared->outcome.error());
        games.settle_debt(shared->game);
        library_seen_ = -1;
    }
    if (sharing_.pending() || std::exchange(library_seen_, games.library_revision()) == games.library_revision())
        return;
    auto game = games.owed();
    if (!game) return;
    sharing_.start(services_.executor,
                   [game = *std::move(game), learner, folder = data_folder_](const std::stop_token&) {
                       Shared shared{game.id};
                       for (const Side side : side_names.values())
                           if (shared.outcome && game.learners[index(side)] != learner)
                               shared.outcome = give_copy(game, side, folder);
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
