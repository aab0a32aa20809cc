// Reads games from UTF-8 text in any form that docs/records.md lists, one at a time.
#pragma once

#include <memory>

#include "notation/record.hpp"
#include "notation/set_aside.hpp"

namespace millwright {

// Every stretch of the text becomes a move, a tag, a note, a fault, or is set aside.
class RecordReader {
public:
    // What Millwright itself stored was let in by an earlier release, and must open whatever is refused today.
    enum class Writer { anybody, millwright };

    // The text must outlast the reader. `assumed` holds for a game that does not name its rules.
    explicit RecordReader(std::string_view text, Writer writer = Writer::anybody, Rules assumed = standard_rules);
    RecordReader(const RecordReader&) = delete;
    RecordReader& operator=(const RecordReader&) = delete;
    ~RecordReader();

    // Nothing after the last. A game with a fault is a record with an error, and the games after it still read.
    std::optional<Record> next();
    // A measure of the memory that the games so far took, in bytes of plain moves.
    std::size_t bytes_read() const;
    // So far.
    const SetAsides& set_asides() const;
    // Why there was not even one.
    Error why_none() const;

private:
    class Games;

    std::string_view text_;
    std::unique_ptr<Games> games_;
};

}  // namespace millwright
