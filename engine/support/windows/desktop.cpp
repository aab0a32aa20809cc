// The console, sound and fonts on Windows.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "support/platform.hpp"

namespace millwright {
namespace {

bool is_a_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

bool leads_anywhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

// A window's program has no console of its own, yet --help should show in the one that it was typed in.
void borrow_the_console() {
    const bool has_output = leads_anywhere(STD_OUTPUT_HANDLE), has_errors = leads_anywhere(STD_ERROR_HANDLE);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (!has_output) std::ignore = std::freopen("CONOUT$", "w", stdout);
    if (!has_errors) std::ignore = std::freopen("CONOUT$", "w", stderr);
}

// The console outlives the program, so it gets its code pages back.
struct Utf8Console {
    UINT input = GetConsoleCP(), output = GetConsoleOutputCP();

    Utf8Console() {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() {
        std::fflush(nullptr);
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    }
};

}  // namespace

bool is_windows() { return true; }

void prepare_streams() {
    borrow_the_console();
    static const Utf8Console console;
    std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);  // or a console may get a letter's bytes one by one
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // A stream of text may be recoded on its way to a console. Only typed lines need it, for their ends.
    for (std::FILE* file : {stdin, stdout, stderr})
        if (_fileno(file) >= 0 && (file != stdin || !is_a_console(STD_INPUT_HANDLE)))
            _setmode(_fileno(file), _O_BINARY);
}

void show_error_box(const char* text) {
    std::array<wchar_t, 4096> wide{};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.data(), static_cast<int>(wide.size()) - 1);
    MessageBoxW(nullptr, wide.data(), L"Millwright", MB_OK | MB_ICONERROR);
}

bool errors_go_to_terminal() { return is_a_console(STD_ERROR_HANDLE); }

bool may_have_audio() { return waveOutGetNumDevs() > 0; }

std::vector<SystemFont> system_fonts_for(char32_t) {
    const Path folder = path_variable("WINDIR").value_or("C:\\Windows") / "Fonts";
    std::vector<SystemFont> fonts;
    for (const char* name :
         {"segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"})
        fonts.push_back({folder / name});
    return fonts;
}

}  // namespace millwright
