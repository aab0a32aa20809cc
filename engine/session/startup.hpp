// What is read before a session can begin. Jobs do that, while the window opens.
#pragma once

#include "language/language_files.hpp"
#include "profile/learners.hpp"
#include "session/content_keeper.hpp"
#include "session/table_keeper.hpp"

namespace millwright {

struct SessionOptions {
    Path data_folder, content_folder;
    std::shared_ptr<Executor> executor;
    std::string learner;  // the last one, if empty
    TableUse table_use = TableUse::on_request;
    Path shared_tables;                             // none, if empty
    std::shared_ptr<solver::TableHost> table_host;  // in a browser
    bool can_solve = true;
    bool watches_files = true;  // other programs may change the data folder's lessons
    bool surveys = false;       // the library is analysed in the background
    std::string language;       // if set, it goes before each learner's own, until one is chosen
    std::string system_language;

    // These differ only in tests.
    int table_men = men_per_side;
    Pace pace;
    std::function<Timestamp()> now = system_time;
    std::function<solver::Resources(const Path&)> at_hand = solver::resources_at_hand;
    std::function<Content(const Path&, Extent)> read_shipped = millwright::read_shipped;

    // For a job to call.
    std::function<Content()> reader_of(Extent extent) const {
        return std::bind_front(read_shipped, content_folder, extent);
    }
};

// The learner's own choice, unless the options go before it.
const LanguageOnOffer& language_for(const SessionOptions& options, const std::string& learners_choice,
                                    std::span<const LanguageOnOffer> languages);
// None if another program has it locked. That wait is left to the thread that can tell the learner of it.
std::optional<OpenedProfile> open_unless_busy(const Path& data_folder, const std::string& learner, Timestamp now);

class Startup {
public:
    struct Learner {
        std::string name;
        bool must_be_asked = false;  // there are several, and none was asked for
        std::optional<OpenedProfile> profile;
        std::vector<LanguageOnOffer> languages;
        std::optional<LoadedLanguage> language;  // theirs, if it is not the one spoken
    };
    struct Material {
        Content course;  // in English
        OpenedTables tables;
    };
    struct Ready {
        SessionOptions options;
        Learner learner;
        Material material;
    };

    explicit Startup(SessionOptions options);

    // Once, when both jobs are done.
    std::optional<Ready> take();

private:
    SessionOptions options_;
    Task<Learner> opening_;
    Task<Material> loading_;
    std::optional<Learner> learner_;
    std::optional<Material> material_;
};

}  // namespace millwright
