#include "support/system_fonts.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <format>
#include <memory>

namespace millwright {

#if defined(_WIN32) || defined(__APPLE__)

std::vector<SystemFont> system_fonts_for(char32_t) {
#if defined(_WIN32)
    const char* windows = std::getenv("WINDIR");
    const Path folder = Path(windows ? windows : "C:/Windows") / "Fonts";
    const std::array names{"segoeui.ttf",  "msyh.ttc",    "YuGothR.ttc", "malgun.ttf",
                           "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"};
#else
    const Path folder = "/System/Library/Fonts";
    const std::array names{"Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc"};
#endif
    std::vector<SystemFont> fonts;
    for (const char* name : names) fonts.push_back({folder / name});
    return fonts;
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
