#pragma once

#include "helpers/testing.hpp"
#include "notation/record_reader.hpp"

namespace millwright::testing {

// Each game's moves, then its stated result or the cause of its error; "|" between games.
inline std::string digest(std::string_view text) {
    std::vector<std::string> games;
    for (const Record& record : read_records(text).value_or(std::vector<Record>()))
        games.push_back(joined(std::array{joined(to_texts(record.tree.played().moves())),
                                          record.error ? "!" + std::string(record_cause_names[record.error->cause])
                                          : record.stated_result == "*" ? ""
                                                                        : record.stated_result}));
    return joined(games, " | ");
}

inline void check_all(std::initializer_list<std::string_view> texts, const std::string& wanted) {
    for (const std::string_view text : texts) {
        CAPTURE(text);
        CHECK(digest(text) == wanted);
    }
}

// With "|" between the passages.
inline std::string set_aside_in(std::string_view text) {
    RecordReader reader(text);
    while (reader.next()) {
    }
    std::vector<std::string> all;
    for (const SetAside& rest : reader.set_asides().told()) all.push_back(rest.text);
    return joined(all, " | ");
}

}  // namespace millwright::testing
