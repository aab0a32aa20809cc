#include "session/surveyor.hpp"

#include "support/parallel.hpp"

namespace millwright {
namespace {

// Lets the window open, or a note be typed, before the library is asked what is left to do.
constexpr Milliseconds survey_lull{500};
// Each answer wakes the window, so quick ones come a few at a time.
constexpr std::size_t verdicts_at_once = 4;

}  // namespace

Surveyor::Surveyor(const Services& services) : services_(services), workers_(core_count()) {}

void Surveyor::consult_tables() { library_revision_.reset(); }

void Surveyor::begin_pass(Thoroughness thoroughness) {
    for (Worker& worker : workers_) worker = {};
    pass_ = thoroughness;
    waiting_.clear();
    looking_.start(services_, [thoroughness, solved = rules_solved_in(*services_.tables)](Store& store) {
        std::vector<std::int64_t> ids = SurveyStore(store).wanting(thoroughness, Whose::anyones, solved);
        std::ranges::reverse(ids);
        return ids;
    });
}

void Surveyor::give_work(Worker& worker) {
    std::vector<SurveyJob> jobs;
    for (const std::size_t most = pass_ == Thoroughness::verdicts ? verdicts_at_once : 1;
         jobs.size() < most && !waiting_.empty(); waiting_.pop_back())
        if (auto job = SurveyJob::load(services_.profile, waiting_.back())) jobs.push_back(*std::move(job));
    worker.games = static_cast<int>(jobs.size());
    if (jobs.empty()) return;
    worker.task.start(
        services_.executor,
        [jobs = std::move(jobs), wanted = pass_, tables = services_.tables](const std::stop_token& stop) mutable {
            for (SurveyJob& job : jobs) job.run(wanted, *tables, stop);
            return std::move(jobs);
        },
        Priority::low);
}

void Surveyor::update(bool may_begin) {
    for (Worker& worker : workers_)
        if (const auto done = worker.task.take()) SurveyJob::save(services_.profile, *done);
    if (auto found = looking_.take()) waiting_ = *std::move(found);

    if (const int revision = services_.profile.games.library_revision();
        std::exchange(library_revision_, revision) != revision)
        lull_.start(services_.executor, survey_lull);
    if (!may_begin) return;
    if (lull_.take()) begin_pass(first_survey_with(*services_.tables));
    if (lull_.pending()) return;

    // Only what the insights wait for is worth every core.
    const std::size_t hands = pass_ == Thoroughness::verdicts ? workers_.size() : 1;
    for (Worker& worker : std::span(workers_).first(hands))
        if (!worker.task.pending()) give_work(worker);
    if (pass_ == Thoroughness::verdicts && !busy()) begin_pass(Thoroughness::grades);
}

int Surveyor::in_hand() const {
    int games = 0;
    for (const Worker& worker : workers_) games += worker.task.pending() ? worker.games : 0;
    return games;
}

bool Surveyor::busy() const { return lull_.pending() || looking_.pending() || !waiting_.empty() || in_hand() > 0; }

int Surveyor::unsurveyed() const {
    return pass_ == Thoroughness::grades ? 0 : static_cast<int>(waiting_.size()) + in_hand();
}

}  // namespace millwright
