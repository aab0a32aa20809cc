#include "session/session.hpp"

#include <functional>

#include "language/overlay.hpp"
#include "path/placing.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_content_faults_told = 5;
constexpr Milliseconds first_frame_time{120};  // the puzzles would take a core from it

std::string import_goes_on(const std::string& learner) {
    return say("import.goes-on", {{"name", shown_name(learner)}});
}

}  // namespace

Session::OpenLearner::OpenLearner(std::string learner, Profile opened, const SessionOptions& options,
                                  const Tables& tables)
    : name(std::move(learner)),
      profile(std::move(opened)),
      services{profile, *options.executor, &tables, options.pace, options.now},
      class_link(services, options.data_folder) {
    class_link.look_for_homework(name);
}

Session::Session(Startup::Ready ready)
    : must_ask_who_(ready.learner.must_be_asked),
      options_(std::move(ready.options)),
      languages_(std::move(ready.learner.languages)),
      table_keepers_(ready.material.tables, *options_.executor, options_.table_use, options_.can_solve),
      content_keeper_(options_.reader_of(Extent::all), options_.data_folder, *options_.executor,
                      translated(std::move(ready.material.course),
                                 ready.learner.language ? *ready.learner.language->language : *spoken_language()),
                      first_frame_time),
      tables_revision_(table_keepers_.revision()) {
    if (options_.watches_files) content_keeper_.watch();
    if (ready.learner.language) tell(speak(*ready.learner.language));
    switch_learner({ready.learner.name, std::move(ready.learner.profile)});
    if (options_.table_use == TableUse::by_itself && profile().settings.get().offer_tables)
        table_keeper().volunteer(options_.at_hand(table_keeper().set().folder));
}

// Cancelled work may still be reading the tables.
Session::~Session() { options_.executor->shut_down(); }

void Session::choose_learner(const std::string& name) {
    if (name == learner() || std::ranges::any_of(left_at_work_, [&](const auto& each) { return each->name == name; })) {
        opening_.start(*options_.executor, [name](const std::stop_token&) { return NextLearner{name}; });
    } else {
        open_in_a_job(name);
    }
}

void Session::open_in_a_job(const std::string& name) {
    opening_.start(*options_.executor, [name, folder = data_folder(), now = options_.now()](const std::stop_token&) {
        return NextLearner{name, open_unless_busy(folder, name, now)};
    });
}

void Session::take_up_learner() {
    if (next_learner_) switch_learner(*std::exchange(next_learner_, {}));
}

void Session::switch_learner(NextLearner next) {
    const std::string& name = next.name;
    if (current_ && current_->library.importing()) tell(import_goes_on(current_->name));
    if (current_ && current_->is_at_work()) left_at_work_.push_back(std::move(current_));
    current_.reset();
    const auto open = std::ranges::find_if(left_at_work_, [&](const auto& each) { return each->name == name; });
    if (open != left_at_work_.end()) {
        current_ = std::move(*open);
        left_at_work_.erase(open);
        std::erase(notices_, import_goes_on(name));
        current_->auditor.consult_tables();
        current_->surveyor.consult_tables();
    } else {
        auto [profile, notice] =
            next.profile ? *std::move(next.profile) : open_profile(options_.data_folder, name, options_.now());
        current_ = std::make_unique<OpenLearner>(name, std::move(profile), options_, table_keepers_.tables());
        tell(notice);
        if (current_->profile.store->is_unborn()) tell(say("learners.new", {{"name", name}}));
    }
    current_->is_remembered = false;
    load_their_language();
    keep_learner_current();
}

void Session::keep_learner_current() {
    OpenLearner& open = *current_;
    if (open.profile.store->is_unborn() || open.is_removed) return;
    if (!std::exchange(open.is_remembered, true) && open.name != current_learner(options_.data_folder))
        std::ignore = remember_learner(options_.data_folder, open.name);  // a convenience only
    const std::pair now(open.profile.games.library_revision(), open.profile.puzzles.history().attempts());
    if (!importing() && std::exchange(open.placed_at, now) != now) place_by_history(open.profile, content());
}

const std::string& Session::chosen_language() const {
    return options_.language.empty() ? current_->profile.settings.get().language : options_.language;
}

void Session::choose_language(const std::string& code) {
    Settings settings = profile().settings.get();
    settings.language = code;
    profile().settings.save(settings);
    options_.language.clear();
    load_their_language();
}

void Session::load_their_language() {
    translating_.cancel();
    next_language_.reset();
    const LanguageOnOffer& wanted = language_for(options_, profile().settings.get().language, languages_);
    if (wanted.code == spoken_language()->code) return;
    translating_.start(*options_.executor,
                       [wanted, course = options_.reader_of(Extent::course)](const std::stop_token&) {
                           const LoadedLanguage loaded = load_language(wanted);
                           return NextLanguage{loaded, translated(course(), *loaded.language)};
                       });
}

void Session::take_up_language() {
    auto next = std::exchange(next_language_, {});
    if (!next) return;
    tell(speak(next->language));
    content_keeper_.start_anew(std::move(next->course));
}

