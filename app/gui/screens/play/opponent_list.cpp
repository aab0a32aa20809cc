#include "gui/screens/play/opponent_list.hpp"

#include "gui/board/faces.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

void choose_opponent(const Services& services, Opponent opponent) {
    services.profile.settings.change([&](Settings& settings) { settings.against = opponent; });
}

Item emblem_of(Opponent opponent, bool is_large) {
    if (const auto* partner = std::get_if<Partner>(&opponent)) return face(*partner, is_large ? 30 : 19);
    return label(std::to_string(static_cast<int>(std::get<Level>(opponent)) + 1), style::note.right()).exactly(24);
}

std::string character_text(Opponent opponent) {
    if (const auto* partner = std::get_if<Partner>(&opponent)) return say_of({"partner-note", partner_names}, *partner);
    return say_of({"level-note", level_names}, std::get<Level>(opponent));
}

}  // namespace

void OpponentList::refresh(Profile& profile, bool has_just_arrived) {
    if (std::exchange(games_revision_, profile.games.revision()) != profile.games.revision())
        for (const Opponent each : opponent_names.values()) records_[each] = profile.games.record_against(each);
    if (has_just_arrived) strength_ = strength_of(profile);
}

Item OpponentList::row_of(Opponent opponent, const Services& services, bool is_large) const {
    const Tables& tables = *services.tables;
    const bool is_open = playable(opponent, tables, services.profile.settings.get().rules) == opponent;
    const bool is_chosen =
        playable(services.profile.settings.get().against, tables, services.profile.settings.get().rules) == opponent;
    const HeadToHead record = records_.contains(opponent) ? records_.at(opponent) : HeadToHead();
    Items top{text(name(opponent), is_open ? style::body.medium() : style::body.medium().muted()),
              chip(opponent == playable(strength_.suited_on(ladder_of(opponent)), tables,
                                        services.profile.settings.get().rules)
                       ? say("new-game.suggested")
                       : "",
                   &Palette::on_accent, &Palette::accent),
              spacer(), text(is_open ? "" : say("new-game.needs-tables"), style::caption)};
    if (is_large && record.wins > 0) top.push_back(icon(Icon::cup, &Palette::gold, 20));
    if (!is_large && is_open && record.games() > 0)
        top.push_back(
            text(say("new-game.tally", {{"wins", record.wins}, {"draws", record.draws}, {"losses", record.losses}}),
                 style::detail.medium()));
    const Item line =
        row({emblem_of(opponent, is_large),
             stack({row(std::move(top)), text(character_text(opponent), is_large ? style::note : style::caption)},
                   Gap::none)
                 .filling()});
    if (!is_open) return padded(line, {0, 1});
    const Item shown = pressable({.name = "level." + std::string(opponent_names[opponent]),
                                  .is_selected = is_chosen,
                                  .padding = is_large                                  ? 10.F
                                             : ladder_of(opponent) == Ladder::partners ? 2.F
                                                                                       : 1.F},
                                 line, [&services, opponent] { choose_opponent(services, opponent); });
    return is_chosen ? in_view_for(name(opponent), shown) : shown;
}

Item OpponentList::show(const Services& services, const Presentation& presentation) const {
    const Opponent chosen = services.profile.settings.get().against;
    const bool shows_partners = std::holds_alternative<Partner>(chosen);
    Items rows;
    bool has_a_record = false;
    for (const Opponent each : opponent_names.values()) {
        if (each.index() != chosen.index()) continue;
        if (presentation.is_simple && each != chosen && rung_of(each) > rung_of(strength_.against) + 1) continue;
        rows.push_back(row_of(each, services, presentation.is_simple));
        has_a_record = has_a_record || (records_.contains(each) && records_.at(each).games() > 0);
    }
    const bool is_past_the_partners = ladder_of(strength_.against) == Ladder::levels;
    const Opponent other = shows_partners         ? strength_.level
                           : is_past_the_partners ? all_partners.back()
                                                  : strength_.against;
    const Item titles =
        row({presentation.is_simple ? Item()
                                    : link(shows_partners ? "new-game.levels"_key : "new-game.partners"_key,
                                           [&services, other] { choose_opponent(services, other); }),
             spacer(), text(has_a_record && !presentation.is_simple ? say("new-game.record") : "", style::caption)});
    return stack({titles, stack(std::move(rows), Gap::none)}, Gap::tight);
}

}  // namespace millwright::gui
