#include "solver/fetched_ranges.hpp"

#include <algorithm>

namespace millwright::solver {
namespace {

constexpr std::size_t most_fetched_bytes = 32 << 20;
constexpr std::uint64_t widest_gap = 1024;  // about what a request of its own costs

std::vector<ByteRange> merged(const std::set<ByteRange>& ranges) {
    std::vector<ByteRange> requests;
    for (const ByteRange& range : ranges) {
        if (requests.empty() || requests.back().part != range.part || requests.back().end() + widest_gap < range.offset)
            requests.push_back(range);
        requests.back().size = std::max(requests.back().end(), range.end()) - requests.back().offset;
    }
    return requests;
}

}  // namespace

void FetchedRanges::read(ByteRange range, std::span<std::byte> into) const {
    const std::scoped_lock lock(mutex_);
    const auto found = arrived_.find(range);
    if (found == arrived_.end()) throw NotFetched{range};
    std::ranges::copy(found->second, into.begin());
}

bool FetchedRanges::fetch(const std::set<ByteRange>& ranges, const std::stop_token& stop) {
    const std::vector<ByteRange> requests = merged(ranges);
    const auto answers = host_->fetch(requests, stop);
    const auto is_whole = [](const ByteRange& request, const Bytes& answer) { return answer.size() == request.size; };
    if (!answers || !std::ranges::equal(requests, *answers, is_whole)) return false;
    const std::scoped_lock lock(mutex_);
    std::size_t number = 0;
    for (const ByteRange& range : ranges) {
        while (requests[number].part != range.part || requests[number].end() < range.end()) ++number;
        const auto bytes = std::span((*answers)[number]).subspan(range.offset - requests[number].offset, range.size);
        if (arrived_.try_emplace(range, bytes.begin(), bytes.end()).second) bytes_ += bytes.size();
    }
    return true;
}

void FetchedRanges::forget() {
    const std::scoped_lock lock(mutex_);
    arrived_.clear();
    bytes_ = 0;
}

void FetchedRanges::forget_if_full() {
    const std::scoped_lock lock(mutex_);
    if (bytes_ < most_fetched_bytes) return;
    arrived_.clear();
    bytes_ = 0;
}

}  // namespace millwright::solver
