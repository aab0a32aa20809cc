#include "session/survey_job.hpp"

#include "services/own_puzzles.hpp"

namespace millwright {
namespace {

// A thousand imported games must not bury the trainer.
constexpr int most_untried_puzzles = 30;

bool has_room_for_puzzles(const PuzzleStore& store) {
    const auto is_untried = [&](const Puzzle& puzzle) { return !store.history().card(puzzle.id); };
    return std::ranges::count_if(store.own(), is_untried) < most_untried_puzzles;
}

}  // namespace

std::vector<Rules> rules_solved_in(const Tables& tables) {
    std::vector<Rules> solved;
    std::ranges::copy_if(all_rules, std::back_inserter(solved), [&](Rules rules) { return tables.complete(rules); });
    return solved;
}

Thoroughness first_survey_with(const Tables& tables) {
    return rules_solved_in(tables).empty() ? Thoroughness::estimated : Thoroughness::verdicts;
}

SurveyJob::SurveyJob(SavedGame saved, Profile& profile)
    : saved_(std::move(saved)), game_(saved_.tree.played()), reviews_(profile.reviews.load(saved_.id, game_)) {}

std::optional<SurveyJob> SurveyJob::load(Profile& profile, std::int64_t game) {
    auto saved = profile.games.find(game);
    if (!saved || saved->has_a_slip()) return std::nullopt;
    return SurveyJob(*std::move(saved), profile);
}

void SurveyJob::run(Thoroughness wanted, const Tables& tables, const std::stop_token& stop) {
    // Half-built tables would give reviews that look final and are not.
    const bool has_tables = tables.complete(game_.start().rules());
    survey_ = survey_game(game_, saved_.own_side(), wanted, reviews_, has_tables ? tables : Tables::none(), stop);
    if (has_tables && !tables.complete(game_.start().rules())) survey_.reset();
    if (survey_ && !survey_->proven) survey_->thoroughness = Thoroughness::estimated;
}

void SurveyJob::save(Profile& profile) const {
    if (!survey_ || !profile.surveys.save(saved_, *survey_)) return;
    const std::vector<MoveKey> keys = keys_of(game_);
    std::vector<ReviewStore::Item> errors;
    for (const Slip& slip : survey_->slips) errors.push_back({keys[slip.ply], slip.ply, &*reviews_[slip.ply]});
    profile.reviews.save(saved_.id, errors);
    if (!has_room_for_puzzles(profile.puzzles)) return;
    for (const Puzzle& puzzle : puzzles_from(saved_, reviews_)) profile.puzzles.save_own(puzzle);
}

void SurveyJob::save(Profile& profile, std::span<const SurveyJob> jobs) {
    profile.store->transaction([&] {
        for (const SurveyJob& job : jobs) job.save(profile);
        return true;
    });
}

}  // namespace millwright
