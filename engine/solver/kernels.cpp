#include "solver/kernels.hpp"

#include <optional>

// The kernels need a vector width known at compile time. Of the variants of one width, only AVX3_DL has more for them.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE | HWY_RVV)
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_TARGET_INCLUDE "solver/kernels.cpp"
#include <hwy/foreach_target.h>
// Highway compiles this file once for each instruction set, through the include above.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace millwright::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#include "solver/kernels/vectors.hpp"
// The others build on that.
#include "solver/kernels/remap.hpp"
#include "solver/kernels/sifting.hpp"
#include "solver/kernels/spread.hpp"

#undef FOR_EACH_VECTOR
#undef FOR_EACH_MEMBER

}  // namespace millwright::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace millwright::solver {
namespace {

// Asked once, before any choice narrows the answer.
const std::vector<std::int64_t>& runnable_targets() {
    static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    return targets;
}

}  // namespace

HWY_EXPORT(spread);
HWY_EXPORT(remap);
HWY_EXPORT(invert);
HWY_EXPORT(keep_sizes);
HWY_EXPORT(move_sizes);
HWY_EXPORT(keep_new);
HWY_EXPORT(keep_new_outside);
HWY_EXPORT(sort_by_parity);
HWY_EXPORT(count_by_size);

void spread(Word* target, const Word* source, Shape shape, std::span<const Transfer> transfers,
            std::span<Prefetch> next) {
    HWY_DYNAMIC_DISPATCH(spread)(target, source, shape, transfers, next);
}

void remap(Word* target, const Word* source, Shape shape, const Remap& wanted, std::array<Word*, 2> scratch,
           const Prefetch& next) {
    HWY_DYNAMIC_DISPATCH(remap)(target, source, shape, wanted, scratch, next);
}

void invert(Word* target, const Word* source, Shape shape) { HWY_DYNAMIC_DISPATCH(invert)(target, source, shape); }

void keep_sizes(Word* target, const Word* source, Shape shape, bool inverts) {
    HWY_DYNAMIC_DISPATCH(keep_sizes)(target, source, shape, inverts);
}

void move_sizes(Word* target, Word* source, Shape shape) { HWY_DYNAMIC_DISPATCH(move_sizes)(target, source, shape); }

std::size_t keep_new(Word* found, Word* known, Shape shape) {
    return HWY_DYNAMIC_DISPATCH(keep_new)(found, known, shape);
}

std::size_t keep_new_outside(Word* found, const Word* other, Word* known, Shape shape) {
    return HWY_DYNAMIC_DISPATCH(keep_new_outside)(found, other, known, shape);
}

void sort_by_parity(Word* bitmap, int bits) { HWY_DYNAMIC_DISPATCH(sort_by_parity)(bitmap, bits); }

BySize count_by_size(const Word* bitmap, Shape shape) { return HWY_DYNAMIC_DISPATCH(count_by_size)(bitmap, shape); }

std::vector<std::string> vector_paths() {
    std::vector<std::string> names;
    for (const std::int64_t target : runnable_targets()) names.emplace_back(hwy::TargetName(target));
    return names;
}

void use_vector_path(std::string_view name) {
    for (const std::int64_t target : runnable_targets())
        if (name == hwy::TargetName(target)) hwy::SetSupportedTargetsForTest(target);
}

}  // namespace millwright::solver
#endif
