#pragma once

#include "options/options.hpp"

namespace millwright::options {

// --language, which takes effect at once: the help for every other option is worded in it.
class LanguageOption {
public:
    LanguageOption(int argc, char** argv, const std::string& usual);

    Parameter parameter(std::string help) {
        return {.name = "--language", .help = std::move(help), .value = &given_, .choices = codes_};
    }
    // After parsing. Empty if there was none.
    const std::string& given() const { return given_; }
    // Empty unless the language's files have faults.
    const std::string& notice() const { return notice_; }

private:
    std::vector<std::string> codes_;
    std::string given_, notice_;
};

}  // namespace millwright::options
