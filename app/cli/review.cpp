#include "cli/records.hpp"
#include "cli/tables.hpp"
#include "coach/summary.hpp"
#include "notation/notation.hpp"

namespace millwright::cli {
namespace {

struct ReviewOptions {
    std::string file;
    bool pgn = false;
};

Json accuracy_json(Accuracy accuracy) { return {{"kept", accuracy.kept}, {"turns", accuracy.turns}}; }

Json to_json(const Record& record, std::span<const MoveReview> reviews, const Summary& summary) {
    Json object{{"moves", Json::array()},
                {"error", error_json(record)},
                {"summary", summary.text},
                {"turning_point", summary.turning_point ? Json(*summary.turning_point + 1) : Json()}};
    for (const MoveReview& review : reviews)
        object["moves"].push_back({{"move", to_text(review.move)},
                                   {"grade", grade_names[review.grade]},
                                   {"proven", review.proven},
                                   {"before", value_names[review.before]},
                                   {"after", value_names[review.after]},
                                   {"better", review.better.exists() ? Json(to_text(review.better)) : Json()},
                                   {"comment", review.comment()},
                                   {"held", review.proven ? Json(review.held) : Json()},
                                   {"choices", review.choices},
                                   {"line", to_texts(review.explanation.line)}});
    for (const Side side : side_names.values()) {
        Json& accuracy = object["accuracy"][side_names[side]] = accuracy_json(summary.overall[index(side)]);
        for (const Phase phase : phase_names.values())
            accuracy[phase_names[phase]] = accuracy_json(summary.by_phase[index(side)][static_cast<int>(phase)]);
    }
    return object;
}

void print_for_people(const Record& record, int number, std::span<const MoveReview> reviews, const Summary& summary) {
    print_line(say("import.game", {{"number", number}}));
    for (int ply = 0; const MoveReview& review : reviews) {
        const std::string move = numbered_move(record.game, ply++);
        print_line(review.grade > Grade::only_move
                       ? move
                       : joined(std::array{move, review.title(), review.comment(), review.held_text(),
                                           review.proven ? "" : say("summary.estimated")}));
    }
    print_line(summary.text);
    for (const Side side : side_names.values())
        if (const Accuracy accuracy = summary.overall[index(side)]; accuracy.turns > 0)
            print_line(say("cli.review.accuracy", {{"side", name(side)},
                                                   {"percent", *accuracy.percent()},
                                                   {"kept", accuracy.kept},
                                                   {"turns", accuracy.turns}}));
    if (record.error) print_line(record.error->message);
}

void review(const Record& record, int number, const ReviewOptions& options, const Common& common) {
    std::vector<MoveReview> reviews(record.game.plies());
    review_game(record.game, tables_for(common), [&](int ply, MoveReview each) { reviews[ply] = std::move(each); });
    const Summary summary = summarise(record.game, reviews, std::nullopt);
    if (options.pgn)
        print_line(to_pgn(annotated(record, reviews)));
    else if (common.json)
        print_json(to_json(record, reviews, summary));
    else
        print_for_people(record, number, reviews, summary);
    if (options.pgn && record.error) complain({}, record.error->message);
}

}  // namespace

Command review_command() {
    const auto options = std::make_shared<ReviewOptions>();
    return {"review",
            say("cli.review"),
            {{"FILE", say("cli.record-file"), &options->file, true}, {"--pgn", say("cli.review.pgn"), &options->pgn}},
            [options](const Common& common) {
                return for_each_record(common, options->file, [&](const Record& record, int number) {
                    review(record, number, *options, common);
                });
            }};
}

}  // namespace millwright::cli
