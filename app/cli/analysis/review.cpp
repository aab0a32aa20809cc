#include "cli/analysis/reasons.hpp"
#include "cli/records.hpp"
#include "cli/tables.hpp"
#include "commentary/evidence_text.hpp"
#include "commentary/review_text.hpp"
#include "commentary/skill_text.hpp"
#include "commentary/story_text.hpp"
#include "notation/notation.hpp"
#include "openings/opening_text.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct ReviewOptions {
    std::string file;
    bool pgn = false;
};

Json share_json(Share share) { return {{"kept", share.kept}, {"turns", share.turns}}; }

Json accuracy_json(const std::array<Accuracy, 2>& by_side) {
    Json object;
    for (const Side side : side_names.values()) {
        const Accuracy& accuracy = by_side[index(side)];
        Json& shares = object[side_names[side]] = share_json(accuracy.overall);
        for (const Phase phase : phase_names.values())
            shares[phase_names[phase]] = share_json(accuracy.by_phase[static_cast<int>(phase)]);
    }
    return object;
}

// Without the tables, nothing says that its moves keep the value.
Json evidence_json(const MoveReview& error) {
    const Evidence* evidence = error.explanation.evidence();
    if (!evidence || !error.by_the_judge) return {};
    return {{"concept", concept_names[evidence->kind]},
            {"basis", basis_names[evidence->basis]},
            {"played", to_texts(evidence->played)},
            {"better", to_texts(evidence->better)},
            {"played_text", caption_of(*evidence, Branch::played).text},
            {"better_text", caption_of(*evidence, Branch::better).text}};
}

void add_lesson(Json& object, const Position& position, const MoveReview& error) {
    const Game line = game_of(position, error.explanation.story());
    for (const StoryStage& stage : stages_of(line))
        object["story"].push_back(
            {{"moves", to_texts({line.moves().begin() + stage.first, line.moves().begin() + stage.end})},
             {"text", text_of(stage, line)}});
    object["better_line"] = to_texts(error.explanation.better_line);
    object["evidence"] = evidence_json(error);
    object["risk"] = error.risk ? Json(*error.risk / 100.0) : Json();
    object["takeaway"] = takeaway_of(error);
    object["cause"] = cause_names[*error.explanation.cause];
    object["skill"] = skill_names[error.skill(position)];
    object["lesson"] = error.explanation.training().lesson;
}

Json move_json(const Position& position, const MoveReview& review) {
    Json object{{"move", to_text(review.move)},
                {"grade", grade_names[review.grade()]},
                {"proven", review.is_proven()},
                {"grade_proven", review.badge().proven()},
                {"before", value_names[review.before()]},
                {"after", value_names[review.after()]},
                {"better", review.better.exists() ? Json(to_text(review.better)) : Json()},
                {"comment", comment_on(review)},
                {"held", review.held ? Json(*review.held) : Json()},
                {"choices", review.choices},
                {"line", to_texts(review.explanation.story())},
                {"reasons", reasons_json(review.explanation.reasons)},
                {"safe_replies", review.danger ? Json(review.danger->safe) : Json()},
                {"replies", legal_moves(after(position, review.move)).size()}};
    if (review.explanation.cause) add_lesson(object, position, review);
    return object;
}

const Book& opening_book() {
    static const Book book = ContentKeeper::load_unchecked(content_folder(), data_folder(), Extent::openings).book;
    return book;
}

Json opening_json(const Game& game) {
    const auto report = opening_book().report_on(game);
    return report && report->opening ? Json{{"name", report->opening->name}, {"plies", report->plies}} : Json();
}

Json to_json(const Record& record, const Game& game, const Reviews& reviews, const Summary& summary) {
    Json object{{"moves", Json::array()},
                {"error", error_json(record)},
                {"summary", text_of(summary, game, reviews)},
                {"turning_point", summary.turning_point ? Json(*summary.turning_point + 1) : Json()}};
    for (int ply = 0; ply < game.plies(); ++ply) {
        object["moves"].push_back(move_json(game.positions()[ply], *reviews[ply]));
        if (reviews[ply]->explanation.cause) object["moves"].back()["unpunished"] = went_unpunished(reviews, ply);
    }
    object["rules"] = to_text(game.start().rules());
    object["opening"] = opening_json(game);
    object["accuracy"] = accuracy_json(summary.critical);
    object["sound_moves"] = summary.by_the_judge ? accuracy_json(summary.sound) : Json();
    return object;
}

void print_lines(const Position& position, const Explanation& error) {
    const Evidence* evidence = error.evidence();
    if (!evidence) return print_line("    " + story_text(game_of(position, error.story())));
    for (const Branch branch : branch_names.values())
        print_line("    " + say("cli.review.board", {{"moves", joined(to_texts(evidence->line(branch)))},
                                                     {"text", caption_of(*evidence, branch).text}}));
}

void print_for_people(const Record& record, const Game& game, int number, const Reviews& reviews,
                      const Summary& summary) {
    print_line(say("import.game", {{"number", number}}));
    if (const Rules rules = game.start().rules(); !rules.is_standard())
        print_line(say("house.in-force", {{"rules", rules}}));
    for (int ply = 0; const auto& review : reviews) {
        const std::string move = numbered_move(game, ply);
        print_line(is_notable(review->grade())
                       ? joined(std::array{move, plain_text_of(*review), held_text(*review), company_text(*review),
                                           aftermath_of(game, reviews, ply)})
                       : move);
        if (is_serious(review->grade())) {
            print_lines(game.positions()[ply], review->explanation);
            print_line("    " + say("review.takeaway", {{"skill", name(review->skill(game.positions()[ply]))},
                                                        {"advice", takeaway_of(*review)}}));
        }
        ++ply;
    }
    if (const std::string opening = opening_text(opening_book(), game); !opening.empty()) print_line(opening);
    print_line(text_of(summary, game, reviews));
    for (const Side side : side_names.values())
        if (const Share accuracy = summary.sound[index(side)].overall; summary.by_the_judge && accuracy.turns > 0)
            print_line(say("cli.review.accuracy", {{"side", name(side)},
                                                   {"percent", *accuracy.percent()},
                                                   {"kept", accuracy.kept},
                                                   {"turns", accuracy.turns}}));
    if (record.error) print_line(record.error_text());
}

void review(const Record& record, int number, const ReviewOptions& options, const Common& common) {
    const Game game = record.tree.played();
    const Reviews reviews = review_game(game, tables_for(common));
    const Summary summary = summarise(game, reviews, std::nullopt);
    if (!summary.by_the_judge) admit_to_estimating(common, game.start().rules());
    if (options.pgn)
        print_line(annotated_pgn(record, reviews));
    else if (common.json)
        print_json(to_json(record, game, reviews, summary));
    else
        print_for_people(record, game, number, reviews, summary);
    if (options.pgn && record.error) complain({}, record.error_text());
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
