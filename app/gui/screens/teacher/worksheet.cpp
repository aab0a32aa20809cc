#include "print/worksheet.hpp"
#include "gui/board/diagram.hpp"
#include "gui/navigation/routes.hpp"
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
        return PanelPage{1060,
                         {{.head = {screen_heading(say("worksheet.title"), title_of(page), navigator.opener(page)),
                                    wish_for("source", sources, wish_.source)},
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

    template <class T>
    static Item wish_for(std::string name, const Choices<T>& choices, T& value) {
        return choice(std::move(name), choices, value, [&value](T chosen) { value = chosen; });
    }

    template <class T>
    static Item subject_row(const std::string& id, std::string title, const T& subject, T& value) {
        return padded(pressable({.name = "subject." + id, .is_selected = subject == value}, text(std::move(title)),
                                [&value, subject] { value = subject; }),
                      {8, 0});
    }

    Item subjects() {
        if (wish_.source == Source::errors)
            return text(say("worksheet.whose", {{"name", shown_name(session.learner())}}), style::body.muted());
        Items rows;
        if (wish_.source == Source::theme) {
            rows.push_back(subject_row("any", say("print.mixed"), {}, wish_.theme));
            for (const Topic theme : skill_names.values())
                rows.push_back(subject_row(std::string(theme.id()), theme.name(), std::optional(theme), wish_.theme));
            return grid(std::move(rows), 150, 2, Gap::none);
        }
        for (const Chapter& chapter : content().chapters()) {
            rows.push_back(padded(text(chapter.title, style::caption.medium().accented()), {0, 6}));
            for (const Lesson* lesson : chapter.lessons)
                rows.push_back(subject_row(lesson->id, lesson->title, lesson->id, wish_.lesson));
        }
        return stack(std::move(rows), Gap::none);
    }

    Panel preview() {
        constexpr std::size_t most_shown = 6;
        Choices<int> counts;
        for (const int count : {6, 12, 18}) counts.emplace_back(say("errand.puzzles", {{"count", count}}), count);
        const Choices<int> ratings{{say("worksheet.first-steps"), 450},
                                   {say("difficulty.easy"), Worksheet::usual_rating},
                                   {say("difficulty.medium"), 1200},
                                   {say("difficulty.hard"), 1600}};
        Items boards;
        for (std::size_t i = 0; sheet_ && i < std::min(most_shown, sheet_->problems.size()); ++i)
            boards.push_back(diagram({sheet_->problems[i].position}));
        const bool is_by_theme = wish_.source == Source::theme;
        return {
            .head = {wish_.source == Source::lesson ? Item() : wish_for("count", counts, wish_.count),
                     is_by_theme ? wish_for("hardness", ratings, wish_.rating) : Item()},
            .body = {text(boards.empty() ? "" : say("worksheet.holds", {{"count", sheet_->problems.size()}}),
                          style::note),
                     grid(boards, 80, 3)},
            .tools = {sheet_ ? text(message_, style::detail.accented())
                             : text(sheet_.error().message, style::detail.in(&Palette::wrong))},
            .actions = {shared_row(
                {button(
                     "worksheet.others", [this] { ++wish_.seed; }, Look::outlined, Icon::retry, is_by_theme),
                 button(
                     "worksheet.save", [this] { ask_to_save(); }, Look::filled, Icon::printer, sheet_ && !is_busy())})},
            .share = 1.25F};
    }

    // Ids that a teacher wrote may hold anything.
    std::string file_name() const {
        if (wish_.source == Source::errors)
            return say("worksheet.file-name") + "-" + shown_name(session.learner()) + ".html";
        std::string subject = wish_.source == Source::lesson ? wish_.lesson
                              : wish_.theme                  ? std::string(wish_.theme->id())
                                                             : "mixed";
        std::erase_if(subject, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; });
        return say("worksheet.file-name") + "-" + subject + ".html";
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
