#include "session/importer.hpp"

#include <utility>

namespace millwright {
namespace {

// A batch is saved as one, and a window on the same profile must wait for that.
constexpr std::size_t games_in_a_batch = 500;

}  // namespace

std::vector<std::string> ImportFaults::first(std::size_t most) const {
    std::vector<std::string> lines;
    lines.append_range(std::span(told).first(std::min(most, told.size())));
    if (lines.size() < count) lines.push_back(say("import.more-faults", {{"count", count - lines.size()}}));
    return lines;
}

Importer::Importer(std::vector<ImportSource> sources, Timestamp now, Identity learner)
    : sources_(std::make_move_iterator(sources.begin()), std::make_move_iterator(sources.end())),
      now_(now),
      learner_(std::move(learner)) {}

void Importer::add_fault(const std::function<std::string()>& cause) {
    if (++faults_.count <= ImportFaults::most_told)
        faults_.told.push_back(joined(std::array{utf8_of(source_.file.filename()), cause()}, ": "));
}

bool Importer::open_next_source() {
    reader_.reset();
    std::string().swap(source_.text);
    if (sources_.empty()) return false;
    source_ = std::move(sources_.front());
    sources_.pop_front();
    number_ = 0;
    auto text = source_.file.empty() ? Result<std::string>(std::move(source_.text)) : read_text_file(source_.file);
    if (!text) {
        add_fault([&] { return text.error().message; });
        return true;
    }
    source_.text = *std::move(text);
    next_ = reader_.emplace(source_.text).next();
    if (!next_) add_fault([&] { return reader_->why_none().message; });
    return true;
}

std::vector<SavedGame> Importer::next_batch() {
    std::vector<SavedGame> games;
    for (std::size_t bytes = 0; games.size() < games_in_a_batch && (games.empty() || bytes < largest_record);) {
        if (!next_ && !open_next_source()) break;
        if (!next_) continue;
        const std::size_t before = reader_->bytes_read();
        Record record = *std::exchange(next_, reader_->next());
        bytes += reader_->bytes_read() - before;
        const bool is_one_of_many = ++number_ > 1 || next_;
        if (record.error) {
            add_fault([&] {
                const std::string which = is_one_of_many ? say("import.game", {{"number", number_}}) : "";
                return joined(std::array{which, record.error_text()}, ": ");
            });
            ++faults_.games;
        }
        if (!record.error || record.tree.size() > 1)
            games.push_back(SavedGame::from(std::move(record), now_, learner_));
    }
    return games;
}

}  // namespace millwright
