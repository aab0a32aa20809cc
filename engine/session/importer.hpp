// Reads files and pasted text into games that are ready for the library, a few hundred at a time.
#pragma once

#include <deque>
#include <functional>

#include "notation/record_reader.hpp"
#include "profile/saved_game.hpp"
#include "support/files.hpp"

namespace millwright {

struct ImportSource {
    Path file;
    std::string text;  // if there is no file
};

// One for each faulty game, and each source that could not be read.
struct ImportFaults {
    static constexpr std::size_t most_told = 1000;

    std::vector<std::string> told;
    std::size_t count = 0;
    int games = 0;

    // The first few, and then how many more there are.
    std::vector<std::string> first(std::size_t most) const;
};

class Importer {
public:
    Importer(std::vector<ImportSource> sources, Timestamp now, Identity learner);

    // None at the end. A faulty game comes with its moves up to the fault, if it has any.
    std::vector<SavedGame> next_batch();
    const ImportFaults& faults() const { return faults_; }

private:
    bool open_next_source();
    void add_fault(const std::function<std::string()>& cause);

    std::deque<ImportSource> sources_;
    Timestamp now_;
    Identity learner_;
    ImportSource source_;  // being read
    std::optional<RecordReader> reader_;
    std::optional<Record> next_;
    int number_ = 0;  // of the last game in the source
    ImportFaults faults_;
};

}  // namespace millwright
