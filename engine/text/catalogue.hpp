// Every sentence shown to a person comes from text/en/*.json, by key, or from its translation.
#pragma once

#include <concepts>
#include <expected>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace millwright {

// The value of one {placeholder}. The one named "count" also chooses between a sentence's plural forms.
struct Arg {
    std::string_view name;
    std::string value;

    Arg(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
    Arg(std::string_view placeholder, std::integral auto number) : name(placeholder), value(std::to_string(number)) {}
};
using Args = std::initializer_list<Arg>;

// A missing key or argument is a programming error, and throws std::logic_error.
std::string say(std::string_view key, Args args = {});
// For families of sentences such as "level.hard".
std::string say_of(std::string_view family, std::string_view member, Args args = {});
bool can_say(std::string_view key);
std::vector<std::string> catalogue_keys();

enum class Conjunction { all, either };
// "a7, d7 and g7"
std::string listed(std::span<const std::string> items, Conjunction conjunction = Conjunction::all);
std::string joined(std::span<const std::string> items, std::string_view separator = " ");
// "0.5" as the language writes it.
std::string with_decimal_mark(std::string number);

// For code that must tell errors apart. The message is for people only.
enum class ErrorCode {
    bad_input,
    storage,       // a file or the database could not be read or written
    damaged,       // what is stored makes no sense
    newer_format,  // a later release wrote it
    foreign,       // another program wrote it
    conflict,      // another Millwright is at work on it
    no_room,       // too little disk or memory
    cancelled,
};

struct Error {
    std::string message;
    ErrorCode code = ErrorCode::bad_input;
};
template <class T>
using Result = std::expected<T, Error>;

std::unexpected<Error> fail(std::string_view key, Args args = {});
std::unexpected<Error> fail(ErrorCode code, std::string_view key, Args args = {});

}  // namespace millwright
