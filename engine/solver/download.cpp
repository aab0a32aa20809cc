#include "solver/download.hpp"

#include <fstream>

#include "solver/table_file.hpp"

namespace millwright::solver {
namespace {

constexpr std::uint64_t room_for_profiles_mb = 50;

std::uint64_t size_or_zero(const Path& file) {
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(file, error);
    return error ? 0 : size;
}

// A kill may have cut the last piece short.
std::uint64_t whole_pieces_of(const TableSet& set, Part part, const TableHost& host) {
    return std::min(size_or_zero(part.download(set)), host.size_of(part)) / host.piece_size();
}

bool is_sound(const TableSet& set, Part part, const Path& file) {
    try {
        TableReader(set, part, TableSource::of(file)).check_sums();
        return true;
    } catch (const TableError&) {
        return false;
    }
}

std::unexpected<Error> cannot_store(const Path& file, const std::error_code& cause) {
    if (cause == std::errc::no_space_on_device) return fail(ErrorCode::no_room, "download.no-room");
    return fail(ErrorCode::storage, "tables.unwritable", {{"file", file.string()}, {"cause", cause.message()}});
}

Result<void> fetch_the_rest(const TableSet& set, Part part, TableHost& host, const Control& control,
                            const std::stop_token& stop) {
    const Path draft = part.download(set);
    const std::uint64_t first = whole_pieces_of(set, part, host);
    std::error_code ignored;
    std::filesystem::resize_file(draft, first * host.piece_size(), ignored);
    std::vector<char> buffer(static_cast<std::size_t>(host.piece_size()));  // each write has a price in a browser
    std::ofstream stream;
    stream.rdbuf()->pubsetbuf(buffer.data(), std::ssize(buffer));
    stream.open(draft, std::ios::binary | std::ios::app);
    for (std::uint64_t number = first; number * host.piece_size() < host.size_of(part); ++number) {
        const auto piece = control.proceed() ? host.fetch_piece(part, number, stop) : std::nullopt;
        if (!piece) return fail(ErrorCode::cancelled, "tables.cancelled");
        if (!stream.write(reinterpret_cast<const char*>(piece->data()), std::ssize(*piece)).flush())
            return cannot_store(draft, {errno, std::generic_category()});
        control.on_progress(static_cast<double>(bytes_downloaded(set, host)) /
                            static_cast<double>(bytes_on_offer(set, host)));
    }
    return {};
}

Result<void> download_part(const TableSet& set, Part part, TableHost& host, const Control& control,
                           const std::stop_token& stop) {
    const Path draft = part.download(set);
    const bool is_resumed = whole_pieces_of(set, part, host) > 0;
    if (auto fetched = fetch_the_rest(set, part, host, control, stop); !fetched) return fetched;
    if (!is_sound(set, part, draft)) {
        if (const std::error_code error = remove_file(draft)) return cannot_store(draft, error);
        // The host's files may have changed since it was begun.
        return is_resumed ? download_part(set, part, host, control, stop)
                          : fail(ErrorCode::damaged, "download.garbled");
    }
    std::error_code error = flush_to_disk(draft);
    if (!error) error = replace_file(draft, part.file(set));
    if (error) return cannot_store(draft, error);
    control.on_part();
    return {};
}

}  // namespace

Result<void> download(const TableSet& set, TableHost& host, const Control& control, const std::stop_token& stop) {
    const auto held = lock_tables(set);
    if (!held) return std::unexpected(held.error());
    const std::uint64_t needed_mb = (bytes_on_offer(set, host) - bytes_downloaded(set, host)) >> 20;
    if (control.at_hand(set.folder).disk_mb < needed_mb + room_for_profiles_mb)
        return fail(ErrorCode::no_room, "download.no-room");
    for (const Part part : parts_of(set)) {
        if (is_sound(set, part, part.file(set))) continue;
        if (const std::error_code error = remove_file(part.file(set))) return cannot_store(part.file(set), error);
        if (auto done = download_part(set, part, host, control, stop); !done) return done;
    }
    return {};
}

std::uint64_t bytes_on_offer(const TableSet& set, const TableHost& host) {
    std::uint64_t bytes = 0;
    for (const Part part : parts_of(set)) bytes += host.size_of(part);
    return bytes;
}

std::uint64_t bytes_downloaded(const TableSet& set, const TableHost& host) {
    std::uint64_t bytes = 0;
    for (const Part part : parts_of(set))
        bytes += size_or_zero(part.file(set)) > 0 ? host.size_of(part)
                                                  : std::min(size_or_zero(part.download(set)), host.size_of(part));
    return bytes;
}

}  // namespace millwright::solver
