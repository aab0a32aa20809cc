#pragma once

#include "activity/activity.hpp"
#include "notation/corrections.hpp"

namespace millwright {

// Entering a score sheet, or mending one. It takes whatever is written, keeps it in the library at once, and shows
// where the moves stop being playable.
class SheetActivity final : public Activity {
public:
    // An empty sheet.
    explicit SheetActivity(const Services& services);
    // The game must be an imported one.
    SheetActivity(const Services& services, SavedGame game);

    const SavedGame& saved() const { return saved_; }
    const ScoreSheet& sheet() const { return sheet_; }
    const Game& playable() const { return playable_; }
    bool has_a_slip() const { return playable_.plies() < sheet_.size(); }
    // Why the first such move cannot be played.
    std::string problem() const { return has_a_slip() ? describe(*saved_.imported->error, playable_) : ""; }

    // The cell that is written next. One past the last move adds to the sheet.
    int selected() const { return selected_; }
    void select(int ply) { selected_ = std::clamp(ply, 0, sheet_.size()); }
    // One move or many. The first takes the place of the selected one.
    Result<void> write(std::string_view text);

    const std::vector<Correction>& corrections() const { return corrections_; }
    std::string text_of(const Correction& correction) const;
    void correct(const Correction& correction);

    void set_tag(const std::string& name, const std::string& value);
    void set_rules(Rules rules);
    void set_result(std::string result);
    void take_seat(Seat seat);

    // Before the selected move, or before the slip if that comes first.
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return correcting_.pending(); }

private:
    struct Earlier {
        ScoreSheet sheet;
        int selected;
    };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    int ply_on_board() const { return std::min(selected_, playable_.plies()); }
    void put(int ply, std::vector<WrittenMove> moves);
    void remember() { earlier_.push_back({sheet_, selected_}); }
    void read_sheet();
    void read_the_sheet();
    void keep();

    const Services& services_;
    SavedGame saved_;
    ScoreSheet sheet_;
    Game playable_;
    int selected_ = 0;
    bool is_seated_by_hand_ = false;
    std::vector<Earlier> earlier_;
    std::vector<Correction> corrections_;
    Task<std::vector<Correction>> correcting_;
};

}  // namespace millwright
