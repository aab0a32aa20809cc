#include "content/class_file.hpp"

#include <xxhash.h>

#include <format>
#include <fstream>

#include "notation/dates.hpp"
#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

std::unexpected<Error> too_large() { return fail("class-file.too-large", {{"most", largest_class_file / 1'000'000}}); }

constexpr std::size_t telling_bytes = 200;

std::optional<ClassFile> kind_that_begins(std::string_view text) {
    std::string head(text.substr(0, telling_bytes));
    std::erase_if(head, [](unsigned char letter) { return letter <= ' '; });
    for (const ClassFile kind : class_file_names.values())
        if (head.contains(std::format(R"("millwright":"{}")", class_file_names[kind]))) return kind;
    return std::nullopt;
}

}  // namespace

std::optional<ClassFile> class_file_kind(const Path& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
    std::string head(telling_bytes, ' ');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    return kind_that_begins(head);
}

Result<std::string> read_class_file(const Path& file) {
    std::error_code error;
    if (const auto size = std::filesystem::file_size(file, error); !error && size > largest_class_file)
        return too_large();
    auto text = read_text_file(file);
    // A picture or a document is no text, and nobody should be told to save it anew.
    if (!text && read_file(file)) return std::string();
    return text;
}

Result<void> parse_class_file(std::string_view text, ClassFile kind,
                              const std::function<void(const JsonValue&)>& read) {
    if (text.size() > largest_class_file) return too_large();
    const auto refuse = [kind](std::string_view cause) {
        return std::unexpected(Error{say_of({"class-file.unfit", class_file_names}, kind, {{"cause", cause}})});
    };
    const auto document = JsonValue::parse(text);
    if (!document) return refuse(say(kind_that_begins(text) ? "class-file.damaged"_key : "class-file.foreign"_key));
    try {
        const auto said = document->find("millwright");
        if (!said) return refuse(say("class-file.foreign"));
        if (const ClassFile found = said->one_of(class_file_names); found != kind)
            return refuse(say_of({"class-file.holds", class_file_names}, found));
        document->require_format(class_file_format);
        read(*document);
    } catch (const ContentError& error) {
        return refuse(error.what());
    }
    return {};
}

std::function<Error(const Error&)> naming(const Path& file) {
    return [file](const Error& error) { return Error{Fault{utf8_of(file), "", error.message}.text(), error.code}; };
}

bool is_a_short_line(std::string_view text, std::size_t most_letters) {
    constexpr std::size_t bytes_in_a_letter = 16;  // with its accents
    if (words_of(text).empty() || text.size() > bytes_in_a_letter * most_letters) return false;
    for (std::size_t at = 0; at < text.size(); ++at)
        if (control_at(text.substr(at))) return false;
    return letters_in(text) <= most_letters;
}

std::string read_short_line(const JsonValue& value, std::size_t most_letters) {
    std::string text = value.text();
    if (!is_a_short_line(text, most_letters)) value.reject(say("class-file.bad-line", {{"most", most_letters}}));
    return text;
}

std::string id_for(std::string_view text) { return std::format("{:016x}", XXH3_64bits(text.data(), text.size())); }

std::string read_id(const JsonValue& value) {
    std::string id = value.text();
    if (id.size() != id_for("").size() || id.find_first_not_of("0123456789abcdef") != std::string::npos)
        value.reject(say("class-file.bad-id"));
    return id;
}

std::optional<std::string> read_date(const JsonValue& object, std::string_view key) {
    const auto written = object.find(key);
    auto date = written ? iso_date(written->text()) : std::nullopt;
    if (written && !date) written->reject(say("assignment.bad-date"));
    return date;
}

}  // namespace millwright
