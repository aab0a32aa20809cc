#include "activity/study/sheet_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/library/identity_cards.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/move_list.hpp"
#include "gui/widgets/rules_choice.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/dates.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t corrections_shown_at_first = 3;

class SheetScreen final : public Screen {
public:
    explicit SheetScreen(Navigator& way) : Screen(way), sheet_(session.services()) {}
    SheetScreen(Navigator& way, SavedGame game) : Screen(way), sheet_(session.services(), std::move(game)) {}

    Activity* activity() override { return &sheet_; }

    PageLayout view(const Presentation& presentation) override {
        const BoardParts stage = stage_.show(
            sheet_, presentation, {sheet_.saved().players(), true, sheet_.saved().own_side().value_or(Side::white)});
        Panel panel = shows_details_ ? details() : moves();
        const Choices<bool> tabs{{say("play.moves"), false}, {say("sheet.details"), true}};
        panel.head = {screen_heading(say("sheet.title"), say("library.title"), navigator.opener(Page::review)),
                      choice("tab", tabs, shows_details_, [this](bool details) { shows_details_ = details; })};
        panel.actions = {step_buttons(sheet_, button(
                                                  "sheet.review", [this] { open_review(navigator, sheet_.saved()); },
                                                  Look::filled, Icon::none, sheet_.playable().plies() > 0))};
        return BoardPage{stage, panel};
    }

private:
    Item tag_field(const std::string& tag, Key key) {
        const std::string value = sheet_.saved().imported->tags.value(tag);
        return text_field({.name = std::string(key.name()),
                           .placeholder = say(key),
                           .text = tag == "Date" && value == "????.??.??" ? "" : value,
                           .change = [this, tag](const std::string& typed) { sheet_.set_tag(tag, typed); },
                           .is_saved = true});
    }

    Item rules() {
        const Rules now = sheet_.sheet().start.rules();
        const bool may_matter = shows_rules_ || !now.is_standard() || !profile().settings.get().rules.is_standard();
        if (!may_matter) return row({link("page.house_rules", [this] { shows_rules_ = true; })});
        return rules_choice(now, [this](Rules chosen) {
            shows_rules_ = true;
            sheet_.set_rules(chosen);
        });
    }

    Item other_rules() {
        const auto rules = rules_that_allow(sheet_.playable(), sheet_.sheet().moves[sheet_.playable().plies()].text);
        if (!rules) return {};
        return button({"sheet.other-rules", say("sheet.other-rules")}, [this, rules] { sheet_.set_rules(*rules); });
    }

    Panel details() {
        const SavedGame& game = sheet_.saved();
        const std::string date = game.imported->tags.value("Date");
        const Choices<std::string> results{
            {"1-0", "1-0"}, {"½-½", "1/2-1/2"}, {"0-1", "0-1"}, {say("sheet.no-result"), "*"}};
        return {
            .body = {shared_row({tag_field("White", "sheet.white"), tag_field("Black", "sheet.black")}),
                     shared_row({tag_field("Date", "sheet.date"), tag_field("Event", "sheet.event")}),
                     text(!date.empty() && !date.contains('?') && !iso_date(date) ? say("sheet.unclear-date") : "",
                          style::caption.in(&Palette::wrong)),
                     labelled(say("column.result"),
                              game.outcome ? text(describe(*game.outcome), style::detail)
                                           : choice("result", results, game.result(),
                                                    [this](const std::string& result) { sheet_.set_result(result); }),
                              84),
                     seat_choice(game.seat, [this](Seat seat) { sheet_.take_seat(seat); }), rules()},
            .tab = "details"};
    }

    MoveColumns::Cell written_move(int ply) const {
        const int playable = sheet_.playable().plies();
        if (ply < playable) return {pretty(sheet_.playable().moves()[ply])};
        const bool is_slip = ply == playable && sheet_.has_a_slip();
        return {.words = ply < sheet_.sheet().size() ? sheet_.sheet().moves[ply].text : "…",
                .ink = is_slip ? &Palette::wrong : &Palette::secondary,
                .is_a_slip = is_slip};
    }

    Panel moves() {
        const Item advice =
            sheet_.has_a_slip()
                ? slip()
                : text(sheet_.saved().outcome ? sheet_.saved().ending() : say("sheet.how"), style::note);
        return {.body = {text(refusal_, style::detail.in(&Palette::wrong)), advice},
                .list = move_columns({sheet_.sheet().size() + 1, sheet_.sheet().start.to_move(), 1, sheet_.selected(),
                                      [this](int ply) { return written_move(ply); },
                                      [this](int ply) { sheet_.select(ply); }}),
                .tools = {entry()}};
    }

    void write_entry() {
        const auto written = sheet_.write(entry_);
        refusal_ = written.error_or(Error()).message;
        if (written) entry_.clear();
    }

    Item entry() {
        const int turn = sheet_.selected() + index(sheet_.sheet().start.to_move());
        return row({text_field({.name = "sheet.entry",
                                .placeholder = say("sheet.entry",
                                                   {{"number", turn / 2 + 1}, {"side", side_names.values()[turn % 2]}}),
                                .text = entry_,
                                .change = [this](const std::string& typed) { entry_ = typed; },
                                .submit = [this] { write_entry(); },
                                .stays_open = true}),
                    row({button(sheet_, {Action::insert, Look::bare}), button(sheet_, {Action::remove, Look::bare, ""}),
                         button(sheet_, {Action::undo, Look::bare, ""})},
                        Gap::none)},
                   Gap::tight);
    }

    Item slip() {
        Items items{text(sheet_.problem(), style::detail.medium()), other_rules()};
        if (sheet_.thinking()) return card(std::move(items), &Palette::wrong_tint);
        const std::vector<Correction>& all = sheet_.corrections();
        items.push_back(text(say(all.empty()             ? "sheet.no-correction"_key
                                 : all[0].left_over == 0 ? "sheet.corrections"_key
                                                         : "sheet.part-corrections"_key),
                             style::detail));
        const std::size_t shown = shows_all_ ? all.size() : std::min(all.size(), corrections_shown_at_first);
        for (std::size_t i = 0; i < shown; ++i)
            items.push_back(
                pressable({.name = "mend." + std::to_string(i), .frame = Pressable::Frame::outline, .padding = 2},
                          text(sheet_.text_of(all[i]), style::detail), [this, correction = all[i]] {
                              shows_all_ = false;
                              sheet_.correct(correction);
                          }));
        if (shown < all.size())
            items.push_back(
                button({"sheet.more", say("sheet.more", {{"number", all.size() - shown}}), Icon::down, Look::bare},
                       [this] { shows_all_ = true; }));
        return card(std::move(items), &Palette::wrong_tint);
    }

    SheetActivity sheet_;
    Stage stage_;
    std::string entry_, refusal_;
    bool shows_details_ = false, shows_all_ = false, shows_rules_ = false;
};

}  // namespace

void open_sheet(Navigator& navigator, std::optional<SavedGame> game) {
    navigator.request([game = std::move(game)](Pages& pages) {
        game ? pages.show_on<SheetScreen>(Page::review, *game) : pages.show_on<SheetScreen>(Page::review);
    });
}

}  // namespace millwright::gui
