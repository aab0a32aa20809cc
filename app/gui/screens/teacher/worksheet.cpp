#include "print/worksheet.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/teacher/subjects.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

class WorksheetScreen final : public Screen {
public:
    using Screen::Screen;

    bool is_over() const override { return true; }
    bool is_busy() const override { return making_.pending(); }

    void update(const News& news) override {
        if (news.content) made_for_.reset();
        if (auto sheet = making_.take()) sheet_ = *std::move(sheet);
    }

    void refresh(bool) override {
        if (std::exchange(made_for_, wish_) == wish_) return;
        message_.clear();
        making_.start(session.services().executor,
                      [wish = wish_, all = session.content_keeper().content(), own = profile().puzzles.own(),
                       learner = session.learner(),
                       tables = session.services().tables](const std::stop_token&) -> Result<Worksheet> {
                          if (wish.source == Source::theme)
                              return worksheet_on(wish.theme, all->puzzles, wish.rating, wish.count, Random(wish.seed));
                          if (wish.source == Source::errors)
                              return worksheet_of_errors(own, wish.count, *tables).transform([&](Worksheet sheet) {
                                  if (learner != first_learner) sheet.learner = learner;
                                  return sheet;
                              });
                          const auto lesson = std::ranges::find(all->lessons, wish.lesson, &Lesson::id);
                          return lesson == all->lessons.end() ? fail("worksheet.which-lesson") : worksheet_on(*lesson);
                      });
    }

    PageLayout view(const Presentation&) override {
        const Page page = navigator.pages().page();
        const Choices<Source> sources{{say("worksheet.theme"), Source::theme},
                                      {say("worksheet.lesson"), Source::lesson},
                                      {say("worksheet.errors"), Source::errors}};
        return PanelPage{
            1060,
            {{.head = {screen_heading(say("worksheet.title"), title_of(page), navigator.opener(page)),
                       choice("source", sources, wish_.source, [this](Source source) { wish_.source = source; })},
              .body = {subjects()},
              .tab = "source " + std::to_string(static_cast<int>(wish_.source))},
             preview()}};
    }

private:
    enum class Source { theme, lesson, errors };
    struct Wish {
        std::uint64_t seed;
        Source source = Source::theme;
        std::optional<Topic> theme;
        std::string lesson;
        int count = 6, rating = Worksheet::usual_rating;

        bool operator==(const Wish&) const = default;
    };

    Item subjects() {
        if (wish_.source == Source::errors)
            return text(say("worksheet.whose", {{"name", shown_name(session.learner())}}), style::body.muted());
        return wish_.source == Source::theme ? skill_choice(wish_.theme, true) : lesson_choice(content(), wish_.lesson);
    }

    Panel preview() {
        std::vector<Position> boards;
        for (const Problem& problem : sheet_.value_or(Worksheet()).problems) boards.push_back(problem.position);
        const bool is_by_theme = wish_.source == Source::theme;
        return {
            .head = {wish_.source == Source::lesson ? Item() : count_choice(wish_.count),
                     is_by_theme ? hardness_choice(wish_.rating) : Item()},
            .body = {text(boards.empty() ? "" : say("worksheet.holds", {{"count", sheet_->problems.size()}}),
                          style::note),
                     preview_of(boards)},
            .tools = {sheet_ ? text(message_, style::detail.accented())
                             : text(sheet_.error().message, style::detail.in(&Palette::wrong))},
            .actions = {shared_row(
                {button(
                     "worksheet.others", [this] { ++wish_.seed; }, Look::outlined, Icon::retry, is_by_theme),
                 button(
                     "worksheet.save", [this] { ask_to_save(); }, Look::filled, Icon::printer, sheet_ && !is_busy())})},
            .share = 1.25F};
    }

    std::string file_name() const {
        const std::string subject = wish_.source == Source::errors ? shown_name(session.learner()) : sheet_->title;
        return file_name_of(say("worksheet.file-name") + " " + subject) + ".html";
    }

    void ask_to_save() {
        ask_for_file(navigator, {say("worksheet.save"), file_name(), [this, html = to_html(*sheet_)](const Path& file) {
                                     return write_as(file, "HTML", html).transform([&] {
                                         message_ = say("print.saved", {{"file", file.string()}});
                                     });
                                 }});
    }

    Wish wish_{static_cast<std::uint64_t>(session.services().now())};
    std::optional<Wish> made_for_;
    Task<Result<Worksheet>> making_;
    Result<Worksheet> sheet_;
    std::string message_;
};

}  // namespace

void open_worksheet(Navigator& navigator) {
    navigator.request([](Pages& pages) { pages.show_on<WorksheetScreen>(pages.page()); });
}

}  // namespace millwright::gui
