#include "session/session.hpp"

#include "path/placing.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_content_faults_told = 5;

std::string import_goes_on(const std::string& learner) {
    return say("import.goes-on", {{"name", shown_name(learner)}});
}

// The waiting is left to the thread that can tell the learner of it.
std::optional<OpenedProfile> open_unless_busy(const Path& data_folder, const std::string& learner, Timestamp now) {
    bool was_busy = false;
    const Patience none([&](Milliseconds) {
        was_busy = true;
        return false;
    });
    OpenedProfile opened = open_profile(data_folder, learner, now);
    return was_busy ? std::nullopt : std::optional(std::move(opened));
}

SessionOptions with_a_learner(SessionOptions options) {
    if (options.learner.empty()) options.learner = current_learner(options.data_folder);
    return options;
}

}  // namespace

Session::OpenLearner::OpenLearner(std::string learner, Profile opened, const SessionOptions& options,
                                  const Tables& tables)
    : name(std::move(learner)),
      profile(std::move(opened)),
      services{profile, *options.executor, &tables, options.pace, options.now} {}

Session::Session(SessionOptions options)
    : must_ask_who_(options.learner.empty() && learners_in(options.data_folder).size() > 1),
      options_(with_a_learner(std::move(options))),
      first_profile_(
          std::async(std::launch::async, open_unless_busy, options_.data_folder, options_.learner, options_.now())),
      keeper_({solver::TableSet::in(options_.data_folder).folder, options_.table_men, options_.shared_tables},
              *options_.executor, options_.table_use),
      shelf_(options_.content_folder, options_.data_folder, *options_.executor, std::exchange(options_.course, {})),
      tables_revision_(keeper_.revision()) {
    switch_learner(options_.learner);
    if (options_.table_use == TableUse::by_itself && profile().settings.get().offer_tables)
        keeper_.volunteer(options_.at_hand(keeper_.tables().set().folder));
}

// Cancelled work may still be reading the tables.
Session::~Session() { options_.executor->shut_down(); }

void Session::switch_learner(const std::string& name) {
    if (current_ && current_->library.importing()) {
        tell(import_goes_on(current_->name));
        still_importing_.push_back(std::move(current_));
    }
    current_.reset();
    const auto open = std::ranges::find_if(still_importing_, [&](const auto& each) { return each->name == name; });
    if (open != still_importing_.end()) {
        current_ = std::move(*open);
        still_importing_.erase(open);
        std::erase(notices_, import_goes_on(name));
        current_->auditor.consult_tables();
        current_->surveyor.consult_tables();
        follow_the_language();
    } else {
        auto opened = first_profile_.valid() ? first_profile_.get() : std::nullopt;
        auto [profile, notice] = opened ? *std::move(opened) : open_profile(options_.data_folder, name, options_.now());
        current_ = std::make_unique<OpenLearner>(name, std::move(profile), options_, keeper_.tables());
        follow_the_language();
        tell(notice);
        if (current_->profile.store->is_unborn()) tell(say("learners.new", {{"name", name}}));
    }
    current_->is_remembered = false;
    follow_the_learner();
}

void Session::follow_the_learner() {
    OpenLearner& open = *current_;
    if (open.profile.store->is_unborn()) return;
    if (!std::exchange(open.is_remembered, true) && open.name != current_learner(options_.data_folder))
        std::ignore = remember_learner(options_.data_folder, open.name);  // a convenience only
    const std::pair now(open.profile.games.shelf_revision(), open.profile.puzzles.history().attempts());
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
    follow_the_language();
}

void Session::follow_the_language() {
    const LanguageOnOffer& wanted =
        nearest_to(chosen_language().empty() ? options_.system_language : chosen_language(), languages_);
    if (wanted.code == spoken_language()->code) return;
    tell(speak(wanted));
    shelf_.follow_the_language();
}

Result<std::string> Session::with_closed(const std::string& learner,
                                         const std::function<Result<std::string>()>& change) {
    if (importing()) return fail("learners.importing");
    if (learner != current_->name) return change();
    current_.reset();
    auto changed = change();
    switch_learner(changed ? current_learner(options_.data_folder) : learner);
    std::ignore = remember_learner(options_.data_folder, current_->name);
    return changed;
}

Result<std::string> Session::rename(const std::string& learner, const std::string& name) {
    return with_closed(learner, [&] { return rename_learner(options_.data_folder, learner, name); });
}

Result<std::string> Session::remove(const std::string& learner) {
    return with_closed(learner, [&] { return remove_learner(options_.data_folder, learner); });
}

void Session::decline_tables() {
    Settings settings = profile().settings.get();
    settings.offer_tables = false;
    profile().settings.save(settings);
    if (keeper_.under_way()) keeper_.remove();
}

void Session::tell(const std::string& notice) {
    if (!notice.empty() && !std::ranges::contains(notices_, notice)) notices_.push_back(notice);
}

void Session::tell_troubles(OpenLearner& learner) {
    for (const Error& trouble : learner.profile.store->take_troubles()) tell(trouble.message);
    const std::string notice = learner.profile.store->take_notice();
    if (!notice.empty()) learner.name = utf8_of(learner.profile.store->file().stem());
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

void Session::see_imports_through() {
    for (const auto& learner : still_importing_) {
        learner->library.update();
        tell_troubles(*learner);
        if (learner->library.importing()) continue;
        learner->library.decline();  // nobody is there to be asked
        const Feedback& outcome = *learner->library.feedback();
        std::erase(notices_, import_goes_on(learner->name));
        tell(joined(std::array{say("import.ended", {{"name", shown_name(learner->name)}, {"outcome", outcome.title}}),
                               outcome.text}));
    }
    std::erase_if(still_importing_, [](const auto& learner) { return !learner->library.importing(); });
}

News Session::update(bool learner_waits) {
    News news{.content = shelf_.update()};
    if (news.content) tell_content_faults();

    const bool was_ready = keeper_.state() == TableKeeper::State::ready;
    keeper_.update();
    if (was_ready && keeper_.state() == TableKeeper::State::missing) tell(keeper_.message());
    news.tables = std::exchange(tables_revision_, keeper_.revision()) != keeper_.revision();
    if (news.tables) {
        current_->auditor.consult_tables();
        current_->surveyor.consult_tables();
    }
    current_->auditor.update();

    news.imported_game = current_->library.update();
    // Estimates would be wasted on games that the tables are about to judge.
    if (options_.surveys)
        current_->surveyor.update(!learner_waits && !importing() && keeper_.state() != TableKeeper::State::building);
    see_imports_through();
    follow_the_learner();
    tell_troubles(*current_);
    return news;
}

bool Session::has_import(Library::State state) const {
    return current_->library.state() == state ||
           std::ranges::any_of(still_importing_, [&](const auto& each) { return each->library.state() == state; });
}

}  // namespace millwright
