#include "gui/board/stage.hpp"
#include "gui/screens/openings/tabs.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "notation/notation.hpp"
#include "services/own_lines.hpp"

namespace millwright::gui {
namespace {

class OpeningsScreen final : public Screen {
public:
    enum class Tab { book, own, rival };

    using Screen::Screen;

    Activity* activity() override { return &board_; }
    bool is_busy() const override { return keeper_.pending() || std::ranges::any_of(tabs_, &OpeningsTab::is_busy); }

    void study(Side side, const Game& game) {
        show(Tab::book, side);
        board_.open_in_the_book(game);
    }

    void add(Side side, const Game& line) {
        show(Tab::own, side);
        board_.open(line);
        if (!profile().openings.repertoire(side).has(line)) keeper_.add(line);
    }

    void prepare_for(std::string name) {
        show(Tab::rival, board_.side());
        rival_.choose(std::move(name));
    }

    void update(const News& news) override {
        if (news.content) board_.use(session.content_keeper().content());
        if (news.tables) keeper_.consult_tables();
        keeper_.update();
        for (OpeningsTab* each : tabs_) each->update(news);
    }

    void refresh(bool has_just_arrived) override {
        if (has_just_arrived) board_.face(board_.side(), own_ways(profile(), board_.side()));
        tab().refresh();
    }

    PageLayout view(const Presentation& presentation) override {
        const Choices<Tab> tabs{
            {say("openings.book"), Tab::book}, {say("openings.own"), Tab::own}, {say("openings.rival"), Tab::rival}};
        const Choices<Side> sides{{say("book.as-white"), Side::white}, {say("book.as-black"), Side::black}};
        const auto choose_side = [this](Side side) {
            show(tab_, side);
            board_.open({});
        };
        const Item play = button(
            "explore.play", [this] { set_up_game(navigator, board_.game().position(), board_.side()); }, Look::outlined,
            Icon::none, board_.game().plies() > 0 && !board_.game().outcome());
        TabContents contents = tab().view();
        contents.body.insert(contents.body.begin(), news());
        return BoardPage{
            stage_.show(board_, presentation, {learner_and_opponent(board_.side()), true}),
            {.head = {choice("openings-tab", tabs, tab_, [this](Tab wanted) { show(wanted, board_.side()); }),
                      choice("book-side", sides, board_.side(), choose_side)},
             .body = std::move(contents.body),
             .tools = {step_buttons(board_, play)},
             .actions = std::move(contents.actions),
             .subject = tab_ == Tab::rival ? rival_.name() : numbered_line(board_.game().moves()),
             .tab = "tab " + std::to_string(static_cast<int>(tab_))}};
    }

private:
    OpeningsTab& tab() { return *tabs_[static_cast<std::size_t>(tab_)]; }

    void show(Tab wanted, Side side) {
        tab_ = wanted;
        board_.face(side, own_ways(profile(), side));
        keeper_.forget_news();
        keeper_.follow(side, session.content_keeper().content());
    }

    Item news() {
        if (keeper_.news().empty()) return {};
        if (keeper_.has_failed()) return feedback_card({Tone::wrong, say("repertoire.unchanged"), keeper_.news()});
        return row({text(keeper_.news(), style::detail.accented()).exactly(0).filling(),
                    keeper_.can_undo() ? link("repertoire.undo", [this] { keeper_.undo(); }) : Item()});
    }

    BookActivity board_{session.content_keeper().content(), Side::white};
    RepertoireKeeper keeper_{session.services()};
    BookTab book_{navigator, board_};
    RepertoireTab own_{navigator, board_, keeper_};
    RivalTab rival_{navigator, board_, keeper_};
    std::array<OpeningsTab*, 3> tabs_{&book_, &own_, &rival_};
    Tab tab_ = Tab::book;
    Stage stage_;
};

void on_the_openings_page(Navigator& navigator, std::function<void(OpeningsScreen&)> act) {
    navigator.request(
        [act = std::move(act)](Pages& pages) { act(dynamic_cast<OpeningsScreen&>(pages.show_front(Page::openings))); });
}

}  // namespace

std::unique_ptr<Screen> make_openings_page(Navigator& navigator) { return std::make_unique<OpeningsScreen>(navigator); }

void open_book(Navigator& navigator, Side side, Game game) {
    on_the_openings_page(navigator, [side, game = std::move(game)](OpeningsScreen& page) { page.study(side, game); });
}

void add_to_repertoire(Navigator& navigator, Game line) {
    on_the_openings_page(navigator, [line = std::move(line)](OpeningsScreen& page) {
        page.add(opponent(line.position().to_move()), line);
    });
}

void prepare_for(Navigator& navigator, std::string name) {
    on_the_openings_page(navigator, [name = std::move(name)](OpeningsScreen& page) { page.prepare_for(name); });
}

}  // namespace millwright::gui
