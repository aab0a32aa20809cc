#include "session/import_batch.hpp"

namespace millwright {

ImportBatch ImportBatch::read(const std::vector<ImportSource>& sources, Timestamp now, const Identity& learner) {
    ImportBatch batch;
    for (const ImportSource& source : sources) {
        const std::string label = source.file.filename().string();
        auto records = (source.file.empty() ? Result<std::string>(source.text) : read_text_file(source.file))
                           .and_then(read_records);
        if (!records) {
            batch.faults.push_back(joined(std::array{label, records.error().message}, ": "));
            continue;
        }
        for (int number = 1; Record& record : *records) {
            const std::string which = records->size() > 1 ? say("import.game", {{"number", number++}}) : "";
            if (record.error) {
                batch.faults.push_back(joined(std::array{label, which, record.error_text()}, ": "));
                ++batch.faulty_games;
            }
            if (!record.error || record.tree.size() > 1)
                batch.games.push_back(SavedGame::from(std::move(record), now, learner));
        }
    }
    return batch;
}

}  // namespace millwright
