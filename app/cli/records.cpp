#include "cli/records.hpp"

#include <iostream>

#include "notation/record_reader.hpp"
#include "support/files.hpp"
#include "tuning/people_fit.hpp"

namespace millwright::cli {

Status for_each_record(const Common& common, const std::string& file,
                       const std::function<void(const Record&, int number)>& answer) {
    const auto text = file == "-" ? read_text(std::cin) : read_text_file(file);
    if (!text) return complain(common, file + ": " + text.error().message);
    RecordReader reader(*text, RecordReader::Writer::anybody, common.rules());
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

GamesToFit read_games_to_fit(const std::string& file, int hold_out, const Common& common) {
    GamesToFit games;
    int count = 0;
    games.status = for_each_record(common, file, [&](const Record& record, int number) {
        if (record.error)
            print_error(say("cli.fit-people.faulty", {{"number", number}, {"cause", record.error_text()}}));
        if (!record.tree.start().rules().is_standard()) return;  // the model is of the standard game
        const bool is_held_out = hold_out > 0 && (number - 1) % hold_out == 0;
        if (++count <= most_games_fitted) (is_held_out ? games.held_out : games.fitted).push_back(record.tree.played());
    });
    if (count <= most_games_fitted) return games;
    return {.status = complain(common, say("cli.fit-people.too-many", {{"most", most_games_fitted}}))};
}

Json error_json(const Record& record) {
    return record.error ? Json{{"ply", record.tree.played().plies() + 1}, {"message", record.error_text()}} : Json();
}

}  // namespace millwright::cli
