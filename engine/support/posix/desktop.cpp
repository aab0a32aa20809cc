// The terminal, sound and fonts on Linux and macOS.
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <format>

#include "support/platform.hpp"

namespace millwright {

bool is_windows() { return false; }

void prepare_streams() {}
void leave_the_console() {}
void show_error_box(const char*) {}
bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

bool may_have_audio() {
#if defined(__linux__)
    std::error_code ignored;
    return std::filesystem::exists("/dev/snd", ignored) || path_variable("PULSE_SERVER") ||
           std::filesystem::exists(path_variable("XDG_RUNTIME_DIR").value_or("/run") / "pulse", ignored);
#else
    return true;
#endif
}

#if defined(__APPLE__)

std::vector<SystemFont> system_fonts_for(char32_t) {
    const Path folder = "/System/Library/Fonts";
    return {{folder / "Supplemental/Arial Unicode.ttf"},
            {folder / "Hiragino Sans GB.ttc"},
            {folder / "AppleSDGothicNeo.ttc"}};
}

#else

// Fontconfig's own program, so that it is the system's, with the system's settings.
std::vector<SystemFont> system_fonts_for(char32_t letter) {
    constexpr std::size_t most = 4;
    const std::string command =
        std::format("fc-match --sort --format '%{{index}} %{{file}}\\n' 'sans:charset={:x}' 2>/dev/null",
                    static_cast<unsigned>(letter));
    // NOLINTNEXTLINE(bugprone-command-processor): only a number goes into it
    const std::unique_ptr<FILE, int (*)(FILE*)> answer(popen(command.c_str(), "r"), pclose);
    std::vector<SystemFont> fonts;
    for (std::array<char, 4096> line{};
         answer && fonts.size() < most && std::fgets(line.data(), line.size(), answer.get());) {
        char* end = nullptr;
        const auto index = static_cast<int>(std::strtol(line.data(), &end, 10) & 0xFFFF);
        if (const std::string_view file = end; file.size() > 2)
            fonts.push_back({file.substr(1, file.size() - 2), index});
    }
    return fonts;
}

#endif

}  // namespace millwright
