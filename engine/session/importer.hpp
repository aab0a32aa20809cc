// Reads files and pasted text into games that are ready for the library, a few hundred at a time.
#pragma once

#include <functional>
#include <stop_token>

#include "notation/record_reader.hpp"
#include "profile/saved_game.hpp"
#include "support/files.hpp"

namespace millwright {

struct ImportSource {
    Path file;
    std::optional<std::string> text;  // in UTF-8, once the file is read or if there is none
    std::string pasted;               // instead of a file, and not yet decoded
};

// All are counted, and the first thousand worded.
struct ImportMessages {
    std::vector<std::string> told;
    std::size_t count = 0;

    // The first few, and then the sentence `more` with the count of the others.
    std::vector<std::string> first(std::size_t most, Key more) const;
};

struct ImportReport {
    ImportMessages faults;     // one for each faulty game, and each source that could not be read
    ImportMessages set_aside;  // text that is in no game, and moves that became a note
    int faulty_games = 0;

    // So many of each.
    std::vector<std::string> lines(std::size_t most) const;
};

// What an import would bring.
struct ImportPreview {
    int games = 0;
    std::optional<SavedGame> first;
    ImportReport report;
};

class Importer {
public:
    Importer(std::vector<ImportSource> sources, Timestamp now, Identity learner, Rules assumed = standard_rules);

    // Reads everything once, and goes back to the start. The texts stay in memory, so the games will be the same.
    ImportPreview preview(const std::stop_token& stop);
    // None at the end. A faulty game comes with its moves up to the fault, if it has any.
    std::vector<SavedGame> next_batch();
    const ImportReport& report() const { return report_; }

private:
    bool open_next_source();
    void tell(ImportMessages& messages, const std::function<std::string()>& text);

    std::vector<ImportSource> sources_;
    std::size_t opened_ = 0;  // the last of them is being read
    bool keeps_texts_ = false;
    Timestamp now_;
    Identity learner_;
    Rules assumed_;
    std::optional<RecordReader> reader_;
    std::optional<Record> next_;
    int number_ = 0;  // of the last game in the source
    ImportReport report_;
};

}  // namespace millwright
