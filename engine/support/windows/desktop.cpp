// The console, sound and fonts on Windows.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include <iostream>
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

// The console outlives the program, so it gets its code page back.
struct Utf8Console {
    UINT output = GetConsoleOutputCP();

    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() {
        std::fflush(nullptr);
        SetConsoleOutputCP(output);
    }
};

std::optional<Utf8Console>& console() {
    static std::optional<Utf8Console> borrowed;
    return borrowed;
}

// Read as bytes, a console gives a zero for each letter beyond ASCII.
class TypedLines final : public std::streambuf {
protected:
    int_type underflow() override {
        constexpr wchar_t control_z = 26;
        std::wstring typed(1 << 14, 0);
        DWORD count = 0;
        if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), static_cast<DWORD>(typed.size()), &count,
                          nullptr) ||
            count == 0 || typed[0] == control_z)
            return traits_type::eof();
        line_.resize(3 * std::size_t{count});
        line_.resize(WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), line_.data(),
                                         static_cast<int>(line_.size()), nullptr, nullptr));
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_[0]);
    }

private:
    std::string line_;
};

}  // namespace

bool is_windows() { return true; }

void prepare_streams() {
    borrow_the_console();
    console().emplace();
    std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);  // or a console may get a letter's bytes one by one
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // A stream of text may be recoded on its way to a console.
    for (std::FILE* file : {stdin, stdout, stderr})
        if (_fileno(file) >= 0) _setmode(_fileno(file), _O_BINARY);
    static TypedLines typed;
    if (is_a_console(STD_INPUT_HANDLE)) std::cin.rdbuf(&typed);
}

void leave_the_console() {
    console().reset();
    FreeConsole();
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
