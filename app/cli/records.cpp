#include "cli/records.hpp"

#include <iostream>

#include "support/files.hpp"

namespace millwright::cli {

Status for_each_record(const Common& common, const std::string& file,
                       const std::function<void(const Record&, int number)>& answer) {
    const auto records = (file == "-" ? read_text(std::cin) : read_text_file(file)).and_then(read_records);
    if (!records) return complain(common, file + ": " + records.error().message);
    for (int number = 1; const Record& record : *records) answer(record, number++);
    return std::ranges::any_of(*records, [](const Record& record) { return record.error.has_value(); }) ? bad_input
                                                                                                        : fine;
}

Json error_json(const Record& record) {
    return record.error ? Json{{"ply", record.tree.played().plies() + 1}, {"message", record.error_text()}} : Json();
}

}  // namespace millwright::cli
