#include "session/library.hpp"

namespace millwright {
namespace {

constexpr std::size_t games_per_update = 25;  // a few milliseconds
constexpr std::size_t most_import_faults_told = 3;

std::size_t games_in(const Intake& intake) { return static_cast<std::size_t>(intake.added) + intake.known; }

}  // namespace

void Library::import_text(std::string text) {
    waiting_.push_back({{}, std::move(text)});
    start_reading();
}

void Library::import_files(std::vector<Path> files) {
    for (Path& file : files) waiting_.push_back({std::move(file)});
    start_reading();
}

void Library::start_reading() {
    if (state_ != State::idle || waiting_.empty()) return;
    state_ = State::reading;
    feedback_ = {Tone::plain, say("import.reading")};
    reading_.start(services_.executor, [sources = std::exchange(waiting_, {}), now = services_.now(),
                                        learner = services_.profile.identity()](const std::stop_token&) {
        return ImportBatch::read(sources, now, learner);
    });
}

void Library::save_some() {
    auto& games = batch_.games;
    const auto next =
        std::span(games).subspan(games_in(intake_), std::min(games_per_update, games.size() - games_in(intake_)));
    const auto intake = services_.profile.games.take_in(next);
    if (!intake) {
        games.resize(games_in(intake_));
        batch_.faults.insert(batch_.faults.begin(), say("import.not-saved"));
        return;
    }
    intake_ += *intake;
    for (SavedGame& game : next) {
        has_others_only_ = has_others_only_ && game.seat == Seat::neither;
        slips_ += game.has_a_slip();
        game = {.id = game.id};  // frees them a few at a time
    }
    feedback_ = {Tone::plain, say("import.saving", {{"number", games_in(intake_)}, {"all", games.size()}})};
}

void Library::report() {
    std::vector<std::string> lines;
    if (intake_.known > 0) lines.push_back(say("import.known", {{"count", intake_.known}}));
    if (const Identity learner = services_.profile.identity();
        has_others_only_ && intake_.added > 0 && !learner.names.empty())
        lines.push_back(say("import.not-yours", {{"name", joined(learner.names, ", ")}}));
    const std::size_t told = std::min(batch_.faults.size(), most_import_faults_told);
    lines.append_range(std::span(batch_.faults).first(told));
    if (told < batch_.faults.size())
        lines.push_back(say("import.more-faults", {{"count", batch_.faults.size() - told}}));
    const std::string title = intake_.added > 0   ? say("import.done", {{"count", intake_.added}})
                              : intake_.known > 0 ? say("import.nothing-new")
                                                  : say("import.nothing");
    feedback_ = {batch_.faults.empty() ? Tone::right : Tone::wrong, title, joined(lines, "\n")};
}

std::optional<std::int64_t> Library::update() {
    if (auto batch = reading_.take()) {
        batch_ = *std::move(batch);
        intake_ = {};
        slips_ = 0;
        has_others_only_ = true;
        state_ = State::saving;
    }
    if (state_ != State::saving) return std::nullopt;
    save_some();
    services_.executor.wake();
    if (games_in(intake_) < batch_.games.size()) return std::nullopt;

    report();
    const ImportBatch done = std::exchange(batch_, {});
    state_ = State::idle;
    start_reading();
    const bool opens = done.games.size() == 1 && done.faults.size() == slips_;
    if (opens && slips_ > 0) feedback_.reset();  // the score sheet says what is wrong, until it is mended
    return opens ? std::optional(done.games.front().id) : std::nullopt;
}

Result<void> Library::export_games(std::span<const std::int64_t> ids, const Path& file) {
    std::vector<std::string> records;
    for (const std::int64_t id : ids)
        if (const auto game = services_.profile.games.find(id)) records.push_back(to_pgn(game->record()));
    return write_file(file, joined(records, "\n")).transform([&] {
        feedback_ = {Tone::right, say("library.exported", {{"count", records.size()}}), file.string()};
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
