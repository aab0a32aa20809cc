#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "solver/fetched_ranges.hpp"
#include "solver/table_file.hpp"

namespace millwright::solver {

// The part that holds an answer is missing or damaged.
struct Unavailable {};
// What came from the host is not what it should be. That is no damage.
struct Garbled {};

struct BlockKey {
    Part part;
    int section;
    std::size_t block;
};

// Room for a fixed number of blocks, which the tables for all rules share.
class BlockSlots {
public:
    struct Slot {
        std::mutex mutex;
        std::uint64_t tag = 0;
        Bytes bytes;
    };

    explicit BlockSlots(std::size_t megabytes) : slots_((megabytes << 20) / plane_block_bytes) {}
    Slot& for_tag(std::uint64_t tag) { return slots_[(tag * 0x9E3779B97F4A7C15 >> 32) % slots_.size()]; }

private:
    std::vector<Slot> slots_;
};

// The open files of one set of tables, and their latest blocks. Safe to share among threads.
class BlockCache {
public:
    // The parts that the set lacks are read from `fetched`, if that is given.
    BlockCache(TableSet set, std::shared_ptr<BlockSlots> slots, std::shared_ptr<const FetchedRanges> fetched = {});

    const TableSet& set() const { return set_; }
    // The files are looked at the first time, and by reopen(). Otherwise it waits for nothing.
    bool is_complete() const;

    // Returns look(bytes of the block). Throws Unavailable, and for a host's parts NotFetched or Garbled.
    auto with_block(BlockKey key, const auto& look) const {
        const std::uint64_t tag = tag_of(key);
        Slot& slot = slots_->for_tag(tag);
        const std::scoped_lock lock(slot.mutex);
        if (slot.tag != tag) fill(slot, key);
        return look(std::span<const std::byte>(slot.bytes));
    }

    // Forgets what it knew of the files, for when parts have been added, rebuilt or deleted.
    void reopen();
    // The first fault met since reopen(). It waits for no read.
    std::optional<std::string> damage() const;

private:
    using Slot = BlockSlots::Slot;

    std::uint64_t tag_of(BlockKey key) const {
        return generation_ << 44 | set_.rules.code() * (1ULL << 40) | key.part.id * (1ULL << 36) |
               key.section * (1ULL << 28) | key.block;
    }
    TableSource source_on_the_host(Part part) const;
    std::shared_ptr<const TableReader> reader_of(Part part) const;
    bool look_for_every_part() const;
    void note_damage(std::string fault) const;
    void fill(Slot& slot, BlockKey key) const;

    TableSet set_;
    std::shared_ptr<const FetchedRanges> fetched_;
    std::shared_ptr<BlockSlots> slots_;
    std::atomic<std::uint64_t> generation_ = 1;

    mutable std::mutex mutex_;
    mutable std::map<int, std::shared_ptr<const TableReader>> readers_;  // null for a part that cannot be used

    enum class Parts { unknown, lacking, all };
    mutable std::atomic<Parts> parts_ = Parts::unknown;
    mutable std::mutex damage_mutex_;
    mutable std::optional<std::string> damage_;
};

}  // namespace millwright::solver
