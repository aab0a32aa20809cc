#include "profile/opening_store.hpp"

#include "notation/notation.hpp"
#include "profile/game_row.hpp"

namespace millwright {

OpeningStore::OpeningStore(Store& store) : store_(&store) {
    std::map<std::string, std::string> ways;
    store.read("SELECT * FROM drills ORDER BY id", {}, [&](const Row& row) {
        cards_.add(row.text("line"), row.number("day"), recall_names.find(row.text("recall")).value_or(Recall::learnt));
        ways[row.text("line")] = row.text("moves");
    });
    for (const auto& [line, moves] : ways)
        if (Game game; !moves.empty() && play_moves(game, moves)) ways_.emplace(line, game);
    if (auto stored = stored_repertoires())
        hold(*std::move(stored));
    else
        store.report(stored.error());
}

void OpeningStore::save(const OpeningLine& line, Timestamp at, Recall recall) {
    cards_.add(line.id, day_of(at), recall);
    ways_.insert_or_assign(line.id, line.game);
    store_->put("drills", {{"line", line.id},
                           {"at", at},
                           {"day", day_of(at)},
                           {"recall", recall_names[recall]},
                           {"moves", joined(to_texts(line.game.moves()))}});
}

const Game* OpeningStore::way_of(const std::string& line) const {
    const auto found = ways_.find(line);
    return found == ways_.end() ? nullptr : &found->second;
}

OpeningLines OpeningStore::all_lines(const Book& book, std::optional<Side> side) const {
    OpeningLines lines;
    for (const auto* some : {&own_lines(Side::white), &own_lines(Side::black), &book.lines()})
        for (const OpeningLine& line : *some)
            if (line.side == side.value_or(line.side)) lines.push_back(&line);
    return lines;
}

Result<Repertoires> OpeningStore::stored_repertoires() {
    Repertoires stored{Repertoire(Side::white), Repertoire(Side::black)};
    bool is_whole = true;
    const bool is_read = store_->read("SELECT * FROM repertoires", {}, [&](const Row& row) {
        const auto side = side_names.find(row.text("side"));
        auto tree = read_tree(Position(), row);
        is_whole = is_whole && side && tree;
        if (is_whole) stored[index(*side)] = Repertoire(*side, *std::move(tree));
    });
    if (!is_read || !is_whole) return fail(ErrorCode::damaged, "repertoire.unreadable");
    return stored;
}

void OpeningStore::hold(Repertoires repertoires) {
    repertoires_ = std::move(repertoires);
    for (const Repertoire& each : repertoires_) own_lines_[index(each.side())] = each.lines();
    ++revision_;
}

Result<void> OpeningStore::change(const std::function<Result<void>(Repertoires&)>& edit) {
    std::optional<Repertoires> changed;
    Result<void> done = fail(ErrorCode::storage, "repertoire.unsaved");
    const bool is_saved = store_->transaction([&] {
        auto stored = stored_repertoires();
        if (const auto edited = stored.and_then(edit); !edited) {
            done = edited;
            return true;  // nothing is written, and the store has not failed
        }
        changed = *std::move(stored);
        return std::ranges::all_of(*changed, [&](const Repertoire& each) {
            Store::Fields fields = fields_of(each.tree());
            fields.emplace_back("side", side_names[each.side()]);
            return store_->put("repertoires", fields).has_value();
        });
    });
    if (!is_saved || !changed) return done;
    hold(*std::move(changed));
    return {};
}

}  // namespace millwright
