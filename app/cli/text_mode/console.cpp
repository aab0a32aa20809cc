#include "cli/text_mode/console.hpp"

#include <iostream>
#include <print>
#include <utility>

#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "cli/text_mode/board_text.hpp"
#include "cli/troubles.hpp"
#include "notation/notation.hpp"
#include "profile/learners.hpp"
#include "support/decoding.hpp"
#include "support/platform.hpp"
#include "support/unicode.hpp"
#include "text/language.hpp"

namespace millwright::cli {
namespace {

Profile profile_for(const Common& common) {
    auto [profile, notice] = open_profile(data_folder(), learner_for(common));
    if (profile.store->is_unborn()) notice = say("learners.new", {{"name", learner_for(common)}});
    if (!notice.empty()) std::println(stderr, "{}", notice);
    return std::move(profile);
}

// Two actions that are never offered together may share a word.
constexpr Action spelt_like(Action action) {
    return action == Action::give_up ? Action::skip : action == Action::go_over ? Action::practise : action;
}
constexpr Family<Action> typed_actions{"typed", action_names, {Action::give_up, Action::go_over}};

std::string offer(const Activity& activity) {
    const BoardView view = activity.board();
    std::vector<std::string> words;
    if (!view.legal.empty()) words.push_back(say("console.a-move"));
    if (view.picks_points) words.push_back(say("console.points"));
    for (const Action action : action_names.values())
        if (activity.can(action)) words.push_back(say(typed_actions[spelt_like(action)]));
    if (activity.variation()) words.insert(words.end(), {say("typed.line"), say("typed.ask")});
    words.push_back(say("typed.help"));
    return say("console.offer", {{"choices", listed(words, Conjunction::either)}});
}

// In lower case, and a command by its English name, which every language accepts too.
std::string as_meant(const std::string& line) {
    std::vector<std::string> words;
    for (const std::string_view word : words_of(line)) words.emplace_back(word);
    std::string text = joined(words);
    std::vector<Key> commands;
    for (const Action action : action_names.values()) commands.push_back(typed_actions[spelt_like(action)]);
    commands.insert(commands.end(), {"typed.help", "typed.repeat", "typed.board", "typed.moves", "typed.line",
                                     "typed.ask", "typed.quit"});
    const std::string plain = without_accents(text);
    for (const Key command : commands) {
        const std::string word = say(command);
        if (plain == without_accents(word) || plain == spoken_language()->form_of(word, "typed"))
            return std::string(command.name().substr(command.name().find('.') + 1));
    }
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

void mark_points(const std::string& line, Activity& activity) {
    for (const std::string_view word : words_of(line)) {
        const auto point = parse_point(word.substr(0, word.find(',')));
        if (!point) return print_line(say("move.no-such-point", {{"text", word}}));
        activity.pick(*point);
        if (activity.board().marks.wrong.any()) return;
    }
}

void make_move(const std::string& line, Activity& activity) {
    if (!parse_move_form(line)) return print_line(say("console.unknown", {{"text", line}}));
    activity.perform(Action::retry);  // a new move after a wrong one takes that back
    const BoardView view = activity.board();
    if (view.legal.empty()) return print_line(say("console.no-move"));
    const auto move = parse_move(view.position, line);
    if (!move) return print_line(move.error().message);
    if (!contains(view.legal, *move)) return print_line(joined(to_texts(view.legal), ", "));
    activity.play(*move);
}

}  // namespace

std::string learner_for(const Common& common) {
    const auto name =
        learner_named(data_folder(), common.learner.empty() ? current_learner(data_folder()) : common.learner);
    if (!name) throw std::runtime_error(name.error().message);
    return *name;
}

std::string spoken(const std::optional<Feedback>& feedback) {
    if (!feedback) return {};
    const std::string certainty = feedback->badge ? text_of(*feedback->badge) + "." : "";
    return joined(std::array{feedback->title + ".", feedback->text, certainty});
}

std::string spoken(const std::optional<Moment>& moment) { return moment ? moment->title + "\n" + moment->text : ""; }

Console::Console(const Common& common)
    : patience(patience_for(Milliseconds::max())),
      profile(profile_for(common)),
      services{profile, executor, &tables_for(common)} {}

void Console::report_changes(const Activity& activity) {
    if (const std::string notice = profile.store->take_notice(); !notice.empty()) std::println(stderr, "{}", notice);
    for (const Error& trouble : profile.store->take_troubles()) {
        std::println(stderr, "{}", trouble.message);
        status_ = bad_input;
    }
    const BoardView view = activity.board();
    if (seen_ && view.last_move.exists() && after(*seen_, view.last_move) == view.position)
        print_line(move_text(*seen_, view.last_move));
    seen_ = view.position;
}

void Console::tell(const Activity& activity, const Script& script) {
    const BoardView view = activity.board();
    std::vector<std::string> now = script.paragraphs();
    if (!script.over())
        now.insert(now.end(),
                   {view.announcement, position_text(view.position), marks_text(view.marks), offer(activity)});
    for (const std::string& paragraph : now)
        if (!paragraph.empty() && !std::ranges::contains(told_, paragraph)) print_line(paragraph);
    told_ = std::move(now);
}

void Console::obey(const std::string& line, Activity& activity, const Script& script) {
    const BoardView view = activity.board();
    const auto action = line.empty() ? std::optional(activity.can(Action::retry) ? Action::retry : Action::next)
                                     : action_names.find(line);
    for (const Action meant : action_names.values())
        if (spelt_like(meant) == action && activity.can(meant)) return activity.perform(meant);
    if (action) return print_line(offer(activity));
    if (line == "help") return print_line(say("console.help") + "\n" + offer(activity));
    if (line == "repeat") return told_.clear();
    if (line == "board") return print_line(diagram(view.position));
    if (line == "moves")
        return print_line(view.legal.empty() ? say("console.no-move") : joined(to_texts(view.legal), ", "));
    if (const auto variation = activity.variation(); variation && (line == "line" || line == "ask"))
        return line == "line" ? print_lines(*variation) : take_questions(*variation);
    if (const auto number = parse_number(line); number && script.choose(*number)) return;
    view.picks_points ? mark_points(line, activity) : make_move(line, activity);
}

Status Console::converse(Activity& activity, const Script& script) {
    for (std::string line;;) {
        for (report_changes(activity); activity.thinking(); report_changes(activity)) {
            executor.step();
            activity.update();
        }
        tell(activity, script);
        const Instant asked = std::chrono::steady_clock::now();
        if (script.over() || !std::getline(std::cin, line)) return status_;
        const auto typed = to_utf8(line).transform(as_meant);
        if (!typed) {
            print_line(say("console.not-text"));
            continue;
        }
        line = *typed;
        has_quit_ = line == "quit";
        if (has_quit_) return status_;
        executor.advance(std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - asked));
        activity.update();  // a clock may have run out meanwhile
        obey(line, activity, script);
        if (has_quit_) return status_;
    }
}

}  // namespace millwright::cli
