// What every page works with: the learner, the content and the tables. It knows nothing of what is in view.
#pragma once

#include <future>

#include "activity/own_puzzles.hpp"
#include "language/language_files.hpp"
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
    std::string language;                // if set, it goes before each learner's own, until one is chosen
    std::string system_language;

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
    // As switching does, both need the current learner's activities to be gone. Each returns the name afterwards.
    Result<std::string> rename(const std::string& learner, const std::string& name);
    Result<std::string> remove(const std::string& learner);
    // There are several, and none was asked for.
    bool must_ask_who() const { return must_ask_who_; }

    const std::vector<LanguageOnOffer>& languages() const { return languages_; }
    // Empty for the system's.
    const std::string& chosen_language() const;
    // For this learner. What is worded already, activities included, stays as it is.
    void choose_language(const std::string& code);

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
        bool is_remembered = false;
        std::optional<std::pair<int, int>> placed_at;  // the revision of the games, and the puzzles tried

        OpenLearner(std::string learner, Profile opened, const SessionOptions& options, const Tables& tables);
    };

    void tell_troubles(OpenLearner& learner);
    // With that learner's profile closed.
    Result<std::string> with_closed(const std::string& learner, const std::function<Result<std::string>()>& change);
    void follow_the_learner();
    void follow_the_language();
    void tell_content_faults();
    void see_imports_through();

    bool must_ask_who_;
    SessionOptions options_;
    std::future<std::optional<OpenedProfile>>
        first_profile_;  // opened while the lessons load, as its check reads every page
    std::vector<LanguageOnOffer> languages_ = languages_on_offer(options_.content_folder, options_.data_folder);
    TableKeeper keeper_;
    ContentKeeper shelf_;
    std::unique_ptr<OpenLearner> current_;
    std::vector<std::unique_ptr<OpenLearner>> still_importing_;
    std::vector<std::string> notices_, content_notices_;
    int tables_revision_;
};

}  // namespace millwright
