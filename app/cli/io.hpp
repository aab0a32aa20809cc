#pragma once

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "rules/position.hpp"
#include "support/json_reader.hpp"

namespace millwright::cli {

using Json = nlohmann::ordered_json;

// Both flush, so that a program at the other end of a pipe gets each answer at once.
void print_line(std::string_view text);
// Ends the program if standard output cannot be written.
void flush_output();
void print_json(const Json& object);

void print_error(std::string_view text);
void print_faults(const Faults& faults, const Common& common);

// Prints the cause on standard error, and with --json as {"error": ...} too, which keeps lines and answers paired.
Status complain(const Common& common, std::string_view cause);

// The position given, or else each line of standard input. A bad line is reported and the rest go on.
Status for_each_position(const Common& common, const std::optional<std::string>& given,
                         const std::function<Status(const Position&)>& answer);

// Rewrites one line of a terminal; elsewhere, prints a line now and then.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double fraction, std::string_view note = {});

private:
    bool on_terminal_;
    int last_percent_ = -1;
    std::size_t widest_note_ = 1;
};

}  // namespace millwright::cli
