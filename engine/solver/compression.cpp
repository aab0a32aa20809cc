#include "solver/compression.hpp"

#include <zstd.h>

#include <memory>
#include <new>

namespace millwright::solver {

Bytes compressed(std::span<const std::byte> block) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    thread_local Bytes room;
    room.resize(ZSTD_compressBound(block.size()));
    // In bitmaps short matches are chance: passing them over is quicker, and the result is smaller too.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    const std::size_t size = ZSTD_compress2(context.get(), room.data(), room.size(), block.data(), block.size());
    if (ZSTD_isError(size)) throw std::bad_alloc();  // with room for the worst case, only memory can run out
    return {room.data(), room.data() + size};
}

std::size_t expanded_size(std::span<const std::byte> frame) {
    return ZSTD_getFrameContentSize(frame.data(), frame.size());
}

bool expand(std::span<const std::byte> frame, std::span<std::byte> place) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return ZSTD_decompressDCtx(context.get(), place.data(), place.size(), frame.data(), frame.size()) == place.size();
}

}  // namespace millwright::solver
