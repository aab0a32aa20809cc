#include "cli/records.hpp"

#include <iostream>

#include "notation/record_reader.hpp"
#include "support/files.hpp"

namespace millwright::cli {

Status for_each_record(const Common& common, const std::string& file,
                       const std::function<void(const Record&, int number)>& answer) {
    const auto text = file == "-" ? read_text(std::cin) : read_text_file(file);
    if (!text) return complain(common, file + ": " + text.error().message);
    RecordReader reader(*text);
    Status status = fine;
    int number = 0;
    while (const auto record = reader.next()) {
        answer(*record, ++number);
        if (record->error) status = bad_input;
    }
    if (number > 0)
        for (const SetAside& rest : reader.set_asides().told()) print_error(file + ": " + describe(rest));
    return number > 0 ? status : complain(common, file + ": " + reader.why_none().message);
}

Json error_json(const Record& record) {
    return record.error ? Json{{"ply", record.tree.played().plies() + 1}, {"message", record.error_text()}} : Json();
}

}  // namespace millwright::cli
