#include "session/startup.hpp"

namespace millwright {
namespace {

Startup::Learner open_learner(const SessionOptions& options) {
    Startup::Learner learner{.name = options.learner.empty() ? current_learner(options.data_folder) : options.learner,
                             .must_be_asked = options.learner.empty() && learners_in(options.data_folder).size() > 1,
                             .languages = languages_on_offer(options.content_folder, options.data_folder)};
    learner.profile = open_unless_busy(options.data_folder, learner.name, options.now());
    if (!learner.profile) return learner;
    const LanguageOnOffer& wanted =
        language_for(options, learner.profile->profile.settings.get().language, learner.languages);
    if (wanted.code != spoken_language()->code) learner.language = load_language(wanted);
    return learner;
}

Startup::Material read_material(const SessionOptions& options) {
    const solver::TableSet set{solver::TableSet::in(options.data_folder).folder, options.table_men,
                               options.shared_tables};
    return {options.read_shipped(options.content_folder, Extent::course),
            OpenedTables::open(set, options.table_use, options.table_host)};
}

}  // namespace

const LanguageOnOffer& language_for(const SessionOptions& options, const std::string& learners_choice,
                                    std::span<const LanguageOnOffer> languages) {
    const std::string& chosen = options.language.empty() ? learners_choice : options.language;
    return nearest_to(chosen.empty() ? options.system_language : chosen, languages);
}

std::optional<OpenedProfile> open_unless_busy(const Path& data_folder, const std::string& learner, Timestamp now) {
    bool was_busy = false;
    const Patience none([&](Milliseconds) {
        was_busy = true;
        return false;
    });
    OpenedProfile opened = open_profile(data_folder, learner, now);
    return was_busy ? std::nullopt : std::optional(std::move(opened));
}

Startup::Startup(SessionOptions options) : options_(std::move(options)) {
    // A browser has no window to open meanwhile, and takes longer to start a thread than to read all this.
    if (is_a_browser) {
        learner_ = open_learner(options_);
        material_ = read_material(options_);
        return;
    }
    SessionOptions copy = options_;
    copy.executor.reset();  // a job must not be the last to hold what runs it
    opening_.start(*options_.executor, [copy](const std::stop_token&) { return open_learner(copy); });
    loading_.start(*options_.executor, [copy](const std::stop_token&) { return read_material(copy); });
}

std::optional<Startup::Ready> Startup::take() {
    if (auto learner = opening_.take()) learner_ = std::move(learner);
    if (auto material = loading_.take()) material_ = std::move(material);
    if (!learner_ || !material_) return std::nullopt;
    return Ready{options_, *std::exchange(learner_, {}), *std::exchange(material_, {})};
}

}  // namespace millwright