Result<std::string> Session::move_file(const std::string& learner, const std::function<Result<Path>()>& move) {
    if (has_work_to_finish()) return fail("learners.importing");
    if (learner != current_->name) return move().transform(learner_of);
    Profile kept = std::move(current_->profile);  // to read it anew would take long
    current_.reset();
    auto name = kept.store->move_file(move).transform(learner_of);
    current_ =
        std::make_unique<OpenLearner>(name.value_or(learner), std::move(kept), options_, table_keepers_.tables());
    return name;
}

Result<std::string> Session::rename(const std::string& learner, const std::string& name) {
    return move_file(learner, [&] {
        return rename_learner(data_folder(), learner, name).transform(std::bind_front(profile_file, data_folder()));
    });
}

Result<std::string> Session::remove(const std::string& learner) {
    const bool is_current = learner == current_->name;
    auto name = move_file(learner, [&] {
        return remove_learner(data_folder(), learner).transform(std::bind_front(removed_file, data_folder()));
    });
    if (!name || !is_current) return name;
    current_->is_removed = true;
    const std::string next = current_learner(data_folder());
    tell(joined(std::array{say("learners.removed", {{"name", shown_name(*name)}}),
                           say("learners.now", {{"name", shown_name(next)}})}));
    std::ignore = remember_learner(data_folder(), next);
    open_in_a_job(next);
    return name;
}

void Session::decline_tables() {
    Settings settings = profile().settings.get();
    settings.offer_tables = false;
    profile().settings.save(settings);
    table_keepers_.give_up();
}

void Session::choose_rules(Rules rules) {
    profile().settings.change([&](Settings& settings) { settings.rules = rules; });
    if (TableKeeper& keeper = table_keeper(rules); !rules.is_standard() && keeper.can_get_them()) keeper.build();
}

void Session::tell(const std::string& notice) {
    if (!notice.empty() && !std::ranges::contains(notices_, notice)) notices_.push_back(notice);
}

void Session::tell_troubles(OpenLearner& learner) {
    for (const Error& trouble : learner.profile.store->take_troubles()) tell(trouble.message);
    const std::string notice = learner.profile.store->take_notice();
    if (!notice.empty()) learner.name = learner_of(learner.profile.store->file());
    tell(notice);
}

void Session::tell_content_faults() {
    for (const std::string& stale : std::exchange(content_notices_, {})) std::erase(notices_, stale);
    const Faults& faults = content().faults;
    for (const Fault& fault : std::span(faults).first(std::min(faults.size(), most_content_faults_told)))
        content_notices_.push_back(say("notice.left-out", {{"fault", fault.text()}}));
    if (faults.size() > most_content_faults_told)
        content_notices_.push_back(say("notice.more", {{"number", faults.size() - most_content_faults_told}}));
    notices_.append_range(content_notices_);
}

void Session::see_work_through() {
    for (const auto& learner : left_at_work_) {
        const bool was_importing = learner->library.importing(), was_exporting = learner->library.exporting();
        learner->library.update();
        if (const auto copied = learner->copier.take()) tell(copied->has_value() ? **copied : copied->error().message);
        if (const auto collected = learner->class_link.update(learner->name, content()))
            tell(joined(std::array{collected->text(), joined(collected->faults)}));
        tell_troubles(*learner);
        if (learner->library.is_at_work()) continue;
        learner->library.decline();  // nobody is there to be asked
        if (!was_importing && !was_exporting) continue;
        const Feedback& outcome = *learner->library.feedback();
        std::erase(notices_, import_goes_on(learner->name));
        const std::string title =
            was_importing ? say("import.ended", {{"name", shown_name(learner->name)}, {"outcome", outcome.title}})
                          : outcome.title;
        tell(joined(std::array{title, outcome.text}, "\n"));
    }
    std::erase_if(left_at_work_, [](const auto& learner) { return !learner->is_at_work(); });
}

News Session::update(bool learner_waits) {
    News news{.content = content_keeper_.update()};
    if (news.content) tell_content_faults();
    if (auto next = opening_.take()) next_learner_ = std::move(next);
    if (auto next = translating_.take()) next_language_ = std::move(next);
    news.learner = next_learner_.has_value();
    news.language = next_language_.has_value();

    for (const std::string& trouble : table_keepers_.update()) tell(trouble);
    news.tables = std::exchange(tables_revision_, table_keepers_.revision()) != table_keepers_.revision();
    if (news.tables) {
        current_->auditor.consult_tables();
        current_->surveyor.consult_tables();
    }
    current_->auditor.update();

    news.imported_game = current_->library.update();
    news.copied_profile = current_->copier.take();
    news.collected = current_->class_link.update(current_->name, content());
    // Estimates would be wasted on games that the tables are about to judge.
    const bool are_tables_coming =
        leading_keeper().state() == TableKeeper::State::building && !leading_keeper().waits_for_the_host();
    if (options_.surveys)
        current_->surveyor.update(!learner_waits && !importing() && !profile().is_identifying() && !are_tables_coming);
    see_work_through();
    keep_learner_current();
    tell_troubles(*current_);
    return news;
}

bool Session::has_work_to_finish() const { return current_->is_at_work() || !left_at_work_.empty(); }

bool Session::importing() const { return is_any_library(&Library::importing); }
bool Session::is_saving() const { return is_any_library(&Library::is_saving); }

bool Session::is_any_library(bool (Library::*test)() const) const {
    return (current_->library.*test)() ||
           std::ranges::any_of(left_at_work_, [&](const auto& each) { return (each->library.*test)(); });
}

}  // namespace millwright
