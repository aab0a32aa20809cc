#include "support/web/stored_file.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

extern "C" int browser_read(unsigned file, double offset, std::byte* into, std::size_t size);

namespace millwright {
namespace {

// Each read is a word with another thread, and a review reads most blocks more than once.
class RecentReads {
public:
    using Key = std::pair<unsigned, std::uint64_t>;

    bool find(Key key, std::span<std::byte> into) {
        const std::scoped_lock lock(mutex_);
        const auto found = kept_.find(key);
        if (found == kept_.end() || found->second.size() != into.size()) return false;
        std::ranges::copy(found->second, into.begin());
        return true;
    }

    void keep(Key key, std::span<const std::byte> bytes) {
        const std::scoped_lock lock(mutex_);
        if (bytes.size() > largest || !kept_.try_emplace(key, bytes.begin(), bytes.end()).second) return;
        order_.push_back(key);
        for (size_ += bytes.size() + overhead; size_ > room; order_.pop_front())
            size_ -= kept_.extract(order_.front()).mapped().size() + overhead;
    }

private:
    static constexpr std::size_t room = 20 << 20, largest = 64 << 10, overhead = 64;

    std::mutex mutex_;
    std::map<Key, std::vector<std::byte>> kept_;
    std::deque<Key> order_;
    std::size_t size_ = 0;
};

std::atomic<unsigned> openings;

}  // namespace

StoredFile::StoredFile(std::uint64_t number) : number_(static_cast<unsigned>(number)), opening_(++openings) {}

bool StoredFile::read(std::uint64_t offset, std::span<std::byte> into) const {
    static RecentReads recent;
    if (recent.find({opening_, offset}, into)) return true;
    if (number_ == 0 ||
        browser_read(number_, static_cast<double>(offset), into.data(), into.size()) != std::ssize(into))
        return false;
    recent.keep({opening_, offset}, into);
    return true;
}

}  // namespace millwright
