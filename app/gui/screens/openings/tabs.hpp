// The three ways to look at the board of the Openings page.
#pragma once

#include "activity/train/book_activity.hpp"
#include "gui/navigation/routes.hpp"
#include "services/played_moves.hpp"
#include "services/repertoire_keeper.hpp"
#include "services/rival_study.hpp"

namespace millwright::gui {

struct TabContents {
    Items body, actions;
};

class OpeningsTab {
public:
    OpeningsTab(Navigator& navigator, BookActivity& board) : navigator_(navigator), board_(board) {}
    OpeningsTab(const OpeningsTab&) = delete;
    OpeningsTab& operator=(const OpeningsTab&) = delete;
    virtual ~OpeningsTab() = default;

    // As a screen's.
    virtual void update(const News& news) = 0;
    virtual void refresh() = 0;
    virtual bool is_busy() const = 0;
    virtual TabContents view() = 0;

protected:
    Session& session() const { return navigator_.session(); }
    const Book& book() const { return session().content().book; }
    const Position& position() const { return board_.game().position(); }
    // The opening's name, and the moves so far.
    Item place() const;
    // A move's row starts with these: the move, marked if it loses.
    static Item move_label(Move move, bool is_error);
    // Drills those that are due, or failing that all that were learnt.
    Item drill_button(const OpeningLines& lines) const;

    Navigator& navigator_;
    BookActivity& board_;
};

class BookTab final : public OpeningsTab {
public:
    using OpeningsTab::OpeningsTab;

    void update(const News&) override { played_.update(); }
    void refresh() override;
    bool is_busy() const override { return played_.pending(); }
    TabContents view() override;

private:
    Item move_row(const BookMove& each, std::size_t number);
    Item learn_button();

    PlayedMoves played_;
};

class RepertoireTab final : public OpeningsTab {
public:
    RepertoireTab(Navigator& navigator, BookActivity& board, RepertoireKeeper& keeper)
        : OpeningsTab(navigator, board), keeper_(keeper) {}

    void update(const News&) override { played_.update(); }
    void refresh() override;
    bool is_busy() const override { return played_.pending(); }
    TabContents view() override;
    // To the position of the next thing to do, once that is known.
    void lead_on() { leads_on_ = true; }

private:
    const Repertoire& repertoire() const { return session().profile().openings.repertoire(board_.side()); }
    const FlaggedMove* flagged_here() const;
    Item beginning();
    Item next_job();
    Item job_card(const Feedback& job, const Game& game, Key action, std::optional<Callback> act);
    Item moves();
    Item edit_button();
    Item transfer();

    RepertoireKeeper& keeper_;
    PlayedMoves played_;
    bool leads_on_ = false;
};

class RivalTab final : public OpeningsTab {
public:
    RivalTab(Navigator& navigator, BookActivity& board, RepertoireKeeper& keeper)
        : OpeningsTab(navigator, board), keeper_(keeper) {}

    void choose(std::string name) {
        name_ = std::move(name);
        board_.open({});
    }
    const std::string& name() const { return name_; }
    void update(const News& news) override;
    void refresh() override;
    bool is_busy() const override { return naming_.pending() || study_.pending() || played_.pending(); }
    TabContents view() override;

private:
    TabContents names();
    Item scores() const;
    Item spots();
    Item spot_row(const WeakSpot& spot, std::size_t number);
    Item tree();
    const WeakSpot* spot_here() const;

    RepertoireKeeper& keeper_;
    std::string name_, search_;
    std::optional<int> named_at_;
    ProfileQuery<std::vector<NameCount>> naming_;
    std::vector<NameCount> names_;
    RivalStudy study_{session().services()};
    PlayedMoves played_;
};

}  // namespace millwright::gui
