#include "solver/packing.hpp"

#include <algorithm>
#include <bit>
#include <new>

namespace millwright::solver {
namespace {

// Writes a mask for each eight items, and the items that are not zero. Returns how many those are.
template <class Item>
std::size_t drop_zeros(std::span<const Item> items, std::uint8_t* masks, Item* kept) {
    std::size_t count = 0;
    for (std::size_t first = 0; first < items.size(); first += 8) {
        unsigned mask = 0;
        for (int place = 0; place < 8; ++place) {
            const Item item = items[first + place];
            kept[count] = item;
            count += item != 0;
            mask |= unsigned{item != 0} << place;
        }
        *masks++ = static_cast<std::uint8_t>(mask);
    }
    return count;
}

// The reverse. It reads one item beyond those that were kept.
template <class Item>
void restore_zeros(std::span<Item> items, const std::uint8_t* masks, const Item* kept) {
    for (std::size_t first = 0; first < items.size(); first += 8) {
        const unsigned mask = *masks++;
        for (int place = 0; place < 8; ++place) {
            const unsigned is_kept = mask >> place & 1;
            items[first + place] = *kept & static_cast<Item>(Item{0} - is_kept);
            kept += is_kept;
        }
    }
}

// The masks of the words, those of the bytes in the words that are left, and the bytes that are left.
struct Stages {
    std::vector<std::uint64_t> words;
    std::vector<std::uint8_t> bytes;

    static Stages& with_room_for(std::size_t words) {
        thread_local Stages stages;
        if (stages.words.size() <= words)
            stages = {std::vector<std::uint64_t>(words + 1), std::vector<std::uint8_t>(10 * words)};
        return stages;
    }
    std::span<std::uint8_t> bytes_of_words(std::size_t count) {
        return {reinterpret_cast<std::uint8_t*>(words.data()), 8 * count};
    }
};

}  // namespace

Bytes packed(std::span<const std::uint64_t> bitmap) {
    Stages& stages = Stages::with_room_for(bitmap.size());
    const std::size_t words = drop_zeros(bitmap, stages.bytes.data(), stages.words.data());
    if (words == 0) return {};
    std::uint8_t* const masks = stages.bytes.data() + bitmap.size() / 8;
    const std::size_t bytes = drop_zeros<std::uint8_t>(stages.bytes_of_words(words), masks, masks + words);
    return compressed_bytewise(std::as_bytes(std::span(stages.bytes.data(), masks + words + bytes)));
}

void unpack(std::span<const std::byte> pack, std::span<std::uint64_t> bitmap) {
    if (pack.empty()) {
        std::ranges::fill(bitmap, 0);
        return;
    }
    Stages& stages = Stages::with_room_for(bitmap.size());
    // Only memory can run out.
    if (!expand(pack, std::as_writable_bytes(std::span(stages.bytes).first(expanded_size(pack)))))
        throw std::bad_alloc();
    std::size_t words = 0;
    for (const std::uint8_t mask : std::span(stages.bytes).first(bitmap.size() / 8)) words += std::popcount(mask);
    const std::uint8_t* const masks = stages.bytes.data() + bitmap.size() / 8;
    restore_zeros(stages.bytes_of_words(words), masks, masks + words);
    restore_zeros(bitmap, stages.bytes.data(), stages.words.data());
}

}  // namespace millwright::solver
