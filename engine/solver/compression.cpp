#include "solver/compression.hpp"

#define ZSTD_STATIC_LINKING_ONLY  // for one setting, which only saves memory
#include <zstd.h>

#include <algorithm>
#include <memory>
#include <new>

namespace millwright::solver {

namespace {

using Compressor = std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)>;

Compressor compressor_with(std::initializer_list<std::pair<ZSTD_cParameter, int>> settings) {
    Compressor compressor(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!compressor) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_compressionLevel, 1);
    // In bitmaps short matches are chance: passing them over is quicker, and the result is smaller too.
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_minMatch, 7);
    for (const auto& [setting, value] : settings) ZSTD_CCtx_setParameter(compressor.get(), setting, value);
    return compressor;
}

Bytes compressed_by(const Compressor& compressor, std::span<const std::byte> block) {
    thread_local Bytes room;
    room.resize(std::max(room.size(), ZSTD_compressBound(block.size())));
    const std::size_t size = ZSTD_compress2(compressor.get(), room.data(), room.size(), block.data(), block.size());
    if (ZSTD_isError(size)) throw std::bad_alloc();  // with room for the worst case, only memory can run out
    return {room.data(), room.data() + size};
}

}  // namespace

Bytes compressed(std::span<const std::byte> block) {
    thread_local const Compressor compressor = compressor_with({});
    return compressed_by(compressor, block);
}

Bytes compressed_bytewise(std::span<const std::byte> block) {
    // Hardly looks for matches, and so leaves Huffman's code alone.
    thread_local const Compressor compressor =
        compressor_with({{ZSTD_c_targetLength, 4000}, {ZSTD_c_literalCompressionMode, ZSTD_ps_enable}});
    return compressed_by(compressor, block);
}

std::size_t expanded_size(std::span<const std::byte> frame) {
    return ZSTD_getFrameContentSize(frame.data(), frame.size());
}

bool expand(std::span<const std::byte> frame, std::span<std::byte> place) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return ZSTD_decompressDCtx(context.get(), place.data(), place.size(), frame.data(), frame.size()) == place.size();
}

}  // namespace millwright::solver
