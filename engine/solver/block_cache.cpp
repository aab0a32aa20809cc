#include "solver/block_cache.hpp"

namespace millwright::solver {

BlockCache::BlockCache(TableSet set, std::size_t megabytes)
    : set_(std::move(set)), slots_((megabytes << 20) / plane_block_bytes) {}

std::shared_ptr<const TableReader> BlockCache::reader_of(Part part) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, fresh] = readers_.try_emplace(part.id);
    if (std::error_code ignored; fresh && std::filesystem::exists(part.file_to_read(set_), ignored)) {
        try {
            entry->second = std::make_shared<TableReader>(set_, part);
        } catch (const TableError& error) {
            note_damage(error.what());
        }
    }
    return entry->second;
}

void BlockCache::fill(Slot& slot, BlockKey key) const {
    const auto reader = reader_of(key.part);
    if (!reader) throw Unavailable();
    slot.tag = 0;
    if (slot.bytes.capacity() > plane_block_bytes) slot.bytes = Bytes();  // a long list of distances must not linger
    try {
        reader->read(key.section, key.block, slot.bytes);
    } catch (const TableError& error) {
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
    look_for_every_part();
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
