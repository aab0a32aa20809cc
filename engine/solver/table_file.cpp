#include "solver/table_file.hpp"

#include <xxhash.h>

#include <cstring>

#include "solver/varint.hpp"
#include "support/interface_thread.hpp"
#include "support/platform.hpp"

namespace millwright::solver {
namespace {

static_assert(std::endian::native == std::endian::little, "bitmaps are stored as they lie in memory");

constexpr std::uint64_t largest_block = 64 << 20;

struct Header {
    std::array<char, 8> magic{'M', 'W', 'T', 'A', 'B', 'L', 'E', '\n'};
    std::uint32_t format = table_format;
    std::uint16_t part = 0;
    std::uint8_t most_men = 0, rules = 0;
};

struct Footer {
    std::uint64_t directory_size = 0, directory_checksum = 0;
};

Header header_of(const TableSet& set, Part part) {
    return {.part = static_cast<std::uint16_t>(part.id),
            .most_men = static_cast<std::uint8_t>(set.most_men),
            .rules = static_cast<std::uint8_t>(set.rules.code())};
}

std::uint64_t checksum(std::span<const std::byte> bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

template <class T>
T decoded(const Bytes& bytes) {
    T value;
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    return value;
}

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

TableWriter::TableWriter(const TableSet& set, Part part)
    : file_(part.file(set)), draft_(Path(file_) += ".part"), stream_(draft_, std::ios::binary) {
    const Header header = header_of(set, part);
    write(std::as_bytes(std::span(&header, 1)));
    // The directory repeats the header, which puts it under the checksum.
    directory_.append_range(std::as_bytes(std::span(&header, 1)));
}

TableWriter::~TableWriter() {
    stream_.close();
    std::error_code ignored;
    std::filesystem::remove(draft_, ignored);
}

void TableWriter::give_up(const std::error_code& cause) const {
    throw TableError(say("tables.unwritable", {{"file", file_.string()}, {"cause", cause.message()}}));
}

void TableWriter::write(std::span<const std::byte> bytes) {
    if (!stream_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))) give_up(last_error());
}

void TableWriter::begin_section(int section, std::size_t blocks) {
    put_varint(directory_, section);
    put_varint(directory_, blocks);
}

void TableWriter::add(std::span<const Bytes> blocks) {
    for (const Bytes& block : blocks) {
        write(block);
        put_varint(directory_, block.size());
        put_varint(directory_, static_cast<std::uint32_t>(checksum(block)));
    }
}

void TableWriter::finish(const Tallies& tallies) {
    Bytes rows;
    for (const auto& [material, tally] : tallies) {
        for (const int number :
             {material.placements_left, material.mover_on_board, material.other_on_board, tally.longest_win})
            put_varint(rows, number);
        for (const std::uint64_t number : {tally.wins, tally.losses}) put_varint(rows, number);
    }
    begin_section(tally_section, 1);
    add(std::array{compressed(rows)});
    const Footer footer{directory_.size(), checksum(directory_)};
    write(directory_);
    write(std::as_bytes(std::span(&footer, 1)));
    stream_.close();
    std::error_code error = stream_ ? flush_to_disk(draft_) : last_error();
    if (!error) error = replace_file(draft_, file_);
    if (error) give_up(error);
}

TableSource TableSource::of(const Path& file) {
    const auto opened = ReadOnlyFile::open(file);
    if (!opened) return {file};
    return {file, opened->size(), std::bind_front(&ReadOnlyFile::read, *opened)};
}

TableReader::TableReader(const TableSet& set, Part part, TableSource source) : source_(std::move(source)) {
    note_slow_work("opening a table");
    if (!source_.read) reject("tables.unreadable");
    const std::uint64_t size = source_.size;
    const Header expected = header_of(set, part);
    const Bytes head = bytes_at(0, sizeof(Header));
    const auto header = decoded<Header>(head);
    if (header.magic == expected.magic && header.format != expected.format) reject("tables.other-format");
    if (header.magic != expected.magic || header.part != expected.part || header.most_men != expected.most_men ||
        header.rules != expected.rules)
        reject("tables.foreign");

    const auto footer = decoded<Footer>(bytes_at(size - sizeof(Footer), sizeof(Footer)));
    if (footer.directory_size > size - sizeof(Footer) || footer.directory_size < head.size()) reject("tables.damaged");
    const std::uint64_t blocks_end = size - sizeof(Footer) - footer.directory_size;
    const Bytes directory = bytes_at(blocks_end, footer.directory_size);
    if (checksum(directory) != footer.directory_checksum || !std::equal(head.begin(), head.end(), directory.begin()))
        reject("tables.damaged");

    std::uint64_t offset = head.size();
    for (auto rest = std::span(directory).subspan(head.size()); !rest.empty();) {
        auto& blocks = sections_[static_cast<int>(take_varint(rest))];
        for (std::uint64_t count = take_varint(rest); count > 0 && !rest.empty(); --count) {
            const auto length = static_cast<std::uint32_t>(take_varint(rest));
            blocks.push_back({offset, length, static_cast<std::uint32_t>(take_varint(rest))});
            offset += length;
        }
    }
    if (offset != blocks_end) reject("tables.damaged");
}

void TableReader::reject(Key key) const { throw TableError(say(key, {{"file", source_.name.string()}})); }

Bytes TableReader::bytes_at(std::uint64_t offset, std::uint64_t size) const {
    if (size > largest_block) reject("tables.damaged");
    Bytes bytes(size);
    if (!source_.read(offset, bytes)) reject("tables.damaged");
    return bytes;
}

std::map<int, std::size_t> TableReader::block_counts() const {
    std::map<int, std::size_t> counts;
    for (const auto& [section, blocks] : sections_) counts[section] = blocks.size();
    return counts;
}

Bytes TableReader::packed(int section, std::size_t block) const {
    const auto found = sections_.find(section);
    if (found == sections_.end() || block >= found->second.size()) reject("tables.damaged");
    const Block& place = found->second[block];
    Bytes bytes = bytes_at(place.offset, place.size);
    if (static_cast<std::uint32_t>(checksum(bytes)) != place.checksum) reject("tables.damaged");
    return bytes;
}

void TableReader::read(int section, std::size_t block, Bytes& into) const {
    const Bytes bytes = packed(section, block);
    const std::uint64_t size = expanded_size(bytes);
    if (size > largest_block) reject("tables.damaged");
    into.resize(size);
    if (!expand(bytes, into)) reject("tables.damaged");
}

void TableReader::read(int section, std::size_t block, std::span<std::byte> place) const {
    if (!expand(packed(section, block), place)) reject("tables.damaged");
}

void TableReader::check_sums() const {
    constexpr std::uint64_t stretch = 1 << 20;
    for (const auto& [section, blocks] : sections_) {
        Bytes bytes;
        for (std::uint64_t start = 0; const Block& block : blocks) {
            if (block.offset + block.size > start + bytes.size()) {
                start = block.offset;
                bytes = bytes_at(start, std::min(std::max<std::uint64_t>(stretch, block.size), source_.size - start));
            }
            if (static_cast<std::uint32_t>(checksum(std::span(bytes).subspan(block.offset - start, block.size))) !=
                block.checksum)
                reject("tables.damaged");
        }
    }
}

Tallies TableReader::tallies() const {
    Bytes rows;
    read(tally_section, 0, rows);
    return tallies_in(rows);
}

Tallies tallies_in(std::span<const std::byte> rows) {
    Tallies all;
    for (std::span<const std::byte> rest = rows; !rest.empty();) {
        const auto small = [&] { return static_cast<int>(take_varint(rest)); };
        Tally& tally = all[Material{small(), small(), small()}];
        tally.longest_win = small();
        tally.wins = take_varint(rest);
        tally.losses = take_varint(rest);
    }
    return all;
}

}  // namespace millwright::solver
