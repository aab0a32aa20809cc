// What every page works with: the learner, the content and the tables. It knows nothing of what is in view.
#pragma once

#include <future>

#include "activity/own_puzzles.hpp"
#include "profile/learners.hpp"
#include "session/content_keeper.hpp"
#include "session/library.hpp"
#include "session/surveyor.hpp"
#include "session/table_keeper.hpp"

namespace millwright {

struct SessionOptions {
    Path data_folder, content_folder;
    std::shared_ptr<Executor> executor;
    std::string learner;  // the last one, if empty
    TableUse table_use = TableUse::on_request;
    Path shared_tables;                  // none, if empty
    bool surveys = false;                // the library is analysed in the background
    std::shared_future<Content> course;  // if it is being loaded already

    // These differ only in tests.
    int table_men = men_per_side;
    Pace pace;
    std::function<Timestamp()> now = system_time;
    std::function<solver::Resources(const Path&)> at_hand = solver::resources_at_hand;
};

// What has changed since the last update.
struct News {
    bool content = false, tables = false;
    std::optional<std::int64_t> imported_game;  // when an import of just one has ended
};

class Session {
public:
    explicit Session(SessionOptions options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const std::string& learner() const { return current_->name; }
    Profile& profile() { return current_->profile; }
    const Services& services() const { return current_->services; }
    Library& library() { return current_->library; }
    const Surveyor& surveyor() const { return current_->surveyor; }
    // Also makes a new one. The last one's activities must be gone by then. Their import goes on.
    void switch_learner(const std::string& name);

    const Path& data_folder() const { return options_.data_folder; }
    const ContentKeeper& shelf() const { return shelf_; }
    const Content& content() const { return *shelf_.content(); }
    TableKeeper& keeper() { return keeper_; }
    // Ends a build and deletes what it made. Either way, only Settings offers the tables after this.
    void decline_tables();

    // What the learner has been told and has not yet dismissed.
    const std::vector<std::string>& notices() const { return notices_; }
    void tell(const std::string& notice);
    void dismiss_notice() { notices_.erase(notices_.begin()); }

    // While the learner waits for an answer, no work on the library is begun.
    News update(bool learner_waits = false);
    // For any learner.
    bool has_import(Library::State state) const;
    bool importing() const { return has_import(Library::State::reading) || has_import(Library::State::saving); }
    bool thinking() const { return shelf_.loading() || importing() || current_->auditor.busy(); }

private:
    struct OpenLearner {
        std::string name;
        Profile profile;
        Services services;
        Library library{services};
        PuzzleAuditor auditor{services};
        Surveyor surveyor{services};

        OpenLearner(std::string learner, Profile opened, const SessionOptions& options, const Tables& tables);
    };

    void tell_troubles(OpenLearner& learner);
    void tell_content_faults();
    void see_imports_through();

    SessionOptions options_;
    std::future<OpenedProfile> first_profile_;  // opened while the lessons load, as its check reads every page
    TableKeeper keeper_;
    ContentKeeper shelf_;
    std::unique_ptr<OpenLearner> current_;
    std::vector<std::unique_ptr<OpenLearner>> still_importing_;
    std::vector<std::string> notices_, content_notices_;
    int tables_revision_;
};

}  // namespace millwright
