// Stands in the package in place of GNU libiconv, which is under the LGPL. SDL and wxBase were linked against that,
// and call only these three, which the system's C library has under other names.
#include <dlfcn.h>

#include <cstddef>

namespace {

// Not through <iconv.h>: in the build's environment that is GNU libiconv's own.
template <class Result, class... Arguments>
Result call_system(const char* name, Arguments... arguments) {
    static const auto function = reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name));
    return function(arguments...);
}

}  // namespace

extern "C" {

void* libiconv_open(const char* to, const char* from) { return call_system<void*>("iconv_open", to, from); }

std::size_t libiconv(void* converter, char** in, std::size_t* in_left, char** out, std::size_t* out_left) {
    return call_system<std::size_t>("iconv", converter, in, in_left, out, out_left);
}

int libiconv_close(void* converter) { return call_system<int>("iconv_close", converter); }
}
