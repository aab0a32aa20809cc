// What every page works with: the learner, the content and the tables. It knows nothing of what is in view.
#pragma once

#include "services/own_puzzles.hpp"
#include "session/class_link.hpp"
#include "session/library.hpp"
#include "session/profile_copier.hpp"
#include "session/startup.hpp"
#include "session/surveyor.hpp"
#include "session/table_keepers.hpp"

namespace millwright {

// What has changed since the last update.
struct News {
    bool content = false, tables = false;
    // Each is ready for Session::take_up_learner() or take_up_language(). Every screen must be made anew for that.
    bool learner = false, language = false;
    std::optional<std::int64_t> imported_game;  // when an import of just one has ended
    std::optional<ProfileCopier::Outcome> copied_profile;
    std::optional<Collected> collected;
};

class Session {
public:
    explicit Session(Startup::Ready ready);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const std::string& learner() const { return current_->name; }
    Profile& profile() { return current_->profile; }
    const Services& services() const { return current_->services; }
    Library& library() { return current_->library; }
    ProfileCopier& copier() { return current_->copier; }
    ClassLink& class_link() { return current_->class_link; }
    const Surveyor& surveyor() const { return current_->surveyor; }
    // Opens their profile, or makes a new one. The news says when that is done.
    void choose_learner(const std::string& name);
    // The last one's activities must be gone by then. Their imports and exports go on.
    void take_up_learner();
    // As that does, both need the current learner's activities to be gone. Each returns the name afterwards.
    Result<std::string> rename(const std::string& learner, const std::string& name);
    Result<std::string> remove(const std::string& learner);
    // Until the next one is taken up, whom the session chooses itself.
    bool is_learner_removed() const { return current_->is_removed; }
    // There are several, and none was asked for.
    bool must_ask_who() const { return must_ask_who_; }

    const std::vector<LanguageOnOffer>& languages() const { return languages_; }
    // Empty for the system's.
    const std::string& chosen_language() const;
    // For this learner. The news says when it is loaded.
    void choose_language(const std::string& code);
    // What is worded already, activities included, stays as it is.
    void take_up_language();

    const Path& data_folder() const { return options_.data_folder; }
    ContentKeeper& content_keeper() { return content_keeper_; }
    const Content& content() const { return *content_keeper_.content(); }
    TableKeeper& table_keeper(Rules rules = standard_rules) { return table_keepers_.of(rules); }
    // The one whose work, or offer, the learner should hear of.
    TableKeeper& leading_keeper() { return table_keepers_.leading(profile().settings.get().rules); }
    // For this learner. The tables for them are built, if they can be.
    void choose_rules(Rules rules);
    // Ends a build and deletes what it made. Either way, only Settings offers the tables after this.
    void decline_tables();

    // What the learner has been told and has not yet dismissed.
    const std::vector<std::string>& notices() const { return notices_; }
    void tell(const std::string& notice);
    void dismiss_notice() { notices_.erase(notices_.begin()); }

    // While the learner waits for an answer, no work on the library is begun.
    News update(bool learner_waits = false);
    // For any learner.
    bool has_work_to_finish() const;
    bool importing() const;
    // Each update saves a little more, so the next should follow at once.
    bool is_saving() const;
    bool thinking() const {
        return content_keeper_.loading() || opening_.pending() || translating_.pending() ||
               table_keepers_.is_any(TableKeeper::State::removing) || importing() || current_->auditor.busy() ||
               current_->copier.is_at_work() || current_->class_link.is_busy();
    }

private:
    struct OpenLearner {
        std::string name;
        Profile profile;
        Services services;
        ClassLink class_link;
        Library library{services};
        ProfileCopier copier{services};
        PuzzleAuditor auditor{services};
        Surveyor surveyor{services};
        bool is_remembered = false, is_removed = false;
        std::optional<std::pair<int, int>> placed_at;  // the revision of the games, and the puzzles tried

        OpenLearner(std::string learner, Profile opened, const SessionOptions& options, const Tables& tables);
        bool is_at_work() const { return library.is_at_work() || copier.is_at_work() || class_link.is_at_work(); }
    };

    struct NextLearner {
        std::string name;
        std::optional<OpenedProfile> profile;  // none if it is open already, or locked
    };
    struct NextLanguage {
        LoadedLanguage language;
        Content course;
    };

    void open_in_a_job(const std::string& name);
    void switch_learner(NextLearner next);
    void tell_troubles(OpenLearner& learner);
    // With that learner's file closed. Returns the name of the file that `move` gives.
    Result<std::string> move_file(const std::string& learner, const std::function<Result<Path>()>& move);
    void keep_learner_current();
    void load_their_language();
    void tell_content_faults();
    void see_work_through();
    bool is_any_library(bool (Library::*test)() const) const;

    bool must_ask_who_;
    SessionOptions options_;
    std::vector<LanguageOnOffer> languages_;
    TableKeepers table_keepers_;
    ContentKeeper content_keeper_;
    std::unique_ptr<OpenLearner> current_;
    std::vector<std::unique_ptr<OpenLearner>> left_at_work_;
    std::vector<std::string> notices_, content_notices_;
    int tables_revision_;
    Task<NextLearner> opening_;
    Task<NextLanguage> translating_;
    std::optional<NextLearner> next_learner_;
    std::optional<NextLanguage> next_language_;
};

}  // namespace millwright
