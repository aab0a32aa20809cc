#include "gui/screens/openings/tabs.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/move_table.hpp"

namespace millwright::gui {

void BookTab::refresh() {
    played_.follow(session().services(), position(), GamesOf::learner(board_.side()));
    Marks marks;
    for (const BookMove& each : board_.moves())
        if (each.is_recommended && board_.is_learners_turn()) marks.arrows = {{each.move, board_.side()}};
    board_.mark(marks);
    board_.follow({});
}

Item BookTab::move_row(const BookMove& each, std::size_t number) {
    const OpeningName* named = book().name_of(after(position(), each.move));
    const bool is_advised = each.is_recommended && board_.is_learners_turn();
    const std::string remark = each.is_error ? say("book.loses") : is_advised ? say("book.recommended") : "";
    const Item words = stack({row({move_label(each.move, each.is_error),
                                   text(remark, is_advised ? style::caption.medium().accented() : style::caption)},
                                  Gap::tight),
                              text(named ? named->name : "", style::caption)},
                             Gap::none);
    return table_row({"branch." + std::to_string(number)}, {words.filling()},
                     {chance_figure(each.chance), results_figure(played_.counted().find(position(), each.move))},
                     [this, move = each.move] { board_.play(move); });
}

Item BookTab::learn_button() {
    const LineCards& cards = session().profile().openings.cards();
    const OpeningLines lines = board_.lines();
    const OpeningLine* fresh = cards.next_to_learn(lines, book(), board_.game().plies());
    const std::string id = fresh ? fresh->id : lines.empty() ? "" : lines.front()->id;
    const bool is_due = !cards.due(lines, day_of(session().services().now())).empty();
    return button(
        {"book.learn", say("book.learn-next"), Icon::book, is_due ? Look::outlined : Look::filled, !id.empty()},
        [this, id] { drill_openings(navigator_, {id}, true, board_.game()); });
}

TabContents BookTab::view() {
    if (book().lines().empty())
        return {{text(session().content_keeper().loading() ? "" : say("book.none"), style::body.muted())}};
    Items rows;
    for (const BookMove& each : board_.moves()) rows.push_back(move_row(each, rows.size()));
    const std::string standing = !book().has(position())      ? say("book.outside")
                                 : rows.empty()               ? say("book.ends-here")
                                 : board_.game().plies() == 0 ? say("book.intro")
                                                              : board_.transposition();
    if (!rows.empty()) rows.insert(rows.begin(), table_heading({say("table.people"), say("table.yours")}));
    const std::string idea = board_.idea();
    return {.body = {place(), text(standing, style::note),
                     idea.empty() ? Item() : feedback_card({Tone::plain, say("book.the-idea"), idea}),
                     stack(std::move(rows), Gap::none), line_button(navigator_, board_, "book.punishment")},
            .actions = {shared_row({learn_button(), drill_button(board_.lines())})}};
}

}  // namespace millwright::gui
