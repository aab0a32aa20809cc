// A versioned file of numbered sections, each a row of compressed, checksummed blocks. docs/solver.md has the layout.
#pragma once

#include <fstream>
#include <functional>
#include <map>
#include <memory>

#include "solver/compression.hpp"
#include "solver/parts.hpp"
#include "solver/tally.hpp"
#include "support/platform.hpp"

namespace millwright::solver {

inline constexpr int table_format = 1;

// A table cannot be read or written. The message names the file and the cause.
struct TableError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Writes beside the final name, and takes that name only when complete.
class TableWriter {
public:
    TableWriter(const TableSet& set, Part part);
    TableWriter(const TableWriter&) = delete;
    TableWriter& operator=(const TableWriter&) = delete;
    ~TableWriter();

    // Its blocks follow, compressed.
    void begin_section(int section, std::size_t blocks);
    void add(std::span<const Bytes> blocks);
    void finish(const Tallies& tallies);

private:
    void write(std::span<const std::byte> bytes);
    [[noreturn]] void give_up(const std::error_code& cause) const;

    Path file_, draft_;
    std::ofstream stream_;
    Bytes directory_;
};

// Where a table's bytes come from.
struct TableSource {
    Path name;
    std::uint64_t size = 0;
    // False unless all of it was there. Empty if the file cannot be opened.
    std::function<bool(std::uint64_t offset, std::span<std::byte> into)> read;

    static TableSource of(const Path& file);
};

// Safe to share among threads.
class TableReader {
public:
    TableReader(const TableSet& set, Part part) : TableReader(set, part, TableSource::of(part.file_to_read(set))) {}
    TableReader(const TableSet& set, Part part, TableSource source);

    std::map<int, std::size_t> block_counts() const;
    void read(int section, std::size_t block, Bytes& into) const;
    // For a block whose size is known.
    void read(int section, std::size_t block, std::span<std::byte> place) const;
    Tallies tallies() const;
    // Of every block, in few reads and without expanding any.
    void check_sums() const;

private:
    struct Block {
        std::uint64_t offset;
        std::uint32_t size, checksum;
    };

    Bytes packed(int section, std::size_t block) const;
    Bytes bytes_at(std::uint64_t offset, std::uint64_t size) const;
    [[noreturn]] void reject(Key key) const;

    TableSource source_;
    std::map<int, std::vector<Block>> sections_;
};

// From the block of the tally section.
Tallies tallies_in(std::span<const std::byte> rows);

}  // namespace millwright::solver
