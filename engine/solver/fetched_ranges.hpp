// What has arrived of a host's tables. Reading never waits: it names what is lacking, to be fetched with the rest.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "solver/table_host.hpp"

namespace millwright::solver {

struct NotFetched {
    ByteRange range;
};

// What one attempt at a question lacked.
struct Shortfall {
    std::set<ByteRange> ranges;
    bool is_garbled = false;  // something that had arrived failed its checksum
    int foresight = 0;        // how many lacking blocks a search may guess its way past

    bool any() const { return is_garbled || !ranges.empty(); }
};

// Safe to share among threads.
class FetchedRanges {
public:
    explicit FetchedRanges(std::shared_ptr<TableHost> host) : host_(std::move(host)) {}

    TableHost& host() const { return *host_; }
    // Throws NotFetched.
    void read(ByteRange range, std::span<std::byte> into) const;
    // All at once. False if that fails.
    bool fetch(const std::set<ByteRange>& ranges, const std::stop_token& stop);
    void forget();
    void forget_if_full();

private:
    std::shared_ptr<TableHost> host_;
    mutable std::mutex mutex_;
    std::map<ByteRange, Bytes> arrived_;
    std::size_t bytes_ = 0;
};

}  // namespace millwright::solver
