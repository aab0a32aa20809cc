#include "openings/repertoire_pgn.hpp"

#include "notation/record_reader.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr const char* side_tag = "Repertoire";

Result<Side> side_for(const Record& record, std::optional<Side> otherwise) {
    if (record.error) return std::unexpected(Error{record.error_text()});
    if (record.tree.start() != Position()) return fail("repertoire.set-up");
    const auto side = side_names.find(folded(record.tags.value(side_tag))).or_else([&] { return otherwise; });
    return side ? Result<Side>(*side) : fail("repertoire.which-side");
}

}  // namespace

std::string to_pgn(const Repertoires& repertoires) {
    std::vector<std::string> games;
    for (const Repertoire& each : repertoires) {
        const Tags tags{{{"Event", side_tag}, {side_tag, std::string(side_names[each.side()])}}};
        if (each.tree() != GameTree()) games.push_back(to_pgn(Record{.tags = tags, .tree = each.tree()}));
    }
    return joined(games, "\n");
}

Result<RepertoireImport> read_repertoires(std::string_view text, std::optional<Side> side) {
    RecordReader reader(text);
    std::array<GameTree, 2> trees;
    int number = 0;
    while (const auto record = reader.next()) {
        ++number;
        const auto its_side = side_for(*record, side);
        if (!its_side) return fail("repertoire.faulty", {{"number", number}, {"cause", its_side.error().message}});
        GameTree& tree = trees[index(*its_side)];
        tree.merge(record->tree);
        if (tree.size() > most_repertoire_moves + 1)
            return fail("repertoire.too-many", {{"most", most_repertoire_moves}});
    }
    if (number == 0) return std::unexpected(reader.why_none());
    RepertoireImport made{{Repertoire(Side::white, trees[0]), Repertoire(Side::black, trees[1])}};
    for (const SetAside& rest : reader.set_asides().told()) made.set_aside.push_back(describe(rest));
    return made;
}

Result<int> add_all(Repertoires& repertoires, const Repertoires& more) {
    int added = 0;
    for (Repertoire& each : repertoires) {
        const int before = each.tree().size();
        if (const auto done = each.add(more[index(each.side())].tree()); !done) return std::unexpected(done.error());
        added += each.tree().size() - before;
    }
    return added;
}

}  // namespace millwright
