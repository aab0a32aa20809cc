// For the screens that show what the surveyor has found.
#pragma once

#include "session/session.hpp"

namespace millwright::gui {

// Empty when there is nothing to wait for.
inline std::string survey_progress(Session& session) {
    if (session.leading_keeper().state() == TableKeeper::State::building) return say("insights.after-tables");
    const int waiting = session.surveyor().unsurveyed();
    return waiting > 0 ? say("insights.waiting", {{"count", waiting}}) : "";
}

// Findings come many times a second. A screen takes them in at a pace that can be read.
class SurveyWatch {
public:
    bool is_due(Session& session) {
        const int revision = session.profile().surveys.revision();
        pause_.take();
        if (revision == seen_ || (pause_.pending() && session.surveyor().busy())) return false;
        seen_ = revision;
        if (session.surveyor().busy()) pause_.start(session.services().executor, Milliseconds(2000));
        return true;
    }

private:
    std::optional<int> seen_;
    Timer pause_;
};

}  // namespace millwright::gui
