#pragma once

#include "services/profile_query.hpp"
#include "session/survey_job.hpp"

namespace millwright {

// Works through the library in the background, newest first: verdicts and causes for all, then the accuracies.
// What is left to do is read from the profile, so it goes on after a restart.
class Surveyor {
public:
    explicit Surveyor(const Services& services);

    // Nothing new is begun unless `may_begin`.
    void update(bool may_begin);
    void consult_tables();

    bool busy() const;
    // The library has changed, and it has yet to look.
    bool is_out_of_date() const { return lull_.pending() || (looking_.pending() && pass_ != Thoroughness::grades); }
    // The games that the insights still lack.
    int unsurveyed() const;

private:
    struct Worker {
        Task<std::vector<SurveyJob>> task;
        int games = 0;
    };

    void begin_pass(Thoroughness thoroughness);
    void give_work(Worker& worker);
    int in_hand() const;

    const Services& services_;
    std::optional<int> library_revision_;
    Timer lull_;
    Thoroughness pass_ = Thoroughness::estimated;
    ProfileQuery<std::vector<std::int64_t>> looking_;
    std::vector<std::int64_t> waiting_;  // the next is last
    std::vector<Worker> workers_;
};

}  // namespace millwright
