#include "gui/desk.hpp"

#include <utility>

#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t most_faults_told = 5;

bool is_reference(Page page) { return page == Page::glossary || page == Page::rules || page == Page::keys; }

}  // namespace

Desk::Desk(const DeskOptions& options)
    : executor(options.executor),
      data_folder(options.data_folder),
      keeper({solver::TableSet::in(data_folder).folder, options.table_men}, *executor),
      services{profile, *executor, &keeper.tables()},
      shelf(options.content_folder, data_folder, *executor) {
    switch_learner(options.learner.empty() ? current_learner(data_folder) : options.learner);
    if (play) page = Page::play;
}

void Desk::switch_learner(std::string name) {
    lesson.reset();
    puzzles.reset();
    play.reset();
    review.reset();
    library = std::make_unique<Library>(services);
    auto [opened, notice] = open_profile(data_folder, name, services.now());
    profile = std::move(opened);
    if (!notice.empty()) notices.push_back(notice);
    if (name != current_learner(data_folder)) std::ignore = remember_learner(data_folder, name);  // a convenience only
    learner = std::move(name);
    if (auto game = profile.games.in_progress()) play = std::make_unique<PlayActivity>(services, *std::move(game));
}

void Desk::take_in_content() {
    for (const std::string& stale : std::exchange(content_notices_, {})) std::erase(notices, stale);
    const Faults& faults = content().faults;
    for (const Fault& fault : std::span(faults).first(std::min(faults.size(), most_faults_told)))
        content_notices_.push_back(say("notice.left-out", {{"fault", fault.text()}}));
    if (faults.size() > most_faults_told)
        content_notices_.push_back(say("notice.more", {{"number", faults.size() - most_faults_told}}));
    notices.append_range(content_notices_);
    // A teacher sees each save at once, at the same step.
    if (!lesson || !lesson->lesson().file.starts_with((data_folder / "lessons").string())) return;
    const auto fresh = std::ranges::find(content().lessons, lesson->lesson().id, &Lesson::id);
    if (fresh != content().lessons.end())
        lesson = std::make_unique<LessonActivity>(services, *fresh, lesson->step_index());
}

void Desk::turn_to(Page wanted) {
    line.reset();
    file_request.reset();
    if (!is_reference(page)) came_from = page;
    page = wanted;
}

void Desk::open(Page wanted) {
    if (wanted == Page::explore && !explore) explore = std::make_unique<ExploreActivity>(services, Cursor());
    if (wanted == page && (line || file_request)) return turn_to(wanted);
    // Pressing the page that is open already leads back to its list.
    if (wanted == Page::learn && lesson && (page == wanted || lesson->finished())) lesson.reset();
    if (wanted == Page::review && page == wanted) review.reset();
    if (wanted == Page::play && play && play->saved().outcome && !is_reference(page)) play.reset();
    if (wanted == Page::puzzles && puzzles && (page == wanted || puzzles->finished())) puzzles.reset();
    turn_to(wanted);
}

void Desk::open_puzzles(Mode mode, std::optional<ThemeTag> theme) {
    puzzles = std::make_unique<PuzzleActivity>(services, shelf.content(), mode, std::move(theme));
    turn_to(Page::puzzles);
}

void Desk::offer_game(Level level) {
    set_up_game({});
    Settings settings = profile.settings.get();
    settings.two_people = false;
    settings.level = level;
    settings.tutor = settings.tutor || level <= Level::easy;
    profile.settings.save(settings);
}

void Desk::open_lesson(const Lesson& wanted) {
    if (!lesson || lesson->finished() || lesson->lesson().id != wanted.id)
        lesson = std::make_unique<LessonActivity>(services, wanted);
    turn_to(Page::learn);
}

void Desk::open_review(SavedGame game) {
    review = std::make_unique<ReviewActivity>(services, std::move(game));
    turn_to(Page::review);
}

void Desk::open_game(std::int64_t id) {
    auto game = profile.games.find(id);
    if (!game) return;
    if (game->imported || game->outcome) return open_review(*std::move(game));
    if (!play || play->saved().id != id) play = std::make_unique<PlayActivity>(services, *std::move(game));
    turn_to(Page::play);
}

void Desk::delete_game(std::int64_t id) {
    if (play && play->saved().id == id) play.reset();
    library->remove(id);
}

void Desk::open_explorer(Cursor cursor) {
    if (explore)
        explore->open(std::move(cursor));
    else
        explore = std::make_unique<ExploreActivity>(services, std::move(cursor));
    turn_to(Page::explore);
}

void Desk::set_up_game(const Position& start) {
    play.reset();
    start_position = start.afresh();
    Settings settings = profile.settings.get();
    settings.side = start.to_move();
    profile.settings.save(settings);
    turn_to(Page::play);
}

void Desk::paste(std::string text) {
    if (const auto position = parse_position(text)) return open_explorer(Cursor(Game(*position), 0));
    import_files({});
    library->import_text(std::move(text));
}

void Desk::import_files(std::vector<Path> files) {
    library->import_files(std::move(files));
    review.reset();
    page = Page::review;
    line.reset();
}

void Desk::start_game() {
    play = std::make_unique<PlayActivity>(services, new_game(services, std::exchange(start_position, {})));
    turn_to(Page::play);
}

std::string Desk::place_of(const Lesson& wanted) const {
    for (int number = 1; const Chapter& chapter : content().chapters()) {
        const auto found = std::ranges::find(chapter.lessons, wanted.id, &Lesson::id);
        if (found != chapter.lessons.end())
            return say("learn.place", {{"chapter", number},
                                       {"title", chapter.title},
                                       {"number", found - chapter.lessons.begin() + 1},
                                       {"all", chapter.lessons.size()}});
        ++number;
    }
    return wanted.chapter;
}

Activity* Desk::activity_in_view() const {
    if (file_request) return nullptr;
    if (line) return line.get();
    switch (page) {
    case Page::explore: return explore.get();
    case Page::learn: return lesson.get();
    case Page::puzzles: return puzzles.get();
    case Page::play: return play.get();
    case Page::review: return review.get();
    default: return nullptr;
    }
}

std::vector<Activity*> Desk::activities() const {
    std::vector<Activity*> all{lesson.get(), puzzles.get(), play.get(), review.get(), explore.get()};
    std::erase(all, nullptr);
    return all;
}

void Desk::update() {
    if (play && play->state() == PlayActivity::State::abandoned) play.reset();
    if (shelf.update()) take_in_content();
    profile.store->flush_in_background(*executor);
    const auto was = keeper.state();
    keeper.update();
    if (was == TableKeeper::State::ready && keeper.state() == TableKeeper::State::missing)
        notices.push_back(keeper.message());
    if (std::exchange(tables_revision_, keeper.revision()) != keeper.revision() && play) play->consult_tables();
    for (Activity* activity : activities()) activity->update();
    if (const auto id = library->update(); id && page == Page::review) open_game(*id);
    for (const Error& trouble : profile.store->take_troubles())
        if (!std::ranges::contains(notices, trouble.message)) notices.push_back(trouble.message);
}

bool Desk::thinking() const {
    return shelf.loading() || library->importing() || std::ranges::any_of(activities(), &Activity::thinking);
}

}  // namespace millwright::gui
