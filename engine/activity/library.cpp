#include "activity/library.hpp"

#include <utility>

namespace millwright {
namespace {

constexpr std::size_t games_per_update = 25;  // about two milliseconds
constexpr std::size_t most_faults_told = 3;

}  // namespace

Library::Batch Library::read(const std::vector<Source>& sources, Timestamp now) {
    Batch batch;
    for (const Source& source : sources) {
        const std::string label = source.file.filename().string();
        auto records = (source.file.empty() ? Result<std::string>(source.text) : read_text_file(source.file))
                           .and_then(read_records);
        if (!records) {
            batch.faults.push_back(joined(std::array{label, records.error().message}, ": "));
            continue;
        }
        for (int number = 1; Record& record : *records) {
            const std::string which = records->size() > 1 ? say("import.game", {{"number", number++}}) : "";
            if (record.error) batch.faults.push_back(joined(std::array{label, which, record.error->message}, ": "));
            if (!record.error || record.game.plies() > 0)
                batch.games.push_back(SavedGame::from(std::move(record), now));
        }
    }
    return batch;
}

void Library::import_text(std::string text) {
    waiting_.push_back({{}, std::move(text)});
    start_reading();
}

void Library::import_files(std::vector<Path> files) {
    for (Path& file : files) waiting_.push_back({std::move(file)});
    start_reading();
}

void Library::report() {
    const std::size_t untold = faults_.size() - std::min(faults_.size(), most_faults_told);
    faults_.resize(faults_.size() - untold);
    if (untold > 0) faults_.push_back(say("import.more-faults", {{"count", untold}}));
    feedback_ = {faults_.empty() ? Tone::right : Tone::wrong,
                 saved_ ? say("import.done", {{"count", saved_}}) : say("import.nothing"), joined(faults_, "\n")};
}

void Library::start_reading() {
    if (importing() || waiting_.empty()) return;
    feedback_ = {Tone::plain, say("import.reading")};
    reading_.start(services_.executor, [sources = std::exchange(waiting_, {}),
                                        now = services_.now()](const std::stop_token&) { return read(sources, now); });
}

std::optional<SavedGame> Library::update() {
    start_reading();
    if (auto batch = reading_.take()) {
        incoming_ = std::move(batch->games);
        faults_ = std::move(batch->faults);
        saved_ = 0;
    } else if (saved_ == incoming_.size()) {
        return std::nullopt;
    }
    const auto next = std::span(incoming_).subspan(saved_, std::min(games_per_update, incoming_.size() - saved_));
    if (services_.profile.save_together(next)) {
        saved_ += next.size();
    } else {
        incoming_.resize(saved_);
        faults_.insert(faults_.begin(), say("import.not-saved"));
    }
    services_.executor.wake();
    if (saved_ < incoming_.size()) {
        std::ranges::fill(next, SavedGame());  // frees them a few at a time
        feedback_ = {Tone::plain, say("import.saving", {{"number", saved_}, {"all", incoming_.size()}})};
        return std::nullopt;
    }
    report();
    return saved_ == 1 && faults_.empty() ? std::optional(incoming_.front()) : std::nullopt;
}

void Library::remove(std::int64_t id) {
    const auto game = services_.profile.game(id);
    if (!game) return;
    services_.profile.discard(*game);
    removed_.push_back(*game);
    const auto [white, black] = game->players();
    feedback_ = {Tone::plain, say("library.deleted", {{"white", white}, {"black", black}})};
}

void Library::restore() {
    if (removed_.empty()) return;
    if (services_.profile.save_together(std::span(removed_).last(1))) removed_.pop_back();
    feedback_.reset();
}

}  // namespace millwright
