// Tables that lie on another computer: in a browser, beside the site.
#pragma once

#include <optional>
#include <stop_token>

#include "solver/compression.hpp"
#include "solver/parts.hpp"

namespace millwright::solver {

// Of a part's file.
struct ByteRange {
    int part;
    std::uint64_t offset, size;

    std::uint64_t end() const { return offset + size; }
    auto operator<=>(const ByteRange&) const = default;
};

// Safe to share among threads.
class TableHost {
public:
    // As far as is known.
    enum class Service { any_range, whole_pieces, out_of_reach, none };

    virtual ~TableHost() = default;

    virtual Service service() const = 0;
    virtual bool is_metered() const = 0;
    virtual std::uint64_t size_of(Part part) const = 0;
    // Each file is cut into pieces of this size.
    virtual std::uint64_t piece_size() const = 0;
    // These wait. They give nothing if that fails, even when tried again.
    virtual std::optional<std::vector<Bytes>> fetch(std::span<const ByteRange> ranges, const std::stop_token& stop) = 0;
    virtual std::optional<Bytes> fetch_piece(Part part, std::uint64_t number, const std::stop_token& stop) = 0;
};

}  // namespace millwright::solver
