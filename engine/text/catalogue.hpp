// Every sentence shown to a person comes from text/en/*.json, by key, or from its translation.
#pragma once

#include <concepts>
#include <expected>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/key.hpp"

namespace millwright {

// The value of one {placeholder}. The one named "count" also chooses between a sentence's plural forms.
struct Arg {
    std::string_view name;
    std::string value;

    Arg(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
    Arg(std::string_view placeholder, std::integral auto number) : name(placeholder), value(std::to_string(number)) {}
    // A point, a move, a side: whatever has an in_words().
    template <class Thing>
        requires requires(const Thing& thing) { in_words(thing); }
    Arg(std::string_view placeholder, const Thing& thing) : name(placeholder), value(in_words(thing)) {}
};
using Args = std::initializer_list<Arg>;

// A missing argument is a programming error, and throws std::logic_error.
std::string say(Key key, Args args = {});

template <class Enum>
std::string say_of(const std::type_identity_t<Family<Enum>>& family, Enum member, Args args = {}) {
    return say(family[member], args);
}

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

std::unexpected<Error> fail(Key key, Args args = {});
std::unexpected<Error> fail(ErrorCode code, Key key, Args args = {});

}  // namespace millwright
