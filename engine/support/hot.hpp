#pragma once

#include <cstddef>  // says which C library this is

// Compiled twice where the loader can choose: newer x86 processors have bit instructions that save a good part of the
// time.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define MILLWRIGHT_HOT [[gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define MILLWRIGHT_HOT
#endif
