#pragma once

#include <cstdint>
#include <span>

namespace millwright {

// Reads a file of the data folder straight from the browser's storage, by the number that it has there.
class StoredFile {
public:
    explicit StoredFile(std::uint64_t number);

    // False if it must be read the usual way.
    bool read(std::uint64_t offset, std::span<std::byte> into) const;

private:
    unsigned number_, opening_;
};

}  // namespace millwright
