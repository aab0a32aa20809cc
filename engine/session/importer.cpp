#include "session/importer.hpp"

#include <utility>
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"
#include "support/decoding.hpp"

namespace millwright {
namespace {

// A batch is saved as one, and a window on the same profile must wait for that.
constexpr std::size_t games_in_a_batch = 500;

}  // namespace

std::vector<std::string> ImportMessages::first(std::size_t most, Key more) const {
    std::vector<std::string> lines;
    lines.append_range(std::span(told).first(std::min(most, told.size())));
    if (lines.size() < count) lines.push_back(say(more, {{"count", count - lines.size()}}));
    return lines;
}

std::vector<std::string> ImportReport::lines(std::size_t most) const {
    std::vector<std::string> all = faults.first(most, "import.more-faults");
    all.append_range(set_aside.first(most, "import.more-set-aside"));
    return all;
}

Importer::Importer(std::vector<ImportSource> sources, Timestamp now, Identity learner, Rules assumed)
    : sources_(std::move(sources)), now_(now), learner_(std::move(learner)), assumed_(assumed) {}

void Importer::tell(ImportMessages& messages, const std::function<std::string()>& text) {
    if (++messages.count <= SetAsides::most_told)
        messages.told.push_back(joined(std::array{utf8_of(sources_[opened_ - 1].file.filename()), text()}, ": "));
}

bool Importer::open_next_source() {
    if (reader_ && number_ > 0) {
        const SetAsides& rests = reader_->set_asides();
        for (const SetAside& rest : rests.told()) tell(report_.set_aside, [&] { return describe(rest); });
        report_.set_aside.count += rests.count() - rests.told().size();
    }
    reader_.reset();
    if (opened_ > 0 && !keeps_texts_) sources_[opened_ - 1].text.reset();
    if (opened_ == sources_.size()) return false;
    ImportSource& source = sources_[opened_++];
    number_ = 0;
    auto text = source.text           ? Result<std::string>(*std::move(source.text))
                : source.file.empty() ? to_utf8(source.pasted)
                                      : read_text_file(source.file);
    if (!text) {
        tell(report_.faults, [&] { return text.error().message; });
        return true;
    }
    source.pasted = std::string();
    next_ = reader_.emplace(source.text.emplace(*std::move(text)), RecordReader::Writer::anybody, assumed_).next();
    if (!next_) tell(report_.faults, [&] { return reader_->why_none().message; });
    return true;
}

ImportPreview Importer::preview(const std::stop_token& stop) {
    ImportPreview seen;
    keeps_texts_ = true;
    for (auto games = next_batch(); !games.empty() && !stop.stop_requested(); games = next_batch()) {
        seen.games += static_cast<int>(games.size());
        if (!seen.first) seen.first = std::move(games[0]);
    }
    seen.report = std::exchange(report_, {});
    keeps_texts_ = false;
    opened_ = 0;
    return seen;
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
            tell(report_.faults, [&] {
                const std::string which = is_one_of_many ? say("import.game", {{"number", number_}}) : "";
                std::string_view rest = record.error->rest;
                if (rest.starts_with(blank_move)) rest = trimmed(rest.substr(blank_move.size()));
                const std::string goes_on = rest.empty() ? "" : say("record.goes-on", {{"text", quote_of(rest)}});
                return joined(std::array{joined(std::array{which, record.error_text()}, ": "), goes_on});
            });
            ++report_.faulty_games;
        }
        if (!record.error || record.tree.size() > 1)
            games.push_back(SavedGame::from(std::move(record), now_, learner_));
    }
    return games;
}

}  // namespace millwright
