// What the two files that travel between a teacher and a learner have in common.
#pragma once

#include <functional>

#include "support/json_reader.hpp"

namespace millwright {

enum class ClassFile { assignment, results };
inline constexpr auto class_file_names = names_of<ClassFile>("assignment", "results");

inline constexpr int class_file_format = 1;
inline constexpr std::size_t largest_class_file = 1'000'000;  // bytes
inline constexpr std::size_t longest_title = 100;             // letters
inline constexpr int most_assigned_items = 60;

// By its first words only, so it may still be faulty.
std::optional<ClassFile> class_file_kind(const Path& file);
// A larger one than the largest is refused unread.
Result<std::string> read_class_file(const Path& file);
// Once the text has shown itself to be of that kind, and of a format that is known. `read` may throw ContentError.
Result<void> parse_class_file(std::string_view text, ClassFile kind, const std::function<void(const JsonValue&)>& read);
// Puts the file's name before an error.
std::function<Error(const Error&)> naming(const Path& file);

// Names and titles are one line, which is not blank and has at most so many letters.
bool is_a_short_line(std::string_view text, std::size_t most_letters);
std::string read_short_line(const JsonValue& value, std::size_t most_letters);
// Sixteen hexadecimal digits, which are safe in a file's name.
std::string id_for(std::string_view text);
std::string read_id(const JsonValue& value);
// As YYYY-MM-DD.
std::optional<std::string> read_date(const JsonValue& object, std::string_view key);

}  // namespace millwright
