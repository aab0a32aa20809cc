#include "session/library.hpp"

#include "session/exporter.hpp"

namespace millwright {
namespace {

constexpr std::size_t games_per_update = 20;  // about a third of a frame
constexpr std::size_t most_import_faults_told = 3;

std::size_t games_in(const Intake& intake) { return static_cast<std::size_t>(intake.added) + intake.known; }

}  // namespace

void Library::import_text(std::string text) {
    decline();
    waiting_.push_back({.pasted = std::move(text)});
    start_reading();
}

void Library::import_files(std::vector<Path> files) {
    decline();
    for (Path& file : files) waiting_.push_back({std::move(file)});
    start_reading();
}

void Library::start_reading() {
    if (state_ != State::idle || waiting_.empty()) return;
    feedback_ = {Tone::plain, say("import.reading")};
    importer_ = std::make_shared<Importer>(std::exchange(waiting_, {}), services_.now(), services_.profile.identity());
    intake_ = {};
    slips_ = 0;
    has_others_only_ = true;
    has_failed_ = false;
    state_ = State::reading;
    previewing_.start(services_.executor,
                      [importer = importer_](const std::stop_token& stop) { return importer->preview(stop); });
}

void Library::look_at(ImportPreview preview) {
    if (preview.games == 0 || preview.report.faults.count + preview.report.set_aside.count == 0) return read_a_batch();
    state_ = State::asking;
    preview_ = std::move(preview);
    feedback_.reset();
}

void Library::accept() {
    if (!std::exchange(preview_, {})) return;
    feedback_ = {Tone::plain, say("import.reading")};
    read_a_batch();
}

void Library::decline() {
    if (!preview_) return;
    feedback_ = {Tone::plain, say("import.nothing"), joined(std::exchange(preview_, {})->report.lines(1), "\n")};
    importer_.reset();
    state_ = State::idle;
}

void Library::read_a_batch() {
    state_ = State::reading;
    batch_.clear();
    saved_of_batch_ = 0;
    reading_.start(services_.executor,
                   [importer = importer_](const std::stop_token&) { return importer->next_batch(); });
}

void Library::save_some() {
    const auto next =
        std::span(batch_).subspan(saved_of_batch_, std::min(games_per_update, batch_.size() - saved_of_batch_));
    const auto intake = services_.profile.games.take_in(next);
    has_failed_ = !intake;
    if (has_failed_) return;
    intake_ += *intake;
    saved_of_batch_ += next.size();
    for (SavedGame& game : next) {
        has_others_only_ = has_others_only_ && game.seat == Seat::neither;
        slips_ += game.has_a_slip();
        last_id_ = game.id;
        game = {};  // frees them a few at a time
    }
    feedback_ = {Tone::plain, say("import.saving", {{"count", games_in(intake_)}})};
}

void Library::report() {
    std::vector<std::string> lines;
    if (intake_.known > 0) lines.push_back(say("import.known", {{"count", intake_.known}}));
    if (const Identity learner = services_.profile.identity();
        has_others_only_ && intake_.added > 0 && !learner.names.empty())
        lines.push_back(say("import.not-yours", {{"name", joined(learner.names, ", ")}}));
    if (has_failed_) lines.push_back(say("import.not-saved"));
    lines.append_range(importer_->report().faults.first(most_import_faults_told, "import.more-faults"));
    const std::string title = intake_.added > 0   ? say("import.done", {{"count", intake_.added}})
                              : intake_.known > 0 ? say("import.nothing-new")
                                                  : say("import.nothing");
    feedback_ = {importer_->report().faults.count == 0 && !has_failed_ ? Tone::right : Tone::wrong, title,
                 joined(lines, "\n")};
}

std::optional<std::int64_t> Library::finish() {
    report();
    const bool opens = games_in(intake_) == 1 && !has_failed_ && importer_->report().faults.count == slips_;
    if (opens && slips_ > 0) feedback_.reset();  // the score sheet says what is wrong, until it is mended
    importer_.reset();
    batch_.clear();
    state_ = State::idle;
    start_reading();
    return opens ? std::optional(last_id_) : std::nullopt;
}

std::optional<std::int64_t> Library::update() {
    if (services_.profile.is_identifying()) {
        services_.profile.identify_some();
        services_.executor.wake();
        return std::nullopt;
    }
    if (auto exported = exporting_.take()) feedback_ = *std::move(exported);
    start_reading();
    if (auto preview = previewing_.take()) look_at(*std::move(preview));
    if (auto batch = reading_.take()) {
        if (batch->empty()) return finish();
        batch_ = *std::move(batch);
        state_ = State::saving;
    }
    if (batch_.empty()) return std::nullopt;
    save_some();
    services_.executor.wake();
    if (has_failed_) return finish();
    if (saved_of_batch_ == batch_.size()) read_a_batch();
    return std::nullopt;
}

void Library::export_games(std::vector<std::int64_t> ids, Path file, RecordForm form) {
    feedback_.reset();
    exporting_.start(services_, [ids = std::move(ids), file = std::move(file), form](Store& store) -> Feedback {
        GameStore games(store);
        std::vector<std::string> texts;
        for (const std::int64_t id : ids)
            if (const auto game = games.find(id)) texts.push_back(to_text(game->record(), form));
        const auto files = write_games(texts, file, form);
        if (!files) return {Tone::wrong, "", files.error().message};
        return {Tone::right, say("library.exported", {{"count", texts.size()}}), names_of_files(*files)};
    });
}

void Library::remove(std::int64_t id) {
    const auto game = services_.profile.games.find(id);
    if (!game) return;
    services_.profile.games.discard(*game);
    removed_.push_back(*game);
    const auto [white, black] = game->players();
    feedback_ = {Tone::plain, say("library.deleted", {{"white", white}, {"black", black}})};
}

void Library::restore() {
    if (removed_.empty()) return;
    SavedGame game = removed_.back();
    // An imported game may have come in again meanwhile.
    const bool saved =
        game.imported ? services_.profile.games.take_in({&game, 1}).has_value() : services_.profile.games.save(game);
    if (saved) removed_.pop_back();
    feedback_.reset();
}

}  // namespace millwright
