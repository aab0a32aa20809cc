#include "solver/block_cache.hpp"

namespace millwright::solver {

BlockCache::BlockCache(TableSet set, std::shared_ptr<BlockSlots> slots, std::shared_ptr<const FetchedRanges> fetched)
    : set_(std::move(set)), fetched_(std::move(fetched)), slots_(std::move(slots)) {}

TableSource BlockCache::source_on_the_host(Part part) const {
    return {part.file(set_).filename(), fetched_->host().size_of(part),
            [fetched = fetched_, part](std::uint64_t offset, std::span<std::byte> into) {
                fetched->read({part.id, offset, into.size()}, into);
                return true;
            }};
}

std::shared_ptr<const TableReader> BlockCache::reader_of(Part part) const {
    const std::scoped_lock lock(mutex_);
    if (const auto known = readers_.find(part.id); known != readers_.end()) return known->second;
    std::shared_ptr<const TableReader> reader;
    try {
        if (std::error_code ignored; std::filesystem::exists(part.file_to_read(set_), ignored))
            reader = std::make_shared<TableReader>(set_, part);
        else if (fetched_)
            reader = std::make_shared<TableReader>(set_, part, source_on_the_host(part));
    } catch (const TableError& error) {
        if (fetched_) throw Garbled();
        note_damage(error.what());
    }
    return readers_[part.id] = reader;
}

void BlockCache::fill(Slot& slot, BlockKey key) const {
    const auto reader = reader_of(key.part);
    if (!reader) throw Unavailable();
    slot.tag = 0;
    if (slot.bytes.capacity() > plane_block_bytes) slot.bytes = Bytes();  // a long list of distances must not linger
    try {
        reader->read(key.section, key.block, slot.bytes);
    } catch (const TableError& error) {
        if (fetched_) throw Garbled();
        note_damage(error.what());
        throw Unavailable();
    }
    slot.tag = tag_of(key);
}

bool BlockCache::look_for_every_part() const {
    const bool has_all = !set_.folder.empty() &&
                         std::ranges::all_of(parts_of(set_), [&](Part part) { return reader_of(part) != nullptr; });
    parts_ = has_all ? Parts::all : Parts::lacking;
    return has_all;
}

bool BlockCache::is_complete() const { return parts_ == Parts::unknown ? look_for_every_part() : parts_ == Parts::all; }

void BlockCache::reopen() {
    {
        const std::scoped_lock lock(mutex_, damage_mutex_);
        readers_.clear();
        damage_.reset();
        ++generation_;
    }
    if (!fetched_) look_for_every_part();
}

void BlockCache::note_damage(std::string fault) const {
    const std::scoped_lock lock(damage_mutex_);
    if (!damage_) damage_ = std::move(fault);
}

std::optional<std::string> BlockCache::damage() const {
    const std::scoped_lock lock(damage_mutex_);
    return damage_;
}

}  // namespace millwright::solver
