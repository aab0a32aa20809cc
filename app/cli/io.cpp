#include "cli/io.hpp"

#include <iostream>
#include <print>

#include "notation/notation.hpp"
#include "support/decoding.hpp"
#include "support/platform.hpp"

namespace millwright::cli {

void print_line(std::string_view text) {
    std::cout << text << '\n';
    flush_output();
}

// From any thread. Nothing is lost by ending at once: a profile and a solve both survive a kill.
void flush_output() {
    if (std::cout.flush()) return;
    print_error(say("cli.output-failed", {{"cause", std::generic_category().message(errno)}}));
    std::_Exit(bad_input);
}

void print_json(const Json& object) { print_line(object.dump(-1, ' ', false, Json::error_handler_t::replace)); }

void print_error(std::string_view text) { std::println(stderr, "millwright-cli: {}", text); }

void print_faults(const Faults& faults, const Common& common) {
    for (const Fault& fault : faults)
        if (common.json)
            print_json({{"file", fault.file}, {"item", fault.item}, {"cause", fault.cause}});
        else
            print_line(fault.text());
}

Status complain(const Common& common, std::string_view cause) {
    print_error(cause);
    if (common.json) print_json({{"error", cause}});
    return bad_input;
}

Status for_each_position(const Common& common, const std::optional<std::string>& given,
                         const std::function<Status(const Position&)>& answer) {
    if (given) {
        const auto position = parse_position(*given, common.rules());
        return position ? answer(*position) : complain(common, position.error().message);
    }
    Status worst = fine;
    std::string bytes;
    for (int number = 1; std::getline(std::cin, bytes); ++number) {
        const auto line = to_utf8(bytes);
        if (line && words_of(*line).empty()) continue;
        const auto position =
            line.and_then([&](const std::string& text) { return parse_position(text, common.rules()); });
        worst = std::max(
            worst,
            position ? answer(*position)
                     : complain(common, say("cli.at-line", {{"number", number}, {"cause", position.error().message}})));
    }
    return worst;
}

ProgressBar::ProgressBar() : on_terminal_(errors_go_to_terminal()) {}

ProgressBar::~ProgressBar() {
    if (on_terminal_ && last_percent_ >= 0) std::fputc('\n', stderr);
}

void ProgressBar::show(double fraction, std::string_view note) {
    constexpr int width = 30;
    const int percent = static_cast<int>(100 * fraction);
    if (last_percent_ >= 0 && (on_terminal_ ? percent == last_percent_ : percent / 10 == last_percent_ / 10)) return;
    last_percent_ = percent;
    // Spaces cover a longer note, as not every console knows escape codes.
    widest_note_ = on_terminal_ ? std::max(widest_note_, note.size()) : 1;
    std::print(stderr, "{}[{:<{}}] {:3}% {:<{}}{}", on_terminal_ ? "\r" : "", std::string(percent * width / 100, '#'),
               width, percent, note, widest_note_, on_terminal_ ? "" : "\n");
}

}  // namespace millwright::cli
